from adjudicator.rulesets.banners.races.race import Race, Tunnel


class Skaven(Race):
    name = "Skaven"
    rule = "A banner can tunnel under a mountain in two seasons, and loses 10% of its models."
    tunnel = Tunnel(models=10)
