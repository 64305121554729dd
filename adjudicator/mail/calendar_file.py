"""An iCalendar (.ics) file with one event, to attach to a letter."""

from datetime import date, datetime, timedelta

from adjudicator.core.frozen import frozen

GAME_LENGTH = timedelta(hours=3)


@frozen
class Appointment:
    uid: str
    revision: int
    """A calendar replaces an event with a later revision that has the same `uid`."""
    title: str
    description: str
    location: str
    start: datetime | date
    """A moment in UTC, which each calendar shows in its own zone, or a whole day."""


def calendar_file(appointment: Appointment, now: datetime) -> bytes:
    from icalendar import Calendar, Event

    start = appointment.start
    fields = {
        "uid": appointment.uid,
        "sequence": appointment.revision,
        "dtstamp": now,
        "dtstart": start,
        "dtend": start + (GAME_LENGTH if isinstance(start, datetime) else timedelta(days=1)),
        "summary": appointment.title,
        "description": appointment.description,
        "location": appointment.location,
    }
    event = Event()
    for name, value in fields.items():
        if value:
            event.add(name, value)
    calendar = Calendar(prodid="-//adjudicator//EN", version="2.0", method="PUBLISH")
    calendar.add_component(event)
    return bytes(calendar.to_ical())
