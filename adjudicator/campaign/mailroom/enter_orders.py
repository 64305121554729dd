"""`enter`: record orders that a player gave the GM by other means than mail."""

from adjudicator.campaign import order_files
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.read_message import understand_text
from adjudicator.campaign.mailroom.receive import act
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.mailroom.senders import served_name
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.documents.text import decode, refuse_oversize


@frozen
class Entered:
    player: str
    accepted: bool
    problem_lines: list[int | None]
    """Only the player is told what the problems are, since they quote the orders."""
    proposals: int
    unread_lines: list[int]


def enter(campaign: Campaign, player: str, data: bytes) -> Entered:
    """Like a mail from that player, but with no need of a key, and never too late."""
    name = served_name(campaign, player)
    campaign.open_step()
    order_files.record(campaign)
    try:
        refuse_oversize(text := decode(data))
        understood = understand_text(campaign, name, text)
    except Refusal as refusal:
        raise JudgeError(refusal.reason) from None
    outcome = understood.outcome
    if outcome.is_idle and not outcome.commands:
        raise JudgeError("No orders could be read here. `check` shows how a file is understood.")
    if understood.reading.misdirected and outcome.malformed:
        raise JudgeError(f"Nothing was entered for {name}. {outcome.malformed[0].message}")
    with campaign.ledger.transaction():
        act(Answers(campaign, name, None), understood)
    order_files.refresh(campaign)
    accepted = outcome.document is not None and not understood.is_trial
    lines = [problem.line for problem in outcome.problems]
    return Entered(name, accepted, lines, len(outcome.proposals), [v.line for v in outcome.unread])
