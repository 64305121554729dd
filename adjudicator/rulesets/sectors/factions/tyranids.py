from collections.abc import Iterator

from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.factions.faction import Aftermath, Faction
from adjudicator.rulesets.sectors.settings import LARGEST_ARMY


class SwarmFed(PlayerEvent):
    battle: str
    army: str


class Tyranids(Faction):
    name = "Tyranids"
    other_names = ("Tyranid", "Nids")
    rule = "An army that beats a real army grows by 50 points, up to 1,000. There may be six."
    army_word = "Swarm"
    most_armies = 6

    def spoils(self, after: Aftermath) -> Iterator[PlayerEvent]:
        for army in after.survivors if after.beat_an_army else ():
            if growth := min(50, LARGEST_ARMY - army.points):
                army.troops += growth
                yield SwarmFed(after.player, after.battle, army.name, points=growth)
