"""Drawing challenges from the Hat of Doom, then pairing the other players at random."""

from adjudicator.rulesets.common.events import Answered, Public
from adjudicator.rulesets.common.games import paired, setting
from adjudicator.rulesets.ladder.orders.challenge import Challenge, Stake
from adjudicator.rulesets.ladder.play import Play
from adjudicator.rulesets.ladder.state import Bout, Month, Occasion
from adjudicator.rulesets.ladder.territories import CAPITAL


class ChallengeDrawn(Public):
    drawn: int
    """Its place in the draw, from 1."""
    challenger: str
    opponent: str
    prize: str
    stake: str
    number: str | None
    """None if it is void."""
    committed: dict[str, str]
    """Why it is void: which of the two already had a fixture, and its number."""


class ChallengeAnswered(Answered):
    drawn: int
    number: str | None
    committed: dict[str, str]


class FixtureDrawn(Public):
    number: str
    players: tuple[str, str]
    stakes: tuple[str, str]
    by_dice: tuple[str, ...]
    """The players who had named no stake."""


class StakeAnswered(Answered):
    number: str | None
    """None if there was no random fixture to use it in."""


class ByeDrawn(Public):
    general: str
    again: bool


def draw_challenges(play: Play) -> None:
    play.state.month = Month()
    challenges, booked = dict(play.orders(Challenge)), dict[str, str]()
    for drawn, name in enumerate(play.dice.shuffled("hat", challenges), 1):
        order = challenges[name]
        players, number = (name, order.opponent), None
        committed = {player: booked[player] for player in sorted(players) if player in booked}
        if not committed:
            number = _book(play, Occasion.CHALLENGE, players, (order.stake, order.prize))
            booked |= dict.fromkeys(players, number)
        play.tell(ChallengeDrawn(drawn, *players, order.prize, order.stake, number, committed))
        play.tell(ChallengeAnswered(name, str(order), drawn, number, committed))


def pair_the_rest(play: Play) -> None:
    state, named, numbers = play.state, dict(play.orders(Stake)), dict[str, str]()
    booked = {player for bout in play.month.in_order for player in bout.players}
    free = [general.name for general in state.living if general.name not in booked]
    pairs, bye = paired(free, "fixtures", play.dice, state.bye)
    for pair in pairs:
        first, second = (named[p].territory if p in named else _any_stake(play, p) for p in pair)
        number = _book(play, Occasion.RANDOM, pair, (first, second))
        numbers |= dict.fromkeys(pair, number)
        by_dice = tuple(p for p in pair if p not in named and state.generals[p].stakes[1:])
        play.tell(FixtureDrawn(number, pair, (first, second), by_dice))
    if bye:
        play.tell(ByeDrawn(bye, bye == state.bye))
    state.bye = bye
    for name, order in named.items():
        play.tell(StakeAnswered(name, str(order), numbers.get(name)))


def _any_stake(play: Play, name: str) -> str:
    """Each card has the same chance."""
    cards = play.state.generals[name].lands or (CAPITAL,)
    return cards[play.dice.roll(f"stake/{name}", sides=len(cards)).total - 1]


def _book(play: Play, occasion: Occasion, players: tuple[str, str], stakes: tuple[str, str]) -> str:
    state, bouts = play.state, play.month.bouts
    number, label = f"{state.turn}.{len(bouts) + 1}", f"sheet/{'/'.join(players)}"
    scene = None if state.rules.on_paper else setting(state.scenarios, state.turn, label, play.dice)
    bouts[number] = Bout(number, occasion, players, stakes, scene)
    return number
