"""`adjudicator import FILE`, on invented army lists."""

import io
import json
import zipfile

import pytest
from support.cli import answer, judge, saved

from adjudicator.rosters import read_roster
from adjudicator.rulesets.banners.new_campaign.roster_units import converted

XML = """<?xml version="1.0" encoding="UTF-8"?>
<roster name="Raid" xmlns="http://www.battlescribe.net/schema/rosterSchema">
<costs><cost name=" Points" value="305.0"/></costs>
<forces><force name="Van"><selections>
  <selection name="Game size" type="upgrade" number="1"/>
  <selection name="Reeve" type="unit" number="1">
    <profiles><profile typeName="Profile"><characteristics>
      <characteristic name="WS">6</characteristic></characteristics></profile></profiles>
    <costs><cost name="pts" value="90"/><cost name="CP" value="3"/></costs>
    <categories><category name="Man" primary="false"/><category name="Heroes" primary="true"/>
    </categories></selection></selections>
  <forces><force name="Rear"><selections><selection name="Pikes" type="unit" number="1">
    <selections><selection name="Pike" type="model" number="20">
      <costs><cost name="Point(s)" value="200"/></costs>
      <selections><selection name="Drum" type="upgrade" number="1">
        <costs><cost name="Pts" value="15"/></costs></selection></selections>
    </selection></selections></selection></selections></force></forces>
</force></forces></roster>"""


def zipped(content, name="raid.ros"):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return stream.getvalue()


def units(result):
    return [(u["name"], u["kind"], u["models"], u["points"]) for u in result["units"]]


@pytest.mark.parametrize("pack", [str.encode, zipped, lambda text: text.encode("utf-16")])
def test_battlescribe(tmp_path, pack):
    (file := tmp_path / "raid.rosz").write_bytes(pack(XML))
    result = answer("import", file)
    assert units(result) == [("Reeve", "Heroes", 1, 90), ("Pikes", "", 20, 215)]
    assert (result["points"], result["forces"], result["warnings"]) == (305, ["Van", "Rear"], [])
    assert result["units"][0]["profile"] == {"WS": "6"}


def test_new_recruit_with_a_total_that_is_wrong(tmp_path):
    riders = {"type": "model", "number": 5, "costs": [{"name": "pts", "value": 80}]}
    forces = [{"selections": [{"name": "Riders", "selections": [riders]}]}]
    roster = {"roster": {"costs": [{"name": "pts", "value": 1000}], "forces": forces}}
    said = judge("import", saved(tmp_path / "list.json", json.dumps(roster))).output
    assert "states 1,000 points, but its units add up to 80" in said


def test_old_world_builder(tmp_path):
    flag = {"selected": [{"points": 25}]}
    guard = {
        "name_en": "Guard {house}",
        "points": 10,
        "minimum": 5,
        "strength": 12,
        "armor": [{"points": 1, "perModel": True, "active": True}, {"points": 99}],
        "command": [{"points": 6, "active": True, "magic": flag}, {"points": 9, "magic": flag}],
        "options": [
            {"points": 20, "stackable": True, "stackableCount": 2},
            {"points": 3, "alwaysActive": True, "options": [{"points": 4, "active": True}]},
        ],
        "detachments": [{"points": 7, "strength": 5}],
    }
    seer = {"name_en": "Seer", "points": 60, "items": [{"selected": [{"points": 20, "amount": 2}]}]}
    lists = {"points": 2000, "characters": [seer], "core": [guard]}
    result = answer("import", saved(tmp_path / "list.owb.json", json.dumps(lists)))
    # 120 + 12 armour + 31 command + 40 + 7 options + 35 detachment
    assert units(result) == [("Seer", "Characters", 1, 100), ("Guard", "Core", 12, 245)]
    assert (result["points"], result["warnings"]) == (345, [])


ON = {"points": 3, "active": True}
EACH = ON | {"perModel": True}
ALWAYS = {"points": 3, "alwaysActive": True}
CHARM = {"name_en": "Charm", "points": 50}


def carrying(**item):
    return {"items": [{"selected": [CHARM | item]}]}


@pytest.mark.parametrize(
    ("unit", "extra"),
    [
        ({"armor": None, "options": [{"points": 3, "stackable": True, "stackableCount": ""}]}, 0),
        ({"options": [{"points": 3, "stackable": True, "minimum": 2}]}, 6),
        ({"options": [{"points": 3, "stackable": True, "stackableCount": "4", "minimum": 2}]}, 12),
        ({"options": [EACH | {"options": [ON]}]}, 30),
        ({"options": [EACH], "strength": None, "minimum": 10}, 3),
        ({"options": [ALWAYS | {"armyComposition": "fens"}]}, 3),
        ({"options": [ALWAYS | {"armyComposition": "hills"}]}, 0),
        ({"options": [ALWAYS | {"armyComposition": "hills"}], "army": "hills"}, 3),
        ({"equipment": [ALWAYS, ON | {"requiredMagicItem": "Charm"}]}, 0),
        ({"mounts": [ON | {"requiredMagicItem": "charm", "options": [ON]}], **carrying()}, 56),
        ({"command": [EACH]}, 3),
        ({"command": [ON], "options": [{"name_en": "Detachment", "active": True}]}, 0),
        (carrying(perModel=True, perModelPoints=2), 20),
        (carrying(perUnitPoints=15, amount=2), 30),
        (carrying(perModel=True, perModelPoints=2) | {"unitType": "characters"}, 50),
        ({"detachments": [{"points": 7, "strength": 2, "armor": [EACH], "command": [ON]}]}, 20),
    ],
)
def test_old_world_builders_sums(unit, extra):
    tree = {"army": "fens", "core": [{"points": 10, "strength": 10} | unit], "rare": None}
    assert read_roster(json.dumps(tree).encode(), "").points == 100 + extra


def part(name, sort, number, *parts):
    return {"name": name, "type": sort, "number": number, "selections": parts}


CREW = part("Fen crew", "model", 6)


@pytest.mark.parametrize(
    ("top", "category", "expected"),
    [
        (part("Mortar", "unit", 1, CREW, part("Gun", "model", 1)), "Rare", ("war machine", 1)),
        (
            part("Mortar", "unit", 1, part("Team", "model", 2, CREW, part("Gun", "model", 2))),
            "Special",
            ("war machine", 2),
        ),
        (part("Carts", "unit", 1, part("Cart", "unit", 2, CREW)), "Special", ("special", 2)),
        (part("Pikes", "unit", 1, part("10 Pikes", "model", 2)), "Core", ("core", 20)),
        (part("Pikes", "unit", 1, part("10 Pikes", "upgrade", 1)), "Core", ("core", 10)),
        (part("10 Pikes", "unit", 1), "Core", ("core", 10)),
        (part("Reeve", "unit", 1), "Leader", ("hero", 1)),
        (part("Great Eel", "unit", 1), "Behemoth", ("monster", 1)),
    ],
)
def test_battlescribes_models_and_kinds(top, category, expected):
    top |= {"costs": [{"name": "pts", "value": 80}]}
    top |= {"categories": [{"name": category, "primary": True}]}
    roster = read_roster(json.dumps({"forces": [{"selections": [top]}]}).encode(), "")
    (unit,) = converted(roster.units)
    assert (unit["kind"], unit.get("models", 1), roster.units[0].models) == (*expected, expected[1])


@pytest.mark.parametrize(
    "text",
    [
        "Unit,Type,Models,Points\nReeve,Hero,1,90\nPikes,Core,120,1200\n",
        "My army\r\nQty;Name;Pts each;Category\r\n;Reeve;90 pts;Hero\r\n120;Pikes;10;Core\r\n",
        'Unit,Kind,No.,Cost,Total\nReeve,Hero,1,90,90\nPikes,Core,120,10,"1,200"\nTotal,,,,1290',
    ],
)
def test_a_spreadsheet(tmp_path, text):
    result = answer("import", saved(tmp_path / "army.csv", text))
    assert units(result) == [("Reeve", "Hero", 1, 90), ("Pikes", "Core", 120, 1200)]
    assert result["warnings"] == []


BAD = {
    "prose": (b"Dear GM, my list is attached.", "not an army list"),
    "empty": (b"", "not an army list"),
    "other xml": (b"<catalogue/>", "not an army list"),
    "other json": (b'{"a": 1}', "not an army list"),
    "a backup": (b'{"lists": [{"core": []}], "settings": {}}', "backup of all the lists"),
    "other zip": (zipped("x", "photo.png"), "not an army list"),
    "no units": (b"<roster/>", "this has 0"),
    "cut xml": (XML[:300].encode(), "cannot be read as XML"),
    "cut json": (b'{"roster": {', "line 1: This cannot be read as JSON"),
    "cut zip": (zipped(XML)[:200], "damaged"),
    "entities": (b'<!DOCTYPE r [<!ENTITY a "aa">]><roster name="&a;"/>', "DOCTYPE or entities"),
    "zip bomb": (zipped(b" " * 9 * 2**20), "over the limit of 8 MB"),
    "deep xml": (b"<roster>" * 10_000, "nested too deeply"),
    "deep json": (b'{"forces":[' * 100_000, "nested too deeply"),
    "deepish json": (b'{"forces":[' * 300 + b"]}" * 300, "nested too deeply"),
    "no number": (XML.replace('"90"', '"NaN"').encode(), "damaged at"),
    "wrong shape": (b'{"core": 3}', "damaged at core"),
    "bad cell": (b"Unit,Points\nPikes,lots\nBows,1.500", 'line 3: "1.500" is unclear'),
    "two columns": (b"Unit,Points,Points\nPikes,1,2", "could be the column for points"),
}


@pytest.mark.parametrize("name", BAD)
def test_what_is_no_army_list_is_refused(tmp_path, name):
    (file := tmp_path / "list.ros").write_bytes(BAD[name][0])
    said = judge("import", file, status=1).output
    assert "list.ros" in said
    assert BAD[name][1] in said
