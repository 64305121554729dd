"""Invented names for places: a stem, and an ending that suits the ground."""

from collections.abc import Mapping, Sequence
from itertools import product

from adjudicator.core.dice import Dice

STEMS = tuple(
    """Alder Amber Ash Badger Barrow Bitter Black Bleak Bramble Briar Bright Cinder Cold Copper
    Crow Dagger Dawn Deep Dragon Dun Dusk Eagle Elder Ember Fallow Fern Flint Fox Gallow Ghost
    Gold Gorse Grey Grim Hag Harrow Hawk Hazel Heron High Hollow Iron Ivy Kings Lark Long Mist
    Moon Nettle Night Oak Otter Owl Pike Pine Queens Raven Red Rook Rose Rush Sable Salt Shadow
    Silver Slate Sorrow Stag Star Stone Storm Sun Swan Thistle Thorn Troll Viper Whit Willow
    Wind Witch Wolf Wyrm Yew""".split()  # noqa: SIM905
)

ENDINGS: Mapping[str, Sequence[str]] = {
    "plains": ("field", "ton", "mead", "stead", "acre", "cross"),
    "forest": ("wood", "holt", "glade", "shaw", "grove", "hurst"),
    "hills": ("fell", "crag", "tor", "ridge", "scar", "down"),
    "marsh": ("fen", "mere", "mire", "moss", "ford", "pool"),
    "coast": ("strand", "haven", "cove", "ness", "port", "wick"),
    "tundra": ("waste", "rime", "holm", "drift", "moor"),
    "jungle": ("vine", "tangle", "shade", "bower", "brake"),
    "castle": ("hold", "keep", "spire", "burg", "gate", "guard"),
    "realm": ("mark", "reach", "land", "crown", "march", "realm"),
}


def place_names(sorts: Sequence[str], dice: Dice, label: str = "names") -> list[str]:
    """A name of its own for each of `sorts`, which are keys of ENDINGS.

    No stem comes twice until all are used, so that a slip of the thumb names no other place.
    """
    stems = dice.shuffled(f"{label}/stems", STEMS)
    spare = [ending for endings in ENDINGS.values() for ending in endings]
    names: dict[str, None] = {}
    for index, sort in enumerate(sorts):
        first = index % len(stems)
        endings = dice.shuffled(f"{label}/{index}", ENDINGS[sort]) + spare
        choices = (
            stem + ending
            for stem, ending in product(stems[first:] + stems[:first], endings)
            if stem[-1] != ending[0] and not stem.lower().startswith(ending[:3])
        )
        names[next(name for name in choices if name not in names)] = None
    return list(names)
