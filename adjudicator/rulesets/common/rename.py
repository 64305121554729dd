"""`rename:` as every ruleset with named pieces reads and checks it.

A piece takes its new name once the step's other orders have been carried out. Those are kept under
the old name, whichever was typed, so they stand even if the renaming is taken back.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, Self, TypeVar

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.orders import Cancel, Order
from adjudicator.core.phrasings import NEW_NAME, Clause, OneOf, Phrasings, Spelling
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.ambiguous_names import unambiguous_name
from adjudicator.documents.phrases import Anything, is_none, match
from adjudicator.rulesets.common.events import Public

V = TypeVar("V")

FIRST_STAGE = -1
_EXAMPLE = "The Old Guard"
_RENAMES = (
    "rename|renames|renaming|rechristen|re_name|rebrand|rebranding|redesignate|retitle|rebadge"
    "|relabel"
)
_NOW = "now|henceforth|hereafter"


class Renamed(Public):
    player: str
    old: str
    new: str


class _Renames(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: Any) -> Iterator[Spelling]:
        """`Make it the Reavers` needs the mail to have named what is renamed."""
        meant = [c for c in clauses if "earlier" not in c.slots or c.one("old") in c.named]
        return super().spell(meant, view)


def rename_phrasings(pieces: Callable[[Any], OneOf]) -> Phrasings:
    return _Renames(
        "{old} to {new}",
        lambda view: {
            "old": replace(pieces(view), pronouns="it|them|him|her|they|we|that army|that banner"),
            "new": NEW_NAME,
            "was": pieces(view),
        },
        patterns=(
            f"{_RENAMES} {{old}} to|as|into|->|:|-? {{new}}",
            "change|changing|switch|swap|update name of|from {old} to|as|into|on|-> {new}",
            "name_change {old} to|->|=|- {new}",
            "change|changing {old~} 's|their|its? name to|-> {new}",
            "like|want {old} called|named {new} $",
            "call {old} {new} instead_of|rather_than {was}",
            f"{{old}} {_NOW}? known_as|goes_by|go_by|renamed_to|renamed_as|renamed {{new}}",
            f"{{old}} {_NOW} called|named {{new}}",
            f"{_NOW}|from_now_on {{old}} called|named {{new}}",
            "{old} changes|change its|his|her|their? name to {new}",
            f"{{old}} {_RENAMES} as|to {{new}}",
            f"{{old}} called|named {_NOW} {{new}}",
            "{old} is|are|'re|'s {new} from_now_on|from_here_on $",
            "{old} takes name {new}",
            f"{_RENAMES} mine {{old~}} to|as {{new}} earlier=yes",
            "and {old~} is|are|gets? renamed {new}",
            "can|could {old} be {new} from_now_on $",
            "{old} has|have rebranded|renamed themselves? as|to? {new}",
            "{old} needs renamed|renaming|new_name ,|:|-|. make_it|call_it|call_them {new} $",
            "we_'re|we_are|they_'re|they_are {new} now ,? not {old} $",
            "call {old} {new} from_now_on|from_here_on|instead $",
            "from_now_on {old} is|are|'re|'s {new} $",
            "{old} be? called|named {new} from_now_on|from_here_on $",
            "{old} 's? new name :? {new}",
        ),
        guesses=dict.fromkeys(
            (
                "^ call {old} {new}",
                "{old} be called|named {new}",
                "change|changing {old} to {new}",
                "^ make_it|make_that {new} $ {old~} earlier=yes",
                "^ {old~} mine is|'s now|to_be|now_called {new} $ earlier=yes",
                "{old} is|are|'re|'s now {new} $",
                "{old} is|are|'re|'s {new} now $",
                "{old} become|becomes {new} $",
                "{old~} henceforth|hereafter is|are|be {new} $",
                "name {old} . make_it|call_it|call_them|try {new} $",
                "{old} name . make_it|call_it|call_them|try {new} $",
            ),
            "I took that for a new name.",
        ),
        topic="name",
        harmless="has from now on henceforth hereafter be shall will",
    )


@frozen
class BaseRename(Order[V]):
    key = "rename"
    aliases = ("renames", "new name")
    stage = FIRST_STAGE

    old: str
    new: str

    @classmethod
    @abstractmethod
    def pieces(cls, view: V) -> Names[str]:
        """Those that the reader may rename."""

    @abstractmethod
    def names_in_use(self, view: V) -> Mapping[str, str]:
        """What each other name is, among those that the reader knows of."""

    @abstractmethod
    def foreseen(self, view: V) -> V:
        """With the new name in the piece's record."""

    @classmethod
    def read(cls, entry: Node, view: V) -> Self | Cancel:
        patterns = ["the? {old} to|as|into|becomes|->|: {new}"]
        found = match(entry, patterns, cls._example(view), old=cls.pieces(view), new=Anything())
        if is_none(Text(entry.line, found["new"])):
            return Cancel(cls.key, found["old"])
        return cls(found["old"], unambiguous_name(found["new"].rstrip(".!"), {}))

    def check(self, view: V) -> V:
        self.pieces(view).find(self.old)
        if self.new == self.old:
            raise Refusal(f"{self.old} has that name already.")
        unambiguous_name(self.new, self.names_in_use(view))
        return self.foreseen(view)

    @property
    def subject(self) -> str:
        return self.old

    def written(self) -> str:
        return f"{self.old} to {self.new}"

    def __str__(self) -> str:
        return f"Rename {self.written()}"

    @classmethod
    def hints(cls, view: V) -> Sequence[str]:
        return [f"Like: {cls._example(view)}"]

    @classmethod
    def _example(cls, view: V) -> str:
        return f"{cls.pieces(view).spellings[0]} to {_EXAMPLE}"
