"""How a kind of order is put in a sentence: patterns, and the names that fill their slots.

A sentence that fits a pattern is spelt out as the order's exact value, which the order then reads
as it would read YAML. A pattern is a row of these:

    march|go|fall_back   one of these words. `_` joins two words, and a final `?` makes it optional
    {place}              something from the slot of that name
    {banner~}            the same, or left unsaid: the last one named, or else whichever is legal
    {banner*}            a list of them, which gives an order for each. It may end in `~` too
    {troops+}            a list of them, which fills the slot with commas between
    act=betray           no word: it sets a slot. `banner=*` gives an order for each name
    tense=now            in a kind that is `past`, a pattern for what is wished and not what was
    .                    a full stop or `!`. Only so does a pattern go on into the next sentence
    ^                    no word: the clause begins here
    $                    no word: the clause ends here, and no "and" or "but" goes on from it

Fillers such as "please" and "the" may stand anywhere, so no pattern needs them.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from itertools import islice, product
from typing import Any, Final, Literal, TypeVar

from adjudicator.core.frozen import frozen

T = TypeVar("T")
V = TypeVar("V")
_VIEWS_KEPT = 8
DAYS = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
MOST_OPTIONS = 12
FAINT = "I went by the names in your sentence."
"""The reason for a guess that yields to any rival, and is dropped, not refused, if illegal."""


@frozen
class OneOf:
    """A slot for one of some things."""

    names: Iterable[str] = ()
    """Names in the game. They may be shortened or misspelt, and a player's may be a person's."""
    words: Mapping[str, str | tuple[str, ...]] = field(default_factory=dict)
    """Everyday words, as `"capital|home"`, each with what it means or the things that it may."""
    every: str = ""
    """Words for all of `names` at once, as `"all|both"`."""
    pronouns: str = ""
    """Words for the last one that was named, as `"it|them"`."""
    counted: bool = False
    """A number may go with it. `Saurus x10` and `ten Saurus` fill the slot with `10 Saurus`."""
    shares: bool = False
    """So may a share: `no Saurus` is `0 Saurus`, and `half the Saurus` is `half Saurus`."""


NUMBER: Final = "number"
NEW_NAME: Final = "new name"
Free = Literal["number", "new name"]
"""Slots that need no list."""
Slots = Mapping[str, OneOf | Free]


def per_view(slot_of: Callable[[V], T]) -> Callable[[V], T]:
    """Work it out once for each of the last few views, since many kinds ask for the same slot."""
    known: dict[int, tuple[V, T]] = {}

    @wraps(slot_of)
    def remembered(view: V) -> T:
        if id(view) not in known:
            if len(known) >= _VIEWS_KEPT:
                known.clear()
            known[id(view)] = view, slot_of(view)  # Keeping the view keeps its id its own.
        return known[id(view)][1]

    return remembered


@dataclass(frozen=True, eq=False)
class Clause:
    """Part of a sentence that fitted a pattern, or that only adds details to another."""

    slots: Mapping[str, tuple[str, ...]]
    """What each slot was filled with. There are several where the words could mean any of them."""
    sentence: int
    is_detail: bool = False
    named: frozenset[str] = frozenset()
    """All that the whole mail names."""
    is_keyed: bool = False
    """It follows its order's key and a colon, so it leaves unsaid just what YAML would."""
    is_guess: bool = False
    """It can only be proposed, for a reason that the reader has."""
    words: frozenset[str] = frozenset()
    """All the words of the whole mail."""
    named_before: frozenset[str] = frozenset()
    """What the mail names up to the end of it."""
    is_definite: bool = False
    """A count in it follows "the", so it may be of things that there are already."""

    def one(self, slot: str) -> str | None:
        values = self.slots.get(slot, ())
        return values[0] if len(values) == 1 else None


@frozen
class Spelling:
    """The exact value that some clauses come to."""

    clauses: Sequence[Clause]
    options: Sequence[str]
    """One value, or several of which the legal one is meant."""
    key: str | None = None
    """That of another kind of order, if it is not the one that has the phrasings."""
    guess: str = ""
    """What had to be guessed, if anything did. Such an order is only proposed."""
    spare: Sequence[Clause] = ()
    """Those of its clauses that add nothing to the rest, so that no guess at them matters."""


@frozen
class Said:
    """One sentence of a mail, with what became of it."""

    text: str
    words: tuple[str, ...] = ()
    names: frozenset[str] = frozenset()
    asks: bool = False
    to_come: bool = False
    """It speaks of another turn, or of what is yet to happen."""
    on_the_map: frozenset[str] = frozenset()
    """Those of its names that are places or armies."""
    key: str = ""
    """The kind of order that it was taken for, even if that was then refused."""
    order: Any = None
    in_force: bool = False


@frozen
class Phrasings:
    exact: str
    """The value to spell, as `"{troops} [at {place}]"`. Brackets give the first of their
    `|` alternatives that has no empty slot, or else nothing."""
    slots: Callable[[Any], Slots]
    """Given the player's view, even while the order is barred."""
    patterns: Sequence[str]
    details: Sequence[str] = ()
    """Patterns that may stand anywhere in the clause, or in the next, and fill more slots."""
    guesses: Mapping[str, str] = field(default_factory=dict)
    """Patterns that are only ever proposed, each with the reason to ask."""
    topic: str = ""
    """Words, with `|` between. Just after a mail has used one, the `guesses` are certain."""
    clues: Sequence[str] = ()
    """Patterns whose parts may come in any order, anywhere in a sentence. They catch what no
    pattern foresaw, and are proposed if they make a legal order."""
    harmless: str = ""
    """Words that change nothing in this kind of order, with spaces or `|` between."""
    past: bool = False
    """It tells what has happened. The future then puts it in doubt, and its patterns must fit
    with no word between, since who did what to whom rests on them."""

    def spell(self, clauses: Sequence[Clause], view: Any) -> Iterator[Spelling]:
        """`clauses` are all that a mail has of this kind. Any that go unused were not read."""
        groups: list[list[Clause]] = []
        leading: list[Clause] = []
        for index, clause in enumerate(clauses):
            if not clause.is_detail:
                own = (d for d in leading if d.sentence == clause.sentence)
                groups.append(
                    [clause, *(d for d in own if d.slots.keys().isdisjoint(clause.slots))]
                )
                continue
            opens = not groups or groups[-1][0].sentence < clause.sentence
            if opens and any(
                c.sentence == clause.sentence and not c.is_detail for c in clauses[index:]
            ):
                leading.append(clause)  # As in "For the Guard, 10 Spearmen".
                continue
            for group in reversed(groups):
                if not _continues(group, clause, groups[-1][0].sentence):
                    break
                group.append(clause)
        for group in groups:
            slots = {slot: values for clause in group for slot, values in clause.slots.items()}
            ways = islice(product(*slots.values()), MOST_OPTIONS)
            yield Spelling(
                group, [filled(self.exact, dict(zip(slots, w, strict=True))) for w in ways]
            )

    def examples(self, view: Any) -> Sequence[str]:
        """Sentences for `help`, where the form's hints and a bot's orders would give none."""
        return ()

    def annotate(self, document: Any, said: Sequence[Said], view: Any) -> Any:
        """For a kind that is `past`: the document with what a referee may need to see of a mail."""
        return document


def _continues(group: Sequence[Clause], detail: Clause, latest: int) -> bool:
    """A detail goes with the last sentence's orders or, if it sets `every`, with all above it."""
    repeats = any(slot in clause.slots for clause in group for slot in detail.slots)
    is_meant = group[0].sentence == latest or "every" in detail.slots
    return detail.sentence - latest <= 2 and is_meant and not repeats


def filled(template: str, values: Mapping[str, str]) -> str:
    def piece(found: re.Match[str]) -> str:
        if found[2]:
            return values.get(found[2], "")
        ways = (
            way for way in found[1].split("|") if values.keys() >= {*re.findall(r"\{(\w+)\}", way)}
        )
        return filled(next(ways, ""), values)

    return " ".join(re.sub(r"\[([^\]]*)\]|\{(\w+)\}", piece, template).split())
