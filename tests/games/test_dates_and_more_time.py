"""Fixing a date for a battle, and agreeing on a week more."""

from datetime import UTC, date, datetime, time

import pytest
from icalendar import Calendar

from adjudicator.campaign.settings.dates import parse_coming_day

DEADLINE = datetime(2027, 3, 15, 12, tzinfo=UTC)


def event_in(letter):
    (part,) = letter.message.iter_attachments()
    assert (part.get_content_type(), part.get_filename()) == ("text/calendar", "battle-1.2.ics")
    (event,) = Calendar.from_ical(part.get_content()).walk("VEVENT")
    return event


def deadline(club):
    return club.campaign.position.record.deadline


@pytest.mark.parametrize(
    ("text", "day", "at"),
    [
        ("Monday 4th January at 7.30pm", date(2027, 1, 4), time(19, 30)),
        ("Jan 4, 7pm", date(2027, 1, 4), time(19)),
        ("the 30th of December", date(2026, 12, 30), None),
        ("2027-01-04T19:30", date(2027, 1, 4), time(19, 30)),
        ("14/1 noon", date(2027, 1, 14), time(12)),
        ("Tue 19:30", date(2026, 12, 29), time(19, 30)),
        ("weds", date(2026, 12, 30), None),
        ("tomorrow", date(2026, 12, 27), None),
    ],
)
def test_a_date_needs_no_year(text, day, at):
    assert parse_coming_day(text, date(2026, 12, 26)) == (day, at)


def test_a_date_reaches_the_opponent_and_calls_for_no_ruling(table):
    text = (
        "date: 1.2 on 14 March 19:30 at Bob's; <b>, END:VEVENT\nLooking forward to the game, Dave"
    )
    told = table.write("Xalt", text)
    assert told.keys() == {"Xalt", "Nightreach"}
    assert "Sunday 14 March 2027, 19:30 GMT" in told["Nightreach"]
    assert "<b>," not in table.last("Nightreach").html
    event = event_in(table.last("Nightreach"))
    assert event.start == datetime(2027, 3, 14, 19, 30, tzinfo=UTC)
    assert event["LOCATION"] == "Bob's; <b>, END:VEVENT"
    assert table.campaign.ledger.submissions.latest(table.campaign.position.record.id) == {}


def test_a_later_date_replaces_the_first_and_follows_summer_time(table):
    table.campaign.ledger.history.set_times(
        table.campaign.position.record.id, deadline=datetime(2027, 4, 5, tzinfo=UTC)
    )
    table.campaign.reload()
    table.write("Xalt", "date: 14 March")
    first = event_in(table.last())
    table.write("Nightreach", "date: 1.2 on 1 April 7.30pm")
    second = event_in(table.last())
    assert (first.start, second.start) == (
        date(2027, 3, 14),
        datetime(2027, 4, 1, 18, 30, tzinfo=UTC),
    )
    assert (first["UID"], first["SEQUENCE"] < second["SEQUENCE"]) == (second["UID"], True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("date: 1.2 on 15 March 19:30", "past the deadline, Monday 15 March 2027, 12:00 GMT"),
        ("date: 1.2 on 14 February", "which has passed"),
        ("date: 1.2 on 31 April 19:30", "is not a date"),
        ("date: 1.2 on 3/4", "could be either of two"),
        ("date: 1.2 on Friday 14 March", "14 March 2027 is a Sunday"),
        ("date: 1.2 on 14 March 25:00", "not a time of day"),
        ("date: 1.2", "is not a date"),
        ("date: 1.1 on 14 March", "1.1 is not a battle of yours"),
        ("more time: 1.1", "You have battle 1.2."),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(table, text, cause):
    ((reader, words),) = table.write("Xalt", text).items()
    assert (reader, cause in words) == ("Xalt", True), words
    assert (table.orders(), table.unsettled(), deadline(table)) == (None, False, DEADLINE)


@pytest.mark.parametrize(
    ("request_", "answer"),
    [
        ("more time: 1.2", "more time: 1.2"),
        ("Could we have more time, please?", "yes"),
        ("more time: 1.2", "Yeah no problem"),
        ("more time: 1.2", "No problem, fine by me. Thanks!"),
    ],
)
def test_both_sides_put_the_deadline_back_a_week_once_a_turn(table, request_, answer):
    told = table.write("Xalt", request_)
    assert (told.keys(), deadline(table)) == ({"Xalt", "Nightreach", "GM"}, DEADLINE)
    assert "without you if Nightreach agrees" in told["GM"]
    assert "Nightreach" not in table.write("Xalt", "more time: 1.2")
    told = table.write("Nightreach", answer)
    assert told.keys() == {"Xalt", "Nightreach", "Aldermark", "Karn Dural", "GM"}
    assert all("Monday 22 March 2027, 12:00 GMT" in words for words in told.values())
    table.write("Aldermark", "more time: 1.1")
    told = table.write("Nightreach", "more time: 1.1")
    assert "has had its extra week" in told["Nightreach"]
    assert (told.keys(), deadline(table)) == ({"Nightreach", "GM"}, DEADLINE.replace(day=22))
    assert table.campaign.documents() == {}


def test_a_no_or_a_request_about_another_battle_moves_nothing(table):
    table.write("Xalt", "more time: 1.2")
    assert "does not agree" in table.write("Nightreach", "no")["Xalt"]
    table.write("Nightreach", "more time: 1.1")
    assert deadline(table) == DEADLINE


def test_with_no_battle_the_request_is_the_gms_alone(table):
    assert table.write("Karn Dural", "more time please").keys() == {"Karn Dural", "GM"}


@pytest.mark.parametrize("to_the_first", [False, True])
def test_a_request_is_put_again_after_an_answer_that_was_not_understood(table, to_the_first):
    table.write("Xalt", "more time: 1.2")
    first = table.last("Nightreach")
    assert "Do you agree to more time" in table.write("Nightreach", "Bonzer")["Nightreach"]
    table.write("Nightreach", "yes", answering=first if to_the_first else table.last("Nightreach"))
    assert deadline(table) == DEADLINE.replace(day=22)


def test_a_game_at_7_30_is_proposed_for_the_evening(table):
    assert "19:30" in table.write("Xalt", "We're playing next Tuesday 7.30 at the club")["Xalt"]
