"""Every kind of order, as they come on the form."""

from adjudicator.rulesets.common.table.answers import Concede, Dispute, Paper
from adjudicator.rulesets.common.table.rulings import Ruling
from adjudicator.rulesets.ladder.orders.challenge import Challenge, Stake
from adjudicator.rulesets.ladder.orders.choose import Choose
from adjudicator.rulesets.ladder.orders.excuse import Excuse
from adjudicator.rulesets.ladder.orders.further import Further
from adjudicator.rulesets.ladder.orders.spoils import Agree, Report, Spoils
from adjudicator.rulesets.ladder.orders.vote import Vote

ORDERS = (
    *(Choose, Challenge, Stake),
    *(Report, Agree, Dispute, Spoils, Paper, Concede, Excuse, Further),
    *(Ruling, Vote),
)
