"""Recognising and parsing the spreadsheets of a half-played campaign."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed
from adjudicator.core.problems import BadFiles, Problem, Refusal
from adjudicator.documents.models import Entry, Name, known
from adjudicator.documents.tables import Headings, Table, read_table
from adjudicator.documents.unit_rows import UNIT_HEADINGS, Figure
from adjudicator.rulesets.banners.pieces import Pick
from adjudicator.rulesets.banners.setup.armies import RaceName
from adjudicator.rulesets.banners.setup.land import Place

RealmName = Annotated[str, known("realm")]

_OWNER = ("realm", "owner", "held by", "owned by", "controlled by", "player")
_HEADINGS: Mapping[str, Headings] = {
    "territories": {
        "territory": ("territory", "province", "region", "place", "name"),
        "owner": _OWNER,
        "size": ("size", "points", "pts", "value"),
        "terrain": ("terrain", "type"),
        "castle": ("castle", "fortress"),
        "neighbours": ("neighbours", "neighbors", "adjacent", "borders", "next to"),
        "water": ("water", "river", "rivers", "water borders", "river borders"),
        "sea": ("sea", "sea routes", "sea borders"),
        "mountain": ("mountain", "mountains", "mountain borders"),
        **{axis: (axis, f"hex {axis}", f"position {axis}") for axis in "qrxy"},
        **{pick.value: (pick.value, pick.removesuffix("s")) for pick in Pick},
    },
    "realms": {
        "realm": ("realm", "realm name", "kingdom", "nation", "name", "player"),
        "race": ("race", "faction", "army"),
        "capital": ("capital",),
        "territories": ("territories", "lands", "holdings"),
        "gold": ("gold", "treasury"),
        "ally": ("ally", "allied with", "alliance"),
    },
    "banners": {
        "banner": ("banner", "army", "army name", "host", "name"),
        "realm": _OWNER,
        "at": ("at", "location", "territory", "in", "where", "position"),
        **UNIT_HEADINGS,
    },
}
_NEEDED = {
    "territories": ({"territory"},),
    "realms": ({"realm"}, {"race", "capital", "gold", "territories", "ally"}),
    "banners": ({"banner"}, {"realm"}, {"at"}, {"points", "each"}),
}


@frozen
class Sheet:
    file: str
    table: Table


class RealmRow(Entry):
    realm: RealmName
    race: RaceName | None = None
    capital: Place | None = None
    territories: tuple[Place, ...] = ()
    gold: Figure | None = None
    ally: RealmName | None = None


class OwnerRow(Entry):
    others_keys = None

    territory: Place
    owner: RealmName | None = None


class BannerRow(Entry):
    others_keys = None

    banner: Name
    realm: RealmName
    at: Place


class PointsRow(Entry):
    others_keys = None

    points: Annotated[Figure, Field(ge=1, le=50_000)]


def sorted_out(texts: Mapping[str, str]) -> dict[str, Sheet]:
    """Each file is the sort of sheet that explains most of its headings."""
    sheets: dict[str, Sheet] = {}
    problems = []
    for file, text in texts.items():
        try:
            sort, table = _recognised(text)
            if sort in sheets:
                raise Refusal(f"This lists {sort}, as {sheets[sort].file} does. Give one of them.")
            sheets[sort] = Sheet(file, table)
        except Refusal as refusal:
            problems.append(Problem(refusal.reason, refusal.line, file))
    if problems:
        raise BadFiles(problems)
    return sheets


def _recognised(text: str) -> tuple[str, Table]:
    tables: dict[str, Table] = {}
    fault = None
    for sort, headings in _HEADINGS.items():
        try:
            table = read_table(text, headings)
        except Refusal as refusal:
            fault = fault or refusal
        else:
            if table.rows and all(table.columns.keys() & any_of for any_of in _NEEDED[sort]):
                tables[sort] = table
    if not tables:
        raise fault or Refusal(
            f"This is not a sheet of {listed(_HEADINGS, 'or')}. Head its columns Territory and "
            "Owner; or Realm, Capital and Gold; or Banner, Realm, Location and Points."
        )
    return max(tables.items(), key=lambda found: len(found[1].columns))
