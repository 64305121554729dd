from adjudicator.rulesets.sectors.factions.faction import Faction


class TauEmpire(Faction):
    name = "Tau Empire"
    other_names = ("Tau", "T'au", "T'au Empire")
    rule = (
        "Once a season, envoys may try to convert an enemy tile that has no army. On a 4+ it is a "
        "province, and pays its tokens to the Tau until its owner brings an army there."
    )
    army_word = "Cadre"
    orders = ("convert",)
