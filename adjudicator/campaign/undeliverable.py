"""The addresses whose letters the judge has given up sending."""

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.frozen import frozen
from adjudicator.core.names import shell_word
from adjudicator.ledger.outbox import Queued


@frozen
class Undeliverable:
    participant: str
    address: str
    error: str
    """The server's last answer."""
    remedy: str


def undeliverable(campaign: Campaign) -> list[Undeliverable]:
    latest = {letter.recipient: letter for letter in campaign.ledger.outbox.given_up()}
    return [
        Undeliverable(letter.participant, address, letter.error, _remedy(campaign, letter))
        for address, letter in latest.items()
    ]


def _remedy(campaign: Campaign, letter: Queued) -> str:
    name = letter.participant
    if name not in campaign.config.seats:
        return f"If its join was forged, `adjudicator seat leave {shell_word(name)}` strikes it."
    return (
        f"If the address is wrong, `adjudicator seat address {shell_word(name)} NEW` changes it, "
        f"and the letters follow. If it works again, use `adjudicator resend {shell_word(name)}`."
    )
