"""A player that sees only its view, and writes ordinary orders."""

from adjudicator.core.dice import Dice
from adjudicator.rulesets.banners.views import View


def write_orders(view: View, dice: Dice) -> str:
    raise NotImplementedError
