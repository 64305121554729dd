"""Stray files, and files that a sync tool or a crash leaves, change nobody's orders."""

import os

import pytest

from adjudicator.campaign import folder
from adjudicator.ledger.submissions import Submissions

XALT = "orders/001/xalt.yaml"


@pytest.mark.parametrize(
    "name",
    ["notes.txt", "aldermark (conflicted copy).yaml", "aldermark.sync-conflict-20270301-A1.yaml"],
)
def test_a_stray_file_is_named_and_holds_nothing(desk, name):
    desk.write(f"orders/001/{name}", "move: [River Watch")
    (desk.root / "orders/001/drafts.txt").mkdir()
    desk.mail("Xalt", "move: Sun Host holds")
    played = desk.ask("adjudicate")
    assert played["resolved"]["silent"] == []
    (warning,) = played["collected"]["warnings"]
    assert warning.startswith(f"orders/001/{name}: It is not read.")
    assert "Warning" not in desk.run("adjudicate")


def test_a_file_with_more_in_its_name_counts_if_it_is_the_only_one(desk):
    desk.write("orders/001/xalt.yaml.txt", "move: Sun Host holds")
    assert desk.ask("collect")["from_files"] == ["Xalt"]


def test_an_old_copy_that_is_put_back_does_not_undo_a_later_mail(desk):
    desk.mail("Xalt", "move: Sun Host to Blackfen")
    first = desk.read(XALT)
    desk.mail("Xalt", "move: Sun Host to Sunspire")
    second = desk.read(XALT)
    desk.write(XALT, first.replace("\n", "\r\n"))
    assert "the mail stands" in desk.run("collect")
    assert desk.read(XALT) == second
    assert desk.run("collect") == "Nothing new."

    desk.write(XALT, f"{first}# As Xalt asked by phone.\n")
    assert desk.ask("collect")["from_files"] == ["Xalt"]


def test_the_gm_can_undo_an_edit_of_their_own(desk):
    desk.mail("Xalt", "move: Sun Host to Blackfen")
    mailed = desk.read(XALT)
    for text in "move: Sun Host to Sunspire", mailed:
        desk.write(XALT, text)
        assert desk.ask("collect")["from_files"] == ["Xalt"]


def test_a_file_written_just_before_a_crash_is_not_taken_for_the_gms(desk, monkeypatch):
    def die(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(Submissions, "note_file", die)
        desk.mail("Xalt", "move: Sun Host to Blackfen\nrecruit: 9000 Saurus", status=1)
    assert "Blackfen" in desk.read(XALT)
    assert desk.ask("collect")["from_files"] == []
    assert desk.open["had_problems"] == ["Xalt"]


def test_a_file_is_synced_before_it_takes_the_old_ones_place(tmp_path, monkeypatch):
    path, seen = tmp_path / "xalt.yaml", []
    path.write_bytes(b"old")
    monkeypatch.setattr(
        os, "fsync", lambda fd: seen.append((os.fstat(fd).st_size, path.read_bytes()))
    )
    folder.write(path, b"newer")
    assert (seen, path.read_bytes()) == ([(5, b"old")], b"newer")
