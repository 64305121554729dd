"""Naming some of a banner's troops in an order: `20 Saurus, Old Scale`."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from adjudicator.core.copying import replace
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, listed, quoted, slug
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.models import LONGEST_NAME
from adjudicator.documents.phrases import Count, each, match
from adjudicator.rulesets.banners.pieces import Banner
from adjudicator.rulesets.banners.season_state import Mission
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.banners.units import (
    MOST_MODELS,
    MOST_POINTS,
    TROOPS,
    Party,
    Tag,
    Unit,
    Units,
    amount,
    without,
)
from adjudicator.rulesets.banners.views import View

POINTS = (
    "points",
    "point",
    "pts",
    "troops",
    "points of troops",
    "pts of troops",
    "gold on troops",
    "gold of troops",
)
"""Other words for troop points."""


@frozen
class Character:
    host: str
    name: str

    @property
    def in_full(self) -> str:
        return f"{self.name} of {self.host}"


class _InPoints(Names[str]):
    def complaint(self, text: str) -> str:
        advice = "" if self.nearest(text) else ' Troops go by points here, as in "300 points".'
        return super().complaint(text) + advice


def counts(rules: Rules) -> Count:
    """A slot for a number of models, or of troop points."""
    return Count(most=MOST_POINTS if rules.in_points else MOST_MODELS)


def unit_names(what: str, units: Iterable[Unit]) -> Names[str]:
    """`2 Cannons` and `1 Skink` are understood too."""
    names = [unit.name for unit in units]
    numbers = {name.removesuffix("s") if name.endswith("s") else f"{name}s": name for name in names}
    exact = {name: name for name in names}
    if TROOPS.name in exact:
        return _InPoints(what, exact | numbers | dict.fromkeys(POINTS, TROOPS.name) | exact)
    return Names(what, exact | numbers | exact)


def read_party(node: Node, banner: Banner) -> Party:
    """A unit with no number is all of it."""
    names = unit_names(f"a unit of {banner.name}", banner.units)
    sizes = {unit.name: unit.models for unit in banner.units}
    party: dict[str, int] = {}
    for item in each(node, names):
        patterns = ("all? the? {unit}", "{count} of? the? {unit}", "{unit} :|x? {count}")
        example = "300 points" if TROOPS.name in sizes else "20 Spearmen"
        found = match(item, patterns, example, unit=names, count=Count())
        name = found["unit"]
        party[name] = party.get(name, 0) + found.get("count", sizes[name])
    if not party:
        raise Refusal(f"Say which of the troops of {banner.name} you mean.", node.line)
    return tuple(party.items())


def party_units(banner: Banner, party: Party) -> Units:
    units = {unit.name: unit for unit in banner.units}
    for name, models in party:
        has = units[name].models if name in units else 0
        if models > has:
            raise Refusal(f"{banner.name} has {has or 'no'} {name} to spare, and not {models}.")
    return tuple(units[name].part(models) for name, models in party)


def spelt(party: Party) -> list[str]:
    return [f"{models} {name}" for name, models in party]


def in_words(party: Party) -> str:
    return listed(amount(name, models) for name, models in party)


def detaching(view: View, missions: Sequence[Mission]) -> View:
    """The view once these scouts or assassins have left their banners."""
    realm = view.realm.copy()
    for mission in missions:
        banner = realm.banners[mission.banner[1]]
        left = without(banner.units, mission.units)
        if not left:
            raise Refusal(f"That would leave nobody in {banner.name}.")
        realm.put(replace(banner, units=left))
    return replace(view, realm=realm, away=(*view.away, *missions))


def characters(hosts: Iterable[Banner], tag: Tag | None = None) -> dict[str, Character]:
    """Characters by the names that orders use. Where two share one, each is `Name of Banner`."""
    found = [
        Character(host.name, unit.name)
        for host in hosts
        for unit in host.characters
        if tag is None or tag in unit.tags
    ]
    bearers = Counter(character.name for character in found)
    return {c.name if bearers[c.name] == 1 else c.in_full: c for c in found}


def character_names(what: str, named: Mapping[str, Character]) -> Names[Character]:
    return Names(what, {**named, **{c.in_full: c for c in named.values()}})


def new_name(text: str) -> str:
    """A name that a player gives to a banner or a character."""
    name = " ".join(text.split())
    if name[:1] + name[-1:] in ('""', "\u201c\u201d"):
        name = name[1:-1].strip()
    if not slug(name) or len(name) > LONGEST_NAME or set(name) & set(",:;"):
        raise Refusal(
            f"{quoted(name)} will not do as a name. Use 1 to {LONGEST_NAME} characters, with a "
            "letter among them and no comma, colon or semicolon."
        )
    return name
