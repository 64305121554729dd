"""This campaign's rules, as its rulebook template reads them."""

from adjudicator.core.ruleset import Json
from adjudicator.rulesets.banners.state import State


def rulebook(state: State) -> Json:
    raise NotImplementedError
