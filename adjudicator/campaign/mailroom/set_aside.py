"""The GM's hand in the mail: what was set aside, and orders that came by other means."""

from dataclasses import dataclass

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.receive import Handled, act
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.mailroom.senders import seats_at, served
from adjudicator.campaign.mailroom.understanding import understand
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.documents.text import decode, refuse_oversize
from adjudicator.ledger.inbox import SetAside
from adjudicator.mail.bodies import Bodies, read_bodies
from adjudicator.mail.incoming import parse


@dataclass(frozen=True)
class Pending:
    set_aside: list[SetAside]
    bounces: list[SetAside]


@dataclass(frozen=True)
class Entered:
    player: str
    accepted: bool
    problem_lines: list[int | None]
    """Only the player is told what the problems are, since they quote the orders."""


def postbag(campaign: Campaign) -> Pending:
    return Pending(campaign.ledger.inbox.set_aside(), campaign.ledger.inbox.bounces())


def dismiss(campaign: Campaign, number: int) -> None:
    bag = postbag(campaign)
    campaign.ledger.inbox.dismiss(_numbered([*bag.set_aside, *bag.bounces], number))


def accept(campaign: Campaign, number: int, sender: str | None) -> Handled:
    """Read a message as if its address and key were right. Its lateness is forgiven too."""
    inbox = campaign.ledger.inbox
    received = inbox.get(_numbered(inbox.set_aside(), number).id)
    message = parse(received.raw)
    names = [_served(campaign, sender)] if sender else seats_at(campaign, message.sender)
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


def enter(campaign: Campaign, player: str, data: bytes) -> Entered:
    """Like a mail from that player, but with no need of a key, and never too late."""
    name = _served(campaign, player)
    campaign.open_step()
    order_files.record(campaign)
    try:
        refuse_oversize(text := decode(data))
        understood = understand(campaign, name, Bodies([text]))
    except Refusal as refusal:
        raise JudgeError(refusal.reason) from None
    reading, requests = understood.reading, understood.found.requests
    if understood.idle and not requests:
        raise JudgeError("There are no orders here. Begin each with its kind and a colon.")
    if reading.misdirected and reading.unread:
        raise JudgeError(f"Nothing was entered for {name}. {reading.unread[0].message}")
    with campaign.ledger.transaction():
        act(Answers(campaign, name, None), understood, None)
    order_files.refresh(campaign)
    accepted = reading.document is not None and not requests.commands.get("check")
    return Entered(name, accepted, [problem.line for problem in reading.problems])


def _served(campaign: Campaign, text: str) -> str:
    name = campaign.seat_named(text)
    if name not in served(campaign):
        raise JudgeError(f"{name} is not in the campaign at present.")
    return name


def _numbered(messages: list[SetAside], number: int) -> SetAside:
    for message in messages:
        if message.id == number:
            return message
    raise JudgeError(f"No message {number} is set aside. `aside` lists those that are.")
