"""The factions: one small class each, which the base rules ask."""

from adjudicator.core.names import Names
from adjudicator.rulesets.sectors.factions.black_templars import BlackTemplars
from adjudicator.rulesets.sectors.factions.blood_angels import BloodAngels
from adjudicator.rulesets.sectors.factions.chaos_daemons import ChaosDaemons
from adjudicator.rulesets.sectors.factions.chaos_space_marines import ChaosSpaceMarines
from adjudicator.rulesets.sectors.factions.dark_angels import DarkAngels
from adjudicator.rulesets.sectors.factions.dark_eldar import DarkEldar
from adjudicator.rulesets.sectors.factions.eldar import Eldar
from adjudicator.rulesets.sectors.factions.faction import Faction
from adjudicator.rulesets.sectors.factions.grey_knights import GreyKnights
from adjudicator.rulesets.sectors.factions.imperial_guard import ImperialGuard
from adjudicator.rulesets.sectors.factions.necrons import Necrons
from adjudicator.rulesets.sectors.factions.orks import Orks
from adjudicator.rulesets.sectors.factions.sisters_of_battle import SistersOfBattle
from adjudicator.rulesets.sectors.factions.space_marines import SpaceMarines
from adjudicator.rulesets.sectors.factions.tau_empire import TauEmpire
from adjudicator.rulesets.sectors.factions.tyranids import Tyranids
from adjudicator.rulesets.sectors.pieces import Player

__all__ = ["ALL", "FACTIONS", "Faction", "faction_of"]

ALL: tuple[Faction, ...] = (
    BlackTemplars(),
    BloodAngels(),
    ChaosDaemons(),
    ChaosSpaceMarines(),
    DarkAngels(),
    DarkEldar(),
    Eldar(),
    GreyKnights(),
    ImperialGuard(),
    Necrons(),
    Orks(),
    SistersOfBattle(),
    SpaceMarines(),
    TauEmpire(),
    Tyranids(),
)

FACTIONS = Names(
    "a faction",
    {one.name: one for one in ALL} | {name: one for one in ALL for name in one.other_names},
)


def faction_of(player: Player) -> Faction:
    """An official has the faction with no rules."""
    return FACTIONS.get(player.faction) or Faction()
