"""Parse dates, days of the week and times of day, as a GM writes them."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta

from adjudicator.core.names import quoted
from adjudicator.core.problems import Refusal

DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_CLOCK = re.compile(
    r",? ?(?:at )?\b(?:([0-9]{1,2})[:.h]([0-9]{2})|([0-9]{1,2})(?= ?[ap]m)) ?([ap]m)?$"
)


def parse_date(text: str) -> datetime:
    """A local date and time, with no zone. A date alone means the last minute of that day."""
    words, at = split_time(re.sub(r"(?<=[0-9])t(?=[0-9]{2}:)", " ", text.lower().strip()))
    parts = re.findall(r"[0-9]+(?=st|nd|rd|th|\b)|\b[a-z]{3,}", words)
    parts = [part for part in parts if weekday(part) is None]
    try:
        return datetime.combine(_date(parts), at or time(23, 59))
    except (ValueError, OverflowError):
        raise Refusal(
            f"{quoted(text)} is not a date, or could be either of two. "
            'Write it like "30 June 2027" or "2027-06-30".'
        ) from None


def parse_coming_day(text: str, today: date) -> tuple[date, time | None]:
    """A day near `today`, which needs no year and may be only a weekday, and any time of day."""
    words, at = split_time(re.sub(r"(?<=[0-9])t(?=[0-9]{2}:)", " ", text.lower().strip()))
    parts = re.findall(r"[0-9]+(?=st|nd|rd|th|\b)|(?<![0-9a-z])[a-z]+", words)
    parts = [part for part in parts if part not in ("the", "of", "on", "this")]
    days = [n for n in map(weekday, parts) if n is not None]
    parts = [part for part in parts if weekday(part) is None]
    if parts in (["today"], ["tonight"], ["tomorrow"]):
        return today + timedelta(days=parts == ["tomorrow"]), at
    if len(days) == 1 and parts == ["next"]:
        return today + timedelta(days=(days[0] - today.weekday()) % 7 or 7), at
    if len(days) == 1 and not parts:
        return today + timedelta(days=(days[0] - today.weekday()) % 7), at
    found = []
    for year in [[]] if parts[2:] else ([str(today.year + n)] for n in (-1, 0, 1)):
        with suppress(ValueError, OverflowError):
            found.append(_date([*parts, *year]))
    if not found:
        raise Refusal(f"{quoted(text)} is not a date, or could be either of two.")
    day = min(found, key=lambda day: abs(day - today))
    if any(named != day.weekday() for named in days):
        raise Refusal(f"{day.day} {day:%B %Y} is a {day:%A}, so {quoted(text)} could be either.")
    return day, at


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


def weekday(word: str) -> int | None:
    """Monday is 0."""
    return _abbreviated("wed" if word == "weds" else word, DAYS)


def _abbreviated(word: str, names: tuple[str, ...]) -> int | None:
    return next((n for n, name in enumerate(names) if word[2:] and name.startswith(word)), None)


def split_time(words: str) -> tuple[str, time | None]:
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
