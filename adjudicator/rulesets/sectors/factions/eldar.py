from collections.abc import Iterator

from adjudicator.rulesets.sectors.factions.faction import Faction
from adjudicator.rulesets.sectors.pieces import Effect, Player
from adjudicator.rulesets.sectors.settings import Rules


class Eldar(Faction):
    name = "Eldar"
    other_names = ("Aeldari", "Craftworld Eldar")
    rule = "Five Wraithguard wake to defend any Eldar tile, with or without an army there."
    army_word = "Warhost"

    def effects(self, player: Player, defending: bool, rules: Rules) -> Iterator[Effect]:
        if defending:
            yield Effect(
                "Wraithguard",
                "Five Wraithguard are free, and take no upgrades.",
                rules.wraithguard_points,
            )
