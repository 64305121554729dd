"""States, documents and events as the ledger's JSON. Equal values give equal text."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from adjudicator.core.events import Event
from adjudicator.core.orders import Document, Order, Refused, Remark
from adjudicator.core.ruleset import Json


def plain(value: object) -> Any:
    return to_jsonable_python(value)


def encode(value: object) -> str:
    return json.dumps(plain(value), sort_keys=True, ensure_ascii=False, separators=(",", ":"))


def pretty(value: object) -> str:
    return json.dumps(plain(value), indent=2, ensure_ascii=False) + "\n"


def decode(kind: Any, text: str) -> Any:
    return _adapter(kind).validate_json(text)


def encode_events(events: Iterable[Event]) -> str:
    return encode([{"kind": event.kind, **plain(event)} for event in events])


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

    optional = {"remarks": document.remarks, "proposed": keyed(document.proposed)}
    return encode(
        {"orders": keyed(document.orders), "refused": document.refused}
        | {name: value for name, value in optional.items() if value}
    )


def decode_document(text: str, kinds: Sequence[type[Order[Any]]]) -> Document:
    data, by_key = json.loads(text), {kind.key: kind for kind in kinds}

    def orders(keyed: Iterable[tuple[str, Json]]) -> tuple[Order[Any], ...]:
        return tuple(_adapter(by_key[key]).validate_python(fields) for key, fields in keyed)

    return Document(
        orders(data["orders"]),
        tuple(Refused(**refused) for refused in data["refused"]),
        tuple(Remark(**remark) for remark in data.get("remarks", ())),
        orders(data.get("proposed", ())),
    )


@cache
def _adapter(kind: type[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
