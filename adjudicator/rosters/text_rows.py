"""The rows of a builder's text export, put together again where a mail program wrapped them.

A line is *full* if the next word would not have fitted on it. Only a full line can have been
wrapped, and even it may just have ended there. So what follows one is joined to it, and then
cut off again if it looks like a unit. Such a row is `in_doubt`, for the stated total to settle.
"""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

_POINTS = r"(?i:pts?|points?|pkte?|punkte|p\.ti|punti|ptos|puntos|分)\.?"
_FIGURE = r"(?P<figure>\d{1,3}(?:[,.' ]\d{3})|\d{1,6})(?:[.,](?P<tenths>\d)\d?)?"
_OTHER_COST = r"-?\d{1,4}\s?[A-Z][A-Za-z]{1,11}(?:\s[A-Z][a-z]{1,11})?"
BRACKETED = re.compile(
    rf"[\[(](?:{_OTHER_COST},\s){{0,3}}{_FIGURE}\s?{_POINTS}(?:,\s{_OTHER_COST}){{0,3}}[\])]"
)
DASHED = re.compile(rf"(?<=\s)[-\u2013]\s{_FIGURE}(?:\s?{_POINTS})?(?=\n|$)")
"""The price in Old World Builder's simple form."""

RULE = re.compile(r"={3,}|\++|[-\u2014\u2013]{1,3}")
FOOTER = re.compile(
    r"""old\W{1,2}world\W{1,2}builder(?:\.com|["\u201d])|\b(?:created|exported)\s(?:with|by)\s"""
    r"(?:battlescribe|new\s?recruit|app\sversion)",
    re.I,
)
STAT = re.compile(r"\b([A-Z][A-Za-z]?)\(([^ ()]{1,8})\)")
DETAIL = re.compile(
    r"[\u2022\u25e6\u00b7*] |\. |-#|\(|(?:- )?(?:__|\*\*|\[)|Special Rules:|Enhancements?:"
)
"""How a row begins that says more of the unit above it."""
CHARACTER = re.compile(r"Char\d{1,2}:\s")
COUNT = re.compile(r"(\d{1,4})x\s")
CAPITALS = re.compile(r"[^\W\d_a-z]{3,}(?: [^\W\d_a-z]+){0,3}")

_OPENING = re.compile(r"[\u2022\u25e6\u00b7*+#.&]+ |-#|Special Rules:|Enhancements?:|Char\d")
_DASHED_ROWS = re.compile(r"^ *(?:-#|###)|\] *\n *- [^\[]", re.M)
_MARKED_UNITS = re.compile(r"^ *(?:-#|###|\+ TOTAL)", re.M)
"""In Markdown a dash begins a unit, and in a tournament's form `6x` does. Elsewhere it is gear."""
_CLOSED = re.compile(
    r"\+.*\s\++|#.*\]|.*(?:https?://\S+\.(?:com|net|eu)\b\S*|Data\sVersion:\s\S+)", re.S
)
_SENTENCE = re.compile(r"\S+ \S+ .*\D[.?!]")
_SLACK = 1
_MOST_PARTS = 200


@dataclass(eq=False)
class Row:
    lines: list[int]
    """Where its parts are, counting from 0."""
    parts: list[str]
    after_gap: bool = False
    in_doubt: bool = False
    price: re.Match[str] | None = field(default=None, repr=False)
    """In `text`. None if it has only the prices of upgrades."""

    @cached_property
    def text(self) -> str:
        return "\n".join(self.parts)

    @property
    def words(self) -> str:
        return one_line(self.text)

    @property
    def is_sentence(self) -> bool:
        return _SENTENCE.fullmatch(self.words) is not None

    @property
    def points(self) -> int | None:
        return figure(self.price) if self.price else None

    @property
    def head(self) -> str:
        return one_line(self.text[: self.price.start()] if self.price else self.text)

    @property
    def tail(self) -> str:
        return one_line(self.text[self.price.end() :]) if self.price else ""


def one_line(text: str) -> str:
    """Some programs break a line after a hyphen."""
    return " ".join(re.sub(r"(?<=\w-)\n", "", text).split())


def figure(price: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", price["figure"])) + (int(price["tenths"] or 0) >= 5)


def rows_of(lines: Sequence[str]) -> list[Row]:
    """`lines` have no odd spaces, and none at their ends."""
    text = "\n".join(lines)
    price = DASHED if len(DASHED.findall(text)) > len(BRACKETED.findall(text)) else BRACKETED
    rows = _joined(lines, _width(lines, text, price), price, bool(_DASHED_ROWS.search(text)))
    units_are_marked = _MARKED_UNITS.search(text) is not None
    return [piece for row in rows for piece in _cut(row, price, units_are_marked)]


def rejoined(rows: Sequence[Row], these: Container[Row]) -> list[Row]:
    """With each of `these` as the end of the row above it."""
    result: list[Row] = []
    for row in rows:
        if row in these:
            above = result.pop()
            result.append(
                replace(above, lines=above.lines + row.lines, parts=above.parts + row.parts)
            )
        else:
            result.append(row)
    return result


def _width(lines: Sequence[str], text: str, price: re.Pattern[str]) -> int:
    """Well inside the list, since a greeting may have a price too. Stats' spaces do not break."""
    prices = [found.start() for found in price.finditer(text)] or [0, len(text)]
    prices = prices[1:-1] if prices[5:] else prices
    inside = lines[text.count("\n", 0, prices[0]) : text.count("\n", 0, prices[-1]) + 1]
    return max((len(x) for x in inside if " " in x.strip() and not STAT.search(x)), default=0)


def _joined(lines: Sequence[str], width: int, price: re.Pattern[str], dashes: bool) -> list[Row]:
    rows: list[Row] = []
    for at, line in enumerate(lines):
        if not (part := line.strip()):
            continue
        above = lines[at - 1] if at else ""
        is_full = len(f"{above} {part.split()[0]}") + _SLACK > width or STAT.search(part[:20])
        if above and is_full and len(rows[-1].parts) < _MOST_PARTS:
            so_far = "\n".join(rows[-1].parts)
            if _goes_on(so_far, part, price, dashes):
                rows[-1].lines.append(at)
                rows[-1].parts.append(part)
                continue
        rows.append(Row([at], [part], after_gap=not above))
    return rows


def _goes_on(row: str, line: str, price: re.Pattern[str], dashes: bool) -> bool:
    """Whether a line could be the rest of the row above it. With `dashes`, one begins a row."""
    is_priced, opens = price.search(row) is not None, _OPENING.match(f"{line} ") is not None
    if RULE.fullmatch(row) or (is_priced and price is DASHED):
        return False
    begins_price = re.match(r"(?:- )?\d+$" if price is DASHED else r"(?:- )?[\[(]\d", line)
    if (begins_price and not is_priced) or (_unclosed(row) and not opens):
        return True
    if _CLOSED.fullmatch(row):
        return False
    if row.startswith(("++ ", "# ++ ", "Exported with")) or re.search(r"\w-$", row[-2:]):
        return True
    if line in ("+", "-"):
        return True
    if opens or RULE.fullmatch(line) or (dashes and line[:2] == "- ") or _SENTENCE.fullmatch(line):
        return False
    if row.endswith((",", ":")):
        return is_priced or bool(_OPENING.match(row) or COUNT.match(row) or "," in row)
    if CAPITALS.fullmatch(row) or CAPITALS.fullmatch(line):
        return line.isupper() and row.isupper()
    return not (COUNT.match(f"{line} ") or _SENTENCE.fullmatch(row))


def _unclosed(text: str) -> bool:
    return text.count("(") + text.count("[") > text.count(")") + text.count("]")


def _cut(row: Row, price: re.Pattern[str], units_are_marked: bool) -> Iterator[Row]:
    """The row, and each unit that was joined to it by mistake."""
    pattern = BRACKETED if price is DASHED and not price.search(row.text) else price
    prices, starts = list(pattern.finditer(row.text)), [0]
    is_marked = row.text.startswith("- ") or COUNT.match(row.text)
    is_option = is_marked and not (units_are_marked or pattern.search(row.parts[0]))
    is_head = not (is_option or DETAIL.match(row.text) or row.text.startswith(("+ ", "& ")))
    for found in prices[is_head:]:
        after = row.text[found.end() : found.end() + 1]
        if after in ("", "\n", " ", ":") and (start := _start(row, found.start())):
            starts.append(start)
    for start, end in pairwise([*starts, len(row.parts)]):
        piece = Row(row.lines[start:end], row.parts[start:end], row.after_gap and not start)
        piece.in_doubt = start > 0
        piece.price = pattern.search(piece.text) if start or is_head else None
        yield piece


def _start(row: Row, price_at: int) -> int | None:
    """Which of the row's parts begins the name of a unit that has this price, if any could."""
    parts = row.text[:price_at].rstrip().split("\n")

    def could_begin(at: int) -> bool:
        name, above = " ".join(parts[at:]), "\n".join(parts[:at])
        is_cut_off = re.search(r"(?:[,:]|\dx)$", above[-2:]) or _unclosed(above)
        return at > 0 and not (is_cut_off or re.search(r"[,:\[\]]", name))

    fitting = [
        at for at in range(len(parts))[-4:] if could_begin(at) and not parts[at][0].islower()
    ]
    return fitting[0] if fitting else None
