"""Track which events a letter has told, so that it tells each once and drops none."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from jinja2 import is_undefined, pass_context
from jinja2.runtime import Context
from jinja2.utils import missing

from adjudicator.core.report_outline import BATTLE_STAGES, EVENT, Outline, without

Data = Mapping[str, Any]

NEWS_ABOVE_MAP = 2


class Told:
    """Templates written for the first release call `add` themselves."""

    def __init__(self) -> None:
        self._ids: set[int] = set()

    def add(self, *events: Data) -> None:
        # By identity, since two like orders give two equal events.
        self._ids.update(map(id, events))

    def __contains__(self, event: Data) -> bool:
        return id(event) in self._ids


class Sections:
    """An outline as templates read it. To read a section is to tell its events.

    So if a club's copy of a template never reads one, its events come out as news.
    """

    def __init__(self, data: Data, told: Told) -> None:
        self._all, self._told = data.get("events", []), told
        self._sections = data.get("sections") or Outline(self._all, "").as_json()
        self._joined: dict[int, Data] = {}
        for parts in self._sections["joined"]:
            event = id(self._all[parts["to"][EVENT]])
            self._joined[event] = {**self._joined.get(event, {}), **parts}
        self._read(self._sections["omitted"])
        self.events = without(self._all, self["left_out"])

    def __getitem__(self, name: str) -> Any:
        return self._read(self._sections[name])

    @property
    def home_news(self) -> list[Data]:
        """The first of what is left that only some know, up to what fits above the map."""
        return self.more_home_news[:NEWS_ABOVE_MAP]

    @property
    def more_home_news(self) -> list[Data]:
        return [event for event in self.events if not (event["public"] or event in self._told)]

    @property
    def public_news(self) -> list[Data]:
        return [event for event in self.events if event["public"]]

    def joined_to(self, event: Data, name: str) -> Any:
        return self._read(self._joined.get(id(event), {}).get(name, []))

    def _read(self, value: Any) -> Any:
        if isinstance(value, list):
            return list(map(self._read, value))
        if not isinstance(value, dict):
            return value
        if EVENT in value:
            self._told.add(event := self._all[value[EVENT]])
            return event
        return {key: self._read(inner) for key, inner in value.items()}


def tracked(data: Data) -> dict[str, Any]:
    """A template's context for one rendering."""
    sections = Sections(data, told := Told())
    events = {"events": sections.events} if "events" in data else {}
    return {**data, **events, "told": told, "sections": sections}


@pass_context
def joined(context: Context, event: Data, name: str) -> Any:
    """What the outline joined to this event under this name, or an empty list."""
    sections = context.resolve_or_missing("sections")
    return [] if sections is missing else sections.joined_to(event, name)


@pass_context
def said(context: Context, event: Data, *wordings: object) -> Any:
    """The event in words, by the first of these templates that has a macro for its kind."""
    context["told"].add(event)
    macros = [context.environment.getitem(wording, event["kind"]) for wording in wordings]
    return next((macro for macro in macros if not is_undefined(macro)), macros[0])(event)


@pass_context
def untold(context: Context, events: Iterable[Data]) -> Iterator[Data]:
    """Each that is still untold when its turn comes. Of a battle, only the latest word is news."""
    events, told = list(events), context["told"]
    latest = {event["number"]: event for event in events if event["kind"] in BATTLE_STAGES}
    for event in events:
        stale = event["kind"] in BATTLE_STAGES and (
            latest[event["number"]] is not event
            or (context.get("finished") and event["kind"] != "battle_fought")
        )
        if stale:
            told.add(event)
        elif event not in told:
            yield event
