import json
import sqlite3
from contextlib import closing


def battles(club, name, turn="001"):
    report = json.loads((club.folder / "state/reports" / turn / f"{name}.json").read_text("utf-8"))
    return {e["place"]: e["armies"] for e in report["events"] if e["kind"] == "battle_account"}


def test_the_gms_correction_changes_only_what_it_touches(played):
    before = battles(played, "aldermark")
    played.run("rollback", "--reason", "I mistyped Karn Dural's orders.")
    assert "only the GM may correct it" in played.xalt.last.words
    played.xalt.send(f"turn: 1\nkey: {played.xalt.key}\nconditional: none")
    (played.folder / "orders/001/karn-dural.yaml").write_text("move: Oath Throng to Greyfell")
    assert "for the GM's correction" in played.run("adjudicate")
    assert "Your orders stand" in played.xalt.last.words
    played.run("adjudicate", "--force")
    assert battles(played, "aldermark") == before
    assert list(battles(played, "karn-dural")) == ["Greyfell"]
    assert list(battles(played, "xalt")) == ["Blackfen"]
    assert "Played 1 step again. The record agrees." in played.run("replay")


def test_when_all_may_amend_the_dice_are_fresh_and_all_are_awaited(played):
    played.run("rollback", "--amend", "all", "--reason", "The map was wrong.")
    assert "Oakvale" in played.xalt.last.form
    for player in played.players[1:]:
        player.send(player.last.form)
    assert "Waiting for: Xalt" in played.run("adjudicate")
    played.xalt.send(played.xalt.last.form)
    played.run("adjudicate")
    rolls = {army["score"]["roll"]["step"] for army in battles(played, "aldermark")["Ashford"]}
    assert rolls == {"1/orders/run 2"}
    assert "agrees" in played.run("replay")


def test_later_steps_are_void_and_stay_in_the_ledger(played):
    played.xalt.send(f"turn: 2\nkey: {played.xalt.key}\nmove: Sun Host to Thornwood")
    played.run("rule", "give Xalt 5 gold", "--reason", "A gift.")
    played.run("adjudicate", "--force")
    said = played.run("rollback", "1", "--reason", "From the top.")
    assert "Undone with it: rule give Xalt 5 gold" in said
    assert not (played.folder / "orders/002").exists()
    assert (played.folder / "state/void/1/orders/002/xalt.yaml").exists()
    played.run("adjudicate", "--force")
    assert (played.turn, played.sent) == (2, [])
    assert played.ask("show")["realms"]["Xalt"]["gold"] == 675
    with closing(sqlite3.connect(played.folder / "state/ledger.sqlite")) as ledger:
        steps = ledger.execute("SELECT turn, run, void FROM steps ORDER BY id").fetchall()
    assert steps == [(1, 1, 0), (2, 1, 1), (3, 1, 1), (2, 2, 0)]


def test_reports_that_had_not_left_never_do(started):
    started.send_first_orders()
    started.run("collect")
    started.run("deliver")
    started.xalt.new_letters()
    started.configure(mail={"smtp": {"security": "tls"}})
    started.run("adjudicate", status=1)
    started.configure(mail={"smtp": {"security": "none"}})
    started.run("rollback", "--reason", "Too soon.")
    (letter,) = started.xalt.new_letters()
    assert "Too soon." in letter.words


def test_only_a_played_step_can_be_opened_again(started):
    assert "Nothing has been played" in started.run("rollback", "--reason=X", status=1)
    started.run("adjudicate", "--force")
    assert "Turn 2 has not been played" in started.run("rollback", "2", "--reason=X", status=1)
    assert "Name orders" in started.run("rollback", "1", "results", "--reason=X", status=1)


def test_a_lost_report_is_sent_again_as_a_new_message(played):
    first = played.xalt.last
    played.run("adjudicate", "--force")
    played.run("resend", "xalt", "--turn", "1")
    assert played.xalt.last.text == first.text
    assert played.xalt.last.id != first.id
    assert "no report on turn 9" in played.run("resend", "xalt", "--turn", "9", status=1)
