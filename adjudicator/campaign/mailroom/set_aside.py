"""List, accept and dismiss mail that was set aside."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.joining.joiners import joiner_named
from adjudicator.campaign.mailroom import joins, trial_run
from adjudicator.campaign.mailroom.read_mail import (
    LARGE_BYTES,
    NOT_THE_MAILS_FAULT,
    UNREADABLE,
    fault,
)
from adjudicator.campaign.mailroom.read_message import understand
from adjudicator.campaign.mailroom.receive import act
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.mailroom.senders import read_headers, seats_at, served_name
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import JudgeError
from adjudicator.ledger.inbox import Handled, Received, SetAside
from adjudicator.mail.addresses import mailbox_of
from adjudicator.mail.bodies import read_bodies


@frozen
class Pending:
    set_aside: list[SetAside]
    bounces: list[SetAside]


def pending(campaign: Campaign) -> Pending:
    return Pending(campaign.ledger.inbox.set_aside(), campaign.ledger.inbox.bounces())


def dismiss(campaign: Campaign, chosen: Sequence[int | range], sender: str | None) -> list[int]:
    """Returns their numbers. A range takes what it finds, and with nothing chosen, all are.

    `sender` narrows the choice to an address, or to those of a participant.
    """
    mail = pending(campaign)
    listed = [*mail.set_aside, *mail.bounces]
    numbers = {_numbered(listed, number).id for number in chosen if isinstance(number, int)}
    spans = [span for span in chosen if isinstance(span, range)]
    if chosen:
        listed = [m for m in listed if m.id in numbers or any(m.id in span for span in spans)]
    if sender is not None:
        seats = campaign.config.seats
        addresses = [sender] if "@" in sender else seats[campaign.seat_named(sender)].addresses
        listed = [m for m in listed if mailbox_of(m.sender) in map(mailbox_of, addresses)]
    if not listed:
        raise JudgeError("No such message is set aside. `aside` lists those that are.")
    with campaign.ledger.transaction():
        for message in listed:
            campaign.ledger.inbox.dismiss(message)
    return sorted(message.id for message in listed)


def oldest_first(campaign: Campaign, numbers: Sequence[int]) -> list[int]:
    """The order to accept them in, so that later orders stand. Raises JudgeError at a wrong one."""
    listed = campaign.ledger.inbox.set_aside()
    return sorted({_numbered(listed, number).id for number in numbers})


def accept(campaign: Campaign, number: int, sender: str | None) -> Handled:
    """Read a message as if its address and key were right. Its lateness is forgiven too."""
    inbox = campaign.ledger.inbox
    aside = _numbered(inbox.set_aside(), number)
    received = inbox.get(aside.id)
    name = _whose(campaign, aside, sender)
    order_files.record(campaign)
    suspect = aside.reason.startswith(UNREADABLE) or len(received.raw) > LARGE_BYTES
    if suspect and not trial_run.survives(campaign, _read_as, name, received):
        raise JudgeError(f"Message {number} cannot be read. {UNREADABLE}")
    handled = _read_as(campaign, name, received)
    order_files.refresh(campaign)
    return handled


def _whose(campaign: Campaign, aside: SetAside, stated: str | None) -> str:
    """A participant's name or, before `begin`, the address of one who has joined or would."""
    if campaign.config.inviting:
        return joiner_named(campaign, stated).address if stated else aside.sender
    names = [served_name(campaign, stated)] if stated else seats_at(campaign, aside.sender)
    if not names:
        raise JudgeError(f"Say whose message it is: `aside accept {aside.id} --as NAME`.")
    return names[0]


def _read_as(campaign: Campaign, name: str, received: Received) -> Handled:
    with campaign.ledger.transaction():
        try:
            message = read_headers(campaign, received.raw)
            if campaign.config.inviting:
                handled = joins.accept_join(campaign, received, replace(message, sender=name))
            else:
                bodies = read_bodies(received.raw, received.size)
                understood = understand(campaign, name, bodies, message.in_reply_to)
                handled = act(Answers(campaign, name, message, received), understood)
        except NOT_THE_MAILS_FAULT:
            raise
        except Exception as error:
            raise JudgeError(f"Message {received.id} cannot be read. {fault(error)}") from None
        campaign.ledger.inbox.settle(received.id, handled.fate, message.sender, handled.reason)
    return handled


def _numbered(messages: list[SetAside], number: int) -> SetAside:
    for message in messages:
        if message.id == number:
            return message
    raise JudgeError(f"No message {number} is set aside. `aside` lists those that are.")
