"""The roll-off, and the choice of where each game is fought."""

from adjudicator.core.dice import Roll
from adjudicator.core.frozen import frozen
from adjudicator.rulesets.common.events import Answered, OrderNoted, Public
from adjudicator.rulesets.common.games import ScenarioEntry, Setting, setting
from adjudicator.rulesets.warbands.orders.weekly import Stance, Where
from adjudicator.rulesets.warbands.phases import pairings, wishes
from adjudicator.rulesets.warbands.play import Play
from adjudicator.rulesets.warbands.state import Game, Role

USUAL_SCENARIO = "From your rulebook"


@frozen
class Bid:
    """One player's part in a roll-off."""

    player: str
    rating: int
    roll: Roll
    underdog: int
    total: int


class GameMade(Public):
    number: str
    place: str
    players: tuple[str, ...]
    bids: tuple[Bid, ...]
    """The winner's first."""
    at_stake: bool
    wished: bool
    """The winner chose the place, and the dice did not."""
    holder: str | None
    stance: Role | None
    setting: Setting


class WishesUnused(Answered):
    chooser: str | None
    """Who won the roll-off. None if the player had no game."""


def take_stances(play: Play) -> None:
    for player, order in play.orders(Stance):
        play.state.warbands[player].stance = order.role
        play.tell(OrderNoted(player, str(order)))


def arrange_games(play: Play) -> None:
    choosers: dict[str, str] = {}
    for players in play.dice.shuffled("choosing", pairings.match(play), "+".join):
        bids = _roll_off(play, players)
        choosers |= dict.fromkeys(players, bids[0].player)
        _make_game(play, players, bids)
    for player, order in play.orders(Where):
        if choosers.get(player) != player:
            play.tell(WishesUnused(player, str(order), choosers.get(player)))


def _roll_off(play: Play, players: tuple[str, ...]) -> tuple[Bid, ...]:
    """A tie goes to the lower rating, and then to the dice."""
    ratings = {player: play.state.warbands[player].rating for player in players}
    bids = []
    for player in play.dice.shuffled("tie", players):
        roll = play.dice.roll(f"roll-off/{player}")
        underdog = play.state.rules.underdog_bonus(max(ratings.values()) - ratings[player])
        bids.append(Bid(player, ratings[player], roll, underdog, roll.total + underdog))
    return tuple(sorted(bids, key=lambda bid: (-bid.total, bid.rating)))


def _make_game(play: Play, players: tuple[str, ...], bids: tuple[Bid, ...]) -> None:
    state, chooser = play.state, bids[0].player
    obstacles = _obstacles(play, players)
    location, wished = wishes.choose(play, chooser, Where, obstacles, f"where/{chooser}")
    holder = state.holders.get(location or "")
    game = Game(
        f"{state.turn}.{len(state.games) + 1}",
        {player: state.warbands[player].rating for player in players},
        location,
        holder,
        state.warbands[holder].stance if holder else None,
        _scenario(play, players),
    )
    state.games.append(game)
    terms = location is not None, wished, holder, game.stance, game.setting
    play.tell(GameMade(game.number, game.place, players, bids, *terms))


def _obstacles(play: Play, players: tuple[str, ...]) -> dict[str, wishes.Obstacle]:
    games, holders = play.state.games, play.state.holders.items()
    found = [wishes.Obstacle(g.location, "fought over", g.number) for g in games if g.location]
    found += [wishes.Obstacle(place, "held", by) for place, by in holders if by not in players]
    return {obstacle.location: obstacle for obstacle in found}


def _scenario(play: Play, players: tuple[str, ...]) -> Setting:
    """Roll-offs and table quarters are for two sides, so a larger game passes those over."""
    suitable = [
        entry
        for entry in play.state.scenarios
        if len(players) == 2 or not (entry.scenario.roll_offs or entry.scenario.quarters)
    ]
    usual = ScenarioEntry(name=USUAL_SCENARIO, setup="Roll for one, or agree on one.")
    return setting([*suitable, usual], play.state.turn, f"game/{'+'.join(players)}", play.dice)
