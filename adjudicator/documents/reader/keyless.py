"""Lines with no key that are exact orders even so, since the order itself can read them.

`recruit 20 Saurus` lacks only its colon, `Sun Host: Oakvale` is a line of the form, and a line
straight after an order may be one more of its kind.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import zip_longest
from typing import Any

from adjudicator.core.names import fold
from adjudicator.core.orders import Order
from adjudicator.core.phrasings import NEW_NAME
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Text
from adjudicator.documents.amendments import Given, Kind, read_entry
from adjudicator.documents.reader.commands import command_line
from adjudicator.documents.reader.layout import MOST_ORDERS, Keyed
from adjudicator.documents.reader.tokens import Cut, Row
from adjudicator.documents.vocabulary import Vocabulary, labelled

Block = Keyed | Row
_LONGEST = 400


def with_keys(
    blocks: Sequence[Block], kinds: Sequence[Kind], views: Mapping[int, Any]
) -> list[Block]:
    keys, result = _Keys(kinds, views), list[Block]()
    for block, following in zip_longest(blocks, blocks[1:]):
        if isinstance(block, Row) and len(result) < MOST_ORDERS and len(block.text) < _LONGEST:
            above = result[-1] if result and (block.exact or block.cut < Cut.PARAGRAPH) else None
            runs_on = block.cut is Cut.WRAP and isinstance(above, Row)
            is_whole = _is_whole(following) and not (runs_on and block.text[0].islower())
            may_be = block.exact or (is_whole and not command_line(block.text))
            if may_be and (given := keys.order(block, above)):
                block = Keyed(
                    given,
                    [block.number],
                    block.cut,
                    False,
                    [str(given.entry)],
                    block.exact,
                    block.text,
                )
        result.append(block)
    return result


def _is_whole(following: Block | None) -> bool:
    """Whether the line above `following` surely ends where it seems to."""
    if not isinstance(following, Row):
        return True
    return following.cut > Cut.LINE or (
        following.cut is Cut.LINE and not following.text[0].islower()
    )


class _Keys:
    def __init__(self, kinds: Sequence[Kind], views: Mapping[int, Any]) -> None:
        self.vocabulary, self.views = Vocabulary.of(kinds), views
        self.kinds = {kind.key: kind for kind in kinds}

    def order(self, row: Row, above: Block | None) -> Given | None:
        text = row.text.partition(" # ")[0].strip()
        entry = Text(row.number, text)
        is_cry = not row.exact and text.partition(" ")[0].endswith("!")
        if not is_cry and (hinted := self.vocabulary.hinted(text)):
            if not row.exact and isinstance(above, Row) and self._is_a_field(hinted[0], above):
                return None
            given = Given(self.kinds[hinted[0]], Text(row.number, hinted[1]))
            # In a YAML file only a title can come before the first order.
            if self._read(given, row) or (
                row.exact and (isinstance(above, Keyed) or not hinted[1])
            ):
                return given
        if label := labelled(text):
            kinds = [kind for name, kind in self._subjects if name == fold(label[0])]
            if len(kinds) == 1 and (row.exact or self._read(Given(kinds[0], entry), row)):
                return Given(kinds[0], entry)
        if isinstance(above, Keyed) and (order := self._read(Given(above.given.kind, entry), row)):
            # Only where there may be several: a signature under `alliance:` is no second ally.
            return Given(above.given.kind, entry) if order.repeatable or order.subject else None
        return None

    def _is_a_field(self, key: str, above: Row) -> bool:
        """Below `For - Forest`, `Stake - Town` is part of the same challenge."""
        label = fold(above.text.partition(" ")[0].rstrip(":"))
        kinds = (kind for kind in self.kinds.values() if key in kind.fields and kind.key != key)
        return any(label in (kind.key, *kind.fields) for kind in kinds)

    def _read(self, given: Given, row: Row) -> Order[Any] | None:
        """Outside a YAML file, a kind that takes any words for a name would take chat for one."""
        phrasings, view = given.kind.phrasings, self.views[given.kind.stage]
        if phrasings and not row.exact and NEW_NAME in phrasings.slots(view).values():
            return None
        try:
            order = read_entry(given.kind, given.entry, view)
        except Refusal:
            return None
        return order if isinstance(order, Order) else None

    @cached_property
    def _subjects(self) -> list[tuple[str, Kind]]:
        """The names that the form lists under a key, such as those of banners."""
        kinds = [kind for kind in self.kinds.values() if not kind.barred(self.views[kind.stage])]
        forms = ((kind, kind.form((), self.views[kind.stage])) for kind in kinds)
        return [
            (fold(str(name)), kind)
            for kind, form in forms
            if isinstance(form, dict)
            for name in form
            if name not in kind.fields
        ]
