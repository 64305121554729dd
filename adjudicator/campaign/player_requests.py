"""The commands with which the GM would grant what a player has asked for."""

import re
from typing import TYPE_CHECKING

from adjudicator.core.names import counted, shell_word
from adjudicator.core.rosters import Roster

if TYPE_CHECKING:
    from adjudicator.core.new_campaign import Imported

_COUNTS = {"a": 1, "an": 1, "another": 1, "one": 1, "two": 2, "couple of": 2, "three": 3}
_COUNTS |= {"four": 4, "five": 5, "six": 6, "seven": 7, "ten": 10}
_LENGTH = re.compile(rf"\b([1-9][0-9]?|{'|'.join(_COUNTS)}) (?:more |extra )?(hour|day|week)s?\b")
_NEW_UNITS = "New to their realm:"
_USUAL_EXTENSION = "3 days"


def commands_to_grant(name: str, kind: str, text: str) -> dict[str, str]:
    """Each command, by what it would do. Any one of them grants the request."""
    if kind == "resign":
        return {
            "To let a bot play the seat, while they still get its reports": (
                f"adjudicator seat bot {shell_word(name)}"
            ),
            "To take all their forces out, once no battle is waiting (a bot can play till then)": (
                f"adjudicator seat leave {shell_word(name)}"
            ),
        }
    if kind == "more time":
        length = _length(text)
        return {f"To give everyone {length} more": f"adjudicator extend {length}"}
    if kind == "army list":
        accept = f"adjudicator import --offer {text.partition(':')[0].removeprefix('Offer ')}"
        recruit = {"To let them recruit the new units": accept}
        return (recruit if _NEW_UNITS in text.splitlines() else {}) | {
            "To put the whole list in place of their largest army": f"{accept} --replace"
        }
    return {}


def offer_text(number: int, roster: Roster, offered: "Imported", *, for_a_rival: bool) -> str:
    """A GM who plays is shown the total and the new units, and not the rest of the army."""
    lines = [f"Offer {number}: a list of {counted(roster.points, 'point')}."]
    if not for_a_rival:
        lines += [f"  {unit.models} {unit.name}: {unit.points:,}" for unit in roster.units]
    lines += [_NEW_UNITS, *offered.notes] if offered.notes else []
    return "\n".join([*lines, *offered.left_out])


def _length(text: str) -> str:
    found = _LENGTH.search(" ".join(text.lower().split()))
    if found is None:
        return _USUAL_EXTENSION
    count = _COUNTS.get(found[1]) or int(found[1])
    return counted(count, found[2])
