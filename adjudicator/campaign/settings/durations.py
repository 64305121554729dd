"""Lengths of time, days of the week and dates, as a GM writes them."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from adjudicator.core.names import fold, quoted
from adjudicator.core.problems import Refusal

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
SHORTEST_WEEK = timedelta(days=2)
"""A fixed day that would leave less than this is taken a week later."""

_UNITS = {"w": "weeks", "d": "days", "h": "hours", "m": "minutes", "s": "seconds"}
_UNIT = "w(?:eeks?|ks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)|s(?:econds?|ecs?)?"
_CLOCK = re.compile(
    r",? ?(?:at )?\b(?:([0-9]{1,2})[:.h]([0-9]{2})|([0-9]{1,2})(?= ?[ap]m)) ?([ap]m)?$"
)


@dataclass(frozen=True)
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


def length(text: str) -> timedelta:
    words = re.sub(r"^(?:an?|one) ", "1 ", fold(text))
    if words in ("none", "off", "0"):
        return timedelta()
    found = re.fullmatch(rf"\+? ?([0-9]{{1,3}}) ?({_UNIT})", words)
    if not found or text.startswith("-"):
        raise Refusal(f'{quoted(text)} is not a length of time. Write it like "7 days".')
    return timedelta(**{_UNITS[found[2][0]]: int(found[1])})


def allowance(text: str) -> timedelta | Weekly:
    """`7 days`, or `Sunday 20:00`."""
    words, at = _clock(re.sub(r"^(?:every|on) ", "", fold(text)))
    if (day := _abbreviated(words.removesuffix("s"), DAYS)) is not None:
        if at is None:
            raise Refusal(f'{quoted(text)} needs an hour. Write it like "Sunday 20:00".')
        return Weekly(day, at)
    try:
        return length(text)
    except Refusal:
        raise Refusal(
            f'{quoted(text)} is not a time allowed. Write it like "7 days" or "Sunday 20:00".'
        ) from None


def dated(text: str) -> datetime:
    """A local date and time, with no zone. A date alone means the last minute of that day."""
    words, at = _clock(re.sub(r"(?<=[0-9])t(?=[0-9]{2}:)", " ", text.lower().strip()))
    parts = re.findall(r"[0-9]+(?=st|nd|rd|th|\b)|\b[a-z]{3,}", words)
    parts = [part for part in parts if _abbreviated(part, DAYS) is None]
    try:
        return datetime.combine(_date(parts), at or time(23, 59))
    except (ValueError, OverflowError):
        raise Refusal(
            f"{quoted(text)} is not a date, or could be either of two. "
            'Write it like "30 June 2027" or "2027-06-30".'
        ) from None


def _date(parts: list[str]) -> date:
    first, second, third = parts
    if len(first) == 4 and first.isdigit():
        first, third = third, first
    elif first.isalpha() or (second.isdigit() and int(second) > len(MONTHS)):
        first, second = second, first
    elif second.isdigit() and int(first) <= len(MONTHS) and int(first) != int(second):
        raise ValueError("day and month could be either way round")
    month = _abbreviated(second, MONTHS)
    if len(third) != 4:
        raise ValueError("no century")
    return date(int(third), int(second) if month is None else month + 1, int(first))


def _abbreviated(word: str, names: tuple[str, ...]) -> int | None:
    return next((n for n, name in enumerate(names) if word[2:] and name.startswith(word)), None)


def _clock(words: str) -> tuple[str, time | None]:
    """The words before a time of day at their end, and that time."""
    found = _CLOCK.search(words.replace("noon", "12:00").replace("midnight", "23:59"))
    if not found:
        return words, None
    hour, minute = int(found[1] or found[3]), int(found[2] or 0)
    if hour > (12 if found[4] else 23) or minute > 59:
        raise Refusal(f'{quoted(found[0])} is not a time of day. Write it like "20:00".')
    if found[4]:
        hour = hour % 12 + 12 * (found[4] == "pm")
    return words[: found.start()], time(hour, minute)
