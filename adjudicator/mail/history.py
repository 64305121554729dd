"""What has already passed between the judge and one player, and so is not news in a quote."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from adjudicator.documents.text import gist, plain_lines
from adjudicator.documents.vocabulary import form_spans, is_comment


@dataclass
class History:
    forms: Sequence[str] = ()
    """Those that the judge sent."""
    typed: Sequence[str] = ()
    """What it had from the player."""
    letters: Callable[[], Iterable[str]] = tuple
    """The text of its latest letters. They are slow to fetch, and seldom needed."""
    passed_on: Callable[[], Iterable[str]] = tuple
    """The same for every letter of a rival's that it has passed on, however long ago."""

    def has_form(self, lines: Sequence[str]) -> bool:
        """Comments count only where wrapping has made their ends look like values."""
        whole = gist("".join(lines))
        return whole in self._forms or _values(lines) in self._forms or whole in self._prose

    def has_passage(self, lines: Sequence[str]) -> bool:
        """Whether these lines are a piece of anything that either has written."""
        rows = {gist(line) for line in lines}
        if any(rows <= known for known in self._rows):
            return True
        words = gist("".join(lines))
        return words in self._documents or words in self._prose or words in self._rivals

    def is_comment(self, line: str) -> bool:
        """Whether it is all or part of a comment on a form that the judge sent."""
        return gist(line) in self._comments

    def is_judges(self, line: str) -> bool:
        return gist(line) in self._prose

    def is_title(self, words: str) -> bool:
        """Whether a letter of the judge's begins so, as each does with the campaign's name."""
        return len(gist(words)) > 3 and f" {gist(words)}" in f" {self._prose}"

    @cached_property
    def _lines(self) -> list[list[str]]:
        return [plain_lines(text) for text in dict.fromkeys([*self.forms, *self.typed])]

    @cached_property
    def _forms(self) -> set[str]:
        forms = [lines[at.start : at.stop] for lines in self._lines for at in form_spans(lines)]
        return {*(gist("".join(form)) for form in forms), *map(_values, forms + self._lines)}

    @cached_property
    def _rows(self) -> list[set[str]]:
        return [set(map(gist, lines)) for lines in self._lines]

    @cached_property
    def _documents(self) -> str:
        return " ".join(gist("".join(lines)) for lines in self._lines)

    @cached_property
    def _comments(self) -> str:
        lines = (line for form in dict.fromkeys(self.forms) for line in plain_lines(form))
        return " ".join(gist(line) for line in lines if is_comment(line))

    @cached_property
    def _rivals(self) -> str:
        return " ".join(map(gist, self.passed_on()))

    @cached_property
    def _prose(self) -> str:
        return " ".join(map(gist, self.letters()))


def _values(lines: Sequence[str]) -> str:
    return gist("".join(line for line in lines if not is_comment(line)))
