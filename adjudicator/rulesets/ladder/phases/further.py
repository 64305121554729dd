"""Further battles: those that both players have sent, in an order drawn by dice."""

from collections.abc import Iterator, Sequence
from typing import Literal

from adjudicator.core.orders import Document, Documents
from adjudicator.rulesets.common.events import Alert, Answered, Public
from adjudicator.rulesets.common.paper import DRAWN, Outcome
from adjudicator.rulesets.common.table.answers import Paper
from adjudicator.rulesets.common.table.fixtures import Answer
from adjudicator.rulesets.common.table.results import Result
from adjudicator.rulesets.ladder.offers import Offer, Word
from adjudicator.rulesets.ladder.orders.further import Further, offers
from adjudicator.rulesets.ladder.phases import battles, spoils
from adjudicator.rulesets.ladder.play import Play
from adjudicator.rulesets.ladder.state import Bout, Occasion

Status = Literal["agreed", "disputed", "other terms", "declined", "unanswered"]


class FurtherArranged(Public):
    number: str
    players: tuple[str, str]
    stakes: tuple[str, str]


class FurtherAnswered(Answered):
    opponent: str
    status: Status
    number: str | None


class FurtherOffered(Alert):
    by: str
    which: str
    terms: str | None
    """None if the sender has declined the battle, or taken back what they said."""
    status: Status


def status(offer: Offer, said: Sequence[Offer]) -> Status:
    """What would come of one player's word, given all that has been said."""
    answer = next(filter(offer.is_answered_by, said), None)
    if offer.word is Word.DECLINE or (answer and answer.word is Word.DECLINE):
        return "declined"
    if answer is None:
        return "unanswered"
    if not offer.has_terms_of(answer):
        return "other terms"
    return "agreed" if answer == offer.mirrored else "disputed"


def awaited(documents: Documents) -> set[str]:
    """Whoever has yet to answer, and both players while they differ on the terms."""
    said = offers(documents)
    return {o.opponent for o in said if status(o, said) in ("unanswered", "other terms")}


def alerts(sender: str, before: Documents, after: Documents) -> Iterator[FurtherOffered]:
    said = offers(after)
    old, new = (
        {(o.opponent, o.which): o for o in offers(documents) if o.by == sender}
        for documents in (before, after)
    )
    for opponent, which in sorted(old.keys() | new.keys()):
        offer = new.get((opponent, which))
        if offer != old.get((opponent, which)):
            terms = offer.mirrored.terms if offer and offer.word is not Word.DECLINE else None
            now = status(offer, said) if offer else "unanswered"
            asks = terms and now in ("unanswered", "other terms")
            yield FurtherOffered(
                sender,
                which,
                terms,
                now,
                about=f"further battle with {sender}{which}",
                yes=f"{Further.key}: confirm {sender}{which}" if asks else "",
                no=f"{Further.key}: decline {sender}{which}" if asks else "",
                seen_by=(opponent,),
            )


def admit(play: Play) -> None:
    said = offers(play.documents)
    orders = {_name(order.offer): order for _, order in play.orders(Further)}
    firsts = [o for o in said if o.by < o.opponent and status(o, said) in ("agreed", "disputed")]
    numbers: dict[str, str] = {}
    for offer in play.dice.shuffled("further", firsts, _name):
        names = (_name(offer), _name(offer.mirrored))
        numbers |= dict.fromkeys(names, _fight(play, *(orders[name] for name in names)))
    for name, order in orders.items():
        offer = order.offer
        found = status(offer, said)
        play.tell(FurtherAnswered(offer.by, str(order), offer.opponent, found, numbers.get(name)))


def _name(offer: Offer) -> str:
    return f"{offer.by}/{offer.opponent}/{offer.game}"


def _fight(play: Play, *orders: Further) -> str:
    """From here on it is a fixture like any other, on which both players have spoken."""
    offer, bouts = orders[0].offer, play.month.bouts
    number = f"{play.state.turn}.{len(bouts) + 1}"
    players, stakes = (offer.by, offer.opponent), (offer.stake, offer.prize)
    bout = bouts[number] = Bout(number, Occasion.FURTHER, players, stakes)
    play.tell(FurtherArranged(number, players, stakes))
    for order in orders:
        spoils.note_pick(play, number, order.offer.by, order.pick)
    answers = {order.offer.by: Document((_answer(order.offer, bout),)) for order in orders}
    battles.weigh(play, [bout.fixture], answers)
    return number


def _answer(offer: Offer, bout: Bout) -> Answer:
    if offer.word is Word.PAPER:
        return Paper(bout.number)
    winner = bout.players.index(offer.by if offer.word is Word.BEAT else offer.opponent)
    outcome = DRAWN if offer.word is Word.DREW else Outcome(winner, bout.fixture.plain_win)
    return Result.of(bout.fixture, offer.by, outcome, {})
