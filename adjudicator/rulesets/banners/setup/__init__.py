"""Building the opening position from campaign.yaml and map.yaml."""

from typing import Annotated

from pydantic import Field

from adjudicator.core.dice import Dice
from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold
from adjudicator.core.problems import BadFiles, Problem
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Node, Pairs, Text
from adjudicator.documents.models import Entry, Reader, child, items
from adjudicator.documents.seats import CampaignEntry
from adjudicator.rulesets.banners.dates import Date
from adjudicator.rulesets.banners.pieces import Board, Territory
from adjudicator.rulesets.banners.races import Races
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.banners.setup.armies import ArmyListEntry, RaceName, house_lists
from adjudicator.rulesets.banners.setup.land import MAP_FILE, read_map, territory_names
from adjudicator.rulesets.banners.setup.realms import RealmEntry, check_claims, found_realms
from adjudicator.rulesets.banners.state import HouseScenario, SeasonName, State
from adjudicator.rulesets.common.races import SECTIONS

__all__ = ["MAP_FILE", "Parsed", "opening_position", "read_setup"]


class _Start(Entry):
    year: Annotated[int, Field(ge=1, le=100)] = 1
    season: SeasonName = "spring"


class _Campaign(CampaignEntry):
    others_keys = (*CampaignEntry.others_keys, *SECTIONS)

    rules: Rules
    start: _Start = Field(default_factory=_Start)
    army_lists: dict[RaceName, ArmyListEntry] = Field(default_factory=dict)
    scenarios: tuple[HouseScenario, ...] = ()


@frozen
class Parsed:
    """Set-up files in which no fault was found."""

    campaign: _Campaign
    realms: list[RealmEntry]
    board: Board
    territories: dict[str, Territory]
    races: Races
    starters: dict[str, str]
    """Each race's starter list, as it was when the campaign began."""
    lists: dict[str, ArmyListEntry]
    """What the GM has added to each, or to a race that it is like."""
    reader: Reader
    """For complaints about campaign.yaml."""


def read_setup(setup: Setup) -> Parsed:
    problems: list[Problem] = []
    tree, map_tree = setup.files[CAMPAIGN_FILE], setup.files[MAP_FILE]
    races = Races.read(tree, Reader(CAMPAIGN_FILE, problems))
    names = {"territory": territory_names(map_tree), "race": races.names_for_the_gm}
    reader = Reader(CAMPAIGN_FILE, problems, **names)
    land = read_map(map_tree, problems)
    campaign = reader.read(tree, _Campaign, setup.defaults)
    read = [reader.read(node, RealmEntry) for node in items(child(tree, "players"))]
    entries = sorted(filter(None, read), key=lambda entry: entry.name)
    check_claims(entries, races, reader, complete=all(read))
    _check_lists(child(tree, "army lists"), races, reader)
    if campaign and campaign.start.year > campaign.rules.years:
        reader.complain(
            f'The campaign ends with year {campaign.rules.years}. Start earlier, or raise "years".',
            campaign.start.line("year"),
        )
    if problems or land is None or campaign is None:
        raise BadFiles(problems)
    stored = setup.defaults["starter_lists"]
    starters = {race: stored[races.starter_list(race)] for race in races.entries}
    lists = house_lists(races, campaign.army_lists)
    return Parsed(campaign, entries, *land, races, starters, lists, reader)


def opening_position(setup: Setup, dice: Dice) -> State:
    parsed = read_setup(setup)
    campaign = parsed.campaign
    state = State(
        campaign.rules,
        parsed.board,
        parsed.territories,
        owners={},
        realms={},
        date=Date(campaign.start.year, campaign.start.season),
        scenarios=campaign.scenarios,
        officials=setup.officials,
        races=parsed.races,
    )
    found_realms(state, parsed.realms, parsed.starters, parsed.lists, dice, parsed.reader)
    if parsed.reader.problems:
        raise BadFiles(parsed.reader.problems)
    return state


def _check_lists(lists: Node | None, races: Races, reader: Reader) -> None:
    """Under two of a race's names, one list would silently hide the other."""
    firsts: dict[str, Text] = {}
    for key, _ in lists.pairs if isinstance(lists, Pairs) else ():
        first = firsts.setdefault(race, key) if (race := races.names.get(key.text)) else key
        if fold(first.text) != fold(key.text):
            reader.complain(f"This is the race on line {first.line}. Join the lists.", key.line)
