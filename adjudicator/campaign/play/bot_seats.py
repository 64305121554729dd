"""Hand absent players' seats to bots and back, and submit the bots' orders."""

from itertools import groupby, islice

from adjudicator.campaign import codec, step_readiness
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing.notices import announce
from adjudicator.campaign.sandbox import Sandbox
from adjudicator.core.dice import Dice, derive
from adjudicator.core.steps import Step
from adjudicator.documents.forms import as_text
from adjudicator.ledger.seats import Holder


def hand_to_bot(campaign: Campaign, name: str, *, missed: int = 0, reason: str = "") -> None:
    campaign.ledger.seats.hand_to(name, Holder.BOT)
    announce(campaign, "seat_to_bot", player=name, missed=missed, reason=reason)


def hand_back(campaign: Campaign, name: str) -> None:
    campaign.ledger.seats.hand_back(name)
    announce(campaign, "seat_returned", player=name)


def return_reclaimed_seats(campaign: Campaign) -> None:
    """A player takes their seat back by sending orders."""
    with campaign.ledger.transaction():
        for name in campaign.ledger.seats.reclaimed():
            hand_back(campaign, name)


def active_bots(campaign: Campaign) -> list[str]:
    """The bots of the open step. A correction keeps what was sent, or not sent, the first time."""
    if step_readiness.under_correction(campaign):
        return []
    participants = campaign.open_step().participants
    return [name for name in campaign.ledger.seats.held(Holder.BOT) if name in participants]


def submit_orders(campaign: Campaign, step: Step) -> None:
    """Bots write at the last moment, so that a returning player never amends a bot's orders."""
    position, ruleset = campaign.position, campaign.config.ruleset
    game = Sandbox(ruleset, position.state, campaign.documents())
    for name in active_bots(campaign):
        if name in game.awaited:
            dice = Dice(derive(campaign.secret, f"bot/{step.turn}/{step.name}/{name}"))
            typed = as_text(ruleset.bot(game.view(name), dice))
            game.submit(name, typed)
            campaign.ledger.submissions.add(
                position.record.id,
                name,
                message=None,
                arrived_at=campaign.clock(),
                typed=typed,
                document=codec.encode_document(game.documents[name]),
                unsettled=False,
                by_bot=True,
            )


def replace_absentees(campaign: Campaign) -> None:
    """As a turn opens, give a bot each seat from which no orders came in the last few."""
    ledger, step = campaign.ledger, campaign.position.step
    allowed = campaign.config.schedule.policy.bot_after
    if not (allowed and step and campaign.position.opens_turn):
        return
    played = (record for record in ledger.history.newest_first() if record.turn != step.turn)
    turns = [list(steps) for _, steps in islice(groupby(played, lambda r: r.turn), allowed)]
    if len(turns) < allowed:
        return
    latest = (ledger.submissions.latest(record.id) for turn in turns for record in turn)
    heard = {name for rows in latest for name, row in rows.items() if row.document is not None}
    ruleset = campaign.config.ruleset
    first = ruleset.step(campaign.decode_state(turns[-1][-1].state))
    for name in sorted(set(step.participants) - heard - set(ledger.seats.held(Holder.BOT))):
        if first and name in first.participants and name in campaign.players:
            hand_to_bot(campaign, name, missed=allowed)
