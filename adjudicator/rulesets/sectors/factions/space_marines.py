from adjudicator.rulesets.sectors.factions.faction import HasGunship
from adjudicator.rulesets.sectors.pieces import Building


class SpaceMarines(HasGunship):
    name = "Space Marines"
    other_names = ("Marines", "Adeptus Astartes")
    rule = (
        "The capital starts with a force field and a rocket battery, and a gunship flies in "
        "every battle."
    )
    starts_with = (Building.FIELD, Building.BATTERY)
