"""The losses, dead heroes and wrecks in a battle report, and how they are stored.

The table counts what each entry on a roster has lost. Here the entries are armies in points,
named heroes, and the counts that a faction's rule asks for.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import counted, listed
from adjudicator.rulesets.common.table.fixtures import Claim, Figures
from adjudicator.rulesets.sectors.season_state import WRECKS, Battle

MOST_WRECKS = 40
MOST_CAPTIVES = 20
NONE_FELL = "no named hero fell"


def rosters(battle: Battle) -> dict[str, dict[str, int]]:
    """The wrecks of both sides are one figure, kept on the second side's roster."""
    found = {}
    for side, enemy in zip(battle.sides, reversed(battle.sides), strict=True):
        roster = {force.label: force.points for force in side.forces}
        roster |= {hero.label: 1 for force in side.forces for hero in force.heroes}
        if enemy.takes_captives:
            roster[enemy.captives] = MOST_CAPTIVES
        found[side.player] = roster
    if battle.counts_wrecks:
        found[battle.sides[1].player][WRECKS] = MOST_WRECKS
    return found


@frozen
class Tally:
    left: Figures = ()
    fallen: tuple[str, ...] = ()
    wrecks: int | None = None
    killed: Figures = ()
    """Heroes without a name, by the player who killed them."""
    survived: tuple[str, ...] = ()
    """Heroes whom the dice are to spare."""
    none_fell: bool = False

    @classmethod
    def of(cls, battle: Battle, lost: Mapping[str, int]) -> Self:
        survived = tuple(hero.label for hero in battle.heroes if lost.get(hero.label) == 0)
        return cls(
            tuple((f.label, f.points - lost[f.label]) for f in battle.forces if f.label in lost),
            tuple(hero.label for hero in battle.heroes if lost.get(hero.label)),
            lost.get(WRECKS),
            tuple((s.player, lost[s.captives]) for s in battle.sides if s.captives in lost),
            survived,
            0 < len(survived) == len(battle.heroes),
        )

    def lost(self, battle: Battle) -> dict[str, int]:
        points = {force.label: force.points for force in battle.forces}
        captives = {side.player: side.captives for side in battle.sides}
        return (
            {label: points[label] - left for label, left in self.left}
            | dict.fromkeys(self.fallen, 1)
            | dict.fromkeys(self.survived, 0)
            | ({} if self.wrecks is None else {WRECKS: self.wrecks})
            | {captives[player]: count for player, count in self.killed}
        )

    def written(self) -> dict[str, Any]:
        lines = {
            "left": dict(self.left) or None,
            "fallen": "none" if self.none_fell else self.fallen or None,
            "survived": None if self.none_fell else self.survived or None,
            "wrecks": self.wrecks,
            "heroes killed": dict(self.killed) or None,
        }
        return {key: value for key, value in lines.items() if value is not None}

    def __str__(self) -> str:
        """Clauses to follow an outcome."""
        parts = [f"{label} has {counted(points, 'point')} left" for label, points in self.left]
        parts += [f"{listed(self.fallen)} fell"] * bool(self.fallen)
        spared = NONE_FELL if self.none_fell else f"{listed(self.survived)} survived"
        parts += [spared] * bool(self.survived)
        parts += [f"{WRECKS}: {self.wrecks}"] * (self.wrecks is not None)
        parts += [f"heroes killed by {player}: {count}" for player, count in self.killed]
        return "".join(f"; {part}" for part in parts)


def in_words(claim: Claim, battle: Battle) -> tuple[Claim, str]:
    """The claim without its figures, which the table would word as models, and their words."""
    lost = dict((*(claim.removed or ()), *(claim.they_lost or ())))
    return replace(claim, removed=None, they_lost=None), str(Tally.of(battle, lost))
