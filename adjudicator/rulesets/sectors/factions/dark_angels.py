from collections.abc import Iterator

from adjudicator.core.dice import Roll
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.factions.faction import Aftermath, HasGunship


class HeroesCaptured(PlayerEvent):
    battle: str
    hero: str | None
    """None for those who have no name, with one die each."""
    roll: Roll


class DarkAngels(HasGunship):
    name = "Dark Angels"
    rule = (
        "Each enemy hero killed is a captive worth D3 tokens, or D6 if named. A named captive is "
        "injured at best. A gunship flies in every battle."
    )
    takes_captives = True

    def spoils(self, after: Aftermath) -> Iterator[PlayerEvent]:
        if after.heroes_killed:
            roll = after.dice.roll(f"{after.label}/captives", after.heroes_killed, sides=3)
            yield HeroesCaptured(after.player, after.battle, None, roll, tokens=roll.total)
        for hero in after.named_killed:
            roll = after.dice.roll(f"{after.label}/captive/{hero}")
            yield HeroesCaptured(after.player, after.battle, hero, roll, tokens=roll.total)
