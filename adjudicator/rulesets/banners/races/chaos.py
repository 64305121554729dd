from adjudicator.rulesets.banners.races.race import Race


class Chaos(Race):
    name = "Chaos Warriors and Daemons"
    other_names = (
        *("Chaos", "Chaos Warriors", "Chaos Warrior", "Warriors of Chaos", "Hordes of Chaos"),
        *("Daemons", "Daemon", "Demons", "Demon", "Chaos Daemons", "Daemons of Chaos"),
        *("Chaos Warrior and Demon", "Chaos Warriors and Demons", "Chaos Warriors & Daemons"),
    )
    rule = (
        "Land taken from you is tainted. Until the next spring it gives neither plunder nor "
        "picks to any realm that is not itself of Chaos."
    )
    chaotic = True
    taints = True
