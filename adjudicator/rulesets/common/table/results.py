"""`results:` a player's report of a battle."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, figures_in_words, listed
from adjudicator.core.orders import Cancel
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Pairs, Text
from adjudicator.documents.phrases import Count, each, fields, has_fields, is_none, match
from adjudicator.rulesets.common.paper import DRAWN, Margin, Outcome
from adjudicator.rulesets.common.table.fallen import Characters, by_side
from adjudicator.rulesets.common.table.fixtures import (
    Answer,
    AtTable,
    Claim,
    Figures,
    Fixture,
    Stance,
)
from adjudicator.rulesets.common.table.kept_figures import kept, own_report
from adjudicator.rulesets.common.table.outcomes import (
    MARGINS,
    outcome,
    read_outcome,
    read_quarters,
    winners,
)
from adjudicator.rulesets.common.table.phrasings import BattlePhrasings

_OF_THE_BATTLE = r"\W*$|\W+(?:to|by|minor|solid|massacre)\b"
"""What follows "I lost" when it is not models that were lost."""
_CLAUSE = re.compile(
    rf"\b(?:and )?(they lost|removed|(?:i|we) lost(?!{_OF_THE_BATTLE})|quarters)\b:?", re.I
)
_FIGURE = (
    "{unit} :",
    "{unit} :? {count}",
    "{count} {unit}",
    "{unit}",
    "the {unit}",
    "{count} of|from the? {unit}",
    "{share} of? the? {unit}",
)
_SHARES = Names("a share of a unit", {"no": 0, "none": 0, "half": 50, "all": 100})
_UNFILLED = Cancel("results", "unfilled")
"""It withdraws nothing, since people answer one battle sheet once for each game on it."""


def numbered(entry: Node, example: str) -> tuple[Text, Text]:
    """The battle's number at the start of a one-line order, and the words after it."""
    found = re.fullmatch(r"(?:battle )?([0-9]+\.[0-9]+)[\s:,.-]*(.*)", str(entry), re.I | re.S)
    if not found:
        raise Refusal(f'Begin with the battle\'s number, as in "{example}".', entry.line)
    return Text(entry.line, found[1]), Text(entry.line, found[2])


def about_battle(entry: Node, fixtures: Sequence[Fixture], example: str) -> tuple[Text, Text]:
    """Like `numbered`, but the number may be left out where only one battle can be meant."""
    if len(fixtures) == 1 and not re.search(r"[0-9]\.[0-9]", str(entry)):
        return Text(entry.line, fixtures[0].number), Text(entry.line, str(entry))
    return numbered(entry, f"{fixtures[0].number} {example}")


@frozen
class Result(Answer):
    key = "results"
    aliases = ("result",)
    fields = ("battle", "winner", "margin", "removed", "they lost", "quarters", "fallen")
    phrasings = BattlePhrasings()

    outcome: Outcome
    spelt: tuple[tuple[str, str], ...]
    in_words: str
    removed: Figures | None = None
    they_lost: Figures | None = None
    fallen_only: bool = field(default=False, kw_only=True)

    @classmethod
    def read(cls, entry: Node, view: AtTable) -> Self | Cancel:
        reader, parts = view.table.reader, _parts(entry, view.table.to_play)
        fixture = view.table.played(str(parts["battle"]), parts["battle"].line)
        parts = by_side(parts, fixture, reader)
        if "phrase" in parts and is_none(parts["phrase"]):
            return Cancel(cls.key, fixture.number)
        if result := _outcome(parts, fixture, reader):
            said, old = cls.of(fixture, reader, result, parts), own_report(fixture, reader)
            return said.keeping(old if old and old.outcome != result else None, reader)
        if has_fields(entry, cls.fields) and not any(_losses(parts, fixture, reader)):
            return _UNFILLED
        raise _no_winner(fixture, entry)

    @classmethod
    def of(cls, fixture: Fixture, reader: str, result: Outcome, parts: Mapping[str, Node]) -> Self:
        spelt, in_words = tuple(fixture.spelt(result).items()), fixture.in_words(result)
        losses = _losses(parts, fixture, reader)
        return cls(
            fixture.number, result, spelt, in_words, *losses, fallen_only=fixture.fallen_only
        )

    def keeping(self, old: Claim | None, reader: str, accepted: Claim | None = None) -> Self:
        claim = kept(old, self.claim(reader), accepted)
        return replace(self, removed=claim.removed, they_lost=claim.they_lost)

    def restated(self, claim: Claim, view: Any) -> "Result":
        assert claim.outcome
        bare = Result.of(view.table.played(self.battle), claim.by, claim.outcome, {})
        return bare.keeping(claim, claim.by)

    def claim(self, by: str) -> Claim:
        return Claim(by, Stance.REPORTS, self.outcome, self.removed, self.they_lost)

    def written(self) -> dict[str, Any]:
        lines: dict[str, Any] = {"battle": self.battle, **dict(self.spelt)}
        own = "fallen" if self.fallen_only else "removed"
        for key, figures in (own, self.removed), ("they lost", self.they_lost):
            if figures is not None:
                fallen = tuple(name for name, count in figures if count)
                # A list of noughts would be taken for one that was left as the form had it.
                counts = dict(figures) if fallen else ", ".join(f"no {n}" for n, _ in figures)
                lines[key] = (fallen if self.fallen_only else counts) or "none"
        return lines

    def __str__(self) -> str:
        words = f"Battle {self.battle} was {self.in_words}"
        for who, figures in ("you", self.removed), ("they", self.they_lost):
            if figures is not None:
                lost = figures_in_words(figures, fallen_only=self.fallen_only)
                words += (
                    f"; {who} lost {lost}" if self.fallen_only else f"; {who} had {lost} removed"
                )
        return words

    @classmethod
    def spell(cls, orders: Sequence[Self]) -> Any:
        return [order.written() for order in orders]

    @classmethod
    def form(cls, orders: Sequence[Self], view: AtTable) -> Any:
        sent = {order.battle: order.written() for order in orders}
        table = view.table
        return [_filled(f, table.reader, sent.get(f.number, {})) for f in table.to_play]

    @classmethod
    def hints(cls, view: AtTable) -> list[str]:
        table = view.table
        margins = [m for m in Margin if any(m in fixture.margins for fixture in table.to_play)]
        hints = {
            "winner: a player, or draw.": True,
            f"margin: {listed(margins, 'or')}.": margins,
            "removed: your models off the table. Leave all at 0 to take the opponent's figures "
            'or the dice\'s; "removed: none" means no losses.': any(
                f.roster(table.reader) and not f.fallen_only for f in table.to_play
            ),
            "fallen: any characters who fell, on either side. Count nothing else.": any(
                fixture.fallen_only for fixture in table.to_play
            ),
            "quarters: yours then theirs, like 20-5, 0-9, 7-7, 12-3": any(
                fixture.quarters for fixture in table.to_play
            ),
        }
        return [hint for hint, applies in hints.items() if applies]


def _filled(fixture: Fixture, reader: str, sent: dict[str, Any]) -> dict[str, Any]:
    lines = {
        "battle": fixture.number,
        "winner": "none",
        "margin": "none" if fixture.margins else None,
        "quarters": "none" if fixture.quarters else None,
        "removed": None if fixture.fallen_only else dict.fromkeys(fixture.roster(reader), 0),
        "fallen": "none" if fixture.fallen_only and not sent else None,
    }
    return {key: value for key, value in lines.items() if value} | sent


def clauses(words: Text) -> dict[str, Node]:
    """The fields of a one-line result. What comes before any of them is its `phrase`."""
    pieces = ["phrase", *_CLAUSE.split(words.text)]
    parts: dict[str, Node] = {}
    for word, value in zip(pieces[::2], pieces[1::2], strict=True):
        key = "removed" if word.lower() in ("i lost", "we lost") else word.lower()
        if key in parts:
            raise Refusal(f'"{key}" is given twice in one result. Keep one.', words.line)
        if value := value.strip(" \n,;."):
            parts[key] = Text(words.line, value)
    return parts


def _parts(entry: Node, fixtures: Sequence[Fixture]) -> dict[str, Node]:
    if has_fields(entry, Result.fields):
        return fields(entry, ["battle"], Result.fields[1:], lost="removed", losses="removed")
    number, rest = about_battle(entry, fixtures, "draw")
    if isinstance(entry, Pairs) and has_fields(under := entry.pairs[0][1], Result.fields):
        pairs = (Text(entry.line, "battle"), number), *under.pairs
        return _parts(Pairs(entry.line, pairs), fixtures)
    return {"battle": number} | clauses(rest)


def _outcome(parts: Mapping[str, Node], fixture: Fixture, reader: str) -> Outcome | None:
    """None if the form's harmless values were left as they were."""
    said = {key: node for key, node in parts.items() if not is_none(node)}
    counted = read_quarters(said["quarters"], fixture, reader) if "quarters" in said else None
    margin = MARGINS.find(str(said["margin"]), said["margin"].line) if "margin" in said else None
    if phrase := said.get("phrase"):
        stated = read_outcome(phrase, fixture, reader)
    elif winner := said.get("winner"):
        side = winners(fixture, reader).find(str(winner), winner.line)
        stated = outcome(
            fixture, side, margin or (counted.margin if counted else None), winner.line
        )
    elif margin is Margin.DRAW:
        stated = DRAWN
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


def _losses(
    parts: Mapping[str, Node], fixture: Fixture, reader: str
) -> tuple[Figures | None, Figures | None]:
    return (
        _fielded(parts.get("removed"), fixture, [reader], "your"),
        _fielded(parts.get("they lost"), fixture, fixture.opponents(reader), "their"),
    )


def _fielded(
    node: Node | None, fixture: Fixture, players: Sequence[str], whose: str
) -> Figures | None:
    """Figures for these players of one side. What was not fielded cannot have been removed."""
    roster = fixture.roster(*players)
    units = Names.of(f"one of {whose} units in this battle", roster)
    figures = _figures(node, roster, Characters(whose, roster) if fixture.fallen_only else units)
    if node and figures and fixture.prices:
        prices = {unit: n for player in players for unit, n in fixture.prices[player].items()}
        lost = sum(models * prices[unit] for unit, models in figures)
        if lost > (fielded := fixture.points[fixture.side_of(players[0])]):
            raise Refusal(
                f"Those losses come to {lost:,} points, and {whose} side fielded only "
                f"{fielded:,}. Count only what was on the table.",
                node.line,
            )
    return figures


def _figures(node: Node | None, roster: Mapping[str, int], units: Names[str]) -> Figures | None:
    """None for a list that was left as the form had it, all noughts."""
    if node is None:
        return None
    if is_none(node) or str(node) == "0":
        return ()
    figures, is_filled = dict[str, int](), False
    for item in each(node, units):
        found = match(item, _FIGURE, "12 Spearmen", unit=units, count=Count(least=0), share=_SHARES)
        unit = found["unit"]
        if "count" not in found and item.text.rstrip().endswith(":"):
            continue
        models = found.get("count", roster[unit] * found.get("share", 100) // 100)
        figures[unit] = figures.get(unit, 0) + models
        is_filled |= bool(models) or "share" in found or item.text.startswith("0 ")
        if figures[unit] > roster[unit]:
            raise Refusal(
                f"{figures[unit]} of {unit} cannot have been removed: only {roster[unit]} fought.",
                item.line,
            )
    return tuple(sorted(figures.items())) if is_filled else None
