"""One battle: sent to the table, or settled on paper."""

from collections.abc import Mapping
from dataclasses import replace

from adjudicator.core.events import EVERYONE
from adjudicator.core.frozen import frozen
from adjudicator.rulesets.banners.fog_of_war import learn_banners, learn_castle
from adjudicator.rulesets.banners.forces import in_the_field, line_up, strengths
from adjudicator.rulesets.banners.phases.casualties import count_the_cost
from adjudicator.rulesets.banners.phases.scenario_choice import stage
from adjudicator.rulesets.banners.play import Play
from adjudicator.rulesets.banners.season_state import Battle, Occasion
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.common import paper
from adjudicator.rulesets.common.events import GameEvent
from adjudicator.rulesets.common.odds import EVEN, OffTable, fielded_points, odds_of, take_surplus
from adjudicator.rulesets.common.paper import DRAWN, Margin, Outcome, Score
from adjudicator.rulesets.common.table import verdicts
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.common.table.losses import Sources
from adjudicator.rulesets.common.table.verdicts import How, Verdict


class _AboutBattle(GameEvent):
    number: str
    place: str
    places: tuple[str, ...]
    occasion: Occasion
    sides: tuple[tuple[str, ...], tuple[str, ...]]


class BattleCalled(_AboutBattle):
    """It is to be played on the table."""


class BattleReferred(_AboutBattle):
    referee: str


class BattleFought(_AboutBattle):
    outcome: Outcome


@frozen
class Army:
    banners: tuple[str, ...]
    levy: int
    points: int
    victory_points: int
    score: Score | None
    fielded: int | None
    """The points that fought, if the battle was cut to size."""


class BattleAccount(_AboutBattle):
    """What those who fought it know."""

    outcome: Outcome
    siege: bool
    how: How | None
    """What came of it on the table, if it went there."""
    armies: tuple[Army, Army]
    ratio: int | None
    """The higher score as a percentage of the lower, on paper."""
    off_table: OffTable | None
    sources: Sources = ()


_Heading = tuple[str, str, tuple[str, ...], Occasion, tuple[tuple[str, ...], tuple[str, ...]]]


def begin(play: Play, battle: Battle) -> Outcome | None:
    """The outcome, or None if the battle has gone to the table."""
    state = play.state
    for realm in battle.players:
        learn_banners(
            state, realm, state.present(battle.sides[0].banners + battle.sides[1].banners)
        )
        if battle.siege:
            learn_castle(state, realm, battle.places[0])
    if not _for_the_table(play, battle):
        return _settle(play, battle, None)
    whole = strengths(state, battle)
    if (points := fielded_points(whole, play.rules, _weights(play, battle))) is None:
        return _settle(play, battle, None, OffTable.WALKOVER)
    battle = replace(
        battle, setting=stage(play, battle), fielded=None if points == whole else points
    )
    play.season.waiting.append((battle, _fixture(play, battle)))
    play.tell(BattleCalled(*_heading(battle), seen_by=EVERYONE))
    return None


def call_off_surplus(play: Play) -> list[tuple[Battle, Outcome]]:
    """Settle by dice those of this step's new games that are one too many for a player."""
    battles = take_surplus(play.season.waiting, play.season.seated, play.rules, play.events)
    return [(battle, _settle(play, battle, None, OffTable.TOO_MANY_GAMES)) for battle in battles]


def close_table(play: Play) -> list[tuple[Battle, Outcome]]:
    """Settle the battles that have been waiting, but for those that go to a referee."""
    season = play.season
    found, referred = verdicts.close(season.fixtures, play.documents, play.state.officials)
    battles = {battle.number: battle for battle, _ in season.waiting}
    season.waiting = [(battles[fixture.number], fixture) for fixture in referred]
    for battle, fixture in season.waiting:
        play.tell(BattleReferred(*_heading(battle), str(fixture.referee), seen_by=EVERYONE))
    return [(battles[n], _settle(play, battles[n], verdict)) for n, verdict in found.items()]


def _for_the_table(play: Play, battle: Battle) -> bool:
    if play.rules.battles == "mixed":
        return all(side.banners for side in battle.sides)
    return play.rules.battles == "table" and all(side.realms for side in battle.sides)


def _weights(play: Play, battle: Battle) -> tuple[int, int]:
    return (100, play.rules.siege_defence) if battle.siege else EVEN


def _fixture(play: Play, battle: Battle) -> Fixture:
    rosters: dict[str, dict[str, int]] = {realm: {} for realm in battle.players}
    prices: dict[str, dict[str, int]] = {realm: {} for realm in battle.players}
    for one in (one for side in battle.sides for one in line_up(play.state, side)):
        counted = one.unit.is_character if play.rules.in_points else not one.unit.is_baggage
        if one.realm and counted:
            rosters[one.realm][one.label] = one.unit.models
            prices[one.realm][one.label] = one.unit.model_points
    assert battle.setting
    points = in_the_field(play.state, battle)
    fixture = Fixture(
        battle.number,
        battle.place,
        (battle.sides[0].realms, battle.sides[1].realms),
        rosters,
        points=points,
        odds=odds_of(points, _weights(play, battle)),
        prices=prices if battle.fielded else {},
        fallen_only=play.rules.in_points,
        armies={name: realm for side in battle.sides for realm, name in side.banners},
    )
    if battle.siege:
        return replace(fixture, margins=(Margin.MASSACRE,))
    return replace(fixture, quarters=battle.setting.scenario.quarters)


def _settle(
    play: Play, battle: Battle, verdict: Verdict | None, off_table: OffTable | None = None
) -> Outcome:
    whole = strengths(play.state, battle)
    points, scores, ratio = battle.fielded or whole, None, None
    if verdict and verdict.outcome:
        outcome = verdict.outcome
    else:
        scores = _score(play, battle, 0, points[0]), _score(play, battle, 1, points[1])
        outcome = paper.compare(scores[0].total, scores[1].total, play.rules)
        outcome = _at_the_walls(outcome) if battle.siege else outcome
        ratio = paper.ratio(scores[0].total, scores[1].total)
    first, second = (
        _army(play, battle, side, whole[side], scores[side] if scores else None) for side in (0, 1)
    )
    heading, how = _heading(battle), verdict.how if verdict else None
    play.tell(BattleFought(*heading, outcome, seen_by=EVERYONE))
    play.tell(
        BattleAccount(
            *heading,
            outcome,
            battle.siege,
            how,
            (first, second),
            ratio,
            off_table,
            verdict.sources if verdict else (),
            seen_by=battle.players,
        )
    )
    count_the_cost(play, battle, points, outcome, _reported(play, battle, verdict))
    for kill in play.season.kills_scored(battle, 0) + play.season.kills_scored(battle, 1):
        play.season.kills.remove(kill)
    return outcome


def _reported(
    play: Play, battle: Battle, verdict: Verdict | None
) -> Mapping[str, Mapping[str, int]]:
    """In points, a game's players name the fallen, so that silence means that nobody fell."""
    if verdict is None:
        return {}
    played = verdict.outcome and verdict.how is not How.CONCEDED
    silent = battle.players if played and play.rules.in_points else ()
    return {realm: {} for realm in silent} | dict(verdict.removed)


def _score(play: Play, battle: Battle, index: int, fielded: int) -> Score:
    side = battle.sides[index]
    points = fielded + play.season.victory_points(battle, index)
    if battle.siege and index == 1:
        points = share(play.rules.siege_defence, points)
    return paper.score(points, f"{battle.label}/{side.name}", play.dice, play.rules)


def _at_the_walls(outcome: Outcome) -> Outcome:
    """A siege is a massacre or a draw."""
    decisive = outcome.margin in (Margin.SOLID, Margin.MASSACRE)
    return Outcome(outcome.winner, Margin.MASSACRE) if decisive else DRAWN


def _army(play: Play, battle: Battle, index: int, points: int, score: Score | None) -> Army:
    side, earned = battle.sides[index], play.season.victory_points(battle, index)
    names = tuple(name for _, name in side.banners)
    fielded = battle.fielded[index] if battle.fielded else None
    return Army(names, side.levy, points, earned, score, fielded)


def _heading(battle: Battle) -> _Heading:
    sides = battle.sides[0].realms, battle.sides[1].realms
    return battle.number, battle.place, battle.places, battle.occasion, sides
