"""All that the reader knows when it reads one player's text. None of it is outside their view."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import cached_property
from typing import Any

from adjudicator.core.frozen import frozen
from adjudicator.core.names import quoted
from adjudicator.core.orders import Document, Order
from adjudicator.documents.amendments import Amended, Given, amend
from adjudicator.documents.reader.commands import Command
from adjudicator.documents.vocabulary import Vocabulary


@frozen
class Question:
    """Something that the judge has asked, and what an answer would do."""

    words: str
    """What a yes would put in force, or do."""
    yes: str = ""
    """A text in exact form, read as if the player had typed it."""
    no: str = ""
    drops: tuple[str, ...] = ()
    """The orders in force that a yes takes away, by their words."""
    slots: tuple[tuple[str, str], ...] = ()
    """What it names. It lapses when a later mail changes any of these."""
    why: str = ""
    """Why the judge asks."""
    is_proposal: bool = True
    """False where the question comes from another player's mail."""
    lapsed: str = ""
    """Why it can no longer be answered."""
    command: Command | None = None
    """What a yes would do, where that is no order."""
    denial: Command | None = None
    """What a no would do. With one, either answer is a command, which closes the question."""
    last_turn: int | None = None
    """Until the end of which it can be answered. With none, it lapses with its step."""
    expires: str = ""
    """The moment, in ISO form, of the game that it would date."""

    @property
    def title(self) -> str:
        return quoted(self.words) if self.is_proposal else self.words


@frozen
class Context:
    kinds: Sequence[type[Order[Any]]]
    view: Any
    standing: Document = field(default_factory=Document)
    """The orders in force."""
    reader: str = ""
    key: str = ""
    nicknames: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For every player, what else they go by."""
    names: Sequence[str] = ()
    """Whatever else has a name in the game, such as its places."""
    forces: Sequence[str] = ()
    """Those of the names that are the player's own armies."""
    opponents: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """In each battle that the player has still to play, by its number."""
    turn: int = 0
    title: str = ""
    """The open turn in the players' words."""
    latest: Sequence[Order[Any]] = ()
    """Those of the orders in force that the player's last mail gave."""
    last_mail_failed: bool = False
    """It changed no order, and left something to put right."""
    questions: Mapping[int, Question] = field(default_factory=dict)
    """Those that a yes or a no in this text would answer, by their numbers."""

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary.of(self.kinds)

    def amend(self, standing: Document, given: Sequence[Given]) -> Amended:
        return amend(standing, given, self.kinds, self.view, self.key)
