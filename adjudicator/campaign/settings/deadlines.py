"""Work out a deadline from the time that a step is allowed."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from adjudicator.core.frozen import frozen

SHORTEST_WEEK = timedelta(days=2)
"""A fixed day that would leave less than this is taken a week later."""


@frozen
class Weekly:
    day: int
    at: time

    def after(self, moment: datetime, zone: ZoneInfo) -> datetime:
        today = moment.astimezone(zone).date()
        first = today + timedelta(days=(self.day - today.weekday()) % 7)
        times = (
            datetime.combine(day, self.at, zone) for day in (first, first + timedelta(weeks=1))
        )
        return next(due for due in (t.astimezone(UTC) for t in times) if due > moment)


def deadline(allowed: timedelta | Weekly, opened_at: datetime, zone: ZoneInfo) -> datetime:
    if isinstance(allowed, Weekly):
        return allowed.after(opened_at + SHORTEST_WEEK, zone)
    return after(allowed, opened_at, zone)


def after(length: timedelta, start: datetime, zone: ZoneInfo) -> datetime:
    """A length of a day or more is rounded up to the hour, which people can remember."""
    due = plus(length, start, zone)
    hour = due.astimezone(zone).replace(minute=0, second=0, microsecond=0).astimezone(UTC)
    return due if length < timedelta(days=1) or hour == due else hour + timedelta(hours=1)


def plus(length: timedelta, start: datetime, zone: ZoneInfo) -> datetime:
    """Whole days end at the same time of day, even if the clocks change meanwhile."""
    if length % timedelta(days=1):
        return start + length
    return (start.astimezone(zone) + length).astimezone(UTC)
