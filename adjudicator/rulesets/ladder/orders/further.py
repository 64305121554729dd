"""`further:` a battle that two players arranged themselves. It counts once both have sent it."""

import re
from dataclasses import replace
from functools import partial
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.orders import Cancel, Documents
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Pairs, Text
from adjudicator.documents.phrases import Count, fields, has_fields, match
from adjudicator.rulesets.ladder.offers import Offer, Word
from adjudicator.rulesets.ladder.orders import base
from adjudicator.rulesets.ladder.orders.spoils import Pick, and_pick, with_pick
from adjudicator.rulesets.ladder.orders.told import TOLD
from adjudicator.rulesets.ladder.state import Asking
from adjudicator.rulesets.ladder.views import View

_CONFIRM, _CANCEL = "confirm", "cancel"
_WORDS = Names[Word | str](
    "a word for a further battle",
    {word.value: word for word in Word}
    | {_CONFIRM: _CONFIRM, _CANCEL: _CANCEL, "paper": Word.PAPER, "paper with": Word.PAPER}
    | dict.fromkeys(("won against", "defeated"), Word.BEAT)
    | dict.fromkeys(("lost against", "beaten by"), Word.LOST)
    | dict.fromkeys(("drew", "drew against", "draw with"), Word.DREW),
)
_PATTERNS = [f"i|we? {{word}} {terms}" for terms in base.TERMS]
_GAME = re.compile(r",? ?\bgame ([0-9]+)\b", re.I)
_GAMES = Count(most=99)


@frozen
class Further(base.GeneralsOrder):
    key = "further"
    aliases = ("further battle", "further battles", "extra")
    fields = ("against", "winner", "for", "stake", "game")
    step = Asking.RESULTS
    phrasings = TOLD

    offer: Offer
    pick: Pick | None = None

    @classmethod
    def barred(cls, view: View) -> str | None:
        rules = view.public.rules
        if rules.on_paper or rules.further_battles == 0:
            return "This campaign has no further battles."
        return super().barred(view)

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        found, pick = with_pick(entry, partial(_parts, view=view))
        rival = base.opponent(found["opponent"], view, "fight")
        word, game = found["word"], found["game"]
        blank = Offer(view.reader, rival.name, game, Word.DECLINE)
        if word == _CANCEL:
            return Cancel(*cls(blank).slot)
        if word == _CONFIRM:
            return cls(_confirmed(blank, found, view), pick)
        if word is Word.DECLINE:
            return cls(blank)
        prize, stake = base.stakes(found, rival, view)
        return cls(replace(blank, word=word, prize=prize, stake=stake), pick)

    def check(self, view: View) -> View:
        offer, most = self.offer, view.public.rules.further_battles
        if offer.word is Word.DECLINE:
            return view
        base.check_stake(offer.prize, base.opponent(offer.opponent, view, "fight"), view)
        base.check_stake(offer.stake, view.own, view)
        if most is not None and view.further >= most:
            raise Refusal(f"This campaign's limit on further battles is {most} a month.")
        return replace(view, further=view.further + 1)

    @property
    def subject(self) -> str:
        return f"{self.offer.opponent}{self.offer.which}"

    def written(self) -> str:
        offer = self.offer
        stakes = f" for {offer.prize} staking {offer.stake}" if offer.prize else ""
        pick = f", {self.pick}" if self.pick else ""
        return f"{offer.word} {offer.opponent}{stakes}{offer.which}{pick}"

    def __str__(self) -> str:
        if self.offer.word is Word.DECLINE:
            return f"You decline a {self.offer.battle}"
        verb = "agree to" if self.offer.word is Word.PAPER else "report"
        return f"You {verb} a {self.offer.battle} {self.offer.terms}{and_pick(self.pick)}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [
            f"Played another game? Like: beat {base.example_terms(view, view.rivals[0])}. "
            'Or "lost to", or "drew with".',
            *(
                f'To answer {o.by}: "confirm {o.by}{o.which}" or "decline {o.by}{o.which}".'
                for o in view.offers
                if o.word is not Word.DECLINE
            ),
        ]


def offers(documents: Documents) -> tuple[Offer, ...]:
    return tuple(order.offer for name in sorted(documents) for order in documents[name].of(Further))


def _parts(entry: Node, view: View) -> dict[str, Any]:
    if has_fields(entry, Further.fields):
        return _mapping(entry, view)
    game = _GAME.search(str(entry))
    phrase = Text(entry.line, _GAME.sub("", str(entry), 1))
    example = f"beat {base.example_terms(view, view.rivals[0])}"
    found = match(phrase, _PATTERNS, example, word=_WORDS, **base.term_slots(view))
    return found | {"game": _GAMES.find(game[1]) if game else 1}


def _mapping(entry: Pairs, view: View) -> dict[str, Any]:
    parts = fields(entry, Further.fields[:2], Further.fields[2:], staking="stake")
    found, winner = base.named_terms(parts, view), parts["winner"]
    words = {"draw": Word.DREW, "paper": Word.PAPER, "me": Word.BEAT}
    words |= {view.reader: Word.BEAT, found["opponent"]: Word.LOST}
    word = Names("a side in this battle", words).find(str(winner), winner.line)
    return found | {"word": word, "game": _GAMES.find(str(parts.get("game", 1)))}


def _confirmed(blank: Offer, found: dict[str, Any], view: View) -> Offer:
    theirs = next((offer for offer in view.offers if blank.is_answered_by(offer)), None)
    if theirs is None or theirs.word is Word.DECLINE:
        raise Refusal(
            f"{blank.opponent} has reported no further battle with you{blank.which}, so there is "
            "nothing to confirm. Report it yourself."
        )
    ours = theirs.mirrored
    if (found.get("prize", ours.prize), found.get("stake", ours.stake)) != (ours.prize, ours.stake):
        raise Refusal(
            f"{theirs.by} sent other stakes: your {ours.stake} against their {ours.prize}. "
            "Send your own report."
        )
    return ours
