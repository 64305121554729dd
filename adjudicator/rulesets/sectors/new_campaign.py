"""A new campaign: a round board, and a faction for everyone."""

from collections.abc import Mapping, Sequence
from itertools import product
from math import isqrt

from adjudicator.core.dice import Dice
from adjudicator.core.names import Names
from adjudicator.core.new_campaign import Draft, Entrant
from adjudicator.documents.yaml_writer import Inline, block
from adjudicator.rulesets.common.continents import in_reading_order, within
from adjudicator.rulesets.common.starter_files import (
    BaseStarter,
    ask_battles,
    ask_length,
    deal_armies,
    rules_section,
    usual_steps,
)
from adjudicator.rulesets.sectors.factions import ALL
from adjudicator.rulesets.sectors.mapfile import MAP_FILE
from adjudicator.rulesets.sectors.settings import Rules

TILES_A_PLAYER = 8
FEWEST_TILES = 19

_STEMS = """Acher
Avern Bale Borea Calder Castel Cinder Corvin Dracon Dolor Ebon Erebus Ferrum Fulgor Gehen
Gorgon Halcyon Helix Icar Ignis Janus Jorvik Kestrel Korrin Lament Lucan Malach Morrow Nadir
Noct Obsid Orison Pallas Pyre Quill Quorum Rictus Rubic Sable Solace Tantal Tharsis Umbra Ursine
Vesper Vigil Warden Wrack Xerxes Ymir Zenith Zephyr Anvil Brand Crypt Dirge Ember
Fathom Gallow Harrow Iscar Jasper Kronos Lethe Moloch Nemesis Omen Perdita Requiem Styx Thule
Ulmar Valour Wyrm""".split()  # noqa: SIM905
_ENDINGS = {
    "plains": ("Flats", "Reach", "Field"),
    "ruins": ("Ruin", "Wreck", "Tomb"),
    "city": ("Hive", "Spire", "Forge"),
    "desert": ("Waste", "Dunes", "Sink"),
    "hills": ("Ridge", "Scar", "Crag"),
    "jungle": ("Wilds", "Maw", "Deep"),
    "marsh": ("Sump", "Mire", "Delta"),
    "tundra": ("Shelf", "Rime", "Drift"),
}
_MAP_HEAD = """\
# The board. "hex" is [q, r] in axial coordinates, and tiles that touch are neighbours.
# Terrain only sets the scene. Edit this before the campaign starts.
"""
_SECTIONS = """\
# House rules. The judge's docs/sectors-files.md lists every setting.
{rules}

# A game on the table is a random mission from the rulebook, unless a scenario here fits.
# scenarios:
#   - {{name: Armies in the Mist, roll: 6}}
"""


class Starter(BaseStarter):
    armies = Names("a faction", {n: one.name for one in ALL for n in (one.name, *one.other_names)})
    questions = (
        ask_battles(Rules),
        ask_length(Rules, "seasons", 200, "How many seasons may the campaign last?"),
    )

    def names(self, count: int, dice: Dice) -> Sequence[str]:
        ranks = ("Marshal", "Regent", "Primus", "Legate")
        stems = dice.shuffled("commanders", _STEMS)
        players = [f"{rank} {stem}" for rank, stem in product(ranks, stems[1:])]
        return [f"The Fall of {stems[0]}", *(stems[1:] + players)[:count]]

    def draft(self, entrants: Sequence[Entrant], answers: Mapping[str, str], dice: Dice) -> Draft:
        factions = deal_armies(entrants, (faction.name for faction in ALL), "factions", dice)
        tiles = _board(max(FEWEST_TILES, TILES_A_PLAYER * len(entrants)), entrants, dice)
        return Draft(
            players=[{"faction": faction} for faction in factions],
            sections=_SECTIONS.format(rules=rules_section(Rules, answers, {"victory_share": 50})),
            turns=int(answers["seasons"]),
            turn_word="seasons",
            steps=usual_steps(answers),
            files={MAP_FILE: f"{_MAP_HEAD}{block({'tiles': tiles})}\n"},
        )


def _board(size: int, entrants: Sequence[Entrant], dice: Dice) -> dict[str, Inline]:
    """The hexes nearest to a centre. A name has two words only once the single ones run out."""
    drawn = dice.shuffled("rim", within((0, 0), isqrt(size)))
    hexes = sorted(drawn, key=lambda at: at[0] ** 2 + at[0] * at[1] + at[1] ** 2)[:size]
    players = {word for entrant in entrants for word in entrant.name.split()}
    stems = dice.shuffled("tiles", set(_STEMS) - players or _STEMS)
    tiles: dict[str, Inline] = {}
    for index, at in enumerate(in_reading_order(hexes)):
        terrain, stem = dice.choose(f"terrain/{at}", _ENDINGS), stems[index % len(stems)]
        names = [stem, *(f"{stem} {word}" for word in _ENDINGS[terrain]), f"{stem} {index}"]
        tiles[next(name for name in names if name not in tiles)] = Inline(hex=at, terrain=terrain)
    return tiles
