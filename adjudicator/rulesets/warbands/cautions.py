"""Warnings on a receipt about orders that are legal, but may be mistakes."""

from collections.abc import Iterator

from adjudicator.core.names import listed
from adjudicator.core.orders import Document
from adjudicator.rulesets.common.table.answers import Confirm
from adjudicator.rulesets.common.table.results import Result
from adjudicator.rulesets.warbands.orders.abandon import Abandon
from adjudicator.rulesets.warbands.orders.base import Listing
from adjudicator.rulesets.warbands.orders.entry import Bonus, Start
from adjudicator.rulesets.warbands.orders.rating import NewRating, is_startling
from adjudicator.rulesets.warbands.orders.weekly import Opponents, Where
from adjudicator.rulesets.warbands.state import ANYONE, Game, mixed
from adjudicator.rulesets.warbands.views import View


def cautions(view: View, document: Document) -> Iterator[str]:
    if view.own is None:
        return
    if not view.own.entered:
        yield from _entry(view, document)
    if not Opponents.barred(view):
        yield from _week(view, document)
    played = any(isinstance(order, Result | Confirm) for order in document.orders)
    if played and not document.of(NewRating):
        yield (
            f"You have given no new rating, so it stays at {view.own.rating}. Send one, like "
            f'"rating: {view.own.rating + 10}", now or with your next orders.'
        )
    for order in document.of(NewRating):
        if is_startling(view.own.rating, order.rating):
            yield (
                f"Is {order.rating:,} right? Your rating was {view.own.rating:,}. It stands "
                "unless you send another."
            )
    if view.contest and (given_up := _named(Abandon, document)):
        yield from _sacrifice(view, view.contest, given_up)


def _named(kind: type[Listing], document: Document) -> list[str]:
    return [name for order in document.of(kind) for name in order.names]


def _entry(view: View, document: Document) -> Iterator[str]:
    if not NewRating.barred(view) and not document.of(NewRating):
        yield f"You have given no rating, so it will be {view.warbands[view.reader].rating}."
    if not Start.barred(view) and not document.of(Start):
        yield "You have named no starting location, so the dice will choose it."
    short = view.rules.bonus_locations - len(_named(Bonus, document))
    if not Bonus.barred(view) and short:
        yield f"The dice will choose {short} of your bonus locations, unless you do."


def _week(view: View, document: Document) -> Iterator[str]:
    named = _named(Opponents, document)
    if not named:
        yield f'You will have no game this week. "play: {ANYONE}" asks for one.'
    elif not document.of(Where):
        yield 'You have given no "where", so if you win the roll-off the dice will choose.'
    if ignored := [player for player in view.invited_by if player not in named]:
        yield f"You are named by {listed(ignored)}, and have not named them back."
    if unanswered := [p for p in named if p not in (*view.invited_by, ANYONE)]:
        yield f"A game needs {listed(unanswered)} to name you too, which has not happened yet."
    for place in _named(Where, document) if named and ANYONE not in named else ():
        if (holder := view.holders.get(place, view.reader)) not in (view.reader, *named):
            yield f"{holder} holds {place}, so you can fight there only in a game with {holder}."


def _sacrifice(view: View, game: Game, given_up: list[str]) -> Iterator[str]:
    total = view.control_score(view.reader, game, given_up).total
    yield (
        f"Your control score will be {mixed(total)}. You lose {listed(given_up)} "
        f"whether or not that wins {game.place}."
    )
    if total <= (rival := view.best_rival(game)).total:
        yield f"That cannot win it: {rival.player} has {mixed(rival.total)} without regrouping."
