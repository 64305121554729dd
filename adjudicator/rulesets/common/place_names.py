"""Invented names for places: a stem, and an ending that suits the ground."""

from collections.abc import Iterable, Sequence
from itertools import product

from adjudicator.core.dice import Dice
from adjudicator.core.frozen import frozen
from adjudicator.documents.ambiguous_names import stem_of
from adjudicator.documents.package_data import read_data


@frozen
class NameParts:
    stems: list[str]
    endings: dict[str, list[str]]


_PARTS = read_data(__package__, "place_names.yaml", NameParts)


def words_of(players: Iterable[str]) -> set[str]:
    """The stems of all that orders may call these players, which no place should share."""
    return {stem_of(word) for name in players for word in (name, *name.split())}


def place_names(
    sorts: Sequence[str], dice: Dice, label: str = "names", players: Iterable[str] = ()
) -> list[str]:
    """A name of its own for each of `sorts`, which are keys of the file's endings.

    No stem comes twice until all are used, so that a slip of the thumb names no other place.
    """
    taken = words_of(players)
    stems = dice.shuffled(f"{label}/stems", _PARTS.stems)
    spare = [ending for endings in _PARTS.endings.values() for ending in endings]
    names: dict[str, None] = {}
    for index, sort in enumerate(sorts):
        first = index % len(stems)
        endings = dice.shuffled(f"{label}/{index}", _PARTS.endings[sort]) + spare
        choices = (
            stem + ending
            for stem, ending in product(stems[first:] + stems[:first], endings)
            if stem[-1] != ending[0] and not stem.lower().startswith(ending[:3])
        )
        names[
            next(name for name in choices if name not in names and stem_of(name) not in taken)
        ] = None
    return list(names)
