from adjudicator.rulesets.banners.races.race import Race


class Orcs(Race):
    name = "Orcs and Goblins"
    other_names = ("Orcs & Goblins", "Orc and Goblin", "Orcs", "Orc", "Goblins", "Goblin")
    rule = (
        'With "losses: goblins", a banner meets its losses outside battle with half as many '
        "points of goblins. Do not ask how."
    )
    loss_choices = ("gold", "troops", "goblins")
