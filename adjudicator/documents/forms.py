"""Writing orders back out: the normalised mapping, and the form that players fill in."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any, TypeVar

from adjudicator.core.orders import Document, Order, vet
from adjudicator.documents.yaml_writer import block

V = TypeVar("V")

BEGIN = "# begin orders"
END = "# end orders"
WIDTH = 63
"""Gmail breaks plain text near column 75, and each round of quoting adds two."""

_LEAD = re.compile(r"""( *(?:- )*)((?:"(?:[^"\\]|\\.)*"|'[^']*'|[^"'\[](?:[^:]|:\S)*):(?= |$))?""")


def normalised(document: Document) -> dict[str, Any]:
    """The orders in the shape of an orders file."""
    kinds = dict.fromkeys(type(order) for order in document.orders)
    return {kind.key: kind.spell(document.of(kind)) for kind in kinds}


def form(
    header: Mapping[str, Any], document: Document, kinds: Sequence[type[Order[V]]], view: V
) -> str:
    """Every key that this player can use, filled in. Sent back as it is, it changes nothing."""
    lines = [BEGIN, *_narrow(header)]
    views = {
        stage: vet([order for order in document.orders if order.stage < stage], view)[0]
        for stage in {kind.stage for kind in kinds}
    }
    for kind in _in_written_order(kinds, document):
        foreseen = views[kind.stage]
        if kind.barred(foreseen) is None:
            for hint in kind.hints(foreseen):
                lines += _comment(hint)
            lines += _narrow({kind.key: kind.form(document.of(kind), foreseen)})
    return "\n".join([*lines, END])


@lru_cache(maxsize=512)
def _comment(hint: str) -> tuple[str, ...]:
    """Most hints are the same in every form."""
    return tuple(textwrap.wrap(hint, WIDTH, initial_indent="# ", subsequent_indent="#   "))


def _in_written_order(kinds: Sequence[type[Order[V]]], document: Document) -> list[type[Order[V]]]:
    """Orders of one stage compete in the order written, so those keys keep it among themselves."""
    used = list(dict.fromkeys(type(order) for order in document.orders))
    queues = {kind.stage: iter([k for k in used if k.stage == kind.stage]) for kind in used}
    return [next(queues[kind.stage]) if kind in used else kind for kind in kinds]


def _narrow(data: Mapping[str, Any]) -> Iterator[str]:
    """YAML within WIDTH. The dumper's own wrapping lets a long word or key run past."""
    for line in block(data).splitlines():
        lead = _LEAD.match(line)
        assert lead
        first, *words = re.split(r" (?=[\w\"'\[])", line[lead.end() :])
        row = lead[0] + first
        for word in words:
            if len(row) + 1 + len(word) > WIDTH:
                yield row
                row = " " * (len(lead[1]) + 1)
            row += f" {word}"
        yield row


def as_text(orders: Document | str) -> str:
    """A bot's orders as a player would type them, in the order given."""
    if isinstance(orders, str):
        return orders
    runs = [list(run) for _, run in groupby(orders.orders, type)]
    return "\n".join(as_yaml({run[0].key: run[0].spell(run)}) for run in runs)


def as_yaml(data: Mapping[str, Any]) -> str:
    # The dumper breaks a line at the first space past its width, so leave room for a word.
    return block(data, width=WIDTH - 13)
