"""The units that each side brings to a battle, and their strength."""

from collections import defaultdict
from dataclasses import dataclass

from adjudicator.core.names import fold
from adjudicator.rulesets.banners.season_state import Battle, Side
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.units import TROOPS, Kind, Unit


@dataclass(eq=False, slots=True)
class Contingent:
    """One unit in a battle."""

    label: str
    """Its name on the sheet, which no other unit of its side has."""
    realm: str | None
    banner: str | None
    """None for the defensive force or the natives."""
    unit: Unit


def levy_of(state: State, place: str) -> int:
    """The points of a territory's defensive force, or of its natives."""
    owner, rules = state.owners.get(place), state.rules
    percent = state.race(owner).defensive_force(rules) if owner else rules.natives
    return share(percent, state.territories[place].size)


def strength(state: State, side: Side) -> int:
    """Its fieldable points."""
    banners = state.present(side.banners)
    return side.levy + sum(b.scroll_points + b.might for b in banners)


def strengths(state: State, battle: Battle) -> tuple[int, int]:
    return strength(state, battle.sides[0]), strength(state, battle.sides[1])


def in_the_field(state: State, battle: Battle) -> tuple[int, int]:
    """The points that the sides fight with."""
    return battle.fielded or strengths(state, battle)


def line_up(state: State, side: Side) -> list[Contingent]:
    """Every unit of a side, baggage included."""
    found: list[tuple[str | None, str | None, Unit]] = [
        (host.realm, host.name, unit) for host in state.present(side.banners) for unit in host.units
    ]
    each = TROOPS.each if state.rules.in_points else state.rules.defender_points
    if side.levy >= each:
        name = "Defensive force" if side.levy_of else "Natives"
        found.append((side.levy_of, None, Unit(name, Kind.CORE, each, side.levy // each)))
    namesakes: dict[str, list[str]] = defaultdict(list)
    for _, banner, unit in found:
        namesakes[fold(unit.name)].append(fold(banner or ""))

    def label(realm: str | None, banner: str | None, unit: Unit) -> str:
        homes = namesakes[fold(unit.name)]
        if banner is None or len(homes) == 1:
            return unit.name
        whose = f" of {realm}" if homes.count(fold(banner)) > 1 else ""
        return f"{unit.name} ({banner}{whose})"

    return [Contingent(label(*entry), *entry) for entry in found]
