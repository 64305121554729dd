"""One battle: sent to the table, or settled on paper."""

from dataclasses import replace

from adjudicator.core.frozen import frozen
from adjudicator.rulesets.common import paper
from adjudicator.rulesets.common.events import Public
from adjudicator.rulesets.common.odds import OffTable, odds_of, take_surplus
from adjudicator.rulesets.common.paper import Outcome, Score
from adjudicator.rulesets.common.table import verdicts
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.common.table.losses import Sources
from adjudicator.rulesets.common.table.verdicts import How, Verdict
from adjudicator.rulesets.sectors.phases.battle_setup import cut_to_size, stage
from adjudicator.rulesets.sectors.phases.casualties import count_the_cost
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.season_state import Battle, Side
from adjudicator.rulesets.sectors.tallies import rosters

Players = tuple[tuple[str, ...], ...]


@frozen
class Decided:
    battle: Battle
    outcome: Outcome


class _AboutBattle(Public):
    number: str
    place: str
    sides: Players
    assault: bool


class BattleCalled(_AboutBattle):
    """It is to be played on the table."""


class BattleReferred(_AboutBattle):
    referee: str


class BattleFought(_AboutBattle):
    outcome: Outcome
    armies: tuple[Side, Side]
    how: How | None
    """What came of it on the table, if it went there."""
    scores: tuple[Score, ...]
    """Empty unless dice settled it."""
    ratio: int | None
    off_table: OffTable | None
    sources: Sources = ()


def begin(play: Play, battle: Battle) -> Decided | None:
    """None if the battle has gone to the table."""
    mode = play.state.rules.battles
    if mode == "paper" or (mode == "mixed" and not all(side.has_army for side in battle.sides)):
        return _settle(play, battle, None)
    if (fair := cut_to_size(play, battle)) is None:
        return _settle(play, battle, None, OffTable.WALKOVER)
    battle, points = stage(play, fair), (fair.sides[0].points, fair.sides[1].points)
    assert battle.setting
    fixture = Fixture(battle.number, battle.place, _players(battle), rosters(battle))
    armies = {f.label: side.player for side in battle.sides for f in side.forces if f.army}
    fixture = replace(fixture, points=points, odds=odds_of(points), armies=armies)
    # Losses are reported in points, so a margin is asked for only where quarters give one.
    quarters = battle.setting.scenario.quarters
    fixture = replace(fixture, quarters=quarters, margins=fixture.margins if quarters else ())
    play.season.waiting.append((battle, fixture))
    play.tell(BattleCalled(*_heading(battle)))
    return None


def call_off_surplus(play: Play) -> list[Decided]:
    """Settle by dice those of this step's new games that are one too many for a player."""
    surplus = take_surplus(play.season.waiting, play.season.seated, play.state.rules, play.events)
    return [_settle(play, battle, None, OffTable.TOO_MANY_GAMES) for battle in surplus]


def close_table(play: Play) -> list[Decided]:
    """Settle the battles that have been waiting, but for those that go to a referee."""
    season = play.season
    found, referred = verdicts.close(season.fixtures, play.documents, play.state.officials)
    decided = [_settle(play, season.battle(number), verdict) for number, verdict in found.items()]
    season.waiting = [(season.battle(fixture.number), fixture) for fixture in referred]
    for battle, fixture in season.waiting:
        play.tell(BattleReferred(*_heading(battle), str(fixture.referee)))
    return decided


def _settle(
    play: Play, battle: Battle, verdict: Verdict | None, off_table: OffTable | None = None
) -> Decided:
    scores: tuple[Score, ...] = ()
    if verdict and verdict.outcome:
        outcome, ratio = verdict.outcome, None
    else:
        scores = tuple(_score(play, battle, side) for side in battle.sides)
        outcome = paper.compare(scores[0].total, scores[1].total, play.state.rules)
        ratio = paper.ratio(scores[0].total, scores[1].total)
    how, sources = (verdict.how, verdict.sources) if verdict else (None, ())
    heading = _heading(battle)
    play.tell(BattleFought(*heading, outcome, battle.sides, how, scores, ratio, off_table, sources))
    reports = verdict.removed.values() if verdict else ()
    count_the_cost(play, battle, outcome, {k: n for lost in reports for k, n in lost.items()})
    return Decided(battle, outcome)


def _score(play: Play, battle: Battle, side: Side) -> Score:
    points = side.points + sum(effect.points for effect in side.effects)
    return paper.score(points, f"{battle.label}/score/{side.player}", play.dice, play.state.rules)


def _players(battle: Battle) -> Players:
    return tuple((side.player,) for side in battle.sides)


def _heading(battle: Battle) -> tuple[str, str, Players, bool]:
    return battle.number, battle.place, _players(battle), battle.assault
