"""One template a letter, rendered twice: through the text layout and through the HTML one."""

import re
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import css_inline
import jinja2

from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed
from adjudicator.core.problems import BadFiles, Problem
from adjudicator.documents.forms import BEGIN
from adjudicator.documents.text import gist
from adjudicator.reports.environment import environments
from adjudicator.reports.event_tracking import Data
from adjudicator.reports.filters import squeezed


@frozen
class Letter:
    subject: str
    text: str
    html: str
    details: str = ""
    """The dice, prices and full lists that go with a report, as a text file."""
    data: bytes = b""
    """What it was made from, as a JSON file, if it is a report."""


class Renderer:
    def __init__(self, overrides: Path) -> None:
        """A file under `overrides` replaces the packaged template of the same name."""
        self._overrides = overrides
        self._copies = tuple(sorted(overrides.rglob("*.*")))
        self._text, self._html = environments(overrides if self._copies else None, self._copies)

    def render(self, kind: str, data: Data) -> Letter:
        with self._template_errors(kind):
            text = self._text.module(kind, data)
            if "subject" not in vars(text):
                raise jinja2.TemplateError('it needs a line like {% set subject = "..." %}')
            html = str(self._html.module(kind, data)).strip()
            plain, html = self._completed(str(text), html, data)
            return Letter(
                squeezed(str(vars(text)["subject"])),
                _tidied(plain),
                css_inline.inline(html, keep_at_rules=True, load_remote_stylesheets=False),
            )

    def _completed(self, plain: str, html: str, data: Data) -> tuple[str, str]:
        """If a club's template leaves out any `required` words, add the template that has them.

        It goes above the form, since whatever follows a quoted form is taken for the player's.
        """
        required = data.get("required")
        if not required or all(map(gist(plain).__contains__, map(gist, required["words"]))):
            return plain, html

        def added(letter: str, passage: object, *marks: str) -> str:
            at = next((at for mark in marks if (at := letter.rfind(mark)) >= 0), len(letter))
            return f"{letter[:at]}\n{passage}\n{letter[at:]}"

        template = required["template"]
        return (
            added(plain, self._text.module(template, data), BEGIN),
            added(html, self._html.module(template, data), "<pre", "</body>"),
        )

    def plain(self, kind: str, data: Data) -> str:
        """A text file, which is empty if the template has nothing to say."""
        with self._template_errors(kind):
            return _tidied(str(self._text.module(kind, data))).lstrip()

    def page(self, kind: str, data: Data) -> str:
        """A page for a browser, which needs no text twin and no styles copied inline."""
        with self._template_errors(kind):
            return re.sub(r"\n{2,}", "\n", str(self._html.module(kind, data))).strip() + "\n"

    def sentences(self, events: Iterable[Data], data: Data) -> list[str]:
        """Events in words, a line each, for the terminal."""
        events = list(events)
        with self._template_errors("words"):
            words = vars(self._text.module("words", {**data, "events": events}))
            return [line for event in events if (line := squeezed(words["line"](event)))]

    @contextmanager
    def _template_errors(self, kind: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            raise BadFiles([self._problem(kind, error)]) from error

    def _problem(self, kind: str, error: Exception) -> Problem:
        """Jinja rewrites tracebacks so that a template's frames carry its own file and line."""
        why = getattr(error, "message", None) or error
        why = f"there is no template {why}" if isinstance(error, jinja2.TemplateNotFound) else why
        message = f"This template cannot be used ({why})."
        advice = "Correct it, or delete your copy of it."
        places = [(Path(f.filename), f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, jinja2.TemplateSyntaxError) and error.filename:
            places.append((Path(error.filename), error.lineno))
        for file, line in reversed(places):
            if file.is_relative_to(self._overrides):
                return Problem(f"{message} {advice}", line, self._named(file))
        if (own := self._overrides / f"{kind}.j2").exists():
            return Problem(f"{message} {advice}", file=self._named(own))
        if copies := list(map(self._named, self._copies)):
            message += f" Something that it needs may be missing from your {listed(copies, 'or')}."
        templates = [(str(file), line) for file, line in places if file.suffix == ".j2"]
        name, line = templates[-1] if templates else (f"{kind}.j2", None)
        return Problem(message, line, name)

    def _named(self, file: Path) -> str:
        return file.relative_to(self._overrides.parent).as_posix()


def _tidied(text: str) -> str:
    return re.sub(r"\n{3,}", "\n\n", text).strip() + "\n"
