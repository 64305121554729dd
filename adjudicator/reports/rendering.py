"""One template a letter, rendered twice: through the text layout and through the HTML one."""

import re
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import css_inline
import jinja2
from jinja2.sandbox import SandboxedEnvironment

from adjudicator.core.names import listed
from adjudicator.core.problems import BadFiles, Problem
from adjudicator.reports.filters import FILTERS, squeezed

Data = Mapping[str, Any]


@dataclass(frozen=True)
class Letter:
    subject: str
    text: str
    html: str


class Told:
    """The events that a letter has told so far, so that it tells each once and drops none."""

    def __init__(self) -> None:
        self._ids: set[int] = set()

    def add(self, *events: Data) -> None:
        # By identity, since two like orders give two equal events.
        self._ids.update(map(id, events))

    def __contains__(self, event: Data) -> bool:
        return id(event) in self._ids


class Renderer:
    def __init__(self, overrides: Path) -> None:
        """A file under `overrides` replaces the packaged template of the same name."""
        self._overrides = overrides
        self._text = _Environment(overrides, "text")
        self._html = _Environment(overrides, "html")

    def render(self, kind: str, data: Data) -> Letter:
        with self._blaming(kind):
            text = self._text.module(kind, data)
            if "subject" not in vars(text):
                raise jinja2.TemplateError('it needs a line like {% set subject = "..." %}')
            html = str(self._html.module(kind, data)).strip()
            return Letter(
                squeezed(str(vars(text)["subject"])),
                re.sub(r"\n{3,}", "\n\n", str(text)).strip() + "\n",
                css_inline.inline(html, keep_at_rules=True, load_remote_stylesheets=False),
            )

    def page(self, kind: str, data: Data) -> str:
        """A page for a browser, which needs no text twin and no styles copied inline."""
        with self._blaming(kind):
            return re.sub(r"\n{2,}", "\n", str(self._html.module(kind, data))).strip() + "\n"

    def sentences(self, events: Iterable[Data], data: Data) -> list[str]:
        """Events in words, a line each, for the terminal."""
        events = list(events)
        with self._blaming("words"):
            words = vars(self._text.module("words", {**data, "events": events}))
            return [line for event in events if (line := squeezed(words["line"](event)))]

    @contextmanager
    def _blaming(self, kind: str) -> Iterator[None]:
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
        for file, line in reversed(places):
            if file.is_relative_to(self._overrides):
                return Problem(f"{message} {advice}", line, self._named(file))
        if (own := self._overrides / f"{kind}.j2").exists():
            return Problem(f"{message} {advice}", file=self._named(own))
        if copies := sorted(map(self._named, self._overrides.rglob("*.*"))):
            message += f" Something that it needs may be missing from your {listed(copies, 'or')}."
        templates = [(str(file), line) for file, line in places if file.suffix == ".j2"]
        name, line = templates[-1] if templates else (f"{kind}.j2", None)
        return Problem(message, line, name)

    def _named(self, file: Path) -> str:
        return file.relative_to(self._overrides.parent).as_posix()


class _Overrides(jinja2.FileSystemLoader):
    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        try:
            return super().get_source(environment, template)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            file = str(Path(self.searchpath[0], template))
            fault = jinja2.TemplateSyntaxError("it is not saved as UTF-8", line, template, file)
        try:
            raise fault
        except jinja2.TemplateSyntaxError:
            environment.handle_exception(source="")


class _Environment(SandboxedEnvironment):
    """Sandboxed, because clubs pass templates around and the judge holds a mail password."""

    def __init__(self, overrides: Path, layout: str) -> None:
        super().__init__(
            loader=jinja2.ChoiceLoader(
                [
                    _Overrides(overrides, encoding="utf-8-sig"),
                    jinja2.PackageLoader("adjudicator.templates", ""),
                ]
            ),
            autoescape=layout == "html",
            undefined=jinja2.StrictUndefined,
            extensions=["jinja2.ext.do"],
            # Compiling takes longer than rendering a whole club's reports.
            bytecode_cache=jinja2.FileSystemBytecodeCache(pattern=f"adjudicator-{layout}-%s.cache"),
        )
        self.globals["layout"] = f"layout/{layout}.j2"
        self.filters.update(FILTERS)

    def module(self, kind: str, data: Data) -> jinja2.environment.TemplateModule:
        template = self.get_template(f"{kind}.j2")
        try:
            return template.make_module({**data, "told": Told()})
        except Exception:
            self.handle_exception()

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Data comes first, so that `unit.items` is a unit's items and not a method of dict."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)
