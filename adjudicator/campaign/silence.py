"""Telling those who wrote, but to no effect, from those who sent nothing."""

from collections.abc import Iterable
from typing import Any

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.orders import Documents


def silent(campaign: Campaign, state: Any, documents: Documents) -> list[str]:
    """Who sent nothing that came into force, unless their battles were settled without them."""
    ruleset = campaign.config.ruleset
    step = ruleset.step(state)
    assert step
    awaited = ruleset.awaited(state, documents) if step.battles else step.participants
    return [name for name in step.silent(documents) if name in awaited]


def writers(campaign: Campaign, step: int, names: Iterable[str]) -> list[str]:
    """Those of them who wrote during that step, whatever came of their words."""
    latest = campaign.ledger.submissions.latest(step)

    def wrote(name: str) -> bool:
        receipt = campaign.ledger.outbox.last(name, ["receipt"], before=step + 1)
        return name in latest or (receipt is not None and receipt.step == step)

    return sorted(filter(wrote, names))
