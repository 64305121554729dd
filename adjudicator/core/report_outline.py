"""The sections of a report: which events each one tells, and in what order. Templates word them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Protocol, runtime_checkable

from adjudicator.core.ruleset import Json

EVENT = "#event"
"""In JSON, a section gives an event as `{"#event": its index in the letter's events}`."""
BATTLE_STAGES = ("battle_called", "battle_referred", "battle_fought")
_MARGINS = ("minor", "solid", "massacre")
ORDERS_ABOVE_MAP = 6
"""Any more would push the deadline off a phone's third screen."""


class Outline:
    """One reader's events, and the sections made of them so far.

    A section is plain data with events anywhere in it. A letter that reads a section has told those
    events, and whatever is left is its news.
    """

    def __init__(self, events: Sequence[Json], reader: str, *, after_set_up: bool = False) -> None:
        """With `after_set_up`, a step of set-up has had its own report, and is left out."""
        self.reader = reader
        self._indexes = {id(event): index for index, event in enumerate(events)}
        self.events = _since_set_up(events) if after_set_up else list(events)
        self._by_kind = grouped(self.events, "kind")
        self._joined: list[Json] = []
        self.sections: Json = {
            "left_out": without(events, self.events),
            "omitted": [],
            "joined": self._joined,
            "distant_battles": 0,
            "ending": self.of("campaign_won"),
        }
        self.list_orders()

    def of(self, *kinds: str, **fields: object) -> list[Json]:
        """The events of these kinds, or of any, that have these values."""
        found = [e for kind in kinds for e in self._by_kind.get(kind, ())] if kinds else self.events
        for name, value in fields.items():
            found = [event for event in found if name in event and event[name] == value]
        return sorted(found, key=lambda event: self._indexes[id(event)])

    def add(self, **sections: object) -> None:
        self.sections |= sections

    def join(self, event: Json, **parts: object) -> None:
        """Give an event's wording more to tell, which it reads as `e | joined("NAME")`."""
        self._joined.append({"to": event, **parts})

    def omit(self, events: Iterable[Json]) -> None:
        """These need no words of their own, since a list or another event says as much."""
        self.sections["omitted"] += events

    def list_orders(self, first: Iterable[Json] = ()) -> None:
        """Each order once, with all that came of it. Refusals lead, and then `first`."""
        leading = {event.get("order") for event in first}
        refused = {event["order"] for event in self.of("order_refused")}
        outcomes = grouped((event for event in self.events if event.get("order")), "order")
        lines = [
            {"order": order, "events": outcomes[order]}
            for order in sorted(outcomes, key=lambda o: (o not in refused, o not in leading))
        ]
        self.add(orders=lines[:ORDERS_ABOVE_MAP], more_orders=lines[ORDERS_ABOVE_MAP:])

    def as_json(self) -> Json:
        return {name: self._referring(content) for name, content in self.sections.items()}

    def _referring(self, value: Any) -> Any:
        if isinstance(value, dict):
            if id(value) in self._indexes:
                return {EVENT: self._indexes[id(value)]}
            return {key: self._referring(inner) for key, inner in value.items()}
        return list(map(self._referring, value)) if isinstance(value, list | tuple) else value


@runtime_checkable
class OutlinesReports(Protocol):
    """A ruleset with sections of its own. Without them, its events are orders and news."""

    def join_events(self, outline: Outline) -> None:
        """Join the events that are told as one, wherever they are told."""

    def add_sections(self, outline: Outline, view: Any) -> None: ...


def grouped(events: Iterable[Json], field: str) -> dict[Any, list[Json]]:
    """By their value of `field`, in the order of first appearance."""
    groups = defaultdict(list)
    for event in events:
        groups[event[field]].append(event)
    return dict(groups)


def without(events: Iterable[Json], others: Iterable[Json]) -> list[Json]:
    """By identity, since two like orders give two equal events."""
    left_out = set(map(id, others))
    return [event for event in events if id(event) not in left_out]


def winners(battle: Json) -> list[str]:
    """Of a battle of two sides that has been fought. Empty for a draw, or if natives won."""
    winner = battle["outcome"]["winner"]
    return [] if winner is None else list(battle["sides"][winner])


def result_for(player: str, battle: Json) -> str:
    if battle["outcome"]["winner"] is None:
        return "drew"
    return "won" if player in winners(battle) else "lost"


def heaviest(outline: Outline) -> Json | None:
    """A copy of the reader's most one-sided battle, for a headline. None if they only drew."""
    decided = [
        battle
        for battle in outline.of("battle_fought")
        if battle["outcome"]["winner"] is not None
        and any(outline.reader in side for side in battle["sides"])
    ]
    if not decided:
        return None
    battle = max(decided, key=lambda battle: _MARGINS.index(battle["outcome"]["margin"]))
    return {key: battle[key] for key in ("number", "place", "sides", "outcome")}


def sections_of(
    ruleset: object,
    events: Sequence[Json],
    reader: str,
    view: object = None,
    described: Json | None = None,
    *,
    after_set_up: bool = False,
) -> Json:
    """With no view, as in a digest or on the terminal, there are only the shared sections.

    `described` is the view as templates read it. A battle that has a sheet there is not news.
    """
    outline = Outline(events, reader, after_set_up=after_set_up)
    for number in (described or {}).get("to_play", ()):
        outline.omit(outline.of("battle_called", number=number))
    for battle in (described or {}).get("rulings", ()):
        outline.omit(outline.of("battle_called", "battle_referred", number=battle["number"]))
    if isinstance(ruleset, OutlinesReports):
        ruleset.join_events(outline)
        if view is not None:
            ruleset.add_sections(outline, view)
    return outline.as_json()


def _since_set_up(events: Sequence[Json]) -> list[Json]:
    kinds = [event["kind"] for event in events]
    if "campaign_began" not in kinds:
        return list(events)
    return list(events[kinds.index("campaign_began") + 1 :] or events[:-1])
