"""From campaign.yaml and map.yaml to the opening position."""

from typing import Annotated

from pydantic import Field

from adjudicator.core.dice import Dice
from adjudicator.core.problems import BadFiles, Problem
from adjudicator.core.ruleset import CAMPAIGN_FILE, Setup
from adjudicator.documents.models import Entry, Reader, child, items
from adjudicator.documents.seats import CampaignEntry
from adjudicator.rulesets.banners.dates import Date
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.banners.setup.armies import ArmyListEntry, RaceName
from adjudicator.rulesets.banners.setup.land import MAP_FILE, read_map, territory_names
from adjudicator.rulesets.banners.setup.realms import RealmEntry, check_claims, found_realms
from adjudicator.rulesets.banners.state import HouseScenario, SeasonName, State

__all__ = ["MAP_FILE", "opening_position"]


class _Start(Entry):
    year: Annotated[int, Field(ge=1, le=100)] = 1
    season: SeasonName = "spring"


class _Campaign(CampaignEntry):
    rules: Rules = Field(default_factory=Rules.model_construct)
    start: _Start = Field(default_factory=_Start)
    army_lists: dict[RaceName, ArmyListEntry] = Field(default_factory=dict)
    scenarios: tuple[HouseScenario, ...] = ()


def opening_position(setup: Setup, dice: Dice) -> State:
    problems: list[Problem] = []
    tree, map_tree = setup.files[CAMPAIGN_FILE], setup.files[MAP_FILE]
    reader = Reader(CAMPAIGN_FILE, problems, territory=territory_names(map_tree))
    land = read_map(map_tree, problems)
    campaign = reader.read(tree, _Campaign)
    read = (reader.read(node, RealmEntry) for node in items(child(tree, "players")))
    entries = sorted(filter(None, read), key=lambda entry: entry.name)
    check_claims(entries, reader)
    if campaign and campaign.start.year > campaign.rules.years:
        reader.complain(
            f'The campaign ends with year {campaign.rules.years}. Start earlier, or raise "years".',
            campaign.start.line("year"),
        )
    if problems or land is None or campaign is None:
        raise BadFiles(problems)
    board, territories = land
    state = State(
        campaign.rules,
        board,
        territories,
        owners={},
        realms={},
        date=Date(campaign.start.year, campaign.start.season),
        scenarios=campaign.scenarios,
        officials=setup.officials,
    )
    found_realms(state, entries, campaign.army_lists, dice, reader)
    if problems:
        raise BadFiles(problems)
    return state
