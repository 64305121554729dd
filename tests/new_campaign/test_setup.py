"""Reading the banners part of campaign.yaml, and map.yaml."""

import re
from pathlib import Path

import pytest

from adjudicator.campaign.settings.config import parse_config
from adjudicator.core.dice import Dice
from adjudicator.core.problems import BadFiles
from adjudicator.rulesets.banners.pieces import Border
from adjudicator.rulesets.banners.races import ALL
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.banners.setup import read_setup
from adjudicator.rulesets.banners.setup.realms import found_realms

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = (DOCS / "gm/files.md").read_text("utf-8")
CAMPAIGN = """\
name: Trial
ruleset: banners
players:
  - name: Ann
    race: Empire
    email: ann@example.org
    capital: West
    banners:
      - name: Van
        at: West
        units:
          - {name: Duke, kind: lord, each: 100}
  - name: Bo
    race: Skaven
    email: bo@example.org
"""
MAP = """\
territories:
  West: {hex: [0, 0], size: 500}
  Mid: {hex: [1, 0], size: 300}
  East: {hex: [2, 0], size: 400}
"""
LISTS = """\
territories:
  West: {position: [0, 0], size: 500, neighbours: [mid, East]}
  Mid: {position: [40, 25], size: 300, neighbors: East}
  East: {position: [80, 0], size: 400}
borders:
  - {between: [East, West], kind: river}
"""


def config(campaign=CAMPAIGN, land=MAP):
    return parse_config({"state/campaign.yaml": campaign, "state/map.yaml": land}.get)


def start(*texts):
    read = config(*texts)
    return read.ruleset.start(read.setup, Dice(b"trial"))[0]


def faults(*texts):
    with pytest.raises(BadFiles) as error:
        start(*texts)
    return [str(problem).removeprefix("state/") for problem in error.value.problems]


def test_a_realm_with_no_capital_gets_the_furthest_place_and_a_castle():
    state = start()
    assert state.owners == {"West": "Ann", "East": "Bo"}
    assert [place for place, land in state.territories.items() if land.castle] == ["East", "West"]


@pytest.mark.parametrize("race", [race.name for race in ALL])
def test_every_race_starts_with_1500_points_and_a_leader(race):
    bo = start(CAMPAIGN.replace("Skaven", race)).realms["Bo"]
    (host,) = bo.hosts
    assert host.points + bo.gold == 1500
    assert host.qualifies(1400)


def test_a_map_of_adjacency_lists():
    board = start(CAMPAIGN, LISTS).board
    assert (board.hexes, board.positions["Mid"]) == ({}, (40, 25))
    assert board.borders["East"] == {"Mid": Border.LAND, "West": Border.WATER}
    assert board.by_land("Mid") == ["East", "West"]


def test_a_profile_fills_in_from_the_usual_one():
    profile = "each: 100, profile: {M: 4, WS: 7, save: None, ward: 5+}}"
    (duke,) = start(CAMPAIGN.replace("each: 100}", profile)).realms["Ann"].hosts[0].units
    assert (duke.profile.ws, duke.profile.w, duke.profile.save, duke.profile.ward) == (
        7,
        3,
        None,
        5,
    )


def test_a_house_list_adds_to_the_starter_list_or_replaces_it():
    house = "army lists:\n  skaven:\n    units: {name: Rats, kind: core, each: 2}\n"
    added, replaced = (
        {unit.name for unit in start(CAMPAIGN + house + more).realms["Bo"].army_list.units}
        for more in ("", "    replace: yes\n")
    )
    assert replaced == {"Rats", "Pseudoscouts"}
    assert added > replaced


def test_a_late_joiner_and_the_others_see_each_others_capitals():
    state = start()
    late = read_setup(config(CAMPAIGN + "  - {name: Cy, race: Dwarfs, email: c@example.org}").setup)
    found_realms(state, late.realms[2:], late.starters, {}, Dice(b""), late.reader)
    assert {realm.castles_seen for realm in state.living} == {("East", "Mid", "West")}


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Empire", "Empyre", 5, 'Did you mean "Empire"?'),
        ("capital: West", "capital: Wets", 7, 'Did you mean "West"?'),
        ("capital: West", "capital: West\n    golds: 5", 8, 'Did you mean "gold"?'),
        ("capital: West", "capital: West\n    gold: 1.500", 8, "is unclear"),
        ("capital: West", "capital: West\n    ally: Bo", 8, "Have each ally name the other"),
        ("capital: West", "capital: West\n    losses: goblins", 8, "Empire cannot pay so"),
        ("at: West", "at: Mid", 10, "which Ann does not hold"),
        ("each: 100", "each: 100, models: 2", 12, "is a character, and so one model"),
        ("kind: lord", "kind: core, tags: assassin", 12, "Only a character"),
        ("name: Bo", "name: ann", 13, 'too like "Ann" on line 4'),
        ("race: Skaven", "race: Skaven\n    capital: West", 15, "Ann holds West too"),
        ("players:", "start: {year: 6}\nplayers:", 3, "ends with year 5"),
        ("players:", "rules: {upkeep: 120%}\nplayers:", 3, "Write 100 or less"),
        ("players:", "army lists:\n  Khemri: {}\n  Tomb Kings: {}\nplayers:", 5, "race on line 4"),
    ],
)
def test_a_fault_in_campaign_yaml(old, new, line, words):
    (fault,) = faults(CAMPAIGN.replace(old, new))
    assert fault.startswith(f"campaign.yaml, line {line}: ")
    assert words in fault


@pytest.mark.parametrize(
    ("land", "line", "words"),
    [
        (MAP.replace("[2, 0]", "[5, 0]"), 4, "No borders lead from East to West"),
        (MAP.replace("[2, 0]", "[1, 0]"), 4, "Mid has the hex [1, 0] too"),
        (MAP.replace("hex: [2", "position: [2"), 4, 'Give East a "hex"'),
        (MAP.replace(", size: 300", ""), 3, '"size" is missing'),
        (MAP + "  MID: {hex: [3, 0], size: 9}", 5, "also on line 3"),
        (MAP + "borders: {between: [Mid, Mid], kind: sea}", 5, "named twice"),
        (LISTS.replace("neighbors: East", "neighbors: Eastt"), 3, 'Did you mean "East"?'),
        (LISTS.replace("neighbors: East", "neighbors: Mid"), 3, "its own neighbour"),
        (LISTS.replace("position: [80, 0], ", ""), 4, 'Give East a "position"'),
    ],
)
def test_a_fault_in_map_yaml(land, line, words):
    (fault,) = faults(CAMPAIGN, land)
    assert fault.startswith(f"map.yaml, line {line}: ")
    assert words in fault


def test_the_faults_of_both_files_come_at_once():
    campaign = CAMPAIGN.replace("ann@", "ann ").replace("Skaven", "Rabbits")
    places = [fault.partition(":")[0] for fault in faults(campaign, MAP.replace("300", "big"))]
    assert places == ["campaign.yaml, line 6", "campaign.yaml, line 14", "map.yaml, line 3"]


def test_the_manual_has_every_setting_in_its_table_or_beside_its_rule():
    rows = re.findall(
        r"^\| `(.+?)` \| (.+?) \| (.+?) \|$", MANUAL.partition("## Settings")[2], re.M
    )
    settings = {
        (key.replace("_", " "), str(field.default).lower(), field.description)
        for key, field in Rules.model_fields.items()
        if key != "lines"
    }
    assert rows
    assert set(rows) <= settings
    pages = "rules/banners", "rules/economy", "rules/races", "rules/points", "players/battles"
    rules = "".join((DOCS / f"{page}.md").read_text("utf-8") for page in pages)
    assert [key for key, *_ in settings - set(rows) if not re.search(f"`{key}[`:]", rules)] == []


def test_the_manuals_examples_make_a_campaign():
    campaign, lists, *maps = re.findall(r"```yaml\n(.*?)```", MANUAL, re.S)
    assert len(maps) == 2
    for land in maps:
        assert start(campaign + lists, land).realms["Xalt"].gold == 300
