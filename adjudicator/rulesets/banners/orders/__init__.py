"""A season's orders: one class for each key."""

from adjudicator.rulesets.banners.orders.alliance import Alliance
from adjudicator.rulesets.banners.orders.assassinate import Assassinate
from adjudicator.rulesets.banners.orders.castle import Castle
from adjudicator.rulesets.banners.orders.choices import LossesChoice, RaiseChoice
from adjudicator.rulesets.banners.orders.conditional import Conditional
from adjudicator.rulesets.banners.orders.equip import Equip
from adjudicator.rulesets.banners.orders.move import Move
from adjudicator.rulesets.banners.orders.recruit import Recruit
from adjudicator.rulesets.banners.orders.rename import Rename
from adjudicator.rulesets.banners.orders.reorganise import Form, Merge, Transfer
from adjudicator.rulesets.banners.orders.restrain import Restrain
from adjudicator.rulesets.banners.orders.scout import Scout

ORDERS = (
    *(Move, Conditional, Assassinate, Restrain, Scout),
    *(Recruit, Equip, Castle),
    *(Merge, Form, Transfer, Rename),
    *(Alliance, LossesChoice, RaiseChoice),
)
"""As they come on the form."""
