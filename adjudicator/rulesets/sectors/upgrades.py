"""The defaults that a campaign stores, and the rules corrected since release 0.1.0."""

from typing import Any

from adjudicator.core.upgrades import Correction, Rerun, Upgrades
from adjudicator.documents.defaults import defaults_of, first_defaults
from adjudicator.rulesets.common.table.corrections import NO_REFEREE, SLOW_MUSTER, UNDISPUTED_LOSSES
from adjudicator.rulesets.sectors.settings import Rules


def _assaults(rerun: Rerun) -> list[dict[str, Any]]:
    return [event for event in rerun.recorded if event.get("assault")]


def _won_at_all_costs(rerun: Rerun) -> bool:
    destroyed = {
        (event["battle"], event["player"], event["army"])
        for event in rerun.recorded
        if event["kind"] == "army_destroyed"
    }
    return any(
        battle["outcome"]["winner"] == 0
        and all(
            (battle["number"], battle["sides"][0][0], force["army"]) in destroyed
            for force in battle["armies"][0]["forces"]
        )
        for battle in _assaults(rerun)
        if battle["kind"] == "battle_fought"
    )


def _shared_wraithguard(rerun: Rerun) -> bool:
    """A battle that is only called does not list its armies, so any two that the Eldar have do."""
    for battle in _assaults(rerun):
        player = rerun.state.players[battle["sides"][1][0]]
        raised = [e for e in rerun.recorded if e["kind"] == "army_raised"]
        armies = [*player.armies, *(e["army"] for e in raised if e["player"] == player.name)]
        forces = battle["armies"][1]["forces"] if "armies" in battle else armies
        if rerun.state.factions[player.faction].wraithguard and forces[1:]:
            return True
    return False


def _barred_by_builders(rerun: Rerun) -> bool:
    """A first step was refused as it was ordered, so only a second one or a Waaagh was played."""
    sites = {army.at for army in rerun.state.armies if army.works} if rerun.state else set()
    bars = [str(event.get("why") or event.get("reason")) for event in rerun.recorded]
    return any(bar.endswith(f"already stands in {site}.") for bar in bars for site in sites)


# Each changes who holds a tile or how a battle goes, and so all that follows in the season.
_THE_REST = ("state", "events", "sequence")
CORRECTIONS: list[Correction] = [
    NO_REFEREE,
    UNDISPUTED_LOSSES,
    SLOW_MUSTER,
    Correction(
        "An attacker who wins takes the tile, even if destroyed", _won_at_all_costs, _THE_REST
    ),
    Correction("Each defending Eldar army has five Wraithguard", _shared_wraithguard, _THE_REST),
    Correction(
        "An army that fortifies an unowned tile can be attacked", _barred_by_builders, _THE_REST
    ),
]


def declared() -> Upgrades:
    defaults = {"rules": defaults_of(Rules)}
    return Upgrades(defaults, first_defaults(__package__), CORRECTIONS)
