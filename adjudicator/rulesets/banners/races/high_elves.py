from adjudicator.rulesets.banners.pieces import Pick, Territory
from adjudicator.rulesets.banners.races.race import Race
from adjudicator.rulesets.banners.settings import Rules, share


class HighElves(Race):
    name = "High Elves"
    other_names = ("High Elf",)
    rule = "Every citizen bears arms: your defensive force is 150% of the usual."

    def defensive_force(self, rules: Rules) -> int:
        return share(150, rules.defensive_force)

    def levy_terms(self, territory: Territory) -> str:
        characters = territory.picks.get(Pick.CHARACTERS, 0)
        items = territory.picks.get(Pick.MAGIC_ITEMS, 0)
        return (
            "core troops only, with the characters and magic items that the territory offers "
            f"(characters: {characters}; magic items: {items})"
        )
