"""The commented YAML that a new campaign is given."""

from collections.abc import Mapping, Sequence

from adjudicator.documents.yaml_writer import Inline, block
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.common.starter_files import rules_section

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
_RULES_HEAD = "# House rules. The judge's docs/files.md lists every setting.\n"
_WORTH_A_LOOK = ("fog", "victory_share", "starting_points")
_EXAMPLES = """\
# To begin later than the first spring:
# start: {year: 2, season: autumn}

# Each race has a starter army list. Add to one here, or with "adjudicator import".
# army lists:
#   Empire:
#     units:
#       - {name: Pikemen, kind: core, each: 9, minimum: 10}
"""


def map_file(territories: Mapping[str, Inline], borders: Sequence[Inline]) -> str:
    text = f"{_MAP_HEAD}{block({'territories': dict(territories)})}\n"
    return f"{text}\n{_BORDERS_HEAD}{block({'borders': list(borders)})}\n" if borders else text


def sections(answers: Mapping[str, str]) -> str:
    """The settings that were asked about, then a few more to take the `#` from."""
    defaults = {key: str(Rules.model_fields[key].default).lower() for key in _WORTH_A_LOOK}
    return f"{_RULES_HEAD}{rules_section(Rules, answers, defaults)}\n\n{_EXAMPLES}"
