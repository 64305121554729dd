"""Keep keys out of the words that the judge passes on or publishes."""

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.problems import Refusal
from adjudicator.documents.keys import KEY_IS_SECRET, holds_key, remove_keys


def without_keys(campaign: Campaign, text: str) -> str:
    """The text without the key of any seat or joiner, however it is spaced or capitalised."""
    joiners = campaign.ledger.joiners.all() if campaign.config.inviting else []
    keys = [*map(campaign.key, campaign.config.seats), *(joiner.key for joiner in joiners)]
    return remove_keys(text, keys)


def refuse_own_key(campaign: Campaign, writer: str, text: str) -> None:
    """Or that of any other seat at the writer's address."""
    own = campaign.config.seats[writer].addresses
    keys = (campaign.key(s.name) for s in campaign.config.seats.values() if {*own} & {*s.addresses})
    if any(holds_key(text, key) for key in keys):
        raise Refusal(KEY_IS_SECRET)
