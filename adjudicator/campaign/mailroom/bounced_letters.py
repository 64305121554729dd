"""Record a bounce against the participant whose letter came back."""

from adjudicator.campaign.campaign import Campaign
from adjudicator.ledger.inbox import Fate, Handled, Received
from adjudicator.mail.bodies import read_bodies
from adjudicator.mail.bounces import read_bounce
from adjudicator.mail.incoming import Incoming


def handle_bounce(campaign: Campaign, received: Received, message: Incoming) -> Handled:
    owners = {at: seat.name for seat in campaign.config.seats.values() for at in seat.addresses}
    if campaign.config.inviting:
        owners |= {joiner.address: joiner.name for joiner in campaign.ledger.joiners.all()}
    bodies = read_bodies(received.raw, received.size)
    bounce = read_bounce(received.raw, message.subject, bodies.failed, bodies.plain, owners)
    if bounce is None:
        return Handled(Fate.IGNORED, message.sender, "It is automatic mail from a mail server.")
    why = f" (status {bounce.status})" if bounce.status else ""
    reason = f"A letter to {owners[bounce.address]} came back{why}."
    return Handled(Fate.BOUNCED, bounce.address, reason)
