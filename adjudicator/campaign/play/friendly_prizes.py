"""Paying for a turn's friendlies, and taking a prize back. Each is a decree, so it replays."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.core.events import EVERYONE, Event
from adjudicator.core.friendlies import Friendly, FriendlyPlayed, PaysPrizes, prize_in
from adjudicator.core.frozen import frozen
from adjudicator.core.gm_actions import Ruled
from adjudicator.ledger.decrees import Decree

PAY, STRIKE = "friendly", "strike"


@frozen
class Payment:
    """The words of either decree."""

    friendly: int
    """Its id in the ledger."""
    turn: int
    game: Friendly
    gold: tuple[int, int]
    """What each of its players gains, or gives back."""
    rematch: bool = False

    @staticmethod
    def of(decree: Decree) -> "Payment":
        payment: Payment = codec.decode(Payment, json.loads(decree.words))
        return payment


def paid(campaign: Campaign, friendly: int) -> Counter[str]:
    """What each player has had for it, less any that a strike took back."""
    total = Counter[str]()
    for payment in map(Payment.of, campaign.ledger.decrees.with_act(PAY, STRIKE)):
        if payment.friendly == friendly:
            total.update(dict(zip(payment.game.players, payment.gold, strict=True)))
    return +total


def is_rematch(campaign: Campaign, game: Friendly, turn: int) -> bool:
    before = campaign.ledger.friendlies.confirmed(turn - 1)
    return any({*row.game.players} == {*game.players} and paid(campaign, row.id) for row in before)


def shares(campaign: Campaign, game: Friendly, turn: int) -> tuple[int, int]:
    prize = prize_in(campaign.config.ruleset, campaign.position.state)
    return game.shares(0 if is_rematch(campaign, game, turn) else prize)


def due(campaign: Campaign, turn: int) -> list[Decree]:
    """One for each friendly of the turn that is ending."""
    payments = (
        Payment(
            r.id, turn, r.game, shares(campaign, r.game, turn), is_rematch(campaign, r.game, turn)
        )
        for r in campaign.ledger.friendlies.confirmed(turn)
    )
    return [Decree(PAY, codec.encode(payment)) for payment in payments]


def carry_out(actions: object, state: Any, decree: Decree) -> tuple[Any, Sequence[Event]]:
    payment = Payment.of(decree)
    events: list[Event] = [
        FriendlyPlayed(str(payment.game), payment.rematch, seen_by=EVERYONE)
        if decree.act == PAY
        else Ruled(f"The friendly in which {payment.game} is struck out", seen_by=EVERYONE)
    ]
    for player, gold in zip(payment.game.players, payment.gold, strict=True):
        if gold and isinstance(actions, PaysPrizes):
            state, more = actions.pay_prize(state, player, gold)
            events += more
    return state, events
