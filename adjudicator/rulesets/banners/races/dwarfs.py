from adjudicator.rulesets.banners.races.race import Race, Tunnel


class Dwarfs(Race):
    name = "Dwarfs"
    other_names = ("Dwarf", "Dwarves")
    rule = "A banner can tunnel under a mountain in two seasons, for 15% of its points in gold."
    tunnel = Tunnel(gold=15)
