"""List, accept and dismiss mail that was set aside."""

from dataclasses import dataclass

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.receive import Handled, act
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.mailroom.senders import seats_at, served_name
from adjudicator.campaign.mailroom.understanding import understand
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.ledger.inbox import SetAside
from adjudicator.mail.bodies import read_bodies
from adjudicator.mail.incoming import parse


@dataclass(frozen=True)
class Pending:
    set_aside: list[SetAside]
    bounces: list[SetAside]


def pending(campaign: Campaign) -> Pending:
    return Pending(campaign.ledger.inbox.set_aside(), campaign.ledger.inbox.bounces())


def dismiss(campaign: Campaign, number: int) -> None:
    mail = pending(campaign)
    campaign.ledger.inbox.dismiss(_numbered([*mail.set_aside, *mail.bounces], number))


def accept(campaign: Campaign, number: int, sender: str | None) -> Handled:
    """Read a message as if its address and key were right. Its lateness is forgiven too."""
    inbox = campaign.ledger.inbox
    received = inbox.get(_numbered(inbox.set_aside(), number).id)
    message = parse(received.raw)
    names = [served_name(campaign, sender)] if sender else seats_at(campaign, message.sender)
    if not names:
        raise JudgeError(f"Say whose message it is: `aside accept {number} --as NAME`.")
    order_files.record(campaign)
    try:
        understood = understand(campaign, names[0], read_bodies(received.raw, received.size))
    except Refusal as refusal:
        raise JudgeError(f"Message {number} cannot be read. {refusal.reason}") from None
    with campaign.ledger.transaction():
        handled = act(Answers(campaign, names[0], message), understood, received)
        inbox.settle(received.id, handled.fate, message.sender, handled.reason)
    order_files.refresh(campaign)
    return handled


def _numbered(messages: list[SetAside], number: int) -> SetAside:
    for message in messages:
        if message.id == number:
            return message
    raise JudgeError(f"No message {number} is set aside. `aside` lists those that are.")
