from adjudicator.rulesets.sectors.factions.faction import HasGunship
from adjudicator.rulesets.sectors.pieces import Building


class BloodAngels(HasGunship):
    name = "Blood Angels"
    rule = "The capital starts with a teleporter, and a gunship flies in every battle."
    starts_with = (Building.TELEPORTER,)
