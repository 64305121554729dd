"""Noticing edits to the set-up files of a campaign that is under way.

Names, addresses, keys, the schedule and the mail account are read afresh on
each run. The rules, the map and the starting position are the ledger's.
"""

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.config import Config, parse_config


def first_config(campaign: Campaign) -> Config:
    return parse_config(campaign.ledger.history.settings(1).__getitem__)


def ignored_edits(campaign: Campaign) -> list[str]:
    """A warning if the files now describe another game. Raises BadFiles if they describe none."""
    if campaign.ledger.history.settings(1) == campaign.config.texts:
        return []

    def game(config: Config) -> tuple[str | None, str]:
        state, _ = config.ruleset.start(config.setup, campaign.dice(None))
        return config.seed, codec.encode(state)

    if game(first_config(campaign)) == game(campaign.config):
        return []
    return [
        "The seed, rules, map or starting position in state/ have been edited since the campaign "
        "began. It goes on with those that it began with: undo the edit, or start a new campaign."
    ]
