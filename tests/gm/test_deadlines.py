"""Turn 1 opens on Monday 3 March 2025 at noon, and orders are due a week later."""


def test_the_deadline_plays_the_turn_without_the_silent(started):
    started.xalt.send(started.xalt.first_orders)
    started.wait(days=6)
    assert "Waiting for: Aldermark, Karn Dural and Nightreach" in started.run("adjudicate")
    started.wait(days=1)
    assert "Nothing came from Aldermark, Karn Dural and Nightreach" in started.run("adjudicate")


def test_a_deadline_never_plays_a_season_that_nobody_wrote_for(started):
    started.wait(days=30)
    assert "Nobody has sent anything" in started.run("adjudicate")
    started.xalt.send(f"turn: 1\nkey: {started.xalt.key}\nmove: Sun Host to Oakval")
    started.nightreach.send(f"turn: 1\nkey: {started.nightreach.key}\nrecruit: 9999 Corsairs")
    assert "Nightreach and Xalt wrote, but nobody has an order in force" in started.run(
        "adjudicate"
    )
    assert started.turn == 1
    started.run("adjudicate", "--force")
    assert started.turn == 2


def test_only_the_silent_are_reminded_and_only_once(started):
    started.xalt.send(started.xalt.first_orders)
    started.wait(days=5)
    assert started.ask("adjudicate")["reminded"] == []
    started.wait(days=1)
    assert started.ask("adjudicate")["reminded"] == ["Aldermark", "Karn Dural", "Nightreach"]
    assert started.ask("adjudicate")["reminded"] == []
    (reminder,) = started.aldermark.new_letters()
    assert "Monday 10 March 2025, 12:00 GMT" in reminder.words
    assert started.aldermark.key in reminder.form


def test_mail_in_the_grace_period_counts_and_later_mail_can_be_refused(started):
    started.configure(schedule={"grace": "2 hours", "late": "refuse"})
    started.xalt.send(started.xalt.first_orders)
    started.wait(days=7, hours=1)
    started.aldermark.send(started.aldermark.first_orders)
    assert started.ask("adjudicate")["resolved"] is None
    started.wait(hours=1)
    started.nightreach.send(started.nightreach.first_orders)
    assert started.ask("adjudicate")["resolved"]["silent"] == ["Karn Dural", "Nightreach"]
    assert "late mail does not count" in started.nightreach.letters[-2].words


def test_late_mail_counts_by_default_until_the_turn_is_played(started):
    started.xalt.send(started.xalt.first_orders)
    started.wait(days=9)
    started.nightreach.send(started.nightreach.first_orders)
    assert started.ask("adjudicate")["resolved"]["silent"] == ["Aldermark", "Karn Dural"]


def test_a_quiet_period_lets_the_last_sender_correct_a_slip(started):
    started.configure(schedule={"quiet": "30 minutes"})
    started.send_first_orders()
    assert "to correct a slip" in started.run("adjudicate")
    started.wait(minutes=30)
    assert started.ask("adjudicate")["resolved"]


def test_a_receipt_that_left_too_late_opens_a_window(started):
    started.configure(schedule={"late": "refuse"})
    key = f"turn: 1\nkey: {started.xalt.key}\n"
    started.xalt.send(f"{key}move: Sun Host to Oakval")
    started.wait(days=8)
    assert "Xalt has until Wednesday 12 March 2025, 00:01 GMT" in started.run("adjudicate")
    started.wait(hours=11)
    started.xalt.send(f"{key}move: Sun Host to Oakvale")
    assert started.ask("adjudicate")["resolved"]
    assert "Sun Host moves to Oakvale" in started.xalt.last.words


def test_a_receipt_that_left_in_time_opens_none(started):
    started.xalt.send(f"turn: 1\nkey: {started.xalt.key}\nmove: Sun Host to Oakval")
    started.aldermark.send(started.aldermark.first_orders)
    started.run("adjudicate")
    started.wait(days=7)
    said = started.run("adjudicate")
    assert "Nothing came from Karn Dural and Nightreach." in said
    assert "Xalt wrote, but none of it came into force." in said
    assert 'you meant "Sun Host moves to Oakvale". No yes came' in started.xalt.last.words


def test_a_deadline_counts_from_when_the_reports_left(started):
    started.send_first_orders()
    started.configure(mail={"smtp": {"security": "tls"}})
    started.run("adjudicate", status=1)
    started.wait(days=9)
    assert not started.ask("status")["open"]["overdue"]
    started.configure(mail={"smtp": {"security": "none"}})
    started.run("deliver")
    # The reports left on 12 March at 12:04.
    assert "moved to Wednesday 19 March 2025, 13:00 GMT" in started.xalt.last.words


def test_an_extension_is_announced_to_all(started):
    started.run("extend", "3", "days", "--reason", "Half term.")
    for player in started.players:
        (letter,) = player.new_letters()
        assert "Thursday 13 March 2025, 12:00 GMT" in letter.words
        assert "Half term." in letter.words
    assert "Sunday 9 March 2025, 20:00" in started.run("extend", "Sunday 20:00")
    assert "2 April 2025, 18:00 BST" in started.run(
        "rule", "deadline 2 April 2025 6pm", "--reason=X"
    )
    assert "has passed" in started.run("extend", "2020-01-31", status=1)


def test_a_pause_takes_orders_plays_nothing_and_gives_the_time_back(started):
    started.wait(days=2)
    started.run("pause")
    assert "paused" in started.xalt.last.subject
    started.send_first_orders()
    started.wait(days=20)
    assert "The campaign is paused until" in started.run("adjudicate")
    # Five days were left, and it is now 25 March at 12:04.
    assert "Sunday 30 March 2025, 13:00 BST" in started.run("resume")
    assert started.ask("adjudicate")["resolved"]


def test_the_turn_in_which_the_end_date_falls_is_the_last(started):
    started.configure(schedule={"ends": "5 March 2025"})
    started.wait(days=3)
    started.send_first_orders()
    assert "The campaign is over." in started.run("adjudicate")
    assert "end date has come" in started.xalt.last.words
    assert "agrees" in started.run("replay")
