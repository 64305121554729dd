"""Knowing a participant by a registered address together with their key."""

from collections.abc import Mapping
from dataclasses import replace

from adjudicator.campaign import wrong_keys
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing.letters import was_sent_to
from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold
from adjudicator.core.problems import JudgeError
from adjudicator.documents.keys import offers_key
from adjudicator.documents.text import plain_lines
from adjudicator.documents.vocabulary import labelled
from adjudicator.mail.addresses import mailbox_of
from adjudicator.mail.bodies import Bodies
from adjudicator.mail.incoming import Incoming, parse


@frozen
class Unknown:
    reason: str


def read_headers(campaign: Campaign, raw: bytes) -> Incoming:
    """The sender's address is spelt as campaign.yaml has it, if it is there in any spelling."""
    known = [address for seat in campaign.config.seats.values() for address in seat.addresses]
    message, account = parse(raw, people=known), campaign.config.mail
    if message.sender in known or (account and message.sender == account.address):
        return message
    same = (address for address in known if mailbox_of(address) == mailbox_of(message.sender))
    return replace(message, sender=next(same, message.sender))


def served(campaign: Campaign) -> list[str]:
    """Officials, and players who have not left."""
    players = campaign.players
    return [s.name for s in campaign.config.seats.values() if not s.playing or s.name in players]


def seats_at(campaign: Campaign, address: str) -> list[str]:
    """One person may hold two seats, as a GM who plays does. The likelier sender comes first."""
    seats, step = campaign.config.seats, campaign.position.step
    names = _holders(campaign, address)
    present = served(campaign) if names else []
    return sorted(
        (name for name in names if name in present),
        key=lambda name: (
            address not in seats[name].addresses,
            not step or name not in step.participants,
            not seats[name].playing,
        ),
    )


def _holders(campaign: Campaign, address: str) -> list[str]:
    seats, mailbox = campaign.config.seats.values(), mailbox_of(address)
    return [seat.name for seat in seats if mailbox in map(mailbox_of, seat.addresses)]


def stranger(campaign: Campaign, address: str) -> Unknown:
    if names := _holders(campaign, address):
        return Unknown(f"It comes from {names[0]}, who is not in the campaign at present.")
    return Unknown("The address is no player's.")


def identify(
    campaign: Campaign, address: str, bodies: Bodies, in_reply_to: str | None = None
) -> str | Unknown:
    """A `key:` line decides. Without one, the key may be elsewhere, such as in a quoted form.

    Failing that, it is enough to reply to a letter of one's own, whose Message-ID nobody can guess.
    """
    names = seats_at(campaign, address)
    if not names:
        return stranger(campaign, address)
    name, stated = owner_of_key({name: campaign.key(name) for name in names}, bodies)
    if in_reply_to and not (name or stated):
        name = next((one for one in names if was_sent_to(campaign, one, in_reply_to)), None)
    return name or Unknown(wrong_keys.reason(names[0], stated=stated))


def owner_of_key(keys: Mapping[str, str], bodies: Bodies) -> tuple[str | None, bool]:
    """The first of these whose key the mail has, and whether it has a `key:` line."""
    typed = [*(text for _, text in bodies.attached), bodies.plain]
    for texts in typed, bodies.texts():  # The HTML is slow to convert, and seldom needed.
        read = list(texts)
        stated = next(filter(None, map(_stated_key, read)), None)
        offered = f"key: {stated}" if stated else "\n".join(read)
        for name, key in keys.items():
            if offers_key(offered, key):
                return name, bool(stated)
        if stated:
            break
    return None, bool(stated)


def _stated_key(text: str) -> str | None:
    pairs = filter(None, map(labelled, plain_lines(text)))
    return next((value for label, value in pairs if value and fold(label) == "key"), None)


def served_name(campaign: Campaign, text: str) -> str:
    name = campaign.seat_named(text)
    if name not in served(campaign):
        raise JudgeError(f"{name} is not in the campaign at present.")
    return name
