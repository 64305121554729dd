"""`panel:` lists people whom a ruleset may ask for a decision, whether or not they play."""

from collections.abc import Sequence
from typing import Any

from pydantic import model_validator

from adjudicator.campaign.settings.seats import Seat, officials
from adjudicator.core.names import Names, quoted, slug
from adjudicator.core.problems import Refusal
from adjudicator.core.setup import Official
from adjudicator.documents.models import LONGEST_NAME, Entry, Name, Reader
from adjudicator.mail.account import Address

EVERYONE = "everyone"


class PanelEntry(Entry):
    """An address, with a name if need be. A name alone is a seat's, or `everyone` for all."""

    shorthand = "name"

    name: Name | None = None
    email: Address | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_address(cls, data: Any) -> Any:
        if isinstance(data, dict) and "email" not in data and "@" in str(data.get("name")):
            return data | {"name": None, "email": data["name"]}
        return data


def panel_seats(
    entries: Sequence[PanelEntry], seats: Sequence[Seat], judge: str | None, reader: Reader
) -> tuple[tuple[Official, ...], list[Seat]]:
    """The panel's members, and a seat for each who has none. One person has one vote and key."""
    plays = {official.name: official.plays for official in officials(seats)}
    known, members = sorted(seats, key=lambda seat: (not seat.playing, seat.name)), set[Official]()
    for entry in entries:
        try:
            meant = _seats_meant(entry, known, judge)
        except Refusal as refusal:
            reader.complain(refusal.reason, entry.line())
            continue
        known += [seat for seat in meant if seat not in known]
        for seat in meant:
            player = seat.name if seat.playing else plays.get(seat.name)
            members.add(Official(player or seat.name, player))
    return tuple(sorted(members, key=lambda member: member.name)), known[len(seats) :]


def _seats_meant(entry: PanelEntry, known: Sequence[Seat], judge: str | None) -> list[Seat]:
    address = entry.email
    if address is None:
        names = {seat.name: [seat] for seat in known} | {EVERYONE: list(known)}
        return Names("an address, or anyone in this campaign", names).find(entry.name or "")
    if address == judge:
        raise Refusal(f"{judge} is the judge's own mailbox. Give this member another address.")
    if seated := [seat for seat in known if address in seat.addresses]:
        return seated[:1]
    name = f"{entry.name or address.partition('@')[0][:LONGEST_NAME]} (panel)"
    if any(slug(seat.name) == slug(name) for seat in known):
        raise Refusal(
            f"Two people would be called {quoted(name)}. Write this one as "
            f'"- {{name: NAME, email: {address}}}", with a name of their own.'
        )
    return [Seat(name, (address,), playing=False)]
