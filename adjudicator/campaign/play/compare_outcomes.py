"""Comparing a replayed outcome with the stored one, apart from wording and fields added since."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from adjudicator.campaign import codec
from adjudicator.core.events import Event
from adjudicator.core.ruleset import Json

WORDING = frozenset(
    {"order", "reason", "what", "why", "in_words", "setup", "victory", "levy_terms", "on_table"}
)
"""Text in a field of one of these names is a sentence for people, and decides nothing."""


def event_differences(events: Sequence[Event], stored: Sequence[Json]) -> set[str]:
    """Kind by kind, so that one event more or less does not put the others out of step."""
    now, then = [event.kind for event in events], [event["kind"] for event in stored]
    found = {
        path
        for kind in {*now, *then}
        for path in differences(
            [event for event in events if event.kind == kind],
            [
                {k: v for k, v in event.items() if k != "kind"}
                for event in stored
                if event["kind"] == kind
            ],
            f"events/{kind}",
        )
    }
    return found or ({"sequence"} if now != then else set())


def differences(value: Any, stored: Any, path: str) -> Iterator[str]:
    """The path of each part of `stored`, which is parsed JSON, that `value` contradicts."""
    now = codec.plain(value)
    if now == stored:
        return
    if isinstance(now, dict) and isinstance(stored, dict):
        if isinstance(value, Mapping):
            parts = dict(zip(now, value.values(), strict=True))
        else:
            parts = {key: getattr(value, key, now[key]) for key in now}
        # A table's keys are outcomes. A record's, or a nested event's, are only its fields.
        is_table = isinstance(value, Mapping) and "kind" not in value
        for key in parts | stored if is_table else stored:
            if key not in parts or key not in stored:
                yield f"{path}/{key}"
            elif is_table or not _is_wording(key, parts[key], stored[key]):
                yield from differences(parts[key], stored[key], f"{path}/{key}")
    elif isinstance(now, list) and isinstance(stored, list) and len(now) == len(stored):
        if isinstance(value, Sequence):
            for index, pair in enumerate(zip(value, stored, strict=True)):
                yield from differences(*pair, f"{path}/{index}")
        elif any(item not in stored for item in now):  # A set, which has no order.
            yield path
    else:
        yield path


def _is_wording(field: str, value: object, stored: object) -> bool:
    """An enum is an outcome, whatever its field is called."""
    return field in WORDING and type(value) is type(stored) is str
