"""What the players' orders share: when they can be given, and naming opponents and stakes."""

import re
from typing import Any, ClassVar

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, listed
from adjudicator.core.orders import Order
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import Slot
from adjudicator.rulesets.ladder.state import Asking, General
from adjudicator.rulesets.ladder.territories import CAPITAL, STAKES
from adjudicator.rulesets.ladder.views import View

_PRIZE = "{opponent} ,|:? for? one? of? his|her|their|the|a? {prize}"
_CARD = "one? of? my|our|the|a? {stake}"
_STAKE = f",? and? i|my? staking|stake|with|offering|risking|putting|against|vs up|is? :? {_CARD}"
TERMS = (
    f"{_PRIZE} {_STAKE}",
    _PRIZE,
    f"{{opponent}} {_STAKE}",
    "{opponent}",
    f"{_CARD} against|vs|for {_PRIZE}",
)
"""Patterns for whom a battle is against, and for what."""

_NOW = {
    Asking.CHOICE: "Starting territories are still being chosen, and challenges come after that.",
    Asking.ORDERS: "This month's challenges have not been drawn yet.",
    Asking.RESULTS: "This month's fixtures have been drawn, and wait for their results.",
    Asking.RULING: "This month's results have closed.",
    Asking.VOTE: "This month's results have closed.",
    None: "The campaign is over.",
}


@frozen
class GeneralsOrder(Order[View]):
    step: ClassVar[Asking]

    @classmethod
    def barred(cls, view: View) -> str | None:
        return out_of_turn(cls.key, cls.step, view)


def out_of_turn(key: str, step: Asking, view: View) -> str | None:
    if view.general is None:
        return f'Only a general in the campaign can send "{key}".'
    if view.public.asking is not step:
        return f'This is not the time for "{key}". {_NOW[view.public.asking]}'
    return None


def card(entry: Node, names: Names[str]) -> str:
    """An order that is only a territory's name."""
    return names.find(re.sub(r"(?i)^(?:my|an?|the) ", "", str(entry)).rstrip(".!"), entry.line)


def term_slots(view: View) -> dict[str, Slot]:
    names = {name: name for name in view.public.generals}
    spellings = names | {f"{name}'s": name for name in names} | names
    return {"opponent": Names("a player", spellings), "prize": STAKES, "stake": STAKES}


def named_terms(parts: dict[str, Node], view: View) -> dict[str, Any]:
    """The same slots, from an order that is written as a mapping."""
    slots, found = term_slots(view), {}
    for key, slot in ("against", "opponent"), ("for", "prize"), ("stake", "stake"):
        if node := parts.get(key):
            found[slot] = slots[slot].get(str(node))
            if found[slot] is None:
                raise Refusal(slots[slot].complaint(str(node)), node.line)
    return found


def opponent(name: str, view: View, verb: str) -> General:
    if name == view.reader:
        raise Refusal(f"You cannot {verb} yourself. Name another player.")
    if view.public.generals[name].out:
        raise Refusal(f"{name} is out of the campaign. Name another player.")
    return view.public.generals[name]


def stakes(found: dict[str, Any], rival: General, view: View) -> tuple[str, str]:
    """The rival's stake and the reader's. One that can only be one thing may be left out."""
    prize = found.get("prize") or _only(rival)
    if prize is None:
        raise Refusal(
            f'Say what you fight for, as in "{rival.name} for {rival.stakes[0]}". '
            f"{rival.name} holds {listed(rival.stakes)}."
        )
    check_stake(prize, rival, view)
    stake = found.get("stake") or view.stake or _only(view.own)
    if stake is None:
        raise Refusal(
            f'Say what you put up, as in "{rival.name} for {prize} staking {view.own.stakes[0]}". '
            f"You hold {listed(view.own.stakes)}."
        )
    return prize, stake


def _only(general: General) -> str | None:
    return None if general.stakes[1:] else general.stakes[0]


def check_stake(territory: str, owner: General, view: View) -> None:
    if territory in owner.stakes:
        return
    own, choices = owner.name == view.reader, listed(owner.stakes, "or")
    advice = f"Stake your {choices}." if own else f"Fight for their {choices}."
    if territory == CAPITAL:
        whose = "Your" if own else f"{owner.name}'s"
        raise Refusal(f"{whose} capital is protected until it is all that is left. {advice}")
    raise Refusal(f"{'You hold' if own else owner.name + ' holds'} no {territory}. {advice}")


def example_terms(view: View, rival: General) -> str:
    return f"{rival.name} for {rival.stakes[0]} staking {view.own.stakes[0]}"
