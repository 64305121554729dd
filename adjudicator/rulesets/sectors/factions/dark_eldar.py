from collections.abc import Iterator

from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.factions.faction import Faction
from adjudicator.rulesets.sectors.pieces import Effect, Player
from adjudicator.rulesets.sectors.settings import Rules


class ArenaFilled(PlayerEvent):
    arena: int


class DarkEldar(Faction):
    name = "Dark Eldar"
    other_names = ("Drukhari",)
    rule = (
        "Each enemy army destroyed is a point in the arena. From 1 point armies move two tiles, "
        "from 2 they also consolidate two, and from 3 they have three free Reavers in every battle."
    )
    army_word = "Kabal"

    def second_move_on(self, player: Player) -> int | None:
        return 1 if player.arena >= 1 else None

    def consolidations(self, player: Player) -> int:
        return 2 if player.arena >= 2 else 1

    def effects(self, player: Player, defending: bool, rules: Rules) -> Iterator[Effect]:
        if player.arena >= 3:
            yield Effect(
                "Reavers",
                "Three Reavers are free. Upgrades and more models come out of the army's points.",
                rules.reavers_points,
            )

    def destroyed_an_army(self, player: Player) -> Iterator[PlayerEvent]:
        player.arena += 1
        yield ArenaFilled(player.name, player.arena)
