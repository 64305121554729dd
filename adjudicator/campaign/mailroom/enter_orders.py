"""`enter`: record orders that a player gave the GM by other means than mail."""

from dataclasses import dataclass

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.receive import act
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.mailroom.senders import served_name
from adjudicator.campaign.mailroom.understanding import understand
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.documents.text import decode, refuse_oversize
from adjudicator.mail.bodies import Bodies


@dataclass(frozen=True)
class Entered:
    player: str
    accepted: bool
    problem_lines: list[int | None]
    """Only the player is told what the problems are, since they quote the orders."""


def enter(campaign: Campaign, player: str, data: bytes) -> Entered:
    """Like a mail from that player, but with no need of a key, and never too late."""
    name = served_name(campaign, player)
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
