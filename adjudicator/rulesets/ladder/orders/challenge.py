"""`challenge:` goes into the hat, and `stake:` is for a fixture that is drawn at random."""

from dataclasses import dataclass, replace
from typing import Self

from adjudicator.core.names import listed
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import fields, has_fields, match
from adjudicator.rulesets.ladder.orders import base
from adjudicator.rulesets.ladder.state import Asking, General
from adjudicator.rulesets.ladder.territories import STAKES
from adjudicator.rulesets.ladder.views import View

_PATTERNS = [f"i? challenge? {terms}" for terms in base.TERMS]


@dataclass(frozen=True)
class Stake(base.GeneralsOrder):
    key = "stake"
    aliases = ("stakes", "staking")
    step = Asking.ORDERS

    territory: str

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        return cls(base.card(entry, STAKES))

    def check(self, view: View) -> View:
        base.check_stake(self.territory, view.own, view)
        return replace(view, stake=self.territory)

    def written(self) -> str:
        return self.territory

    def __str__(self) -> str:
        return f"In a random fixture, you stake your {self.territory}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        choices = listed(view.own.stakes, "or")
        return [f"If you are paired at random: {choices}. With none, the dice pick."]


@dataclass(frozen=True)
class Challenge(base.GeneralsOrder):
    key = "challenge"
    aliases = ("challenges",)
    fields = ("against", "for", "stake", "player", "opponent", "staking")
    stage = 1
    step = Asking.ORDERS

    opponent: str
    prize: str
    stake: str

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        if has_fields(entry, cls.fields):
            aliases = {"player": "against", "opponent": "against", "staking": "stake"}
            found = base.named_terms(fields(entry, ["against"], ["for", "stake"], **aliases), view)
        else:
            example = base.example_terms(view, (targets(view) or view.rivals)[0])
            found = match(entry, _PATTERNS, example, **base.term_slots(view))
        rival = _challenged(found["opponent"], view)
        return cls(rival.name, *base.stakes(found, rival, view))

    def check(self, view: View) -> View:
        base.check_stake(self.prize, _challenged(self.opponent, view), view)
        base.check_stake(self.stake, view.own, view)
        return view

    def written(self) -> str:
        return f"{self.opponent} for {self.prize} staking {self.stake}"

    def __str__(self) -> str:
        return f"You challenge {self.opponent} for their {self.prize}, staking your {self.stake}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        examples = [f"Like: {base.example_terms(view, rival)}" for rival in targets(view)[:1]]
        ban = f"You cannot challenge {view.own.banned} this month."
        return examples + [ban] * bool(view.own.banned)


def targets(view: View) -> list[General]:
    return [rival for rival in view.rivals if rival.name != view.own.banned]


def _challenged(name: str, view: View) -> General:
    rival = base.opponent(name, view, "challenge")
    if name == view.own.banned:
        raise Refusal(
            f"You challenged and fought {name} last month, so you cannot challenge them again "
            "until next month."
        )
    return rival
