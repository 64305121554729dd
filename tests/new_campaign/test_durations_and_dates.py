from datetime import UTC, datetime, time, timedelta

import pytest

from adjudicator.campaign.settings.dates import parse_date
from adjudicator.campaign.settings.deadlines import Weekly
from adjudicator.campaign.settings.durations import allowance
from adjudicator.campaign.settings.schedule import Policy, Schedule
from adjudicator.core.problems import Refusal


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("7 days", timedelta(days=7)),
        ("A week", timedelta(days=7)),
        ("36h", timedelta(hours=36)),
        ("+ 90 mins", timedelta(minutes=90)),
        ("Sunday 20:00", Weekly(6, time(20))),
        ("every sun at 8pm", Weekly(6, time(20))),
        ("Tuesdays, 7.30 PM", Weekly(1, time(19, 30))),
        ("friday noon", Weekly(4, time(12))),
        ("Monday 12am", Weekly(0, time(0))),
    ],
)
def test_a_time_allowed_is_read_as_people_write_it(text, meant):
    assert allowance(text) == meant


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("7", "not a time allowed"),
        ("-3 days", "not a time allowed"),
        ("2 months", "not a time allowed"),
        ("Sunday", "needs an hour"),
        ("Sunday 25:00", "not a time of day"),
    ],
)
def test_an_unclear_time_allowed_is_refused(text, fault):
    with pytest.raises(Refusal, match=fault):
        allowance(text)


@pytest.mark.parametrize(
    "text",
    [
        *("2027-06-30", "2027/6/30", "30/06/2027", "30.06.2027", "6/30/2027"),
        *("30 June 2027", "June 30th, 2027", "Wed 30-Jun-2027", "2027-06-30T23:59"),
    ],
)
def test_a_date_alone_means_the_end_of_that_day(text):
    assert parse_date(text) == datetime(2027, 6, 30, 23, 59)  # noqa: DTZ001


@pytest.mark.parametrize("text", ["03/04/2027", "30/06/27", "2027-13-45", "soon", "June 2027"])
def test_an_unclear_date_is_refused(text):
    with pytest.raises(Refusal, match="not a date"):
        parse_date(text)


@pytest.mark.parametrize(
    ("opened", "due"),
    [
        # Clocks go forward on Sunday 28 March 2027, so 20:00 is then 19:00 UTC.
        (datetime(2027, 3, 21, 20, 5, tzinfo=UTC), datetime(2027, 3, 28, 19, tzinfo=UTC)),
        (datetime(2027, 3, 5, 12, tzinfo=UTC), datetime(2027, 3, 7, 20, tzinfo=UTC)),
        # Opened on Saturday: one day is too short.
        (datetime(2027, 3, 6, 12, tzinfo=UTC), datetime(2027, 3, 14, 20, tzinfo=UTC)),
    ],
)
def test_a_fixed_day_keeps_local_time_and_leaves_two_days(opened, due):
    schedule = Schedule(Policy(timezone="Europe/London"), {"orders": Weekly(6, time(20))})
    assert schedule.deadline("orders", opened) == due
