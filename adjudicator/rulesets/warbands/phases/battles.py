"""The games themselves, on the table or on paper, and the ratings that follow them."""

from collections.abc import Collection

from adjudicator.core.records import Record
from adjudicator.rulesets.common.events import Answered, BattleReferred, OrderNoted, Public
from adjudicator.rulesets.common.paper import Outcome, Score, compare, score
from adjudicator.rulesets.common.table import verdicts
from adjudicator.rulesets.common.table.fixtures import Fixture, Stance, with_claims
from adjudicator.rulesets.common.table.verdicts import How
from adjudicator.rulesets.warbands.orders.rating import NewRating
from adjudicator.rulesets.warbands.phases import control
from adjudicator.rulesets.warbands.play import Play
from adjudicator.rulesets.warbands.state import Game, Stage


class BattleFought(Public):
    number: str
    place: str
    sides: tuple[tuple[str, ...], ...]
    winner: str | None
    how: How | None
    """None in a campaign that is all on paper."""
    scores: tuple[tuple[str, Score], ...]
    """The best first. Empty unless the dice decided."""


class BattleUnplayed(Public):
    number: str
    place: str


class RatingChanged(Public):
    player: str
    old: int
    new: int


class RatingIgnored(Answered):
    pass


def begin(play: Play) -> None:
    """Every warband is there in person, so `mixed` sends every game to the table."""
    state = play.state
    for game in state.games:
        if state.rules.battles == "paper":
            _owe_ratings(play, game)
            _on_paper(play, game, game.players, None)
        else:
            quarters = game.setting.scenario.quarters
            fixture = Fixture(game.number, game.place, game.sides, margins=(), quarters=quarters)
            state.fixtures.append(fixture)


def close_table(play: Play) -> None:
    state = play.state
    games = {game.number: game for game in state.games}
    fixtures = with_claims(state.fixtures, play.documents)
    found, state.fixtures = verdicts.close(state.fixtures, play.documents, state.officials)
    for fixture in state.fixtures:
        _owe_ratings(play, games[fixture.number])
        play.tell(BattleReferred(fixture.number, fixture.place, str(fixture.referee)))
    for fixture in (fixture for fixture in fixtures if fixture.number in found):
        game, verdict = games[fixture.number], found[fixture.number]
        if verdict.how is How.UNREPORTED:
            state.games.remove(game)
            play.tell(BattleUnplayed(game.number, game.place))
            continue
        if state.stage is Stage.RESULTS:
            _owe_ratings(play, game)
        if verdict.outcome:
            _finish(play, game, _winner(verdict.outcome, game.players), verdict.how)
        else:
            _on_paper(play, game, _rolling(fixture, verdict.how), verdict.how)


def take_ratings(play: Play) -> None:
    """A first rating is part of the warband's entry, and is taken there."""
    for player, order in play.orders(NewRating):
        warband = play.state.warbands[player]
        if not warband.entered:
            continue
        if play.state.stage is Stage.RESULTS and not play.state.game_of(player):
            play.tell(RatingIgnored(player, str(order)))
            continue
        play.tell(OrderNoted(player, str(order)))
        if order.rating != warband.rating:
            play.tell(RatingChanged(player, warband.rating, order.rating))
        warband.rating, warband.owes_rating = order.rating, False


def _owe_ratings(play: Play, game: Game) -> None:
    for player in game.players:
        play.state.warbands[player].owes_rating = True


def _rolling(fixture: Fixture, how: How) -> Collection[str]:
    """Whoever conceded, while the rest asked for paper, cannot win on it."""
    conceded = {claim.by for claim in fixture.claims if claim.stance is Stance.CONCEDES}
    rest = set(fixture.players) - conceded
    return rest if rest and how is How.PAPER_AGREED else fixture.players


def _on_paper(play: Play, game: Game, players: Collection[str], how: How | None) -> None:
    """However many fight, the best two scores decide."""
    rules = play.state.rules
    rolled = {p: score(game.ratings[p], f"paper/{p}", play.dice, rules) for p in sorted(players)}
    best = tuple(sorted(rolled, key=lambda player: -rolled[player].total))
    outcome = compare(rolled[best[0]].total, rolled[best[1]].total, rules)
    _finish(play, game, _winner(outcome, best), how, tuple((p, rolled[p]) for p in best))


def _winner(outcome: Outcome, players: tuple[str, ...]) -> str | None:
    return None if outcome.winner is None else players[outcome.winner]


def _finish(
    play: Play,
    game: Game,
    winner: str | None,
    how: How | None,
    scores: tuple[tuple[str, Score], ...] = (),
) -> None:
    game.winner = winner
    for warband in (play.state.warbands[player] for player in game.players):
        record = warband.record or Record()
        warband.record = record.after_battle(play.state.turn, won=warband.player == winner)
    play.tell(BattleFought(game.number, game.place, game.sides, winner, how, scores))
    control.weigh(play, game)
