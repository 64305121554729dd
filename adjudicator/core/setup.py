"""The parsed set-up files and the list of participants, from which a ruleset starts a campaign."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any

from adjudicator.core.frozen import frozen
from adjudicator.core.tree import Node

GM = "GM"
"""The name of the GM's seat."""


@frozen
class Official:
    """A participant who is not a player, such as the GM, though the same person may play."""

    name: str
    plays: str | None = None


@frozen
class Setup:
    files: Mapping[str, Node]
    """campaign.yaml and each of the ruleset's `files`, by path within the campaign folder."""
    officials: tuple[Official, ...] = ()
    """Who may be asked to rule, the GM first."""
    panel: tuple[Official, ...] = ()
    """Who is listed under `panel:`, by the names of their seats. Any step may ask them."""
    players: tuple[str, ...] = ()
    """Their names, sorted."""
    defaults: dict[str, Any] = field(default_factory=dict)
    """The ruleset's `Upgrades.defaults`, as they were when the campaign started."""
    accepted: bool = False
    """An edit that was sound when it was made. If play has since taken the land that it gives a
    newcomer, place them elsewhere, and do not refuse it."""
