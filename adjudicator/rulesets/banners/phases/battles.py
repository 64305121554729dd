"""One battle: sent to the table, or settled on paper."""

from dataclasses import dataclass, replace

from adjudicator.core.events import EVERYONE
from adjudicator.rulesets.banners.fog_of_war import learn_banners, learn_castle
from adjudicator.rulesets.banners.forces import line_up, strength
from adjudicator.rulesets.banners.phases.casualties import count_the_cost
from adjudicator.rulesets.banners.phases.scenario_choice import stage
from adjudicator.rulesets.banners.play import Play
from adjudicator.rulesets.banners.season_state import Battle, Occasion
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.common import paper
from adjudicator.rulesets.common.events import GameEvent
from adjudicator.rulesets.common.paper import DRAWN, Margin, Outcome, Score
from adjudicator.rulesets.common.table import verdicts
from adjudicator.rulesets.common.table.fixtures import Fixture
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


@dataclass(frozen=True)
class Army:
    banners: tuple[str, ...]
    levy: int
    points: int
    victory_points: int
    score: Score | None


class BattleAccount(_AboutBattle):
    """What those who fought it know."""

    outcome: Outcome
    siege: bool
    how: How | None
    """What came of it on the table, if it went there."""
    armies: tuple[Army, Army]
    ratio: int | None
    """The higher score as a percentage of the lower, on paper."""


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
    battle = replace(battle, setting=stage(play, battle))
    play.season.waiting.append((battle, _fixture(play, battle)))
    play.tell(BattleCalled(*_heading(battle), seen_by=EVERYONE))
    return None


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


def _fixture(play: Play, battle: Battle) -> Fixture:
    rosters: dict[str, dict[str, int]] = {realm: {} for realm in battle.players}
    for contingent in (one for side in battle.sides for one in line_up(play.state, side)):
        if contingent.realm and not contingent.unit.is_baggage:
            rosters[contingent.realm][contingent.label] = contingent.unit.models
    assert battle.setting
    sides = battle.sides[0].realms, battle.sides[1].realms
    fixture = Fixture(battle.number, battle.place, sides, rosters)
    if battle.siege:
        return replace(fixture, margins=(Margin.MASSACRE,))
    return replace(fixture, quarters=battle.setting.scenario.quarters)


def _settle(play: Play, battle: Battle, verdict: Verdict | None) -> Outcome:
    scores = ratio = None
    if verdict and verdict.outcome:
        outcome = verdict.outcome
    else:
        scores = _score(play, battle, 0), _score(play, battle, 1)
        outcome = paper.compare(scores[0].total, scores[1].total, play.rules)
        outcome = _at_the_walls(outcome) if battle.siege else outcome
        ratio = paper.ratio(scores[0].total, scores[1].total)
    first, second = (_army(play, battle, side, scores[side] if scores else None) for side in (0, 1))
    heading, how = _heading(battle), verdict.how if verdict else None
    play.tell(BattleFought(*heading, outcome, seen_by=EVERYONE))
    play.tell(
        BattleAccount(
            *heading, outcome, battle.siege, how, (first, second), ratio, seen_by=battle.players
        )
    )
    count_the_cost(play, battle, outcome, verdict.removed if verdict else {})
    for kill in play.season.kills_scored(battle, 0) + play.season.kills_scored(battle, 1):
        play.season.kills.remove(kill)
    return outcome


def _score(play: Play, battle: Battle, index: int) -> Score:
    side = battle.sides[index]
    points = strength(play.state, side) + play.season.victory_points(battle, index)
    if battle.siege and index == 1:
        points = share(play.rules.siege_defence, points)
    return paper.score(points, f"{battle.label}/{side.name}", play.dice, play.rules)


def _at_the_walls(outcome: Outcome) -> Outcome:
    """A siege is a massacre or a draw."""
    decisive = outcome.margin in (Margin.SOLID, Margin.MASSACRE)
    return Outcome(outcome.winner, Margin.MASSACRE) if decisive else DRAWN


def _army(play: Play, battle: Battle, index: int, score: Score | None) -> Army:
    side, earned = battle.sides[index], play.season.victory_points(battle, index)
    names = tuple(name for _, name in side.banners)
    return Army(names, side.levy, strength(play.state, side), earned, score)


def _heading(battle: Battle) -> _Heading:
    sides = battle.sides[0].realms, battle.sides[1].realms
    return battle.number, battle.place, battle.places, battle.occasion, sides
