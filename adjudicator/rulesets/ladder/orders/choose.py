"""`choose:` the one starting territory that is not rolled for."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed
from adjudicator.core.orders import Order
from adjudicator.core.phrasings import Clause, OneOf, Phrasings, Slots, Spelling
from adjudicator.core.tree import Node
from adjudicator.rulesets.ladder.orders.base import card
from adjudicator.rulesets.ladder.territories import KINDS, TERRITORIES
from adjudicator.rulesets.ladder.views import View

_CHOOSES = (
    "choose|chooses|choosing|pick|picks|picking|take|takes|taking|have|having|go_for|going_for"
    "|goes_for|go_with|going_with|opt_for|opting_for|plump_for|select|selects|claim|claims|grab"
    "|want|wants|like|fancy|prefer|give_me|gimme|get|add|settle_for|has_to_be|got_to_be|gotta_be"
    "|let_'s_go|lets_go|make_it|make_mine|lay_claim|lays_claim|choice|start_with"
    "|bag|bags|bagsy|nab|snag|dibs|plumped_for|plumping_for|opt|elect|nominate|lock_in"
    "|sign_me_up_for"
    "|give_us|demand|demands|desire|desires|require|requires|chosen|decided_on|have_settled_on"
    "|settled_on|go|gone_for|gone_with|stick|mark_me_down_for"
)
_CLIPPED = {"wiz tower": "Wizard's Tower", "mtn pass": "Mountain Pass", "mtn": "Mountain"}


class _ChoicePhrasings(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        """Words with no verb about the two that were rolled are a remark on the dice."""
        rolled = set(view.general.stakes if view.general else ())
        spellings = list(super().spell(clauses, view))
        for spelling in spellings:
            first = spelling.clauses[0]
            is_remark = len(rolled) > 1 and first.named & {*KINDS} == rolled
            if is_remark and (first.is_guess or "bare" in first.slots):
                continue
            is_torn = any(other.options != spelling.options for other in spellings)
            if "bare" in first.slots and first.one("territory") in rolled:
                yield replace(spelling, guess="You have one of those already.")
            else:
                yield replace(spelling, guess="You named more than one." * is_torn)


def _slots(view: View) -> Slots:
    """A territory also goes by what it adds to an army."""
    adds: dict[str, tuple[str, ...]] = {}
    for kind in KINDS:
        for gain in view.public.entitlements[kind].in_words.split(" and "):
            gain = gain.removeprefix("1 ")
            extra = [gain.replace(" points", f" {word} points") for word in ("extra", "more")]
            words = "|".join(
                [gain, *extra, gain.removesuffix(" bearer"), gain.removesuffix(" lord")]
            )
            adds[words] = (*adds.get(words, ()), kind)
    kinds = OneOf(KINDS, _CLIPPED)
    return {"territory": kinds, "held": kinds, "adds": OneOf(words=dict(adds))}


_PHRASINGS = _ChoicePhrasings(
    "[{territory}|{adds}]",
    _slots,
    patterns=(
        f"{_CHOOSES} {{territory}}",
        "third|3rd|last|final|starting territory|one? {territory}",
        "went_for|went_with|picked {territory} $",
        f"{_CHOOSES}? whichever? one|territory that|which? gives|adds|with|worth|gets {{adds}}",
        "^ {territory} $ bare=yes",
        "^ another|second {territory} $",
        "^ {territory} to_go_with|alongside|to_match|to_add_to|rather_than|instead_of {held+}",
        "round|finish|top it|things|them off|out with {territory}",
        f"seeing|since as? i|we got|have|rolled {{held+}} already? {_CHOOSES} {{territory}}",
        "{territory} as|for third|3rd|last|final territory|one?",
        "{territory} it_is|will_do|sounds_good|for_me|please|is_my_choice|is_my_pick",
        "{territory} would round|finish it|things|them off nicely|well?",
        "{territory} is obvious|only|best|clear choice|pick|one",
    ),
    details=(
        "if it? possible|allowed|available",
        "to_go_with|alongside|to_match|to_add_to|rather_than|instead_of {held+}",
    ),
    guesses={"^ {territory}": "You wrote no verb."},
    clues=(f"{{territory}} {_CHOOSES}|third|territory|wins|best|useful|need|needs", "{territory}"),
    harmless="as second another third 3rd last final starting one card pick lands realm kingdom "
    "think extra army nicely boyz 'd",
)


@frozen
class Choose(Order[View]):
    key = "choose"
    aliases = ("choice", "third", "territory")
    phrasings = _PHRASINGS

    territory: str

    @classmethod
    def barred(cls, view: View) -> str | None:
        if view.general and view.general.choosing:
            return None
        return "You have no starting territory left to choose."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        return cls(card(entry, TERRITORIES))

    def written(self) -> str:
        return self.territory

    def __str__(self) -> str:
        return f"You choose the {self.territory}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [f"One of {listed(KINDS, 'or')}. With none, it is rolled for."]
