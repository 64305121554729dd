"""Parse the time that a step is allowed, such as `7 days` or `Sunday 20:00`."""

import re
from datetime import timedelta

from adjudicator.campaign.settings.dates import split_time, weekday
from adjudicator.campaign.settings.deadlines import Weekly
from adjudicator.core.names import fold, quoted
from adjudicator.core.problems import Refusal

_UNITS = {"w": "weeks", "d": "days", "h": "hours", "m": "minutes", "s": "seconds"}
_UNIT = "w(?:eeks?|ks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:inutes?|ins?)|s(?:econds?|ecs?)?"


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
    words, at = split_time(re.sub(r"^(?:every|on) ", "", fold(text)))
    if (day := weekday(words.removesuffix("s"))) is not None:
        if at is None:
            raise Refusal(f'{quoted(text)} needs an hour. Write it like "Sunday 20:00".')
        return Weekly(day, at)
    try:
        return length(text)
    except Refusal:
        raise Refusal(
            f'{quoted(text)} is not a time allowed. Write it like "7 days" or "Sunday 20:00".'
        ) from None
