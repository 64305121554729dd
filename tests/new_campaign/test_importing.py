"""`adjudicator import` into a campaign."""

import pytest
import yaml
from support.cli import answer, contents, judge, saved

CAMPAIGN = """\
name: Trial   # the title
ruleset: banners
players:
  # Ann pays on Fridays.
  - name: Ann
    race: Empire
    email: ann@example.org
    capital: West
    banners:
      - name: Old Guard   # her favourite
        at: West
        units:
          # painted blue
          - {name: Duke, kind: lord, each: 100}   # a gift
  - {name: Bo, race: Tomb Kings, email: bo@example.org, capital: East}
# The end.
"""
MAP = """\
territories:
  West: {hex: [0, 0], size: 500}
  Mid: {hex: [1, 0], size: 300, picks: {rare: 1}}
  East: {hex: [2, 0], size: 500}
"""
ARMY = """\
Unit,Type,Models,Points,Keywords
Storm Mage,Characters,1,230,
Goblin Pikes,Core,20,165,scouts
Goblin Pikes,Core,10,80,
Great Cannon,Special,4,100,
"""
UNITS = [
    ("Storm Mage", "wizard lord", 1),
    ("Goblin Pikes", "core", 20),
    ("Goblin Pikes 2", "core", 10),
    ("Great Cannon", "war machine", 1),
]


@pytest.fixture
def club(tmp_path):
    saved(tmp_path / "club/state/campaign.yaml", CAMPAIGN)
    saved(tmp_path / "club/state/map.yaml", MAP)
    return tmp_path / "club"


def bring(club, *options, status=0, **sheets):
    files = [saved(club.parent / f"{name}.csv", text) for name, text in sheets.items()]
    return judge("-C", club, "import", *files, *options, status=status).output


def banners(club, realm):
    return answer("-C", club, "show")["realms"][realm]["banners"]


def units(banner):
    return [(unit["name"], unit["kind"], unit["models"]) for unit in banner["units"]]


def text_with_its_comments(club):
    text = (club / "state/campaign.yaml").read_text("utf-8")
    for line in CAMPAIGN.splitlines():
        assert line.partition("#")[2] in text
    return text


def test_with_no_destination_nothing_changes(club):
    before = contents(club)
    assert "Total: 575 points in 4 units." in bring(club, army=ARMY)
    assert contents(club) == before


def test_into_a_banner(club):
    assert "Storm Mage takes +5" in bring(club, "--into", "old guard", army=ARMY)
    guard = banners(club, "Ann")["Old Guard"]
    assert (guard["points"], units(guard)) == (575, UNITS)
    pikes = "  - {name: Goblin Pikes, kind: core, models: 20, each: 8, tags: [scout, goblin]}\n"
    assert pikes in text_with_its_comments(club)


@pytest.mark.parametrize(("player", "at", "others"), [("Ann", "West", 1), ("Bo", "East", 0)])
def test_into_a_new_banner(club, player, at, others):
    bring(club, "--into", "Host: #2", "--player", player, army=ARMY)
    found = banners(club, player)
    assert (found["Host: #2"]["at"], units(found["Host: #2"])) == (at, UNITS)
    assert len(found) == others + 1
    text_with_its_comments(club)


def test_into_a_races_list_twice(club):
    bring(club, "--into", "tomb kings", army=ARMY)
    bring(club, "--into", "Khemri", army="Unit,Type,Each\ngoblin pikes,core,9\nBats,rare,30")
    listed = yaml.safe_load(text_with_its_comments(club))["army lists"]["Khemri"]["units"]
    prices = {unit["name"].lower(): unit["each"] for unit in listed}
    assert prices == {"storm mage": 230, "goblin pikes": 9, "great cannon": 100, "bats": 30}


def test_an_unknown_destination_names_no_banner(club):
    said = bring(club, "--into", "Old Gard", army=ARMY, status=1)
    assert "add --player NAME" in said
    assert "Old Guard" not in said


def test_under_way_a_list_joins_a_banner_or_replaces_it(club):
    judge("-C", club, "collect")
    assert "Old Guard gains 575 points." in bring(club, "--into", "old guard", army=ARMY)
    assert banners(club, "Ann")["Old Guard"]["points"] == 100 + 575
    said = bring(club, "--into", "Old Guard", "--replace", army=ARMY)
    assert "a new army of 575 points, in place of one of 675." in said
    assert units(banners(club, "Ann")["Old Guard"]) == UNITS
    assert (club / "state/campaign.yaml").read_text("utf-8") == CAMPAIGN
    assert "has begun" in bring(club, "--position", realms="Realm,Gold\nAnn,5", status=1)


def test_under_way_a_new_banner_replays_without_its_file_and_rolls_back(club):
    judge("-C", club, "adjudicate", "--force")
    bring(club, "--into", "Late Host", "--player", "Bo", army=ARMY)
    (club.parent / "army.csv").unlink()
    late = banners(club, "Bo")["Late Host"]
    assert (late["at"], units(late)) == ("East", UNITS)
    judge("-C", club, "replay")
    said = judge("-C", club, "rollback", "--reason", "A slip").output
    assert 'Undone with it: import "army.csv" --into "Late Host" --player Bo\n' in said
    assert "Late Host" not in banners(club, "Bo")


def test_imported_troops_can_still_be_recruited_after_their_races_list_is_edited(club):
    judge("-C", club, "collect")
    bring(club, "--into", "Old Guard", army=ARMY)
    bring(club, "--into", "Empire", army="Unit,Type,Each\nBats,rare,30")
    judge("-C", club, "adjudicate", "--force")
    for unit in "Goblin Pikes", "Bats":
        said = judge("-C", club, "rule", f"add 2 {unit} to Old Guard", "--reason", "Gift").output
        assert f"Old Guard gains 2 {unit}" in said


@pytest.mark.parametrize(
    ("options", "status", "words"),
    [
        (["--replace"], 2, "--replace goes with --into"),
        (["--offer", "1"], 2, "--offer needs no file"),
        (["--into", "Empire", "--replace"], 1, "Empire is a race"),
    ],
)
def test_options_that_do_not_go_together(club, options, status, words):
    assert words in bring(club, *options, army=ARMY, status=status)


LANDS = """\
Our map
Province;Size;Held by;Castle;Neighbours;River;Rare
Ashby;800;Ann;x;Brook, Cliff;;
Brook;400;ann;;Cliff;Dale;2
Cliff;300;-;;;;
Dale;1 000;Bo;;Cliff;;
"""
REALMS = 'Realm,Gold,Capital,Ally\nAnn,"1,250",Ashby,Bo\nBo,0,,\n'
BANNERS = """\
Banner,Realm,Location,Unit,Kind,Models,Points
Van,Ann,Brook,,,,1234
Rear,Bo,Ashby,King,lord,1,200
,,,Bones,core,30,240
"""


def test_a_half_played_campaign(club):
    bring(club, "--start", "Year 3, fall", b=BANNERS, t=LANDS, r=REALMS)
    state = answer("-C", club, "show")
    owners = {name: land["owner"] for name, land in state["territories"].items()}
    assert owners == {"Ashby": "Ann", "Brook": "Ann", "Cliff": None, "Dale": "Bo"}
    ann, bo = state["realms"]["Ann"], state["realms"]["Bo"]
    assert (ann["gold"], bo["gold"], [*ann["banners"]]) == (1250, 0, ["Van"])
    van, rear = ann["banners"]["Van"], bo["banners"]["Rear"]
    assert (van["points"], units(van)) == (
        1234,
        [("Commander", "hero", 1), ("Troops", "core", 113)],
    )
    assert (rear["at"], units(rear)) == ("Ashby", [("King", "lord", 1), ("Bones", "core", 30)])
    land = yaml.safe_load((club / "state/map.yaml").read_text("utf-8"))
    assert land["borders"] == [{"between": ["Brook", "Dale"], "kind": "water"}]
    assert land["territories"]["Brook"]["picks"] == {"rare": 2}
    assert (club / "state/map.yaml.1.old").read_text("utf-8") == MAP
    text_with_its_comments(club)
    assert "Winter, year 3" in judge("-C", club, "adjudicate", "--force").output


def test_owners_alone_leave_the_map_as_it_is(club):
    bring(club, "--position", lands="Territory,Owner\nwest,Ann\nMid,Bo\nEast,Bo")
    assert answer("-C", club, "show")["territories"]["Mid"]["owner"] == "Bo"
    assert (club / "state/map.yaml").read_text("utf-8") == MAP


@pytest.mark.parametrize(
    ("sheets", "words"),
    [
        ({"t": LANDS + "Isle;300;;;;;"}, "t.csv, line 7: No borders lead from Isle to Ashby"),
        ({"t": LANDS + "dale;300;;;;;"}, "t.csv, line 7: dale is also on line 6"),
        ({"t": "Territory,Owner\nMidd,Ann"}, 't.csv, line 2: "Midd" is not on the map'),
        ({"r": "Realm,Gold\nAnne,5"}, 'r.csv, line 2: "Anne" is not a player'),
        ({"r": "Realm,Capital\nAnn,Mid\nBo,Mid"}, "r.csv, line 3: Ann holds Mid too"),
        ({"b": "Banner,Realm,At,Points\nVan,Ann,Mid,900"}, "line 2: Van stands in Mid"),
        ({"b": "Banner,Realm,At,Points\nVan,Ann,West,"}, 'line 2: "points" is missing'),
        ({"x": "Date,Winner\n1,Ann"}, "x.csv: This is not a sheet of"),
        ({"t": LANDS}, 'After this import: "West" is not a territory'),
    ],
)
def test_a_wrong_sheet_changes_nothing(club, sheets, words):
    before = contents(club)
    assert words in bring(club, "--position", status=1, **sheets)
    assert contents(club) == before
