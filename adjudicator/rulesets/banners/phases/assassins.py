"""Assassins strike at whoever stands in a territory after movement."""

from collections import Counter, defaultdict
from dataclasses import replace
from enum import StrEnum

from adjudicator.core.dice import Roll
from adjudicator.core.frozen import frozen
from adjudicator.rulesets.banners.duel import Duel, duel
from adjudicator.rulesets.banners.pieces import Banner
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.records import note_deaths, note_losses, with_record
from adjudicator.rulesets.banners.season_state import Kill, Mission
from adjudicator.rulesets.banners.units import Kind, Unit
from adjudicator.rulesets.common.events import GameEvent

CAUGHT_ON = 1
GUARDS_KILL_ON = 3
"""Or less."""


class Fate(StrEnum):
    CAUGHT = "caught"
    NO_TARGET = "no target"
    KILLED_TARGET = "killed target"
    SLAIN = "slain"
    GUARDS = "guards"
    ESCAPED = "escaped"

    @property
    def fatal(self) -> bool:
        return self in (Fate.CAUGHT, Fate.SLAIN, Fate.GUARDS)


@frozen
class Errand:
    assassin: str
    came_home: bool
    killed: bool


class AssassinsSent(Private):
    """All that their master learns."""

    place: str
    target: Kind
    errands: tuple[Errand, ...]


class AssassinStruck(Private):
    """All that the victim's realm learns. It does not say who sent him."""

    place: str
    banner: str
    victim: str
    duel: Duel
    guards: Roll | None
    fate: Fate


class AssassinsFate(GameEvent):
    """The whole truth, which nobody sees while the campaign lasts."""

    master: str
    assassin: str
    place: str
    infiltration: Roll
    fate: Fate
    victim: str | None


def strike(play: Play) -> None:
    targets = {mission: mission.target for mission in play.season.missions if mission.target}
    attempts: Counter[str] = Counter()
    fates = {
        mission: _attempt(play, mission, attempts)
        for mission in play.dice.shuffled("assassins", targets, _name)
    }
    by_order: dict[tuple[str, str, str, Kind], list[Errand]] = defaultdict(list)
    for mission, target in targets.items():
        fate = fates[mission]
        errand = Errand(mission.units[0].name, not fate.fatal, fate is Fate.KILLED_TARGET)
        by_order[mission.banner[0], mission.order, mission.place, target].append(errand)
        if fate.fatal:
            play.season.missions.remove(mission)
            note_deaths(play.state, mission.banner[0], mission.units, mission.place)
        elif errand.killed:
            at = play.season.missions.index(mission)
            play.season.missions[at] = replace(mission, units=(_victor(play, mission.units[0]),))
    for (realm, order, place, target), errands in by_order.items():
        lost = sum(not errand.came_home for errand in errands)
        play.tell(AssassinsSent(realm, place, target, tuple(errands), order=order, models=-lost))


def _victor(play: Play, unit: Unit) -> Unit:
    return with_record(unit, lambda record: record.after_duel(play.state.turn))


def _name(mission: Mission) -> str:
    return "/".join((*mission.banner, mission.units[0].name))


def _attempt(play: Play, mission: Mission, attempts: Counter[str]) -> Fate:
    master, label = mission.banner[0], f"assassin/{_name(mission)}"
    marks = {
        "/".join((*host.ref, unit.name)): (host, unit)
        for host in play.state.hosts_in(mission.place)
        if not play.state.friends(master, host.realm)
        for unit in host.units
        if unit.kind is mission.target
    }
    infiltration, victim = play.dice.roll(f"{label}/infiltrate"), None
    if infiltration.total <= CAUGHT_ON:
        fate = Fate.CAUGHT
    elif not marks:
        fate = Fate.NO_TARGET
    else:
        mark = play.dice.choose(f"{label}/target", marks)
        attempts[mark] += 1
        host, unit = marks[mark]
        # The victim sees these dice, so they are named for him and not for the assassin.
        fate, victim = _fight(play, mission, host, unit, f"duel/{mark}/{attempts[mark]}"), unit.name
    name = mission.units[0].name
    play.tell(AssassinsFate(master, name, mission.place, infiltration, fate, victim, seen_by=()))
    return fate


def _fight(play: Play, mission: Mission, host: Banner, victim: Unit, label: str) -> Fate:
    fought = duel(mission.units[0], victim, label, play.dice)
    guards = None if fought.slain else play.dice.roll(f"{label}/guards")
    if guards:
        fate = Fate.GUARDS if guards.total <= GUARDS_KILL_ON else Fate.ESCAPED
    else:
        fate = Fate.KILLED_TARGET if fought.slain == "target" else Fate.SLAIN
    dead = fate is Fate.KILLED_TARGET
    if dead:
        play.season.kills.append(Kill(mission.banner, host.ref, victim.points))
    survivor = _victor(play, victim) if fate is Fate.SLAIN else victim
    units = tuple(
        replace(survivor, wounds=fought.target_wounds) if unit is victim else unit
        for unit in host.units
        if not (dead and unit is victim)
    )
    play.state.put(replace(host, units=units))
    note_losses(play.state, host, [victim] * dead, units, host.at)
    play.tell(
        AssassinStruck(
            host.realm, host.at, host.name, victim.name, fought, guards, fate, models=-int(dead)
        )
    )
    return fate


def heal(play: Play) -> None:
    for host in list(play.state.hosts()):
        if any(unit.wounds for unit in host.units):
            play.state.put(replace(host, units=tuple(replace(u, wounds=0) for u in host.units)))
