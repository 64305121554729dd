"""The defaults that a campaign stores, and the rules corrected since release 0.1.0."""

from adjudicator.core.upgrades import Correction, Upgrades
from adjudicator.documents.defaults import defaults_of, first_defaults
from adjudicator.rulesets.common.table.corrections import NO_REFEREE, SLOW_MUSTER
from adjudicator.rulesets.warbands.settings import Rules

CORRECTIONS: list[Correction] = [NO_REFEREE, SLOW_MUSTER]


def declared() -> Upgrades:
    defaults = {"rules": defaults_of(Rules)}
    return Upgrades(defaults, first_defaults(__package__), CORRECTIONS)
