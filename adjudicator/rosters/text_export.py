"""The text that Old World Builder, BattleScribe, New Recruit and the Warhammer 40,000 app export.

All have a row for each unit, whose price includes what the rows under it list. Titles and
headings have prices too, which only repeat the sums. Other words may stand around the list.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from adjudicator.core.frozen import frozen
from adjudicator.core.problems import Refusal
from adjudicator.core.rosters import Roster
from adjudicator.documents.text import plain_lines, refuse_oversize
from adjudicator.rosters.limits import MOST_UNITS
from adjudicator.rosters.text_rows import (
    CAPITALS,
    COUNT,
    DETAIL,
    FOOTER,
    RULE,
    STAT,
    Row,
    rejoined,
    rows_of,
)
from adjudicator.rosters.text_units import (
    APP,
    BATTLESCRIBE,
    NEW_RECRUIT,
    OLD_WORLD_BUILDER,
    TextUnit,
    as_unit,
)

TYPED = "text"
"""The source of a list that has no builder's marks."""

_TOURNAMENT_TOTAL = re.compile(r"\+ TOTAL ARMY POINTS: (\d[\d,]{0,6})", re.I)
_SECTION = re.compile(
    r"characters|lords|heroes|(?:core|special|rare)(?: units)?|mercenaries|allies", re.I
)
_MARKS = {
    OLD_WORLD_BUILDER: r"old\W{1,2}world\W{1,2}builder(?:\.com|\W\s)",
    NEW_RECRUIT: r"^ *# \+\+ |TOTAL\sARMY\sPOINTS:|with\snew\s?recruit",
    BATTLESCRIBE: r"with\sbattlescribe|^ *\+\+ Total:|\d(?:pts|PL)\]\s\+\+",
    APP: r"with\sapp\sversion|^ *(?-i:CHARACTERS?|BATTLELINE|OTHER\sDATASHEETS)$",
}
_OLD_WORLD_HEADING = re.compile(r"\]\s\+\+$|^ *###[^\[\n]{1,40}\s\[\d", re.M)
"""It shows whose a list is only if nothing else does, since BattleScribe's forces look the same."""
_LONGEST_NAME = 100
_MOST_EXCESS = 1000
_TWO_LISTS = "This has more than one army list. Send one at a time."
_NO_POINTS = "This list has no points to add up. Export it again, with its points shown."


@frozen
class Found:
    roster: Roster
    lines: frozenset[int]
    """Those that are the list's, counting from 0."""


def builder_of(text: str) -> str:
    marked = (name for name, mark in _MARKS.items() if re.search(mark, text, re.I | re.M))
    return next(marked, OLD_WORLD_BUILDER if _OLD_WORLD_HEADING.search(text) else TYPED)


def find(text: str, *, typed: bool = False) -> Found | None:
    """With `typed`, priced rows make a list even with no builder's marks. Raises Refusal."""
    lines = plain_lines(text)
    plain = "\n".join(lines)
    if (source := builder_of(plain)) == TYPED and not typed:
        return None
    refuse_oversize(text)
    rows = rows_of(lines)
    reading = _Reading(rows, source)
    if (found := reading.read()) is None:
        if any(map(_heading, rows)) and FOOTER.search(plain):
            raise Refusal(_NO_POINTS)
        return None
    excess = found.roster.points - (found.roster.stated or found.roster.points)
    if upgrades := _making_up(excess, [unit.row for unit in reading.units]):
        return _Reading(rejoined(rows, upgrades), source).read()
    return found


def _making_up(excess: int, units: Sequence[Row]) -> tuple[Row, ...]:
    """Doubtful units whose prices come to just this, and which must be wrapped upgrades."""
    sums: dict[int, tuple[Row, ...]] = {0: ()}
    prices = {row: row.points for row in units if row.in_doubt and row.points}
    for row in sorted(prices, key=prices.__getitem__)[:MOST_UNITS]:
        more = {total + prices[row]: (*rows, row) for total, rows in sums.items()}
        sums = {n: rows for n, rows in more.items() if n <= min(excess, _MOST_EXCESS)} | sums
    return sums.get(excess, ())


def _heading(row: Row) -> tuple[str, str] | None:
    """Its marks, such as `++`, and its name."""
    words = row.words
    if found := re.fullmatch(r"(# \+\+|\+\+|#{1,3}) .+|(\+) .+ \+", words):
        return found[1] or found[2], row.head.strip("#+ :")
    is_bare = row.price and _SECTION.fullmatch(row.head) and not row.tail
    return ("", row.head.capitalize()) if is_bare or CAPITALS.fullmatch(words) else None


@dataclass
class _Reading:
    rows: Sequence[Row]
    source: str
    name: str = ""
    subtitle: str = ""
    stated: int | None = None
    forces: list[Row] = field(default_factory=list)
    sections: list[Row] = field(default_factory=list)
    units: list[TextUnit] = field(default_factory=list)
    taken: list[Row] = field(default_factory=list)

    def read(self) -> Found | None:
        rest = self._body(self._opening())
        if any(map(self._heading, rest)) and any(map(self._is_unit, rest)):
            raise Refusal(_TWO_LISTS)
        if not self.units:
            return None
        counted = [unit.row.points or 0 for unit in self.units]
        if self.stated is None and counted[2:] and counted[0] == sum(counted[1:]):
            self._title(self.units.pop(0).row)
        units = tuple(as_unit(unit, self.source, self.rows) for unit in self.units)
        stated = self.stated or sum(row.points or 0 for row in self.forces)
        sections = sum(row.points or 0 for row in self.sections)
        if not stated and sections != sum(unit.points for unit in units):
            stated = sections
        forces = tuple(row.head.strip("#+ ")[:_LONGEST_NAME] for row in self.forces)
        roster = Roster(self.name, self.source, units, stated or None, forces, self.subtitle)
        return Found(roster, frozenset(at for row in self.taken for at in row.lines))

    def _heading(self, row: Row) -> tuple[str, str] | None:
        is_shouting = self.source != APP and CAPITALS.fullmatch(row.words)
        return None if is_shouting else _heading(row)

    def _is_unit(self, row: Row) -> bool:
        if row.price is None or self._heading(row):
            return False
        if self.source == TYPED:
            return len(row.head) <= _LONGEST_NAME
        return self._is_priced(row) and re.match(r"$|[:(,-]|Special R", row.tail) is not None

    def _is_priced(self, row: Row) -> bool:
        """In this builder's brackets, and so not by the way, in a sentence."""
        is_round = self.source == APP or any(map(self._total, self.taken[:1]))
        return row.price is not None and (row.price[0][0] == "(") == is_round

    def _is_title(self, row: Row) -> bool:
        return self._is_unit(row) or (self.source != APP and self._is_priced(row))

    @staticmethod
    def _total(row: Row) -> int | None:
        found = _TOURNAMENT_TOTAL.match(row.words)
        return int(found[1].replace(",", "")) if found else None

    def _title(self, row: Row) -> None:
        self.name, self.stated = row.head.strip("#- ")[:_LONGEST_NAME], row.points

    def _opening(self) -> Sequence[Row]:
        """Take the title and what goes with it, and return the rows below."""
        rows = self.rows
        for at, row in enumerate(rows):
            if total := self._total(row):
                self.stated, self.taken = total, [row]
                return self._tournament_block(at)
        first = self._first_heading()
        titles = [at for at in range(first) if self._is_title(rows[at])]
        if self.source == APP and titles[1:]:
            titles.pop()  # It is the size of the game.
        if titles:
            self._title(rows[titles[-1]])
            self.subtitle = " ".join(row.text for row in rows[titles[-1] + 1 : first])[:200]
            start = titles[-1] - (titles[-1] > 0 and rows[titles[-1] - 1].text == "===")
            self.taken += [row for row in rows[start:first] if not row.is_sentence]
        return rows[first:]

    def _tournament_block(self, total: int) -> Sequence[Row]:
        """It stands between rules of `+`, which a narrow wrap breaks into several."""
        rows, start = self.rows, total
        rules = {at for at, row in enumerate(rows) if re.fullmatch(r"\+{2,}", row.text)}
        while start and rows[start - 1].text[0] in "+&":
            start -= 1
        end = min((at for at in rules if at > total), default=total) + 1
        while end in rules:
            end += 1
        self.taken += rows[start:end]
        return rows[end:]

    def _first_heading(self) -> int:
        """A list that has none begins below its title's box of `===`, or else at the top."""
        headings = [at for at, row in enumerate(self.rows) if self._heading(row)]
        if self.source == APP:  # A greeting may be in capitals too.
            title = next((at for at, row in enumerate(self.rows) if self._is_unit(row)), 0)
            headings = [at for at in headings if at > title or at + 1 == title] or headings
        box = [at + 1 for at, row in enumerate(self.rows) if row.text == "==="]
        return next(iter(headings or box[1:]), 0)

    def _body(self, rows: Sequence[Row]) -> Sequence[Row]:
        """Returns what follows the list's ending, if it has one."""
        kind, double_spaced = "", all(row.after_gap for row in rows)
        loose: list[Row] = []  # These are the list's only if more of the list follows.
        for at, row in enumerate(rows):
            adjoins = rows[at - 1] in (*self.taken[-1:], *loose[-1:])
            follows = adjoins and not row.after_gap
            is_detail = self._is_detail(row) and bool(self.units)
            is_setting = self.taken and not row.is_sentence and (not self.units or "Config" in kind)
            if FOOTER.search(row.text) and not row.price:
                self._take(loose, row, *(r for r in rows[at + 1 : at + 2] if FOOTER.search(r.text)))
                return rows[at + 1 :]
            if heading := self._heading(row):
                self._take(loose, row)
                kind = self._take_heading(row, *heading) or kind
            elif self._total(row) or (self.units and self._is_unit(row) and row.head[-2:] == " -"):
                raise Refusal(_TWO_LISTS)
            elif self._is_unit(row):
                self._take(loose, row)
                self.units.append(TextUnit(row, kind))
            elif is_detail and (follows or (adjoins and double_spaced and not row.is_sentence)):
                loose.append(row)
                self._take(loose)
            elif follows or RULE.fullmatch(row.text) or (is_detail and adjoins) or is_setting:
                loose.append(row)
        return ()

    def _take(self, loose: list[Row], *more: Row) -> None:
        for unit in self.units[-1:]:
            unit.details += filter(self._is_detail, loose)
        self.taken += [*loose, *more]
        loose.clear()

    def _is_detail(self, row: Row) -> bool:
        is_option = self.source in (OLD_WORLD_BUILDER, TYPED) and row.text.startswith("- ")
        is_marked = is_option or DETAIL.match(row.text) or COUNT.match(row.text)
        return bool(is_marked or STAT.search(row.text))

    def _take_heading(self, row: Row, marks: str, name: str) -> str | None:
        """Returns the kind of the units under it, if it says that."""
        if marks == "++" and name.lower() == "total":
            self.stated = row.points
        elif marks == "# ++" or (marks == "++" and self.source == BATTLESCRIBE):
            self.forces.append(row)
        elif marks == "##" and self.source == OLD_WORLD_BUILDER:
            if self.units:
                raise Refusal(_TWO_LISTS)
            self._title(row)
        else:
            self.sections.append(row)
            return name[:_LONGEST_NAME]
        return None
