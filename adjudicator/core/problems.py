"""The errors that users see: refusals, and problems with their file and line."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from adjudicator.core.frozen import frozen


@frozen
class Problem:
    """One fault in something that a person typed. The message includes the fix."""

    message: str
    line: int | None = None
    file: str | None = None

    def __str__(self) -> str:
        place = ", ".join(filter(None, [self.file, f"line {self.line}" if self.line else None]))
        return f"{place}: {self.message}" if place else self.message


class Refusal(ValueError):
    """One value or order cannot be accepted. Its neighbours may still stand."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line


class JudgeError(Exception):
    """A command cannot go on. The text is written for the GM."""


class BadFiles(JudgeError):
    """Every problem found in the files that a command read. `minor` ones would not stop it."""

    def __init__(self, problems: Iterable[Problem], minor: Iterable[Problem] = ()) -> None:
        self.problems, self.minor = _in_order(problems), _in_order(minor)
        super().__init__("\n".join(map(str, _in_order([*self.problems, *self.minor]))))


@contextmanager
def reading_file(file: str) -> Iterator[None]:
    """A Refusal becomes BadFiles, with the file's name."""
    try:
        yield
    except Refusal as refusal:
        raise BadFiles([Problem(refusal.reason, refusal.line, file)]) from None


def _in_order(problems: Iterable[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda p: (p.file or "", p.line or 0))
