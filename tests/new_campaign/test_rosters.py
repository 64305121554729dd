"""`adjudicator import FILE`, on invented army lists."""

import io
import json
import zipfile

import pytest
from support.cli import answer, judge, saved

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
            {"points": 20, "stackableCount": 2},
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
