from adjudicator.core.dice import Dice
from adjudicator.rulesets.sectors.factions.faction import Faction, Yield


class Necrons(Faction):
    name = "Necrons"
    other_names = ("Necron",)
    rule = "The capital yields D6 tokens, into a purse that buys only armies. There may be six."
    army_word = "Phalanx"
    most_armies = 6

    def capital_yield(self, tile: str, dice: Dice) -> Yield:
        roll = dice.roll(f"tokens/{tile}")
        return Yield(tile, roll, roll.total, for_armies=True)
