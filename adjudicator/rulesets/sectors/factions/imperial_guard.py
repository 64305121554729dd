from adjudicator.core.dice import Dice, Roll
from adjudicator.rulesets.sectors.factions.faction import Faction
from adjudicator.rulesets.sectors.pieces import Player
from adjudicator.rulesets.sectors.settings import DEFENCE_POINTS


class ImperialGuard(Faction):
    name = "Imperial Guard"
    other_names = ("Guard", "Astra Militarum")
    rule = (
        "A move may name a second tile, which the army reaches on a 5+. A tile with no army "
        "raises 600 points of defence on a 6."
    )
    army_word = "Regiment"

    def second_move_on(self, player: Player) -> int | None:
        return 5

    def defence(self, tile: str, label: str, dice: Dice) -> tuple[int, Roll | None]:
        roll = dice.roll(label)
        return DEFENCE_POINTS + (100 if roll.total == 6 else 0), roll
