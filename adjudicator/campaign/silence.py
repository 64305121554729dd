"""Telling those who wrote, but to no effect, from those who sent nothing."""

from collections.abc import Iterable

from adjudicator.campaign.campaign import Campaign


def writers(campaign: Campaign, step: int, names: Iterable[str]) -> list[str]:
    """Those of them who wrote during that step, whatever came of their words."""
    latest = campaign.ledger.submissions.latest(step)

    def wrote(name: str) -> bool:
        receipt = campaign.ledger.outbox.last(name, ["receipt"], before=step + 1)
        return name in latest or (receipt is not None and receipt.step == step)

    return sorted(filter(wrote, names))
