from adjudicator.rulesets.banners.races.race import Race


class DogsOfWar(Race):
    name = "Dogs of War"
    other_names = ("Dog of War", "Mercenaries")
    rule = "Distant paymasters keep your banners through the winter: you pay no upkeep."

    def upkeep(self, percent: int) -> int:
        return 0
