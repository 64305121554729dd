"""Pairing players, choosing scenarios and settling games on paper, with no map."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from pydantic import Field

from adjudicator.core.dice import Dice, Roll
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.ruleset import Json
from adjudicator.rulesets.common.paper import BattleRules, Outcome, Score, compare, score
from adjudicator.rulesets.common.scenarios import RollOff, Scenario, given, roll_off

USUAL = "Pitched Battle"


class ScenarioEntry(Scenario):
    """An entry of `scenarios:`, which says when it is played."""

    shorthand = "name"

    turns: tuple[Annotated[int, Field(ge=1)], ...] = ()
    """With none, any turn."""
    roll: Annotated[int, Field(ge=1, le=6)] = 1
    """What a D6 must show."""

    @property
    def scenario(self) -> Scenario:
        """The name of a given scenario is enough to bring its text."""
        known = None if self.setup or self.victory else Names("", given()).get(self.name)
        return known or Scenario(**self.model_dump(exclude={"turns", "roll"}))


@frozen
class Setting:
    scenario: Scenario
    roll: Roll | None = None
    """The die that chose it, if one did."""
    roll_offs: tuple[RollOff, ...] = ()


def setting(entries: Sequence[ScenarioEntry], turn: int, label: str, dice: Dice) -> Setting:
    """The first scenario that fits, with its roll-offs made between sides 0 and 1."""
    for index, entry in enumerate(entries):
        if entry.turns and turn not in entry.turns:
            continue
        roll = dice.roll(f"{label}/scenario/{index + 1}") if entry.roll > 1 else None
        if roll is None or roll.total >= entry.roll:
            prizes = enumerate(entry.scenario.roll_offs, 1)
            made = (roll_off(prize, f"{label}/roll-off/{n}", dice) for n, prize in prizes)
            return Setting(entry.scenario, roll, tuple(made))
    return Setting(Scenario(name=USUAL))


def describe_scenarios(entries: Sequence[ScenarioEntry]) -> list[Json]:
    """For a rulebook."""
    return [{"scenario": it.scenario, "turns": it.turns, "roll": it.roll} for it in entries]


def on_paper(
    points: Mapping[str, int], label: str, dice: Dice, rules: BattleRules
) -> tuple[Outcome, tuple[Score, Score]]:
    """`points` has two players, side 0 first. Each rolls under their own name."""
    first, second = (score(n, f"{label}/{player}", dice, rules) for player, n in points.items())
    return compare(first.total, second.total, rules), (first, second)


def paired(
    players: Iterable[str], label: str, dice: Dice, last_bye: str | None = None
) -> tuple[list[tuple[str, str]], str | None]:
    """Pairs in the order drawn, and the odd one out, who is not `last_bye` if another can be."""
    drawn, bye = dice.shuffled(label, players), None
    if len(drawn) % 2:
        bye = next((player for player in reversed(drawn) if player != last_bye), drawn[-1])
        drawn.remove(bye)
    return list(zip(drawn[::2], drawn[1::2], strict=True)), bye
