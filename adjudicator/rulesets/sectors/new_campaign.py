"""A new campaign: a round board, and a faction for everyone."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from math import isqrt

from adjudicator.core.dice import Dice
from adjudicator.core.new_campaign import Draft, Entrant
from adjudicator.core.setup import Setup
from adjudicator.documents.ambiguous_names import stem_of
from adjudicator.documents.models import child, keys
from adjudicator.documents.package_data import read_data
from adjudicator.documents.yaml_writer import Inline, block
from adjudicator.rulesets.common.continents import in_reading_order, within
from adjudicator.rulesets.common.place_names import NameParts, words_of
from adjudicator.rulesets.common.starter_files import StandardStarter, deal_armies
from adjudicator.rulesets.sectors.factions import ALL, Factions
from adjudicator.rulesets.sectors.mapfile import MAP_FILE
from adjudicator.rulesets.sectors.settings import Rules

TILES_A_PLAYER = 8
FEWEST_TILES = 19

_PARTS = read_data(__package__, "tile_names.yaml", NameParts)
_MAP_HEAD = """\
# The board. "hex" is [q, r] in axial coordinates, and tiles that touch are neighbours.
# Terrain only sets the scene. Edit this before the campaign starts.
"""


class Starter(StandardStarter):
    races = Factions
    armies = Factions().names
    rules = Rules
    length, length_prompt = "seasons", "How many seasons may the campaign last?"
    worth_a_look = {"victory_share": None}

    def names(self, count: int, dice: Dice) -> Sequence[str]:
        ranks = ("Marshal", "Regent", "Primus", "Legate")
        stems = dice.shuffled("commanders", _PARTS.stems)
        players = [f"{rank} {stem}" for rank, stem in product(ranks, stems[1:])]
        return [f"The Fall of {stems[0]}", *(stems[1:] + players)[:count]]

    def places_in(self, setup: Setup) -> Iterable[str]:
        return keys(child(setup.files.get(MAP_FILE), "tiles"))

    def draft(self, entrants: Sequence[Entrant], answers: Mapping[str, str], dice: Dice) -> Draft:
        factions = deal_armies(entrants, (faction.name for faction in ALL), "factions", dice)
        tiles = _board(max(FEWEST_TILES, TILES_A_PLAYER * len(entrants)), entrants, dice)
        draft = self.usual_draft([{"faction": faction} for faction in factions], answers)
        return replace(draft, files={MAP_FILE: f"{_MAP_HEAD}{block({'tiles': tiles})}\n"})


def _board(size: int, entrants: Sequence[Entrant], dice: Dice) -> dict[str, Inline]:
    """The hexes nearest to a centre. A name has two words only once the single ones run out."""
    drawn = dice.shuffled("rim", within((0, 0), isqrt(size)))
    hexes = sorted(drawn, key=lambda at: at[0] ** 2 + at[0] * at[1] + at[1] ** 2)[:size]
    taken = words_of(entrant.name for entrant in entrants)
    free = [stem for stem in _PARTS.stems if stem_of(stem) not in taken]
    stems = dice.shuffled("tiles", free or _PARTS.stems)
    tiles: dict[str, Inline] = {}
    for index, at in enumerate(in_reading_order(hexes)):
        terrain, stem = dice.choose(f"terrain/{at}", _PARTS.endings), stems[index % len(stems)]
        names = [stem, *(f"{stem} {word}" for word in _PARTS.endings[terrain]), f"{stem} {index}"]
        tiles[next(name for name in names if name not in tiles)] = Inline(hex=at, terrain=terrain)
    return tiles
