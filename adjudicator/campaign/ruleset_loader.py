"""Finding an installed ruleset by name, and checking that it is complete."""

import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.metadata import EntryPoint, EntryPoints, entry_points
from importlib.resources import files
from inspect import isabstract, isfunction, signature
from pathlib import Path
from typing import Any

import adjudicator
from adjudicator.campaign.plugin_adapter import PluginAdapter
from adjudicator.core.names import Names, listed, quoted
from adjudicator.core.orders import Order
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import RULESET_GROUP, Ruleset

REQUIRED = (
    *("state_type", "files", "schedule", "army_keys", "orders", "start", "step", "view"),
    *("alerts", "resolve", "cautions", "describe", "standings", "chart", "rulebook", "bot"),
    *("initializer", "show", "upgrades"),
)
TEMPLATES = ("events.j2", "report.j2", "rulebook.j2")


@lru_cache(maxsize=1)
def _entries(*search_path: str) -> EntryPoints:
    """Finding them opens every installed package, so it is done once for a search path."""
    return entry_points(group=RULESET_GROUP)


def installed_rulesets() -> list[str]:
    return sorted(_entries(*sys.path).names)


def load_ruleset(text: str) -> tuple[str, Ruleset[Any, Any]]:
    """Its proper name, and the ruleset. Raises Refusal if it is unknown, broken or incomplete."""
    entry = Names("a ruleset", {e.name: e for e in _entries(*sys.path)}).find(text)
    try:
        kind = entry.load()
        if not (faults := _faults(kind, entry)):
            ruleset: Any = kind() if _defines(kind, "gm_actions") else PluginAdapter(kind())
            return entry.name, ruleset
    except Exception as error:
        faults = (f"loading {entry.value} failed ({type(error).__name__}: {error})",)
    raise Refusal(
        f'The ruleset "{entry.name}" cannot be used: {"; ".join(faults)}. '
        "Install a corrected copy of it, or tell its author."
    )


def release_of(name: str) -> str:
    """The judge's version, and that of the ruleset if it comes in a package of its own."""
    entry = _entries(*sys.path)[name]
    if entry.dist and not entry.module.startswith("adjudicator."):
        return f"{adjudicator.__version__} with {entry.dist.name} {entry.dist.version}"
    return adjudicator.__version__


def _defines(kind: type, name: str) -> bool:
    """What it inherits from the protocol, or as an abstract method, has no body."""
    member = getattr(kind, name, None)
    inherited = member is vars(Ruleset)[name] or getattr(member, "__isabstractmethod__", False)
    return member is not None and not inherited


@cache
def _faults(kind: Any, entry: EntryPoint) -> tuple[str, ...]:
    return *_class_faults(kind), *_template_faults(entry)


def _class_faults(kind: Any) -> Iterator[str]:
    if missing := [quoted(name) for name in REQUIRED if not _defines(kind, name)]:
        yield f"it has no {listed(missing, 'or')}"
        return
    ruleset = kind()
    if not isinstance(ruleset.state_type, type):
        yield '"state_type" must be a class'
    for name in (name for name in REQUIRED if isfunction(vars(Ruleset)[name])):
        _, *arguments = signature(vars(Ruleset)[name]).parameters
        try:
            signature(getattr(ruleset, name)).bind(*arguments)
        except TypeError:
            yield f'"{name}" must be a method that takes ({", ".join(arguments)})'
    for order in ruleset.orders:
        if not (isinstance(order, type) and issubclass(order, Order)):
            yield f'"orders" lists {order!r}, which is not an Order class'
        elif isabstract(order) or not hasattr(order, "key"):
            lacks = sorted({*order.__abstractmethods__, *({"key"} - set(dir(order)))})
            yield f"its order {order.__name__} has no {listed(map(quoted, lacks), 'or')}"


def _template_faults(entry: EntryPoint) -> Iterator[str]:
    own = Path(sys.modules[entry.module].__file__ or "").with_name("templates")
    folders = files("adjudicator.templates") / entry.name, own
    for name in TEMPLATES:
        if not any((folder / name).is_file() for folder in folders):
            yield f"it has no templates/{name}"
