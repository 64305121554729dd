"""The bot. It plays for army points, since those decide battles on paper."""

from collections.abc import Callable
from functools import partial

from adjudicator.core.dice import Dice
from adjudicator.core.orders import Document
from adjudicator.rulesets.common.bots import Draft, answer_battles
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.ladder.offers import Offer, Word
from adjudicator.rulesets.ladder.orders.challenge import Challenge, Stake, targets
from adjudicator.rulesets.ladder.orders.choose import Choose
from adjudicator.rulesets.ladder.orders.further import Further
from adjudicator.rulesets.ladder.orders.spoils import Agree, Pick, Spoils
from adjudicator.rulesets.ladder.orders.vote import Vote
from adjudicator.rulesets.ladder.state import Asking, General, Occasion
from adjudicator.rulesets.ladder.territories import CAPITAL, KINDS
from adjudicator.rulesets.ladder.views import View

_WHIM = 100
"""The most points by which chance may sway its choice of opponent."""
_CHALLENGES = 85
"""The % of months in which it issues one."""


def write_orders(view: View, dice: Dice) -> Document:
    draft = Draft(view, dice, view.reader)
    draft.offer(Choose(_by_worth(draft, max, list(KINDS))))
    match view.public.asking:
        case Asking.CHOICE:
            pass
        case Asking.ORDERS if view.general:
            _challenge(draft)
        case Asking.RESULTS if view.general:
            if not _holds_out(view):
                answer_battles(draft, Agree)
            _at_the_table(draft)
        case Asking.VOTE:
            for fixture in view.to_vote:
                draft.offer(Vote(fixture.number, _deserving(view, fixture)))
        case _:
            answer_battles(draft, Agree)
    return draft.document()


def _points(view: View, name: str) -> int:
    return view.public.army(name).points


def _by_worth(draft: Draft[View], best: Callable[..., str], kinds: list[str]) -> str:
    table = draft.view.public.entitlements
    return best(draft.shuffled("cards", kinds), key=lambda kind: table[kind].points)


def _appeal(draft: Draft[View], rival: General) -> int:
    """A weak army with a good card."""
    view = draft.view
    best = max((view.public.entitlements[kind].points for kind in rival.lands), default=0)
    return best - _points(view, rival.name) + draft.roll(f"whim/{rival.name}", _WHIM)


def _challenge(draft: Draft[View]) -> None:
    view = draft.view
    stake = _by_worth(draft, min, view.own.stakes)
    draft.offer(Stake(stake))
    draft.offer(Spoils(Pick.ROLL if draft.chance("roll", 30) else Pick.TAKE))
    if targets(view) and draft.chance("challenge", _CHALLENGES):
        rival = max(targets(view), key=partial(_appeal, draft))
        draft.offer(Challenge(rival.name, _by_worth(draft, max, rival.stakes), stake))


def _at_the_table(draft: Draft[View]) -> None:
    """It cannot play a game, so the only further battle that it accepts is one on paper."""
    view = draft.view
    own = [bout for bout in view.bouts if view.reader in bout.players]
    prizes = [bout.stakes[1 - bout.players.index(view.reader)] for bout in own]
    poor = any(not view.public.entitlements[prize].points for prize in prizes)
    draft.offer(Spoils(Pick.ROLL if poor and draft.chance("roll", 50) else Pick.TAKE))
    agreed = False
    for offer in (offer for offer in view.offers if offer.word is not Word.DECLINE):
        fair = offer.prize != CAPITAL and _points(view, offer.by) <= _points(view, view.reader)
        if offer.word is Word.PAPER and fair and not agreed:
            agreed = draft.offer(Further(offer.mirrored))
        else:
            draft.offer(Further(Offer(view.reader, offer.by, offer.game, Word.DECLINE)))
    if not (own or view.offers) and view.own.lands:
        rival = draft.shuffled("further", view.rivals, lambda general: general.name)[0]
        prize, stake = _by_worth(draft, max, rival.stakes), _by_worth(draft, min, view.own.stakes)
        draft.offer(Further(Offer(view.reader, rival.name, 1, Word.PAPER, prize, stake)))


def _holds_out(view: View) -> bool:
    """Challenged by a silent and stronger rival, it lets the panel decide rather than the dice."""
    challenges = {bout.number for bout in view.bouts if bout.occasion is Occasion.CHALLENGE}
    return any(
        fixture.number in challenges
        and not fixture.claims
        and view.public.voters(fixture)
        and _points(view, fixture.players[0]) > _points(view, view.reader)
        for fixture in view.table.to_play
    )


def _deserving(view: View, fixture: Fixture) -> str | None:
    """Whoever wrote this month, or else the larger army."""
    heard = view.public.month.heard if view.public.month else []
    merit = {player: (player in heard, _points(view, player)) for player in fixture.players}
    return max(merit, key=merit.__getitem__) if len(set(merit.values())) > 1 else None
