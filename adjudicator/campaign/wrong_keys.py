"""Repeated mail from a participant's address without their key, which may be someone guessing."""

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.frozen import frozen

REPEATED = 3


@frozen
class WrongKeys:
    player: str
    messages: list[int]
    """Their numbers, for as long as they are set aside."""


def reason(name: str, *, stated: bool) -> str:
    return f"It comes from the address of {name}, with {'the wrong key' if stated else 'no key'}."


def repeated(campaign: Campaign) -> list[WrongKeys]:
    aside, found = campaign.ledger.inbox.set_aside(), []
    for name in campaign.config.seats:
        reasons = reason(name, stated=True), reason(name, stated=False)
        numbers = [message.id for message in aside if message.reason in reasons]
        if len(numbers) >= REPEATED:
            found.append(WrongKeys(name, numbers))
    return found
