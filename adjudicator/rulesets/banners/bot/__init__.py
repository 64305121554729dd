"""The bot. It sees only its view, and writes ordinary orders.

Attack: Takes neighbouring land when it expects to outnumber the defenders five to four, with two
    banners if one is too few. It guesses at what the fog hides.
Defence: Stands where a banner that it has seen could take a territory.
Winter: Attacks only for land worth more than the losses, or in the last season.
Gold: Buys leaders, new banners and reinforcements, and now and then a castle or a magic item.
Alliances: Seeks one while it trails. Renounces or betrays it when either ally leads, or in the last
    year.
Race: Gives conditionals, sends assassins after wizards that it has seen, tunnels for want of other
    prey, spares an ally from raids, pays in goblins and sends peasants to the front.
Table: Confirms any report, and otherwise asks for paper.
"""

from adjudicator.core.dice import Dice
from adjudicator.core.orders import Document
from adjudicator.rulesets.banners.bot import (
    conditionals,
    marches,
    policy,
    purchases,
    reorganise,
    scouts_and_assassins,
)
from adjudicator.rulesets.banners.bot.estimates import Outlook
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.bots import Draft, answer_battles


def write_orders(view: View, dice: Dice) -> Document:
    draft = Draft(view, dice, view.realm.name)
    if view.table.fixtures:
        answer_battles(draft)
    elif view.realm.capital:
        _plan_season(draft)
    return draft.document()


def _plan_season(draft: Draft[View]) -> None:
    policy.treat(draft)
    policy.restrain(draft)
    policy.choose(draft)
    outlook = Outlook(draft.view)
    reorganise.regroup(draft, outlook)
    moves = marches.plan(draft, outlook)
    scouts_and_assassins.send_assassins(draft, outlook)
    scouts_and_assassins.send_scouts(draft, outlook, moves)
    moves = [move for move in moves if draft.offer(move)]
    purchases.spend(draft, outlook, moves)
    conditionals.foresee(draft, outlook, moves)
