"""`results:` a player's report of a battle."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from adjudicator.core.names import Names
from adjudicator.core.orders import Cancel
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import Count, each, fields, has_fields, is_none, match
from adjudicator.rulesets.common.paper import Outcome
from adjudicator.rulesets.common.scenarios import by_quarters
from adjudicator.rulesets.common.table.fixtures import (
    Answer,
    AtTable,
    Claim,
    Figures,
    Fixture,
    Stance,
    as_mapping,
    figures_in_words,
)
from adjudicator.rulesets.common.table.outcomes import MARGINS, outcome, read_outcome, winners

_CLAUSE = re.compile(r"[\s,;.]*\b(?:and )?(they lost|removed|(?:i|we) lost|quarters)\b:?\s*", re.I)


def numbered(entry: Node, example: str) -> tuple[Text, Text]:
    """The battle's number at the start of a one-line order, and the words after it."""
    found = re.fullmatch(r"(?:battle )?([0-9]+\.[0-9]+)[\s:,.-]*(.*)", str(entry), re.I | re.S)
    if not found:
        raise Refusal(f'Begin with the battle\'s number, as in "{example}".', entry.line)
    return Text(entry.line, found[1]), Text(entry.line, found[2])


@dataclass(frozen=True)
class Result(Answer):
    key = "results"
    aliases = ("result",)
    fields = ("battle", "winner", "margin", "removed", "they lost", "quarters")

    outcome: Outcome
    winner: str
    in_words: str
    removed: Figures | None = None
    they_lost: Figures | None = None

    @classmethod
    def read(cls, entry: Node, view: AtTable) -> Self | Cancel:
        reader, parts = view.table.reader, _parts(entry)
        fixture = view.table.played(str(parts["battle"]), parts["battle"].line)
        removed = _figures(parts.get("removed"), fixture.rosters[reader], "your")
        they_lost = _figures(parts.get("they lost"), fixture.opposing_roster(reader), "their")
        result = _outcome(parts, fixture, reader)
        if result is None:
            if removed or they_lost:
                raise _no_winner(fixture, entry)
            return Cancel(cls.key, fixture.number)
        winner, in_words = fixture.winner_name(result), fixture.in_words(result)
        return cls(fixture.number, result, winner, in_words, removed, they_lost)

    def claim(self, by: str) -> Claim:
        return Claim(by, Stance.REPORTS, self.outcome, self.removed, self.they_lost)

    def written(self) -> dict[str, Any]:
        lines: dict[str, Any] = {"battle": self.battle, "winner": self.winner}
        if self.outcome.winner is not None:
            lines["margin"] = self.outcome.margin.value
        for key, figures in ("removed", self.removed), ("they lost", self.they_lost):
            if figures is not None:
                lines[key] = as_mapping(figures)
        return lines

    def __str__(self) -> str:
        words = f"Battle {self.battle} was {self.in_words}"
        for who, figures in ("you", self.removed), ("they", self.they_lost):
            if figures is not None:
                words += f"; {who} had {figures_in_words(figures)} removed"
        return words

    @classmethod
    def spell(cls, orders: Sequence[Self]) -> Any:
        return [order.written() for order in orders]

    @classmethod
    def form(cls, orders: Sequence[Self], view: AtTable) -> Any:
        sent = {order.battle: order.written() for order in orders}
        entries = []
        for fixture in view.table.to_play:
            blank: dict[str, Any] = {"battle": fixture.number, "winner": "none", "margin": "none"}
            if fixture.quarters:
                blank["quarters"] = "none"
            blank["removed"] = dict.fromkeys(fixture.rosters[view.table.reader], 0)
            entries.append(blank | sent.get(fixture.number, {}))
        return entries

    @classmethod
    def hints(cls, view: AtTable) -> list[str]:
        hints = [
            "winner: a player, or draw. margin: minor, solid or massacre.",
            "removed: your models off the table. Leave all at 0 to take the opponent's figures "
            'or the dice\'s; "removed: none" means no losses.',
        ]
        if any(fixture.quarters for fixture in view.table.to_play):
            hints.append("quarters: yours then theirs, like 20-5, 0-9, 7-7, 12-3")
        return hints


def _parts(entry: Node) -> dict[str, Node]:
    """Either spelling, as its fields. A one-line result has a `phrase` for winner and margin."""
    if has_fields(entry, Result.fields):
        return fields(entry, ["battle"], Result.fields[1:], lost="removed", losses="removed")
    number, rest = numbered(entry, "3.1 draw, removed 12 Spearmen")
    phrase, *clauses = _CLAUSE.split(rest.text)
    parts: dict[str, Node] = {"battle": number, "phrase": Text(entry.line, phrase or "none")}
    for word, value in zip(clauses[::2], clauses[1::2], strict=True):
        key = word.lower() if word.lower() in Result.fields else "removed"
        parts[key] = Text(entry.line, value)
    return parts


def _outcome(parts: Mapping[str, Node], fixture: Fixture, reader: str) -> Outcome | None:
    """None if the form's harmless values were left as they were."""
    said = {key: node for key, node in parts.items() if not is_none(node)}
    counted = _quarters(said["quarters"], fixture, reader) if "quarters" in said else None
    margin = MARGINS.find(str(said["margin"]), said["margin"].line) if "margin" in said else None
    if phrase := said.get("phrase"):
        stated = read_outcome(phrase, fixture, reader)
    elif winner := said.get("winner"):
        side = winners(fixture, reader).find(str(winner), winner.line)
        stated = outcome(
            fixture, side, margin or (counted.margin if counted else None), winner.line
        )
    elif margin and not counted:
        raise _no_winner(fixture, said["margin"])
    else:
        return counted
    if counted and counted != stated:
        raise Refusal(
            f"Those quarters make it {fixture.in_words(counted)}. Put your own strength first in "
            "each pair, or leave the winner out.",
            said["quarters"].line,
        )
    return stated


def _no_winner(fixture: Fixture, node: Node) -> Refusal:
    return Refusal(f"Say who won battle {fixture.number}, or write draw.", node.line)


def _quarters(node: Node, fixture: Fixture, reader: str) -> Outcome:
    if not fixture.quarters:
        raise Refusal(
            f"Battle {fixture.number} is not won by quarters. Name the winner.", node.line
        )
    numbers = [int(number) for number in re.findall(r"[0-9]{1,9}", str(node))]
    if len(numbers) != 8:
        raise Refusal("Give four pairs, yours then theirs, like 20-5, 0-9, 7-7, 12-3.", node.line)
    side = fixture.side_of(reader)
    return by_quarters(list(zip(numbers[side::2], numbers[1 - side :: 2], strict=True)))


def _figures(node: Node | None, roster: Mapping[str, int], whose: str) -> Figures | None:
    """None for a list that was left as the form had it, all noughts."""
    if node is None:
        return None
    if is_none(node):
        return ()
    units, figures = Names.of(f"one of {whose} units in this battle", roster), dict[str, int]()
    for item in each(node, units):
        patterns = ("{unit} :", "{unit} :? {count}", "{count} {unit}", "{unit}")
        found = match(item, patterns, "12 Spearmen", unit=units, count=Count(least=0))
        unit = found["unit"]
        if "count" not in found and item.text.rstrip().endswith(":"):
            continue
        figures[unit] = figures.get(unit, 0) + found.get("count", roster[unit])
        if figures[unit] > roster[unit]:
            raise Refusal(
                f"{figures[unit]} of {unit} cannot have been removed: only {roster[unit]} fought.",
                item.line,
            )
    return tuple(sorted(figures.items())) if any(figures.values()) else None
