"""Casualties after a battle. Dice supply any figure that the players did not report."""

from collections.abc import Mapping, Sequence
from functools import partial

from adjudicator.core.records import Record
from adjudicator.rulesets.common.paper import Outcome, points_removed, shared_out
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.factions.faction import Aftermath
from adjudicator.rulesets.sectors.phases.destroyed_armies import destroy, roll_for_hero
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.season_state import WRECKS, Battle, Champion, Force
from adjudicator.rulesets.sectors.settings import DESTROYED_AT


class Losses(PlayerEvent):
    battle: str
    army: str | None
    """None for a raised defence."""
    began: int
    left: int
    fallen: tuple[str, ...]
    reported: bool


def count_the_cost(
    play: Play, battle: Battle, outcome: Outcome, reported: Mapping[str, int]
) -> None:
    sides, points = battle.sides, (battle.sides[0].points, battle.sides[1].points)
    lost: dict[str, int] = {}
    for index, side in enumerate(sides):
        due = points_removed(outcome, index, points, play.state.rules)
        lost |= shared_out(due, {force.label: force.points for force in side.forces})
    for force in battle.forces:
        spared = sum(hero.points for hero in force.heroes if reported.get(hero.label) == 0)
        lost[force.label] = min(lost[force.label], force.points - spared)
    lost |= reported
    falling = {f.label: _fallen(play, battle, f, lost, f.label in reported) for f in battle.forces}
    _note_records(play, battle, outcome, lost, falling)
    fallen = [
        [
            hero
            for force in side.forces
            for hero in _suffer(
                play, battle, index, force, lost, falling[force.label], force.label in reported
            )
        ]
        for index, side in enumerate(sides)
    ]
    rules = play.state.rules
    if battle.counts_wrecks and WRECKS not in lost:
        lost[WRECKS] = sum(
            _hits(play, f"{battle.label}/wrecks", f, lost, f.points // rules.points_a_vehicle)
            for f in battle.forces
        )
    for index, (side, enemy) in enumerate(zip(sides, reversed(sides), strict=True)):
        if side.takes_captives and side.captives not in lost:
            lost[side.captives] = sum(
                _hits(play, f"{battle.label}/heroes", force, lost, rules.heroes_an_army)
                for force in enemy.forces
            )
        after = Aftermath(
            side.player,
            battle.number,
            f"{battle.label}/{side.player}",
            play.dice,
            play.state.armies_in(battle.place, side.player),
            beat_an_army=outcome.winner == index and enemy.has_army,
            wrecks=lost.get(WRECKS, 0),
            heroes_killed=lost.get(side.captives, 0),
            named_killed=tuple(fallen[1 - index]),
        )
        for event in play.faction(side.player).spoils(after):
            play.tell(event)


def _note_records(
    play: Play,
    battle: Battle,
    outcome: Outcome,
    lost: Mapping[str, int],
    falling: Mapping[str, Sequence[Champion]],
) -> None:
    """A side's armies share its kills by their points. Each hero is credited with those felled."""
    for index, (side, enemy) in enumerate(zip(battle.sides, reversed(battle.sides), strict=True)):
        player = play.state.players[side.player]
        fought = partial(Record.after_battle, turn=play.state.turn, won=outcome.winner == index)
        kills = sum(lost[force.label] for force in enemy.forces)
        felled = sum(len(falling[force.label]) for force in enemy.forces)
        for force in side.forces:
            if force.army:
                own = kills * force.points // max(side.points, 1)
                player.change_record(force.army, partial(fought, kills=own))
            for hero in force.heroes:
                player.change_record(hero.name, partial(fought, champions=felled))


def _hits(play: Play, label: str, force: Force, lost: Mapping[str, int], count: int) -> int:
    """How many of `count` things are lost, if each runs the risk that the force's points did."""
    roll = play.dice.roll(f"{label}/{force.label}", count, sides=100)
    return sum(face * force.points <= 100 * lost[force.label] for face in roll.faces)


def _suffer(
    play: Play,
    battle: Battle,
    index: int,
    force: Force,
    lost: Mapping[str, int],
    heroes: Sequence[Champion],
    reported: bool,
) -> tuple[str, ...]:
    """Take one force's losses, and name its fallen heroes."""
    name, enemy = battle.sides[index].player, battle.sides[1 - index]
    fallen, worth = tuple(hero.name for hero in heroes), sum(hero.points for hero in heroes)
    troops = max(0, lost[force.label] - worth)
    began = force.points + force.reserve
    left = began - worth - troops
    cost = -troops if force.army else 0
    play.tell(Losses(name, battle.number, force.army, began, left, fallen, reported, points=cost))
    if force.army is None:
        play.season.fronts[battle.place].defence = left if left > DESTROYED_AT else 0
        return ()
    army = play.state.players[name].armies[force.army]
    army.troops, army.blessing = army.troops - troops, None
    if left <= DESTROYED_AT:
        destroy(play, army, enemy.player, battle.label, battle.number)
    else:
        for hero in fallen:
            roll_for_hero(play, name, hero, battle.label, battle.number, not enemy.takes_captives)
    return fallen


def _fallen(
    play: Play, battle: Battle, force: Force, lost: Mapping[str, int], reported: bool
) -> list[Champion]:
    """Those said to have fallen, or picked by dice, and any more that the losses must include."""
    fallen = [hero for hero in force.heroes if lost.get(hero.label)]
    others = sorted((h for h in force.heroes if h not in fallen), key=lambda h: (h.points, h.name))
    troops = force.points - sum(hero.points for hero in force.heroes)

    def unexplained() -> int:
        return lost[force.label] - sum(hero.points for hero in fallen)

    for hero in () if reported else others:
        label = f"{battle.label}/falls/{hero.label}"
        at_risk = hero.label not in lost and hero.points <= unexplained()
        if at_risk and _hits(play, label, force, lost, 1):
            fallen.append(hero)
    for hero in sorted(others, key=lambda hero: hero.label in lost):
        if hero not in fallen and unexplained() > troops:
            fallen.append(hero)
    return fallen
