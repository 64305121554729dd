"""One unit of a text export: its name, how many models it has, and its wargear."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from adjudicator.core.names import fold
from adjudicator.core.rosters import RosterUnit
from adjudicator.rosters.limits import CHARACTERS, COMMAND
from adjudicator.rosters.text_rows import BRACKETED, CHARACTER, COUNT, STAT, Row

OLD_WORLD_BUILDER, BATTLESCRIBE = "Old World Builder", "BattleScribe"
NEW_RECRUIT, APP = "New Recruit", "Warhammer 40,000 app"

_BULLET, _INNER_BULLET = "\u2022", "\u25e6"
_MARK = re.compile(r"^(?:[\u2022\u25e6\u00b7*.:,-] |-# )+")
_LEADS = re.compile(r"General|Warlord|Battle Standard Bearer|(?:Level \d )?Wizard\b|On foot")
_RULES = re.compile(r"\W*Special Rules:\W*")
_NOT_GEAR = re.compile(rf"^(?:- )?(?:__|\*\*|\[)|^{_RULES.pattern}|{STAT.pattern}")
_STEM = 5
_PROFILE = re.compile(rf"\](?:{STAT.pattern}){{5,}}")
"""The first is the unit's own. A mount's or a champion's may follow."""
_MANY = 5
"""No lone model has this many of one weapon."""


@dataclass
class TextUnit:
    row: Row
    kind: str
    details: list[Row] = field(default_factory=list)


def as_unit(unit: TextUnit, source: str, rows: Sequence[Row]) -> RosterUnit:
    name, tail = _MARK.sub("", unit.row.head), unit.row.tail
    kind = unit.kind or ("Character" if CHARACTER.match(name) else "")
    name = CHARACTER.sub("", name, count=1)
    if unit.row.price and unit.row.price[0][0] not in "[(":
        name, _, tail = name.partition(", ")
    number = re.match(r"(\d{1,4})x? (?=\S)", name)
    name = name[number.end() :] if number else name
    below = [tail, *(row.words for row in unit.details)]
    rules = [_RULES.sub("", text).strip("*") for text in below if _RULES.match(text)]
    gear = ["" if _NOT_GEAR.search(text) else _gear(text) for text in below]
    items = [item for text in gear for item in _items(text)]
    if not (kind or number) and any(map(_LEADS.match, items)):
        kind = "Character"
    if number:
        models = int(number[1])
    elif source == OLD_WORLD_BUILDER or CHARACTERS.search(kind):
        models = 1
    elif source == APP:
        models = _in_the_app(unit.details, any(row.text[0] == _INNER_BULLET for row in rows))
    elif source == NEW_RECRUIT and unit.details:
        models = sum(_count(text) for text in gear[1:] if not COMMAND.search(text.split(":")[0]))
    else:
        models = _among_weapons(name, gear[0], gear[1:])
    stats = _PROFILE.search("".join("".join(below).split()))
    keywords = [*items, *(rule for text in rules for rule in _items(text))]
    return RosterUnit(
        name[:100],
        kind,
        models or 1,
        unit.row.points or 0,
        keywords=tuple(dict.fromkeys(re.sub(r"^\d+x | [\[(].*", "", word) for word in keywords)),
        profile=dict(STAT.findall(stats[0])) if stats else {},
        wargear=("; " if any(":" in text for text in gear) else ", ").join(filter(None, gear)),
    )


def _gear(text: str) -> str:
    """Without its bullet, the brackets around it all, or the prices in it."""
    text = _MARK.sub("", f"{text} ").strip()
    text = text[1:-1] if text.startswith("(") and text.endswith(")") else text
    return " ".join(BRACKETED.sub("", text).split()).replace(" ,", ",").replace(" :", ":")


def _items(text: str) -> list[str]:
    return [item for item in re.split(r"[,:] ", text) if item]


def _count(text: str) -> int:
    return int(found[1]) if (found := COUNT.match(text)) else 0


def _in_the_app(details: Sequence[Row], has_inner_bullets: bool) -> int:
    """A model's row has its weapons under it. Indentation is no guide, since mail may lose it.

    Some versions give weapons a bullet of their own. In others only the first has one.
    """
    models, over_weapons = 0, False
    for text in (row.words for row in reversed(details)):
        count = _count(text[2:]) if text[0] in (_BULLET, _INNER_BULLET) else 0
        is_model = over_weapons and text[0] == _BULLET
        models += count * is_model
        over_weapons = (
            text[0] == _INNER_BULLET if has_inner_bullets else bool(count and not is_model)
        )
    return models


def _among_weapons(name: str, own: str, deeper: Sequence[str]) -> int:
    """BattleScribe writes `16x Name` for both. A model is named like its unit, or has weapons."""
    counted = [(_count(item), _stems(item)[-1:]) for item in _items(own)]
    heads = [text.partition(":")[0] for text in deeper]
    armed = [
        head for head, text in zip(heads, deeper, strict=True) if _count(head) and head != text
    ]
    known = {stem for text in (name, *armed) for stem in _stems(text)}
    models = sum(count for count, stems in counted if known.intersection(stems))
    models += sum(_count(head) or 1 for head in heads if known.intersection(_stems(head)))
    most = max((*(count for count, _ in counted), *map(_count, heads)), default=0)
    return models or most * (most >= _MANY)


def _stems(text: str) -> list[str]:
    """Short enough that `Marksman` and `Marksmen` are one."""
    words = re.findall(r"[^\W\d]{3,}", re.split(r" w/| with | \(", fold(text))[0])
    return [word.removesuffix("s")[:_STEM] for word in words]
