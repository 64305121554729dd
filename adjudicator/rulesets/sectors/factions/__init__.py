"""The factions: each is an entry of factions.yaml, which the base rules ask."""

from adjudicator.core.names import Names
from adjudicator.documents.package_data import read_data
from adjudicator.rulesets.sectors.factions.faction import Faction
from adjudicator.rulesets.sectors.pieces import Player

__all__ = ["ALL", "FACTIONS", "Faction", "faction_of"]

ALL = read_data(__package__, "factions.yaml", tuple[Faction, ...])

FACTIONS = Names(
    "a faction",
    {one.name: one for one in ALL} | {name: one for one in ALL for name in one.other_names},
)


def faction_of(player: Player) -> Faction:
    """An official has the faction with no rules."""
    return FACTIONS.get(player.faction) or Faction()
