"""The bot. It sees only its view, and writes ordinary orders.

It starts at the richest location that it can get, and puts its bonuses on the richest. It accepts
every invitation, and otherwise asks for `anyone`, half the time naming the holders of what it wants
as well. It asks for paper, accepts any report, and never changes its rating. It regroups when the
least sacrifice that beats the scores as they stand is worth less than the prize.
"""

from fractions import Fraction

from adjudicator.core.dice import Dice
from adjudicator.core.orders import Document
from adjudicator.rulesets.common.bots import Draft, answer_battles
from adjudicator.rulesets.warbands.orders.abandon import Abandon
from adjudicator.rulesets.warbands.orders.entry import Bonus, Start, WarbandName, WarbandType
from adjudicator.rulesets.warbands.orders.rating import NewRating
from adjudicator.rulesets.warbands.orders.weekly import Opponents, Stance, Where
from adjudicator.rulesets.warbands.state import ANYONE, Game, Warband
from adjudicator.rulesets.warbands.views import View

_WISHES = 6
_BANDS = ("Company", "Irregulars", "Crows", "Lanterns", "Strays", "Reavers")


def write_orders(view: View, dice: Dice) -> Document:
    draft = Draft(view, dice, view.reader)
    if view.table.fixtures:
        answer_battles(draft)
    elif view.contest:
        _regroup(draft, view.contest)
    else:
        if view.own and not view.own.entered:
            _enter(draft, view.own)
        _seek_a_game(draft)
    return draft.document()


def _enter(draft: Draft[View], own: Warband) -> None:
    """It starts where its bonus is, if it can, and keeps whatever the GM has entered."""
    view = draft.view
    if own.name == own.player:
        band = draft.shuffled("name", _BANDS)[0]
        draft.offer(WarbandName(f"{own.player.split()[0][:24]}'s {band}"))
    draft.offer(WarbandType(own.type or "Sellswords"))
    draft.offer(NewRating(own.rating))
    places = draft.shuffled("entry", view.locations)
    places.sort(key=lambda place: -view.worth(place, own.player))
    within_reach = sorted(places, key=lambda p: view.holders.get(p, own.player) != own.player)
    draft.offer(Bonus(tuple(within_reach[: view.rules.bonus_locations])))
    if free := [place for place in places if place not in view.holders]:
        draft.offer(Start(tuple(free[:_WISHES])))


def _seek_a_game(draft: Draft[View]) -> None:
    """It takes up invitations, or now and then calls out whoever has what it wants."""
    view, me = draft.view, draft.view.reader
    places = [p for p in draft.shuffled("where", view.locations) if view.holders.get(p) != me]
    beatable = _beatable(view)
    places.sort(key=lambda place: -_prospect(view, place, beatable))
    rivals = view.invited_by
    if not rivals and draft.chance("invite", 50):
        holders = [view.holders[place] for place in places[:2] if place in view.holders]
        rivals = tuple(dict.fromkeys(holders))
    draft.offer(Opponents((*(rival for rival in rivals if rival in view.players), ANYONE)))
    # Only the opponent's locations can be chosen, so each rival's best is enough.
    best = set({view.holders.get(place, place): place for place in reversed(places)}.values())
    if wishes := [place for place in places if place in best]:
        draft.offer(Where(tuple(wishes[: 2 * _WISHES])))
    if view.turn == 1:
        draft.offer(Stance("attack" if draft.chance("stance", 30) else "defend"))


def _beatable(view: View) -> set[str]:
    """Those whom it would outscore after a win, if nobody regrouped."""
    score = Fraction(view.warbands[view.reader].rating, len(view.held_by(view.reader)) + 1)
    return {p for p in view.players if score > view.base_score(p) - view.rules.holder_loss_penalty}


def _prospect(view: View, place: str, beatable: set[str]) -> Fraction:
    """What a win there would gain. It counts for little if the holder would keep it anyway."""
    holder = view.holders.get(place)
    if holder is None:
        return Fraction(view.worth(place, view.reader))
    return _stake(view, place, holder) / (1 if holder in beatable else 4)


def _stake(view: View, place: str, rival: str) -> Fraction:
    """Its own gain, and the rival's loss shared among all its rivals."""
    denied = Fraction(view.worth(place, rival), len(view.warbands) - 1)
    return view.worth(place, view.reader) + denied


def _regroup(draft: Draft[View], game: Game) -> None:
    """It gives up the least that beats the scores as they stand, if the prize is worth more."""
    view, me = draft.view, draft.view.reader
    rival = view.best_rival(game)
    spare = sorted(view.spare(me, game), key=lambda place: view.worth(place, me))
    for count in range(len(spare) + 1):
        given_up = spare[:count]
        if view.control_score(me, game, given_up).total > rival.total:
            cost = sum(view.worth(place, me) for place in given_up)
            if given_up and cost < _stake(view, game.place, rival.player):
                draft.offer(Abandon(tuple(given_up)))
            return
