"""One template a letter, rendered twice: through the text layout and through the HTML one."""

import re
import traceback
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import css_inline
import jinja2

from adjudicator.core.problems import BadFiles, Problem
from adjudicator.reports.filters import FILTERS


@dataclass(frozen=True)
class Letter:
    subject: str
    text: str
    html: str


class Renderer:
    def __init__(self, overrides: Path) -> None:
        """A file under `overrides` replaces the packaged template of the same name."""
        self._overrides = overrides
        self._text = self._environment("text", escape=False)
        self._html = self._environment("html", escape=True)

    def render(self, kind: str, data: Mapping[str, Any]) -> Letter:
        with self._blaming(kind):
            text = self._text.get_template(f"{kind}.j2").make_module(dict(data))
            html = self._html.get_template(f"{kind}.j2").render(data)
            subject = " ".join(str(vars(text)["subject"]).split())
        return Letter(
            subject,
            re.sub(r"\n{3,}", "\n\n", str(text)).strip() + "\n",
            css_inline.inline(html.strip(), keep_at_rules=True, load_remote_stylesheets=False),
        )

    def lines(self, kind: str, data: Mapping[str, Any]) -> list[str]:
        """A template for the terminal. Each of its paragraphs is one line."""
        with self._blaming(kind):
            text = self._text.get_template(f"{kind}.j2").render(data)
        return [" ".join(part.split()) for part in text.split("\n\n") if part.strip()]

    def _environment(self, layout: str, *, escape: bool) -> jinja2.Environment:
        environment = jinja2.Environment(
            loader=jinja2.ChoiceLoader(
                [
                    jinja2.FileSystemLoader(self._overrides, encoding="utf-8-sig"),
                    jinja2.PackageLoader("adjudicator.templates", ""),
                ]
            ),
            autoescape=escape,
            undefined=jinja2.StrictUndefined,
            extensions=["jinja2.ext.do"],
        )
        environment.globals["layout"] = f"layout/{layout}.j2"
        environment.filters.update(FILTERS)
        return environment

    @contextmanager
    def _blaming(self, kind: str) -> Iterator[None]:
        """Jinja rewrites tracebacks so that a template's frames carry its own file and line."""
        try:
            yield
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            frame = next((f for f in reversed(frames) if f.filename.endswith(".j2")), None)
            problem = Problem(
                f"This template cannot be used ({error}). Correct it, or delete your copy of it.",
                frame.lineno if frame else None,
                frame.filename if frame else str(self._overrides / f"{kind}.j2"),
            )
            raise BadFiles([problem]) from error
