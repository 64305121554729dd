"""Which keys of campaign.yaml are the judge's, and which are left to the ruleset."""

from typing import ClassVar

from adjudicator.documents.models import Entry, Name


class CampaignEntry(Entry):
    """The top of campaign.yaml, as a ruleset sees it. Subclass it to add keys."""

    others_keys: ClassVar[tuple[str, ...]] = (
        *("name", "ruleset", "seed", "gm", "gm_plays", "deputy", "deputy_plays"),
        *("schedule", "mail", "site", "invitation", "players", "house_rules"),
    )
    """A ruleset that asks anything of `Setup.panel` adds "panel" to these."""


class PlayerEntry(Entry):
    """One of `players:`, as a ruleset sees it. Subclass it to add keys."""

    others_keys = ("player", "email", "key")

    name: Name
