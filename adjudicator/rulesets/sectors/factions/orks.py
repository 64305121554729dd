from collections.abc import Iterator

from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.factions.faction import Aftermath, Faction


class WrecksLooted(PlayerEvent):
    battle: str


class Orks(Faction):
    name = "Orks"
    other_names = ("Ork", "Orcs")
    rule = (
        "Once a season, for 10 tokens, a Waaagh sends any of the armies on in place of "
        "consolidating: to seize an unowned tile, or to challenge again. Every vehicle wrecked "
        "in their battles is worth a token."
    )
    army_word = "Mob"
    orders = ("waaagh",)
    counts_wrecks = True

    def spoils(self, after: Aftermath) -> Iterator[PlayerEvent]:
        if after.wrecks:
            yield WrecksLooted(after.player, after.battle, tokens=after.wrecks)
