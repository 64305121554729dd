"""Battles that wait for a ruling which no referee can send by mail."""

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.setup import GM
from adjudicator.core.steps import Referral


def unattended(campaign: Campaign) -> list[Referral]:
    """Nobody outside the battle has an address, or its referee's has since been deleted."""
    config, position = campaign.config, campaign.position
    if not (position.step and position.step.referrals):
        return []
    gone = set(config.ruleset.awaited(position.state, campaign.documents())) - config.seats.keys()
    return [r for r in position.step.referrals if r.referee is None or r.referee in gone]


def for_the_gm(campaign: Campaign) -> list[Referral]:
    """Those too that were mailed to the GM, but none that a deputy has."""
    step, others = campaign.position.step, unattended(campaign)
    return [r for r in (step.referrals if step else ()) if r.referee == GM or r in others]


def accounts(campaign: Campaign) -> dict[str, list[str]]:
    """What the players wrote about each battle that the GM is to rule on. It is secret."""
    actions, state = campaign.config.ruleset.gm_actions(), campaign.position.state
    return {
        r.battle: [*actions.accounts(state, r.battle), *_late_reasons(campaign, r.battle)]
        for r in for_the_gm(campaign)
    }


def reason_kind(battle: str) -> str:
    """The kind of message under which the ledger keeps what is written once it is referred."""
    return f"reason, battle {battle}"


def _late_reasons(campaign: Campaign, battle: str) -> list[str]:
    rows = campaign.ledger.gm_messages.texts(campaign.position.record.id, reason_kind(battle))
    return [f'{writer} wrote: "{line}"' for writer, text in rows for line in text.splitlines()]
