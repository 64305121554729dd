"""Which keys of campaign.yaml are the judge's, and which are left to the ruleset."""

from adjudicator.documents.models import Entry, Name


class CampaignEntry(Entry):
    """The top of campaign.yaml, as a ruleset sees it. Subclass it to add keys."""

    others_keys = ("name", "ruleset", "seed", "gm", "deputy", "schedule", "mail", "players")


class PlayerEntry(Entry):
    """One of `players:`, as a ruleset sees it. Subclass it to add keys."""

    others_keys = ("email", "key")

    name: Name
