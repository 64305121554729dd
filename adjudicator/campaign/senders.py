"""Knowing a participant by a registered address together with their key."""

from dataclasses import dataclass

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.names import fold
from adjudicator.documents.sections import Sections
from adjudicator.mail.incoming import Incoming


@dataclass(frozen=True)
class Unknown:
    reason: str
    claimed: str | None = None
    """The participant whose address it came from, who should hear that it did not count."""


def identify(campaign: Campaign, message: Incoming, sections: Sections) -> str | Unknown:
    """A `key:` line decides. Without one, the key may be anywhere, such as in a quoted form."""
    seats = [s for s in campaign.config.seats.values() if message.sender in s.addresses]
    if not seats:
        return Unknown("The address is no player's.")
    stated = sections.last("key")
    text = fold(str(stated) if stated else message.text)
    step = campaign.position.step
    # One person may hold two seats, as a GM who plays does.
    seats.sort(key=lambda seat: (not step or seat.name not in step.participants, not seat.playing))
    for seat in seats:
        key = fold(campaign.key(seat.name))
        if key == text if stated else key in text:
            return seat.name
    fault = "the wrong key" if stated else "no key"
    return Unknown(f"It comes from the address of {seats[0].name}, with {fault}.", seats[0].name)
