"""Warnings on a receipt about orders that are legal, but may be mistakes."""

from collections.abc import Iterator

from adjudicator.core.names import listed
from adjudicator.core.orders import Document
from adjudicator.rulesets.common.table.verdicts import How, verdict
from adjudicator.rulesets.ladder.orders.challenge import Stake
from adjudicator.rulesets.ladder.orders.choose import Choose
from adjudicator.rulesets.ladder.orders.further import Further
from adjudicator.rulesets.ladder.phases.further import status
from adjudicator.rulesets.ladder.state import Asking, Occasion
from adjudicator.rulesets.ladder.steps import unvoted
from adjudicator.rulesets.ladder.views import View


def cautions(view: View, document: Document) -> Iterator[str]:
    if Choose.barred(view) is None and not document.of(Choose):
        yield "You have chosen no territory, so it will be rolled for."
    if view.general and view.public.asking is Asking.ORDERS:
        if not view.general.lands:
            yield "Your capital is all that you have, so it is your stake in any battle."
        elif view.general.stakes[1:] and not document.of(Stake):
            yield "You have named no stake for a random fixture, so the dice would pick one."
    yield from _unplayed(view)
    yield from _further(view, document)
    if numbers := unvoted(view.public, view.reader, document):
        yield f"You have not voted on battle {listed(numbers, 'or')}."


def _unplayed(view: View) -> Iterator[str]:
    challenges = {bout.number for bout in view.bouts if bout.occasion is Occasion.CHALLENGE}
    for fixture in view.table.to_play:
        if verdict(fixture).how is How.UNREPORTED:
            judges = "the Pools Panel decides" if view.public.voters(fixture) else "the dice decide"
            fate = f"{judges} it" if fixture.number in challenges else "it changes nothing"
            yield f"Battle {fixture.number} has no result yet. With none by the deadline, {fate}."
        elif verdict(fixture).how is How.CONCEDED and fixture.number not in challenges:
            yield f"Battle {fixture.number} is a random fixture, so conceding moves no territory."


def _further(view: View, document: Document) -> Iterator[str]:
    own = [order.offer for order in document.of(Further)]
    for offer in own:
        battle = f"Your {offer.battle}"
        match status(offer, view.offers):
            case "unanswered":
                yield f"{battle} counts only once they confirm it."
            case "other terms":
                yield f"{battle} does not count until you both send the same stakes."
            case "disputed":
                yield f"{battle} has two different results, and will go for a ruling."
    for offer in view.offers:
        if status(offer, own) == "unanswered":
            ours = offer.mirrored
            yield f"Confirm or decline a {ours.battle} {ours.terms}."
