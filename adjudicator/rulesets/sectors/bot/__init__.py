"""The bot. It takes free tiles first, and attacks when it has the points."""

from adjudicator.core.dice import Dice
from adjudicator.core.orders import Document
from adjudicator.rulesets.common.board import distances
from adjudicator.rulesets.common.bots import Draft, answer_battles
from adjudicator.rulesets.sectors.bot import moves, purchases
from adjudicator.rulesets.sectors.orders.armies import Raise
from adjudicator.rulesets.sectors.orders.choices import Wish, Withdraw
from adjudicator.rulesets.sectors.orders.results import Agree
from adjudicator.rulesets.sectors.phases.draft import capital_sites
from adjudicator.rulesets.sectors.pieces import Withdrawal
from adjudicator.rulesets.sectors.state import SET_UP
from adjudicator.rulesets.sectors.views import View

_SPLITS = ((500, 500, 500), (500, 500, 500), (750, 750))
_WISHES = 8


def write_orders(view: View, dice: Dice) -> Document:
    draft = Draft(view, dice, view.reader)
    if view.table.fixtures:
        answer_battles(draft, Agree)
    elif view.state.turn == SET_UP:
        _set_up(draft)
    else:
        if view.me.withdrawal is Withdrawal.NEVER:
            draft.offer(Withdraw(Withdrawal.OUTNUMBERED))
        purchases.spend(draft)
        moves.give_orders(draft)
    return draft.document()


def _set_up(draft: Draft[View]) -> None:
    state = draft.view.state
    for site in draft.shuffled("site", capital_sites(state))[:1]:
        steps = distances(state.board.neighbours, site)
        draft.offer(Wish(tuple(sorted(steps, key=lambda tile: (steps[tile], tile))[:_WISHES])))
    for points in _SPLITS[draft.roll("split", len(_SPLITS)) - 1]:
        draft.offer(Raise(draft.view.me.spare_names(draft.view.faction.army_word)[0], points))
    purchases.name_a_hero(draft)
