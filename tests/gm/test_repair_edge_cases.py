"""Rulings, rollbacks and pauses that meet one another."""

import shutil

import pytest
from support.sample import copy_sample, run

WHY = ("--reason", "A slip.")


def test_a_correction_keeps_what_bots_did_and_did_not_send(started):
    started.run("seat", "bot", "Aldermark")
    started.run("adjudicate", "--force")
    before = started.ask("show")
    started.run("seat", "back", "Aldermark")
    started.run("seat", "bot", "Xalt")
    started.run("rollback", *WHY)
    started.run("adjudicate", "--force")
    assert started.ask("show") == before


def test_a_second_rollback_goes_no_further_back_unasked(played):
    played.run("rollback", *WHY)
    for command in ["resume"], ["pause"], ["extend", "3 days"]:
        assert "open for your correction" in played.run(*command, status=1)
    assert "open again already" in played.run("rollback", *WHY, status=1)
    played.run("rollback", "--amend", "all", *WHY)
    assert "Oakvale" in played.xalt.last.form
    assert len(played.ask("status")["open"]["waiting_for"]) == 4


def test_a_pause_has_no_deadline_to_extend_or_to_end_the_campaign(started):
    started.configure(schedule={"ends": "2025-03-05"})
    started.run("pause")
    started.wait(days=30)
    assert "`resume` it first" in started.run("extend", "3 days", status=1)
    assert "Deadline" not in started.run("adjudicate")
    assert started.turn == 1


def test_a_new_deadline_can_be_answered_and_a_sooner_one_is_pointed_out(started):
    assert "sooner than it was" in started.run("extend", "Friday 20:00")
    started.xalt.reply(started.xalt.last, "move: Sun Host to Oakvale")
    started.run("collect")
    assert started.sent == ["Xalt"]


def test_a_ruling_that_spoils_orders_does_not_stop_the_turn(started):
    started.send_first_orders()
    started.run("collect")
    started.run("rule", "move Sun Host to Sunspire", *WHY)
    assert "What you have sent still stands" in started.xalt.last.words
    started.run("adjudicate")
    assert started.turn == 2
    assert "agrees" in started.run("replay")


def test_a_ruling_does_not_tell_a_gm_who_plays_where_banners_go(club):
    club.configure(gm=club.aldermark.address)
    club.start()
    assert "Sun Host" not in club.run("rule", "give Reedmere to nobody", *WHY)
    assert "Sun Host leaves Reedmere" in club.xalt.last.words


def test_a_new_unit_can_have_tags_and_a_minimum_size(started):
    riders = "add 5 Riders to Sun Host as core at 9 each with scout, large and minimum 5"
    started.run("rule", riders, *WHY)
    units = started.ask("show")["realms"]["Xalt"]["banners"]["Sun Host"]["units"]
    (unit,) = (unit for unit in units if unit["name"] == "Riders")
    assert (unit["tags"], unit["minimum"]) == (["large", "scout"], 5)
    for kind, trait, fault in [
        ("core", "assassin", "Only a character"),
        ("hero", "minimum 5", "one model"),
        ("core", "skout", 'Did you mean "scout"'),
    ]:
        words = f"add Fang to Sun Host as {kind} at 9 each with {trait}"
        assert fault in started.run("rule", words, *WHY, status=1)


@pytest.fixture
def sample(tmp_path):
    return copy_sample(tmp_path)


def test_starting_the_sample_again_leaves_nothing_of_the_old_game(sample):
    first = run(sample, "adjudicate")
    (sample / "orders/002").mkdir()
    (sample / "orders/002/xalt.yaml").write_text("move: Sun Host holds")
    run(sample, "adjudicate")
    (sample / "state/ledger.sqlite").unlink()
    for folder in "state/reports", "state/outbox", "orders/002":
        shutil.rmtree(sample / folder)
    assert run(sample, "adjudicate") == first
