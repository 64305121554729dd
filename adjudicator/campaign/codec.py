"""States, documents and events as the ledger's JSON. Equal values give equal text."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields
from functools import cache, lru_cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from adjudicator.core.events import Event
from adjudicator.core.orders import Document, Order, Refused, Remark
from adjudicator.core.problems import JudgeError
from adjudicator.core.ruleset import Json


class UnreadField(JudgeError):
    def __init__(self, field: str) -> None:
        super().__init__(
            f'state/ledger.sqlite holds "{field}", which this release cannot read and will not '
            "drop. Install the release of the judge and ruleset that last ran the campaign, or "
            "one with a migration for it."
        )


def plain(value: object) -> Any:
    return to_jsonable_python(value)


def encode(value: object) -> str:
    return json.dumps(plain(value), sort_keys=True, ensure_ascii=False, separators=(",", ":"))


def pretty(value: object) -> str:
    return json.dumps(plain(value), indent=2, ensure_ascii=False) + "\n"


def decode(kind: Any, stored: Any) -> Any:
    """From parsed JSON. Raises UnreadField if any of it would be missing when stored again."""
    adapter = _adapter(kind)
    value = adapter.validate_json(json.dumps(stored))
    for field in _dropped(stored, adapter.dump_python(value, mode="json")):
        raise UnreadField(field)
    return value


def _dropped(stored: Any, kept: Any) -> Iterator[str]:
    if stored == kept:
        return
    if isinstance(stored, dict) and isinstance(kept, dict):
        for key, value in stored.items():
            yield from _dropped(value, kept[key]) if key in kept else [key]
    elif isinstance(stored, list) and isinstance(kept, list):
        for pair in zip(stored, kept, strict=False):
            yield from _dropped(*pair)


def plain_events(events: Iterable[Event]) -> list[Json]:
    return [{"kind": event.kind, **plain(event)} for event in events]


def encode_events(events: Iterable[Event]) -> str:
    return encode(plain_events(events))


def seen_by(reader: str, events: Iterable[Json]) -> list[Json]:
    """The events that `reader` may see, with no word of who else saw them."""
    return [
        {key: value for key, value in event.items() if key != "seen_by"}
        | {"public": event["seen_by"] is None}
        for event in events
        if event["seen_by"] is None or reader in event["seen_by"]
    ]


def encode_document(document: Document) -> str:
    def keyed(orders: Iterable[Order[Any]]) -> list[Any]:
        return [[order.key, order] for order in orders]

    optional = {
        "remarks": document.remarks,
        "proposed": keyed(document.proposed),
        "displaced": document.displaced,
    }
    return encode(
        {"orders": keyed(document.orders), "refused": document.refused}
        | {name: value for name, value in optional.items() if value}
    )


def decode_document(text: str, kinds: Sequence[type[Order[Any]]]) -> Document:
    return _document(text, tuple(kinds))


@lru_cache(maxsize=1024)
def _document(text: str, kinds: Sequence[type[Order[Any]]]) -> Document:
    """Each player's mail is read against everyone's documents, which never change once stored."""
    data, by_key = json.loads(text), {kind.key: kind for kind in kinds}
    for field in data.keys() - {field.name for field in fields(Document)}:
        raise UnreadField(field)

    def orders(keyed: Sequence[tuple[str, Json]]) -> tuple[Order[Any], ...]:
        for key in dict(keyed).keys() - by_key.keys():
            raise UnreadField(key)
        return tuple(decode(by_key[key], stored) for key, stored in keyed)

    return Document(
        orders(data["orders"]),
        decode(tuple[Refused, ...], data["refused"]),
        decode(tuple[Remark, ...], data.get("remarks", [])),
        orders(data.get("proposed", ())),
        tuple(data.get("displaced", ())),
    )


@cache
def _adapter(kind: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
