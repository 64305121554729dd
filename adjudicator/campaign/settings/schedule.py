"""The `schedule:` section: how long each step stays open, and how the late and silent fare."""

from collections.abc import Collection, Mapping
from datetime import datetime, timedelta
from functools import cache
from typing import Annotated, Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError, available_timezones

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, create_model

from adjudicator.campaign.codec import UnreadField
from adjudicator.campaign.settings import dates, deadlines, durations
from adjudicator.campaign.settings.deadlines import Weekly
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.tree import Node, Pairs, is_blank
from adjudicator.documents.models import Entry, Reader, one_of


def time_zone(text: str) -> str:
    """A city will do: `london`."""
    try:
        return ZoneInfo(text).key
    except (ZoneInfoNotFoundError, ValueError, OSError):
        zones = sorted(available_timezones(), key=len, reverse=True)
        cities = {zone.rpartition("/")[2]: zone for zone in zones}
        return Names('a time zone such as "Europe/London"', cities | {z: z for z in zones}).find(
            text
        )


def _turns(value: object) -> str:
    return str(value).lower().replace("never", "0").split(" ")[0]


_Length = Annotated[timedelta, BeforeValidator(lambda value: durations.length(str(value)))]
_Allowance = Annotated[str, PlainValidator(lambda value: durations.allowance(str(value)))]


class Policy(Entry):
    """Defaults are written as a GM would write them, because a campaign stores them so."""

    aliases = {"time zone": "timezone", "reminders": "reminder", "quiet period": "quiet"}

    timezone: Annotated[str, AfterValidator(time_zone)] = "UTC"
    reminder: tuple[_Length, ...] = Field(("1 day",), validate_default=True)
    """How long before the deadline those who have not sent are reminded."""
    grace: _Length = Field("none", validate_default=True)
    """How long after the deadline the judge still waits."""
    quiet: _Length = Field("none", validate_default=True)
    """How long after the last mail it waits, when all orders are in."""
    corrections: _Length = Field("12 hours", validate_default=True)
    """How long a player has to put a timely mail right, from when its receipt left."""
    newcomers: _Length = Field("2 days", validate_default=True)
    """The least time that someone who takes a seat has to answer."""
    late: Annotated[str, one_of(Names.of("a policy for late mail", ["accept", "refuse"]))] = (
        "accept"
    )
    bot_after: Annotated[int, Field(ge=0, le=100), BeforeValidator(_turns)] = 0
    """The turns missed in a row that hand a seat to a bot. 0 is never."""
    ends: Annotated[datetime, BeforeValidator(lambda v: dates.parse_date(str(v)))] | None = None


@frozen
class Schedule:
    policy: Policy
    allowed: Mapping[str, timedelta | Weekly]
    """The time for each thing that a step may ask for."""

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.policy.timezone)

    @property
    def ends(self) -> datetime | None:
        return self.policy.ends and self.policy.ends.replace(tzinfo=self.zone)

    def deadline(self, asks_for: str, opened_at: datetime) -> datetime:
        return deadlines.deadline(self.allowed[asks_for], opened_at, self.zone)

    def spoken(self, moment: datetime) -> str:
        """`Friday 1 January 2027, 20:00 GMT`."""
        local = moment.astimezone(self.zone)
        return f"{local:%A} {local.day} {local:%B %Y, %H:%M %Z}"


def read_schedule(
    node: Node | None, steps: Collection[str], defaults: Mapping[str, Any], reader: Reader
) -> Schedule | None:
    """`steps` are the things that a step may ask for."""
    model = _with_allowances(*steps)
    for key in defaults.keys() - model.model_fields.keys():
        raise UnreadField(f"schedule: {key}")
    entry = reader.read(Pairs(1, ()) if node is None or is_blank(node) else node, model, defaults)
    return Schedule(entry, {key: getattr(entry, key) for key in steps}) if entry else None


@cache
def _with_allowances(*steps: str) -> type[Policy]:
    allowed: dict[str, Any] = dict.fromkeys(steps, (_Allowance, ...))
    return create_model("Allowances", __base__=Policy, **allowed)
