"""A name or a number among the words of a text, and how surely it is one."""

import re
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum

from adjudicator.core.frozen import frozen
from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.tokens import Cut, Token

_TWO = {("couple", "of"), ("couple", "more"), ("pair", "of"), ("brace", "of")}


class Fit(IntEnum):
    """How words came to mean something, the surest way first."""

    WORD = 0
    NAME = 1
    SHORT = 2
    MISSPELT = 3
    PRONOUN = 4
    UNKNOWN = 5


@frozen
class Mention:
    start: int
    end: int
    values: tuple[str, ...]
    """The one thing meant, or those that may be."""
    fit: Fit
    guess: str = ""
    every: bool = False
    """All of its values are meant."""
    uncounted: bool = False
    """It could have had a number, and has none."""
    initials: bool = False
    is_pet_name: bool = False  # As "krox" is, which is certain only after a count.

    @property
    def is_counted(self) -> bool:
        return self.is_name and self.values[0][:1].isdigit()

    @property
    def is_name(self) -> bool:
        return Fit.NAME <= self.fit <= Fit.MISSPELT


Mentions = Mapping[int, list[Mention]]
"""By the token that each begins at."""


def numbers(tokens: Sequence[Token]) -> Iterator[Mention]:
    """`1,500`, `ten`, `twenty-five`, `a dozen`, `two hundred`."""
    at = 0
    while at < len(tokens):
        start, total = at, None
        if re.fullmatch(r"[0-9,]{1,9}(?<!,)", tokens[at].word):
            total, at = int(tokens[at].word.replace(",", "")), at + 1
        if tuple(token.word for token in tokens[at : at + 2]) in _TWO:
            total, at = 2, at + 1
        while at < len(tokens) and (more := english.NUMBERS.get(tokens[at].word)) is not None:
            if at > start and tokens[at].cut > Cut.WRAP:
                break
            if tokens[at].word in ("dozen", "hundred", "thousand"):
                total = (total or 1) * more
            elif total is None or (
                total % 10 == 0 and more < total and not tokens[start].word.isdigit()
            ):
                total = (total or 0) + more
            else:
                break
            at += 1
        if total is None:
            at += 1
        elif tokens[start].role is not Role.FILLER:
            halved = [token.word for token in tokens[max(0, start - 2) : start]] == ["half", "a"]
            yield Mention(start - 2 * halved, at, (str(total // (1 + halved)),), Fit.WORD)
