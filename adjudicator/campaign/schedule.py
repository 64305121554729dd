"""The `schedule:` section: how long each step stays open."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from pydantic import AfterValidator, create_model

from adjudicator.core.names import Names, fold, quoted
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Pairs, is_blank
from adjudicator.documents.models import Entry, Reader

_UNITS = ("week", "day", "hour", "minute", "second")


@dataclass(frozen=True)
class Schedule:
    zone: ZoneInfo
    allowed: Mapping[str, timedelta]
    """The time for each thing that a step may ask for."""

    def deadline(self, asks_for: str, opened_at: datetime) -> datetime:
        """A length of a day or more ends on the hour, which people can remember."""
        length = self.allowed[asks_for]
        due = (opened_at + length).astimezone(self.zone)
        if length >= timedelta(days=1):
            hour = due.replace(minute=0, second=0, microsecond=0)
            due = hour if hour == due else hour.astimezone(UTC) + timedelta(hours=1)
        return due.astimezone(UTC)

    def spoken(self, moment: datetime) -> str:
        """`Friday 1 January 2027, 20:00 GMT`, in English whatever the machine's locale."""
        local = moment.astimezone(self.zone)
        return f"{local:%A} {local.day} {local:%B %Y, %H:%M %Z}"


def read_schedule(
    node: Node | None, defaults: Mapping[str, str], reader: Reader
) -> Schedule | None:
    lengths: dict[str, Any] = {
        key: (Annotated[str, AfterValidator(_length)], _length(text))
        for key, text in defaults.items()
    }
    model = create_model("Lengths", __base__=_ScheduleEntry, **lengths)
    entry = reader.read(Pairs(1, ()) if node is None or is_blank(node) else node, model)
    if entry is None:
        return None
    return Schedule(ZoneInfo(entry.timezone), {key: getattr(entry, key) for key in defaults})


def _length(text: str) -> timedelta:
    found = re.fullmatch(rf"([0-9]{{1,3}}) ?({'|'.join(_UNITS)})s?", fold(text))
    if not found or text.startswith("-"):
        raise Refusal(f'{quoted(text)} is not a length of time. Write it like "7 days".')
    return timedelta(**{f"{found[2]}s": int(found[1])})


def _zone(text: str) -> str:
    try:
        return ZoneInfo(text).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return Names.of('a time zone such as "Europe/London"', available_timezones()).find(text)


class _ScheduleEntry(Entry):
    aliases = {"time zone": "timezone"}

    timezone: Annotated[str, AfterValidator(_zone)] = "UTC"
