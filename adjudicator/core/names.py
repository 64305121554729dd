"""Looking up typed names, with "did you mean", and helpers for lists and quotations."""

import re
import shlex
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Generic, TypeVar

from adjudicator.core.problems import Refusal

T = TypeVar("T")

_PIECE = 100
_PLAIN = str.maketrans(
    dict.fromkeys("_-\u2010\u2011\u2013\u2014", " ")
    | dict.fromkeys("\u2018\u2019\u02bc`", "'")
    | dict.fromkeys("\u201c\u201d", '"')
)
_MOST_LISTED = 8
_LONGEST_QUOTE = 70


@lru_cache(maxsize=8192)
def decomposed(text: str) -> str:
    """Letters and their accents apart. In pieces, since a long run of accents is slow to sort."""
    if len(text) <= _PIECE:
        return unicodedata.normalize("NFKD", text)
    return "".join(decomposed(text[at : at + _PIECE]) for at in range(0, len(text), _PIECE))


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Drop case, accents, curled quotes and extra spaces; `_` and `-` become spaces."""
    return _fold_short(text) if len(text) <= _PIECE else _fold(text)


def _fold(text: str) -> str:
    letters = decomposed(text).translate(_PLAIN)
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).casefold().split())


_fold_short = lru_cache(maxsize=8192)(_fold)
"""Reading one order folds the same few names and words hundreds of times."""


def slug(name: str) -> str:
    """A name as it appears in file names: `Karn Dural` is `karn-dural`."""
    return "-".join(re.findall(r"\w+", fold(name).replace("'", "")))


def listed(items: Iterable[str], last: str = "and") -> str:
    """`A, B and C`."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, one: str, many: str | None = None) -> str:
    """`1 wound`, `2 wounds`."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


_MOST_NOUGHTS_NAMED = 2


def figures_in_words(figures: Iterable[tuple[str, int]], *, fallen_only: bool = False) -> str:
    """`8 Warriors and no Miners`. A nought is shown, since it keeps out an opponent's figure."""
    counts = dict(figures)
    if fallen_only:
        return listed(name for name, count in counts.items() if count) or "no character"
    lost = [f"{models} {unit}" for unit, models in counts.items() if models]
    spared = [f"no {unit}" for unit, models in counts.items() if not models]
    if lost and spared[_MOST_NOUGHTS_NAMED:]:
        spared = [f"none of {len(spared)} other units"]
    return listed([*lost, *spared]) or "nothing"


def quoted(text: str) -> str:
    """Somebody's words, on one line and short enough to stand in a message."""
    words = " ".join(text.split())
    return f'"{words}"' if len(words) <= _LONGEST_QUOTE else f'"{words[:_LONGEST_QUOTE]}..."'


def shell_word(text: str) -> str:
    """As an argument of a command. Double quotes work in every shell, if nothing is special."""
    if re.fullmatch(r"[\w-]+", text):
        return text
    return f'"{text}"' if re.fullmatch(r"[\w '.,()&/-]+", text) else shlex.quote(text)


class UnknownName(Refusal):
    """A refusal that keeps what was looked for and where, so that a reader can put it right."""

    def __init__(self, reason: str, line: int | None, typed: str, names: "Names[Any]") -> None:
        super().__init__(reason, line)
        self.typed, self.names = typed, names


class Names(Generic[T]):
    """The things of one sort, by every spelling that means them.

    `what` finishes the sentence '"X" is not ...', as in "one of your banners".
    """

    def __init__(self, what: str, named: Mapping[str, T]) -> None:
        self.what = what
        self._named = {fold(name): (name, thing) for name, thing in named.items()}

    @staticmethod
    def of(what: str, names: Iterable[str]) -> "Names[str]":
        """Names that stand for their own proper spelling."""
        return Names(what, {name: name for name in names})

    @property
    def spellings(self) -> list[str]:
        return [name for name, _ in self._named.values()]

    def get(self, text: str) -> T | None:
        found = self._named.get(fold(text))
        return found[1] if found else None

    def find(self, text: str, line: int | None = None) -> T:
        found = self.get(text)
        if found is None:
            raise UnknownName(self.complaint(text), line, text, self)
        return found

    def nearest(self, text: str) -> str | None:
        """The spelling that `text` narrowly misses. It is offered, never acted on.

        Words that both have count for nothing, or "major victory" would be near "minor victory".
        """
        from rapidfuzz import fuzz, process

        typed = fold(text[:_LONGEST_QUOTE])
        for name, _, _ in process.extract(
            typed, [*self._named], scorer=fuzz.ratio, score_cutoff=70
        ):
            ours, theirs = (
                " ".join(word for word in one.split() if word not in other.split())
                for one, other in ((typed, name), (name, typed))
            )
            if not (ours and theirs) or fuzz.ratio(ours, theirs) >= 65:
                return self._named[name][0]
        return None

    def complaint(self, text: str) -> str:
        opening = f"{quoted(text)} is not {self.what}."
        if nearest := self.nearest(text):
            return f'{opening} Did you mean "{nearest}"?'
        choices: list[tuple[str, T]] = []
        for name, thing in self._named.values():
            if all(thing != other for _, other in choices):
                choices.append((name, thing))
            if len(choices) > 2 * _MOST_LISTED:
                return f"{opening} Check the spelling."
        if not choices:
            return f"{opening} There are none."
        return f"{opening} Write {listed((name for name, _ in choices), 'or')}."
