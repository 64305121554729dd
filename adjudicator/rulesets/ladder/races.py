"""The races, and the starting territory that a few of them must have."""

from adjudicator.core.names import Names
from adjudicator.core.problems import Refusal

NEEDS = {"Wood Elves": "Forest", "Beastmen": "Forest", "Bretonnia": "Village"}
RACES = (
    *NEEDS,
    *("Chaos", "Chaos Dwarfs", "Dark Elves", "Dogs of War", "Dwarfs", "Empire", "High Elves"),
    *("Lizardmen", "Orcs and Goblins", "Skaven", "Tomb Kings", "Vampire Counts"),
)

_KNOWN = Names(
    "a race",
    {race: race for race in RACES}
    | {"Wood Elf": "Wood Elves", "High Elf": "High Elves", "Dark Elf": "Dark Elves"}
    | dict.fromkeys(("Beastman", "Beasts of Chaos", "Chaos Beastmen"), "Beastmen")
    | dict.fromkeys(("Bretonnian", "Bretonnians", "Brettonia", "Brettonians"), "Bretonnia"),
)


def race_named(text: str) -> str:
    """Any army may play, but a slip of the pen must not lift a restriction."""
    if race := _KNOWN.get(text):
        return race
    if _KNOWN.get(_KNOWN.nearest(text) or "") in NEEDS:
        raise Refusal(_KNOWN.complaint(text))
    return text
