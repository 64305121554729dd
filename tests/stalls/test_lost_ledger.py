"""A ledger that is lost, damaged or old stops the judge, and `restore` is the way back."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from support.cli import contents

from adjudicator.ledger.copies import is_sound

LEDGER = "state/ledger.sqlite"
PAGE = 4096


def backups(desk):
    return sorted(path.name for path in desk.root.glob("state/backups/*"))


def zeroed(raw, page):
    return raw[: page * PAGE] + bytes(PAGE) + raw[(page + 1) * PAGE :]


def spoil(path):
    raw = path.read_bytes()
    path.write_bytes(zeroed(raw, len(raw) // PAGE // 2))


def dice(desk):
    with closing(sqlite3.connect(desk.root / LEDGER)) as ledger:
        return ledger.execute("SELECT turn, run FROM steps WHERE NOT void").fetchall()


@pytest.fixture
def played(desk):
    """Turn 2 is open, and Xalt has written for it."""
    desk.mail("Xalt", "move: Sun Host holds")
    desk.run("adjudicate")
    desk.mail("Xalt", "move: Sun Host to Sunspire")
    desk.run("deliver")
    return desk


@pytest.mark.parametrize("mishap", ["emptied", "deleted", "overwritten", "put back"])
def test_a_lost_ledger_starts_nothing_and_one_command_brings_it_back(played, mishap):
    ledger, state, letters = played.root / LEDGER, played.ask("show"), len(played.letters())
    old = (played.root / "state/backups" / backups(played)[0]).read_bytes()
    ledger.write_bytes({"overwritten": b"Dear diary. " * 99, "put back": old}.get(mishap, b""))
    if mishap == "deleted":
        ledger.unlink()
    for command in "adjudicate", "status", "doctor", "pause":
        assert "`adjudicator restore`" in played.run(command, status=1)
    assert "No step is played twice" in played.run("restore")
    assert (played.ask("show"), played.open["sent"]) == (state, ["Xalt"])
    played.run("adjudicate")
    assert (len(played.letters()), dice(played)) == (letters, [(1, 1), (2, 1)])
    assert "The ledger is sound" in played.run("restore", status=1)


def test_a_ledger_deleted_before_any_step_is_missed_too(club):
    club.start()
    (club.folder / LEDGER).unlink()
    for _ in range(2):
        club.run("adjudicate", status=1)
    (letter,) = club.gm.letters
    assert "`adjudicator restore`" in letter.words
    club.xalt.send(club.xalt.first_orders)
    club.run("restore")
    assert club.xalt.new_letters() == []
    club.run("adjudicate")
    assert club.sent == ["Xalt"]


def test_starting_afresh_keeps_the_old_backups_out_of_the_way(played):
    old = backups(played)
    (played.root / LEDGER).unlink()
    for folder in "state/reports", "state/outbox", "orders/002":
        shutil.rmtree(played.root / folder)
    played.run("collect")
    assert backups(played) == ["0001-turn-1-orders.sqlite"]
    assert sorted(contents(played.root / "state/void/1/state/backups")) == old


def test_any_page_that_is_zeroed_is_noticed(played):
    with closing(sqlite3.connect(played.root / LEDGER)) as ledger:
        ledger.execute("VACUUM")  # A free page holds nothing.
        raw = ledger.serialize()
    missed = []
    for page in range(len(raw) // PAGE):
        with closing(sqlite3.connect(":memory:")) as db:
            db.deserialize(zeroed(raw, page))
            missed += [page] * is_sound(db)
    assert missed == []


def test_a_damaged_ledger_plays_nothing_and_replaces_no_backup(played, tmp_path):
    kept = contents(played.root / "state/backups")
    with closing(sqlite3.connect(played.root / LEDGER)) as ledger:
        ((letter,),) = ledger.execute("SELECT raw FROM outbox WHERE id = 1")
    raw = (played.root / LEDGER).read_bytes()
    page = raw.index(letter[len(letter) // 2 :][:200]) // PAGE
    (played.root / LEDGER).write_bytes(zeroed(raw, page))
    played.mail("Nightreach", "move: Black Guard holds", status=1)
    for command in ["doctor"], ["export", "backup", tmp_path / "a.zip"], ["adjudicate", "--force"]:
        assert "is damaged" in played.run(*command, status=1)
    assert contents(played.root / "state/backups") == kept
    assert "Kept 1 message" in played.run("restore")
    assert (played.open["turn"], played.open["sent"]) == (2, ["Nightreach", "Xalt"])
    assert "Your mail since then has been kept" in played.letters("aldermark-notice")[-1].words


def test_three_steps_are_kept_and_an_idle_run_copies_nothing(desk):
    for _ in range(4):
        desk.run("adjudicate", "--force")
    assert backups(desk) == [f"000{n}-turn-{n}-orders.sqlite" for n in (3, 4, 5)]
    files = [desk.root / LEDGER, *desk.root.glob("state/backups/*")]
    before = [path.stat().st_mtime_ns for path in files]
    desk.run("adjudicate")
    assert [path.stat().st_mtime_ns for path in files] == before


def test_steps_that_are_played_again_have_fresh_dice_and_everyone_is_told(played):
    (played.root / LEDGER).unlink()
    spoil(played.root / "state/backups" / backups(played)[-1])
    said = played.run("restore")
    assert "on fresh dice" in said
    assert ("`aside`" in said) == bool(played.ask("status")["set_aside"])
    assert "There will be fresh dice" in played.letters("karn-dural-notice")[-1].words
    assert played.ask("adjudicate")["resolved"] is None
    assert "Sun Host: hold" in played.read("orders/001/xalt.yaml")
    assert not (played.root / "orders/002").exists()
    played.run("adjudicate", "--force")
    assert dice(played) == [(1, 2), (2, 2)]
    assert "agrees" in played.run("replay")


def test_going_back_to_an_exported_backup_loses_no_mail(desk, tmp_path):
    desk.run("export", "backup", tmp_path / "spring.zip")
    desk.mail("Xalt", "move: Sun Host to Blackfen")
    desk.run("adjudicate")
    desk.run("rule", "give Xalt 5 gold", "--reason", "A gift.")
    desk.mail("Xalt", "move: Sun Host to Sunspire")
    said = desk.run("restore", tmp_path / "spring.zip")
    assert "Kept 2 messages" in said
    assert "Undone with it: rule give Xalt 5 gold" in said
    assert "`aside` lists it" in said
    assert "Xalt (whose mail stands unless they write again)" in desk.run("status")
    status = desk.ask("status")
    assert (status["open"]["turn"], status["open"]["ready"]) == (1, False)
    assert "Blackfen" in desk.read("orders/001/xalt.yaml")
    assert [mail["sender"] for mail in status["set_aside"]] == ["xalt@example.org"]
    assert backups(desk) == ["0001-turn-1-orders.sqlite"]


def test_another_campaigns_backup_or_any_other_file_is_refused(desk, tmp_path):
    other = shutil.copy(desk.root / LEDGER, tmp_path / "other.sqlite")
    with closing(sqlite3.connect(other)) as ledger, ledger:
        ledger.execute("UPDATE campaign SET secret = 'another'")
    before = contents(desk.root)
    assert "another campaign" in desk.run("restore", other, status=1)
    assert "not a whole backup" in desk.run("restore", desk.root / "state/map.yaml", status=1)
    assert contents(desk.root) == before


def test_a_spoilt_backup_of_a_sound_ledger_is_replaced(desk):
    (backup,) = desk.root.glob("state/backups/*")
    backup.write_bytes(b"Dear diary. " * 99)
    desk.run("adjudicate")
    assert backup.read_bytes() == (desk.root / LEDGER).read_bytes()


def test_an_old_ledger_that_was_put_back_on_purpose_can_be_kept(played):
    shutil.copy(played.root / "state/backups" / backups(played)[0], played.root / LEDGER)
    assert "on fresh dice" in played.run("restore", played.root / LEDGER)
    assert played.open["turn"] == 1


def test_orders_that_were_read_and_played_in_one_run_outlive_its_backup(played):
    (played.root / "orders/002/nightreach.yaml").write_text("move: Black Guard holds\n")
    played.run("adjudicate", "--force")
    (played.root / LEDGER).unlink()
    spoil(played.root / "state/backups" / backups(played)[-1])
    assert "on fresh dice" in played.run("restore")
    assert (played.open["turn"], played.open["sent"]) == (2, ["Nightreach", "Xalt"])
