"""The commented map.yaml that a new or imported campaign is given."""

from collections.abc import Mapping, Sequence

from adjudicator.documents.yaml_writer import Inline, block

_MAP_HEAD = """\
# The map. Sizes, picks and castles are secret from the players, so a GM who plays should not
# read on. Edit it before the campaign starts.
#
# A territory has either "hex: [q, r]", where hexes that touch share a land border, or
# "position: [x, y]" and "neighbours: [...]". Its size is in points.
"""
_BORDERS_HEAD = """\
# Water and sea take two seasons to cross. Only those who tunnel can pass a mountain.
"""


def map_file(territories: Mapping[str, Inline], borders: Sequence[Inline]) -> str:
    text = f"{_MAP_HEAD}{block({'territories': dict(territories)})}\n"
    return f"{text}\n{_BORDERS_HEAD}{block({'borders': list(borders)})}\n" if borders else text
