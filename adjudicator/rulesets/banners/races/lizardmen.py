from adjudicator.rulesets.banners.races.race import Race


class Lizardmen(Race):
    name = "Lizardmen"
    other_names = ("Lizardman", "Lizard Men")
    rule = (
        "Your priests glimpse the future. Each season you may write one conditional, which "
        "changes one banner's move if its test comes true."
    )
    orders = ("conditional",)
