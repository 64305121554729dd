"""The defaults that a campaign stores, and the rules corrected since release 0.1.0."""

from adjudicator.core.upgrades import Correction, Upgrades
from adjudicator.documents.defaults import defaults_of, first_defaults
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.banners.setup.armies import starter_lists
from adjudicator.rulesets.common.table.corrections import NO_REFEREE, SLOW_MUSTER, UNDISPUTED_LOSSES

CORRECTIONS: list[Correction] = [NO_REFEREE, SLOW_MUSTER, UNDISPUTED_LOSSES]


def declared() -> Upgrades:
    defaults = {"rules": defaults_of(Rules), "starter_lists": starter_lists()}
    return Upgrades(defaults, first_defaults(__package__), CORRECTIONS)
