"""Tell the GM of trouble with the mail. templates/to_gm/mail_trouble.j2 words each kind."""

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing import letters
from adjudicator.campaign.settings.seats import DEPUTY
from adjudicator.core.setup import GM


def tell_gm(campaign: Campaign, trouble: str, *, avoiding: str = "", **details: str) -> None:
    """The deputy is told instead if there is no GM, or the GM's is the address to avoid."""
    seats = campaign.config.seats
    for name in GM, DEPUTY:
        if name in seats and seats[name].addresses[0] != avoiding:
            letters.post(campaign, "to_gm/mail_trouble", name, {"trouble": trouble, **details})
            return
