"""Building the opening position from campaign.yaml."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from adjudicator.core.dice import Dice
from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold
from adjudicator.core.problems import BadFiles, Problem
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.core.setup import Setup
from adjudicator.documents.models import Name, Reader, child, items, known, one_of
from adjudicator.documents.seats import CampaignEntry, PlayerEntry
from adjudicator.rulesets.common.games import ScenarioEntry
from adjudicator.rulesets.common.races import SECTIONS
from adjudicator.rulesets.ladder.entitlements import Entitlement
from adjudicator.rulesets.ladder.phases import starting_territories
from adjudicator.rulesets.ladder.play import Play
from adjudicator.rulesets.ladder.races import AnyRace, Races
from adjudicator.rulesets.ladder.settings import MOST_MONTHS, Rules
from adjudicator.rulesets.ladder.state import General, State
from adjudicator.rulesets.ladder.territories import CAPITAL, STAKES


def _cards(written: list[object]) -> list[str]:
    """`Road, Town` needs no brackets. Everyone has a capital, so `none` and `Capital` add none."""
    names = [name for item in written for name in str(item).split(",") if name.strip()]
    cards = [STAKES.find(name) for name in names if fold(name) != "none"]
    return sorted(card for card in cards if card != CAPITAL)


class GeneralEntry(PlayerEntry):
    aliases = {"army": "race"}

    race: Annotated[Name, known("race")]
    territories: Annotated[tuple[str, ...], BeforeValidator(_cards)] | None = None


class LadderEntry(CampaignEntry):
    others_keys = (*CampaignEntry.others_keys, "panel", *SECTIONS)

    rules: Rules
    first_month: Annotated[int, Field(ge=1, le=MOST_MONTHS)] = 1
    entitlements: dict[Annotated[str, one_of(STAKES)], Entitlement] = Field(default_factory=dict)
    scenarios: tuple[ScenarioEntry, ...] = ()


@frozen
class Parsed:
    campaign: LadderEntry
    generals: dict[str, GeneralEntry]
    races: Races
    reader: Reader


def read_setup(setup: Setup) -> Parsed:
    tree, problems = setup.files[CAMPAIGN_FILE], list[Problem]()
    races = Races.read(tree, Reader(CAMPAIGN_FILE, problems))
    reader = Reader(CAMPAIGN_FILE, problems, race=AnyRace(races))
    campaign = reader.read(tree, LadderEntry, setup.defaults)
    read = (reader.read(node, GeneralEntry) for node in items(child(tree, "players")))
    entries = sorted(filter(None, read), key=lambda entry: entry.name)
    if campaign:
        _check(campaign, entries, reader)
    if campaign is None or reader.problems:
        raise BadFiles(reader.problems)
    return Parsed(campaign, {entry.name: entry for entry in entries}, races, reader)


def _check(campaign: LadderEntry, entries: list[GeneralEntry], reader: Reader) -> None:
    rules = campaign.rules
    if campaign.first_month > rules.months:
        reader.complain(
            f'The campaign ends with month {rules.months}. Start earlier, or raise "months".',
            campaign.line("first_month"),
        )
    if (capital := campaign.entitlements.get(CAPITAL)) and not capital.points:
        reader.complain(
            'This row replaces what every army has. Give it "points:" too.', capital.line()
        )
    for entry in entries:
        stated = entry.territories
        count = rules.rolled_territories + 1 if stated is None else len(stated)
        if count >= rules.territories_to_win:
            reader.complain(
                f"{entry.name} would start with {count} territories, which is enough to win. "
                'Start with fewer, or raise "territories to win".',
                entry.line("territories"),
            )


def opening(setup: Setup, dice: Dice) -> Play:
    parsed = read_setup(setup)
    campaign = parsed.campaign
    play = Play(State(campaign.rules, {}, {}, campaign.first_month), dice)
    follow(play, parsed, setup)
    play.state.mustering = any(general.choosing for general in play.state.living)
    return play


def follow(play: Play, parsed: Parsed, setup: Setup) -> None:
    """Bring the state into line with the file, and enrol those who are new to it."""
    state, campaign = play.state, parsed.campaign
    state.rules, state.scenarios = campaign.rules, campaign.scenarios
    usual = {name: Entitlement(**row) for name, row in setup.defaults["usual_entitlements"].items()}
    state.entitlements = usual | campaign.entitlements
    state.officials, state.races = setup.officials, parsed.races
    state.panel = tuple(member for member in setup.panel if member.name not in state.left)
    for name, entry in parsed.generals.items():
        if name in state.generals:
            continue
        if entry.territories is None:
            starting_territories.enrol(play, name, entry.race)
        else:
            state.generals[name] = General(name, entry.race, entry.territories)
