"""`panel:` lists people whom a ruleset may ask for a decision, whether or not they play."""

from collections.abc import Sequence

from adjudicator.campaign.seats import Seat, officials
from adjudicator.core.names import quoted, slug
from adjudicator.core.ruleset import Official
from adjudicator.documents.models import LONGEST_NAME, Entry, Name, Reader
from adjudicator.mail.account import Address


class PanelEntry(Entry):
    shorthand = "email"

    email: Address
    name: Name | None = None

    @property
    def seat_name(self) -> str:
        return f"{self.name or self.email.partition('@')[0][:LONGEST_NAME]} (panel)"


def panel_seats(
    entries: Sequence[PanelEntry], seats: Sequence[Seat], judge: str | None, reader: Reader
) -> tuple[tuple[Official, ...], list[Seat]]:
    """The panel's members, and a seat for each who has none. Nobody needs a second key."""
    members, guests = dict[str, Official](), list[Seat]()
    plays = {official.name: official.plays for official in officials(seats)}
    for entry in entries:
        known = sorted((*seats, *guests), key=lambda seat: (not seat.playing, seat.name))
        seat = next((seat for seat in known if entry.email in seat.addresses), None)
        if fault := _fault(entry, seat, known, members, judge):
            reader.complain(fault, entry.line())
            continue
        if seat is None:
            guests.append(seat := Seat(entry.seat_name, (entry.email,), playing=False))
        members[seat.name] = Official(
            seat.name, seat.name if seat.playing else plays.get(seat.name)
        )
    return tuple(members[name] for name in sorted(members)), guests


def _fault(
    entry: PanelEntry,
    seat: Seat | None,
    known: Sequence[Seat],
    members: dict[str, Official],
    judge: str | None,
) -> str | None:
    if entry.email == judge:
        return f"{judge} is the judge's own mailbox. Give this member an address of their own."
    if seat and seat.name in members:
        return f"{entry.email} is on the panel twice. Keep one."
    if seat is None and any(slug(other.name) == slug(entry.seat_name) for other in known):
        return (
            f"Two people would be called {quoted(entry.seat_name)}. Write this one as "
            f'"- {{name: NAME, email: {entry.email}}}", with a name of their own.'
        )
    return None
