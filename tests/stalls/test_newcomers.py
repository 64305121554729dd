"""People who join or take over a seat are placed, awaited, and given time."""

from contextlib import contextmanager

import pytest
from support.desk import Desk

from adjudicator.campaign.run import open_campaign

JOIN = ("seat", "join", "Skarr", "skarr@example.org")
REPLACE = ("seat", "replace", "Aldermark", "heir@example.org")
PAIR = """\
name: Club
seed: desk
players:
  - {name: Ann, email: ann@example.org, key: anns-key, %s}
  - {name: Bob, email: bob@example.org, key: bobs-key, %s}
"""


def started(root, ruleset, ann, bob, more=""):
    desk = Desk(root)
    desk.write("state/campaign.yaml", f"ruleset: {ruleset}\n{more}\n{PAIR % (ann, bob)}")
    desk.run("adjudicate")
    return desk


def test_a_joiner_whose_capital_is_taken_meanwhile_is_placed_elsewhere(desk):
    desk.run(*JOIN, "race=Skaven", "capital=Highmoor")
    desk.run("adjudicate", "--force")
    state = desk.ask("show")
    assert state["territories"]["Highmoor"]["owner"] == "Karn Dural"
    (host,) = state["realms"]["Skarr"]["banners"].values()
    assert state["territories"][host["at"]]["owner"] == "Skarr"
    assert "starts without Highmoor" in desk.letters("skarr-report")[-1].words
    assert "agrees" in desk.run("replay")


def test_a_ruling_that_takes_a_joiners_land_bars_no_other_edit(desk):
    desk.run(*JOIN, "race=Skaven", "capital=Barrowdown")
    desk.run("rule", "give Barrowdown to Xalt", "--reason", "A prize.")
    desk.run("seat", "key", "Xalt")
    desk.run("adjudicate", "--force")
    assert "Skarr" in desk.open["waiting_for"]


def test_a_warband_joins_without_a_location_that_was_taken_meanwhile(tmp_path):
    own = "holds: [{}], bonus: [Abbey, Crypt]".format
    places = "locations: [Abbey, Bridge, Crypt, Docks, Forge]"
    desk = started(tmp_path, "warbands", own("Abbey"), own("Bridge"), places)
    desk.mail("Ann", "rating: 100")
    desk.run(*JOIN, "holds=Docks")
    desk.run("rule", "give Docks to Ann", "--reason", "A prize.")
    desk.run("adjudicate", "--force")
    assert "Skarr starts without Docks" in desk.letters("skarr-report")[-1].words


def test_a_sectors_joiner_whose_tile_is_taken_meanwhile_is_placed_by_the_judge(tmp_path):
    tiles = "".join(f"  {'ABCDE'[q]}{r}: {{hex: [{q}, {r}]}}\n" for q in range(5) for r in range(3))
    Desk(tmp_path).write("state/map.yaml", f"tiles:\n{tiles}")
    desk = started(tmp_path, "sectors", "race: Orks, capital: A0", "race: Eldar, capital: E2")
    desk.write("orders/001/ann.yaml", "turn: 1")
    desk.run(*JOIN, "race=Necrons", "capital=C1")
    desk.run("rule", "give C1 to Ann", "--reason", "A prize.")
    while desk.open["turn"] == 1:
        desk.run("adjudicate", "--force")
    assert "The judge places Skarr" in desk.letters("skarr-report")[-1].words


def test_an_edit_that_play_makes_impossible_is_shelved_and_holds_nothing(tmp_path):
    desk = started(tmp_path, "ladder", *["race: Empire, territories: [Road]"] * 2)
    desk.mail("Ann", "stake: Road")
    desk.edit("race: Empire", "race: Skaven")
    while desk.open["turn"] == 1:
        desk.run("adjudicate", "--force")
    assert 'An edit is shelved. state/campaign.yaml, line 6: "race"' in desk.run("adjudicate")
    desk.edit("race: Skaven", "race: Empire")
    assert "shelved" not in desk.run("adjudicate")


def test_a_replacement_is_awaited_though_the_old_players_orders_are_in(desk):
    desk.mail("Xalt", "move: Sun Host holds")
    desk.run(*REPLACE)
    assert desk.ask("adjudicate")["status"]["open"]["waiting_for"] == ["Aldermark"]
    desk.mail("Aldermark", "move: Crown Host holds")
    assert desk.ask("adjudicate")["resolved"]["turn"] == 1


def test_a_new_address_alone_is_no_new_player(desk):
    desk.run("seat", "address", "Aldermark", "moved@example.org")
    assert desk.open["waiting_for"] == ["Xalt"]


@pytest.mark.parametrize(
    ("command", "name"), [(REPLACE, "aldermark"), ((*JOIN, "race=Skaven"), "skarr")]
)
def test_a_newcomer_six_minutes_before_the_deadline_has_two_days(desk, command, name):
    desk.run("adjudicate", "--force")
    desk.wait(days=7, minutes=-6)
    due = "Wednesday 10 March 2027, 12:00 GMT"
    assert due in desk.run(*command)
    assert due in desk.letters(f"{name}-welcome")[-1].words
    assert any("time to answer" in letter.words for letter in desk.letters("xalt-notice"))
    desk.mail("Xalt", "move: Sun Host holds")
    desk.wait(hours=47)
    assert desk.ask("adjudicate")["resolved"] is None
    desk.wait(hours=2)
    assert desk.ask("adjudicate")["resolved"]["turn"] == 2


def test_a_replacement_may_change_the_race_until_play_begins(desk):
    def worth():
        realm = desk.ask("show")["realms"]["Aldermark"]
        return realm["gold"] + sum(banner["points"] for banner in realm["banners"].values())

    before = worth()
    assert "The race of Aldermark is now Skaven" in desk.run(*REPLACE, "race=Skaven")
    welcome = desk.letters("aldermark-welcome")[-1]
    assert "Skaven" in welcome.words
    assert "Swordsmen" not in welcome.words
    assert worth() == before
    desk.run("adjudicate", "--force")
    assert "Play has begun" in desk.run(*REPLACE, "race=Dwarfs", status=1)
    assert "agrees" in desk.run("replay")


def test_a_ladder_replacement_may_change_the_race_and_nothing_else(tmp_path):
    desk = started(tmp_path, "ladder", *["race: Empire, territories: [Road]"] * 2)
    replace = ("seat", "replace", "Bob", "heir@example.org")
    assert "history now" in desk.run(*replace, "territories=Town", status=1)
    desk.run(*replace, "race=Skaven")
    assert desk.ask("show")["generals"]["Bob"]["race"] == "Skaven"


def test_a_run_that_waited_for_the_lock_reads_the_files_afresh(desk, monkeypatch):
    exclusive = open_campaign.exclusive

    @contextmanager
    def overtaken(path):
        monkeypatch.setattr(open_campaign, "exclusive", exclusive)
        desk.run(*REPLACE)
        with exclusive(path):
            yield

    monkeypatch.setattr(open_campaign, "exclusive", overtaken)
    desk.run("adjudicate")
    readers = [letter.message["To"].addresses[0] for letter in desk.letters("aldermark-*")]
    assert [reader.username for reader in readers] == ["aldermark", "heir"]
