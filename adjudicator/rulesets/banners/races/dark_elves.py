from adjudicator.rulesets.banners.races.race import Race


class DarkElves(Race):
    name = "Dark Elves"
    other_names = ("Dark Elf", "Druchii")
    rule = (
        "An assassin can slip into a territory next to his banner and attack a lord, hero, "
        "wizard lord or wizard there. He misses that season's battles, and may not come back."
    )
    orders = ("assassinate",)
