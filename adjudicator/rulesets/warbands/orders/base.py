"""What a warband's orders share."""

import re
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import ClassVar, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, quoted
from adjudicator.core.orders import Documents, Order
from adjudicator.core.phrasings import MOST_OPTIONS, Clause, OneOf, Phrasings, Slots, Spelling
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import each
from adjudicator.rulesets.warbands.state import ANYONE, City, Warband
from adjudicator.rulesets.warbands.views import View

RANKING = r" & | > |(?:^| )(?:or else|or|then|else) "
"""What joins wishes that are listed best first."""

_GONE = (
    "gone|taken|nabbed|bagged|claimed|spoken_for|full|unavailable|not_available|not_free"
    "|busy|not_around|not_possible|can_not"
)
_GONE += "|fall_through|falls_through|can_not_make_it|fails"
_IF_GONE = f"if|should that|it|he|she|they|those|both? has|are? already? {_GONE}"
_NEXT = "second|2nd|third|3rd|fourth|4th|next|last"
_SPARE = "backup|backups|back_up|fallback|reserve|last_resort"
FALLBACKS = (
    "or|and? else|otherwise|failing_that|failing_those|failing_which|if_not|followed_by"
    "|alternatively|then|or ,|:? at|in? {names+}",
    f"or|and|then? {{names+}} {_IF_GONE}",
    f"or|and? ,? {_IF_GONE} ,? then? {{names+}} will_do|will_serve?",
    f"{_IF_GONE} fallback=yes",
    "or {names+} if someone|somebody 's|has? already? got_it|has_it|taken_it|beats_me_to_it",
    "if someone|somebody|anyone else? beats_me_to_it|beats_us_to_it|gets_there_first|has_it"
    "|gets_it|takes_it ,? give_me|give_us|then|try? {names+}",
    "or? {names+} if_not|otherwise|failing_that",
    f"or|with? {_NEXT}|{_SPARE} choice|pick|preference? :|-? {{names+}}",
    f"or|with? {{names+}} as? {_NEXT}|{_SPARE} choice|pick|preference?",
    f"{{names+}} would_be? {_NEXT} choice|pick? ,? and {{names+}} {_NEXT}",
    "in that order of_preference?",
    f"{{names+}} would_be {_NEXT}|{_SPARE} choice|pick?",
    "in order of_preference?",
    "if possible|free|available|poss",
    "if that|it|its still? free|available|going",
    "if i|we can get_it?",
)
"""Details that add the next best to a list of wishes."""
RANKED = "{names+} or|,? else|otherwise|failing_that|if_not {names+}"
WISHING = (
    "ideally preferably prefer rather first 1st choice choices preference preferences prefs 'd"
)
BUT_NOT = "anyone|anybody|anywhere|anything but|except|apart_from|other_than {unwanted}"
"""It fills no list, and keeps its name from being read as a wish."""


class ListPhrasings(Phrasings):
    """Each detail adds its `names` to the list before it, as anything does under a `heading`."""

    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        lists: list[list[Clause]] = []
        if any(clause.one("names") not in (None, "none") for clause in clauses):
            clauses = [clause for clause in clauses if "away" not in clause.slots]
        for clause in clauses:
            follows = bool(lists) and clause.sentence - lists[-1][-1].sentence <= 1
            is_item = follows and "heading" in lists[-1][0].slots and "key" not in clause.slots
            repeats = follows and _wish(clause) == _wish(lists[-1][-1])
            adds = clause.is_detail or "fallback" in clause.slots
            if follows and lists[-1][0].one("names") != "none":
                adds |= clause.one("names") == ANYONE
            if is_item or repeats or (follows and adds):
                lists[-1].append(clause)
            elif not clause.is_detail:
                lists.append([clause])
        parts: list[tuple[str, ...]] = []
        for group in lists:
            if "same" not in group[0].slots:
                parts = [clause.slots["names"] for clause in group if "names" in clause.slots]
            if parts:
                ways = islice(product(*parts), MOST_OPTIONS)
                options = [", ".join(dict.fromkeys(", ".join(way).split(", "))) for way in ways]
                either = group[0].one("either") and not options[0].endswith(ANYONE)
                guess = 'You wrote "or", and this takes both.' if either else ""
                if not group[0].is_guess and any(_may_go_on(group[0], it[0]) for it in lists):
                    guess = guess or "It may go on in words that I am unsure of."
                sure = [_wish(clause) for clause in group if not clause.is_guess]
                spare = [clause for clause in group if clause.is_guess and _wish(clause) in sure]
                yield Spelling(group, options, group[0].one("key"), guess, spare)
            if where := group[0].one("where"):
                yield Spelling(group[:1], [where], "where")


def _wish(clause: Clause) -> dict[str, tuple[str, ...]]:
    return {slot: values for slot, values in clause.slots.items() if slot != "away"}


def _may_go_on(head: Clause, clause: Clause) -> bool:
    """Half a list is not obeyed while the rest of its sentence may be the other half."""
    is_alike = head.one("key") == clause.one("key") and head.slots != clause.slots
    return is_alike and clause.is_guess and head.sentence == clause.sentence


def location_slots(view: View) -> Slots:
    return dict.fromkeys(("names", "unwanted"), OneOf(view.locations))


@frozen
class WarbandOrder(Order[View]):
    @classmethod
    def barred(cls, view: View) -> str | None:
        if view.own is None:
            return "You have no warband to give orders to."
        return cls.untimely(view, view.own)

    @classmethod
    @abstractmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        """Why the open step is not the one for this order."""


@frozen
class Listing(WarbandOrder):
    """An order that names things. A second under the same key adds to the first."""

    repeatable = True
    joiner: ClassVar[str] = " & "
    """A pattern for what may stand between names, beside a comma or "and"."""

    names: tuple[str, ...]

    @classmethod
    def choices(cls, view: View) -> Names[str]:
        return location_names(view)

    @classmethod
    def _pieces(cls, entry: Node, choices: Names[str]) -> Iterator[Text]:
        """A name that has a joining word in it is not divided."""
        for item in each(entry, choices):
            whole = choices.get(item.text.rstrip(".!"))
            parts = [item.text] if whole else re.split(cls.joiner, item.text, flags=re.I)
            yield from (Text(item.line, part) for part in parts if part)

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        choices = cls.choices(view)
        names = tuple(
            choices.get(piece.text.rstrip(".!")) or choices.find(piece.text, piece.line)
            for piece in cls._pieces(entry, choices)
        )
        if not names:
            raise Refusal(f'{quoted(str(entry))} names nothing. Give a name, or write "none".')
        return cls(names)

    def check(self, view: View) -> View:
        so_far = view.listed.get(self.key, ())
        for name in self.names:
            if name in so_far:
                raise Refusal(f'{name} comes twice under "{self.key}". Name it once.')
            self.check_name(name, view)
            so_far += (name,)
        return replace(view, listed=view.listed | {self.key: so_far})

    def check_name(self, name: str, view: View) -> None:
        """Raise Refusal if this one cannot be on the list."""

    def written(self) -> str:
        return ", ".join(self.names)

    @classmethod
    def named(cls, documents: Documents, player: str) -> list[str]:
        """The player's whole list, in the order written."""
        orders = documents[player].of(cls) if player in documents else []
        return [name for order in orders for name in order.names]


def location_names(city: City) -> Names[str]:
    return Names("a location", with_or_without_the({name: name for name in city.locations}))


def with_or_without_the(names: dict[str, str]) -> dict[str, str]:
    """People write "the Old Mint" for Old Mint, and "Rookery" for The Rookery."""
    others = {_other_spelling(spelling): name for spelling, name in names.items()}
    proper = Names("", names)
    return names | {spelling: name for spelling, name in others.items() if not proper.get(spelling)}


def _other_spelling(name: str) -> str:
    return name[4:] if name.lower().startswith("the ") else f"the {name}"


def ranked(names: Iterable[str]) -> str:
    """A long list is too tedious with "or else" at every step."""
    wishes = list(names)
    return ", or else ".join(wishes if len(wishes) < 4 else [wishes[0], ", ".join(wishes[1:])])
