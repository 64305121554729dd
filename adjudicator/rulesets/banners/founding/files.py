"""The commented YAML that a new campaign is given."""

from collections.abc import Mapping, Sequence

from adjudicator.documents.writing import Inline, block
from adjudicator.rulesets.banners.settings import Rules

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
    lines = ["# House rules. The judge's docs/files.md lists every setting.", "rules:"]
    for key in (*answers, "fog", "victory_share", "starting_points"):
        about = Rules.model_fields[key]
        setting = f"{key.replace('_', ' ')}: {answers.get(key, str(about.default).lower())}"
        lines.append(f"  {setting if key in answers else '# ' + setting:<26}# {about.description}")
    return "\n".join([*lines, "", _EXAMPLES])
