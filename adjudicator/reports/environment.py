"""The sandboxed Jinja environments: template loaders, overrides and the bytecode cache."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, Macro
from jinja2.sandbox import SandboxedEnvironment

from adjudicator.core.ruleset import RULESET_GROUP
from adjudicator.reports.event_tracking import Data, joined, said, tracked, untold
from adjudicator.reports.filters import FILTERS

_OLDER_KEYS = {
    "unclear": "disputed",
    "never clear": "no ruling",
    "proposal stood": "unanswered",
    "report stood": "unanswered",
}
"""Values added since the first release, each with the nearest that a club's older copy words."""

_PACKAGED = jinja2.PackageLoader("adjudicator.templates", "")
_MACRO = re.compile(r"\{%[-+]?\s*macro\s+([a-zA-Z]\w*)")


class _Overrides(jinja2.FileSystemLoader):
    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        try:
            source, file, is_current = super().get_source(environment, template)
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            file = str(Path(self.searchpath[0], template))
            raise jinja2.TemplateSyntaxError("save it as UTF-8", line, template, file) from None
        # A ruleset's report.j2 is exempt, since to leave a macro out of it is to drop a section.
        if not template.endswith("/report.j2"):
            with suppress(jinja2.TemplateNotFound):
                packaged, _, _ = _PACKAGED.get_source(environment, template)
                source = _missing_macros(template, source, packaged) + source
        return source, file, is_current


def _missing_macros(template: str, copy: str, packaged: str) -> str:
    """Jinja that gives a club's copy of a file the packaged macros that it lacks.

    It goes first, so the copy's own names win. It has no line break, so errors keep their lines.
    """
    lacking = sorted({*_MACRO.findall(packaged)} - {*_MACRO.findall(copy)})
    borrowed = "".join(f"{{% set {name} = _packaged.{name} %}}" for name in lacking)
    return borrowed and f'{{% import "packaged:{template}" as _packaged with context %}}{borrowed}'


class _Plugins(jinja2.BaseLoader):
    """`RULESET/FILE`, from the `templates` folder of a ruleset that is a package of its own."""

    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool] | None]:
        ruleset, _, file = template.partition("/")
        for package in _packages(ruleset):
            with suppress(ValueError):
                return jinja2.PackageLoader(package).get_source(environment, file)
        raise jinja2.TemplateNotFound(template)


@lru_cache(maxsize=32)
def _packages(ruleset: str) -> list[str]:
    """Each letter asks for optional templates, and looking through what is installed is slow."""
    return [entry.module for entry in entry_points(group=RULESET_GROUP, name=ruleset)]


class _Compiled(jinja2.FileSystemBytecodeCache):
    """Compiling takes longer than rendering a club's reports, but no season waits on this cache."""

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            super().dump_bytecode(bucket)


class Environment(SandboxedEnvironment):
    """Sandboxed, because clubs pass templates around and the judge holds a mail password."""

    def __init__(self, overrides: Path | None, layout: str) -> None:
        own = [_Overrides(overrides, encoding="utf-8-sig")] if overrides else []
        originals = jinja2.PrefixLoader({"packaged": _PACKAGED}, delimiter=":")
        super().__init__(
            loader=jinja2.ChoiceLoader([originals, *own, _PACKAGED, _Plugins()]),
            autoescape=layout == "html",
            undefined=jinja2.StrictUndefined,
            extensions=["jinja2.ext.do"],
            auto_reload=bool(own),
        )
        with suppress(OSError, RuntimeError):
            self.bytecode_cache = _Compiled(pattern=f"adjudicator-{layout}-%s.cache")
        self.globals["layout"] = f"layout/{layout}.j2"
        self.filters.update(FILTERS, joined=joined, said=said, untold=untold)

    def module(self, kind: str, data: Data) -> TemplateModule:
        template = self.get_template(f"{kind}.j2")
        try:
            return template.make_module(tracked(data))
        except Exception:
            self.handle_exception()

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Data comes first, so that `unit.items` is a unit's items and not a method of dict."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        is_public = type(obj) is TemplateModule and not attribute.startswith("_")
        if is_public and type(macro := vars(obj).get(attribute)) is Macro:
            return macro
        return super().getattr(obj, attribute)

    def call(self, context: Context, called: Any, /, *arguments: Any, **options: Any) -> Any:
        """Nearly every call is to a macro, which is itself sandboxed and so needs no checks."""
        if type(called) is not Macro:
            return super().call(context, called, *arguments, **options)
        options.pop("_block_vars", None)
        options.pop("_loop_vars", None)
        return called(context.eval_ctx, *arguments, **options)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if type(obj) is dict and isinstance(argument, str) and argument not in obj:
            argument = _OLDER_KEYS.get(argument, argument)
        return super().getitem(obj, argument)


@lru_cache(maxsize=8)
def environments(
    overrides: Path | None, copies: tuple[Path, ...]
) -> tuple[Environment, Environment]:
    """For text and for HTML. Jinja notices an edited file, and `copies` shows up a new one."""
    return Environment(overrides, "text"), Environment(overrides, "html")
