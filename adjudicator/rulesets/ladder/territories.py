"""The territory cards: the dice table that deals them, and each one's terrain."""

from adjudicator.core.dice import Dice, Roll
from adjudicator.core.names import Names
from adjudicator.documents.package_data import read_data

CAPITAL = "Capital"
RUINS = "Ruins"

TABLE = (
    ("Wizard's Tower", "Wizard's Tower", "Sacred Grove", "Sacred Grove", "Shrine", "Temple"),
    ("Village", "Village", "Village", "Village", "Village", "Village"),
    ("Village", "Village", "Town", "Town", "Road", "Road"),
    ("Road", "Road", "Road", "River", "River", "River"),
    ("Bridge", "Bridge", "Silver Mine", "Gold Mine", "Mountain Pass", "Mountain"),
    ("Forest", "Forest", "Forest", "Forest", "Forest", "Ruins"),
)
"""The first die gives the row."""

KINDS = tuple(dict.fromkeys(kind for row in TABLE for kind in row))

GROUND = read_data(__package__, "ground.yaml", dict[str, str])

_SPELLINGS = (
    {kind: kind for kind in KINDS}
    | {f"{kind}s": kind for kind in KINDS if not kind.endswith("s")}
    | dict.fromkeys(("Wizards Tower", "Wizard Tower", "Tower"), "Wizard's Tower")
    | {"Grove": "Sacred Grove", "Pass": "Mountain Pass", "Ruin": RUINS}
)
TERRITORIES = Names("a territory on the table", _SPELLINGS)
STAKES = Names("a territory", _SPELLINGS | {CAPITAL: CAPITAL})


def roll_territory(label: str, dice: Dice) -> tuple[str, Roll]:
    roll = dice.roll(label, 2)
    row, column = roll.faces
    return TABLE[row - 1][column - 1], roll


def rolls_for(kind: str) -> list[str]:
    """`1:6` for the Temple."""
    return [
        f"{row}:{column}"
        for row, cells in enumerate(TABLE, 1)
        for column, cell in enumerate(cells, 1)
        if cell == kind
    ]
