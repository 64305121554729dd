"""Building the opening position from campaign.yaml."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, Field, ValidationInfo

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold
from adjudicator.core.problems import BadFiles, Refusal
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Node, Text
from adjudicator.documents.models import Entry, Name, Reader, Whole, child, items
from adjudicator.documents.phrases import each, is_none
from adjudicator.documents.seats import CampaignEntry, PlayerEntry
from adjudicator.rulesets.common.games import ScenarioEntry
from adjudicator.rulesets.common.races import SECTIONS
from adjudicator.rulesets.warbands.races import Races
from adjudicator.rulesets.warbands.settings import Rating, Rules
from adjudicator.rulesets.warbands.state import ANYONE, Location, Stage, State, Warband

MOST_LOCATIONS = 300
LONGEST_BENEFIT = 400


def _places(typed: tuple[str, ...], info: ValidationInfo) -> tuple[str, ...]:
    """`Abbey, Crypt` is a list here too, as it is in orders."""
    names: Names[str] | None = (info.context or {}).get("location")
    if names is None:
        return typed
    return tuple(names.find(item.text) for text in typed for item in each(Text(0, text), names))


def _benefit(text: str) -> str:
    if len(text) > LONGEST_BENEFIT:
        raise Refusal(
            f"This benefit is over the limit of {LONGEST_BENEFIT} characters. Shorten it."
        )
    return " ".join(text.split())


_Places = Annotated[tuple[str, ...], AfterValidator(_places)]


class LocationEntry(Entry):
    shorthand = "name"

    name: Name
    points: Whole = 1
    benefit: Annotated[str, AfterValidator(_benefit)] = ""


class WarbandEntry(PlayerEntry):
    """Whatever the GM leaves out, the player sends."""

    warband: Name | None = None
    type: Name | None = None
    rating: Rating | None = None
    holds: _Places | None = None
    bonus: _Places = ()

    def created(self, rules: Rules) -> Warband:
        rating, bonus = self.rating or rules.starting_rating, tuple(sorted(self.bonus))
        return Warband(self.name, self.warband or self.name, self.type or "", rating, bonus)


class Campaign(CampaignEntry):
    others_keys = (*CampaignEntry.others_keys, *SECTIONS)

    rules: Rules
    locations: Annotated[tuple[LocationEntry, ...], Field(max_length=MOST_LOCATIONS)]
    scenarios: tuple[ScenarioEntry, ...] = ()


@frozen
class Parsed:
    campaign: Campaign
    entries: dict[str, WarbandEntry]
    organiser: str | None
    races: Races
    reader: Reader

    @property
    def locations(self) -> dict[str, Location]:
        entries = sorted(self.campaign.locations, key=lambda entry: entry.name)
        return {e.name: Location(e.name, e.points, e.benefit) for e in entries}


def read_setup(setup: Setup) -> Parsed:
    tree = setup.files[CAMPAIGN_FILE]
    reader = Reader(CAMPAIGN_FILE, [], location=_location_names(tree))
    races = Races.read(tree, reader)
    campaign = reader.read(tree, Campaign, setup.defaults)
    read = (reader.read(node, WarbandEntry) for node in items(child(tree, "players")))
    entries = {entry.name: entry for entry in sorted(filter(None, read), key=lambda e: e.name)}
    if campaign:
        _check_names(campaign.locations, list(entries.values()), reader)
        _check_bonuses(campaign, list(entries.values()), reader)
    if reader.problems or campaign is None:
        raise BadFiles(reader.problems)
    organiser = setup.officials[0].plays if setup.officials else None
    return Parsed(campaign, entries, organiser, races, reader)


def opening_position(setup: Setup) -> State:
    parsed = read_setup(setup)
    rules, entries = parsed.campaign.rules, parsed.entries
    state = State(
        rules,
        parsed.locations,
        holders={},
        warbands={name: entry.created(rules) for name, entry in entries.items()},
        turn=1,
        stage=_first_stage(parsed),
        games=[],
        organiser=parsed.organiser,
        winners=None,
        scenarios=parsed.campaign.scenarios,
        officials=setup.officials,
        races=parsed.races,
    )
    for name, entry in entries.items():
        state.warbands[name].entered = state.stage is Stage.ORDERS
        grant_holdings(state, entry, parsed.reader)
    short = sum(not state.held_by(name) for name in entries) - len(state.uncontrolled)
    if short > 0 and state.stage is not Stage.ORDERS:
        message = f"Each warband needs a location to start in. Add {short} more."
        parsed.reader.complain(message, parsed.campaign.line("locations"))
    if parsed.reader.problems:
        raise BadFiles(parsed.reader.problems)
    return state


def grant_holdings(state: State, entry: WarbandEntry, reader: Reader) -> None:
    for place in entry.holds or ():
        if (holder := state.holders.setdefault(place, entry.name)) != entry.name:
            reader.complain(f"{holder} holds {place}. Choose another.", entry.line("holds"))


def _first_stage(parsed: Parsed) -> Stage:
    if all(entry.bonus and entry.holds is not None for entry in parsed.entries.values()):
        return Stage.ORDERS
    unsealed = parsed.organiser and not parsed.entries[parsed.organiser].bonus
    return Stage.ORGANISER if unsealed else Stage.ENTRY


def _location_names(tree: Node) -> Names[str] | None:
    nodes = [child(node, "name") or node for node in items(child(tree, "locations"))]
    names = sorted(" ".join(node.text.split()) for node in nodes if isinstance(node, Text))
    return Names.of("one of the locations", names) if names else None


def _check_names(
    locations: Sequence[LocationEntry], entries: Sequence[WarbandEntry], reader: Reader
) -> None:
    firsts: dict[str, LocationEntry] = {}
    for location in locations:
        if (first := firsts.setdefault(fold(location.name), location)) is not location:
            message = f"{location.name} is also on line {first.line()}. Rename or remove one."
            reader.complain(message, location.line())
    for named in list[LocationEntry | WarbandEntry]([*locations, *entries]):
        if is_none(Text(0, named.name)) or fold(named.name) in (ANYONE, "anybody"):
            message = f'"{named.name}" means something else in orders. Choose another name.'
            reader.complain(message, named.line("name"))


def _check_bonuses(campaign: Campaign, entries: Sequence[WarbandEntry], reader: Reader) -> None:
    count = campaign.rules.bonus_locations
    if len(campaign.locations) < count:
        message = f"Each warband chooses {count} bonus locations. List at least that many."
        reader.complain(message, campaign.line("locations"))
    for entry in entries:
        if entry.bonus and not len(entry.bonus) == len(set(entry.bonus)) == count:
            message = f'"bonus" takes {count} different locations. Or leave it to the player.'
            reader.complain(message, entry.line("bonus"))
