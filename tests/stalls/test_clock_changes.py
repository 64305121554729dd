"""London's clocks go forward on 28 March 2027, and back on 31 October."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from adjudicator.campaign.settings import deadlines


@pytest.mark.parametrize(
    ("opened", "allowed", "due"),
    [
        ("2027-03-25T20:00Z", timedelta(days=7), "2027-04-01T19:00Z"),
        ("2027-10-28T19:00Z", timedelta(days=7), "2027-11-04T20:00Z"),
        ("2027-03-27T20:00Z", timedelta(hours=12), "2027-03-28T08:00Z"),
    ],
)
def test_days_keep_the_hour_and_hours_their_length(opened, allowed, due):
    found = deadlines.deadline(allowed, datetime.fromisoformat(opened), ZoneInfo("Europe/London"))
    assert found.astimezone(UTC) == datetime.fromisoformat(due)


def test_an_extension_keeps_the_hour(desk):
    assert "Monday 29 March 2027, 12:00 BST" in desk.run("extend", "3 weeks")
