"""How players split a new banner off in sentences: its name, where from, and who goes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from adjudicator.core.phrasings import MOST_OPTIONS, NEW_NAME, Clause, Phrasings, Slots, Spelling
from adjudicator.rulesets.banners.orders import slots
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.wording import verbs

_FORMS = verbs("form create make start raise split split_off detach hive_off break_off") + "|new"
_LEAVES = verbs("split_off break_off break_away peel_off strike_out branch_out leave")
_PARTS = verbs("split take pull peel detach hive break")
_BANNER = "banner|army|host|force"
_CALLED = (
    "it_should_be_called|name_is|to_be_called|called|named|call_it|call_them|name_it|name_them"
)


class _Splits(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        """One new banner may be told of in any order, over two sentences if one says only half."""
        heads = [clause for clause in clauses if not clause.is_detail]
        heads = heads or [clause for clause in clauses if "name" in clause.slots]
        names = {clause.one("name") for clause in clauses} - {None}
        if len(heads) != 1 or len(names) > 1:
            yield from super().spell(clauses, view)
            return
        near = [clause for clause in clauses if clause.sentence == heads[0].sentence]
        for step in -1, 1:
            if not {"party", "name"} <= {slot for clause in near for slot in clause.slots}:
                near += (c for c in clauses if 0 < (c.sentence - heads[0].sentence) * step <= 3)
        near.sort(key=clauses.index)
        said = sorted(near, key=lambda clause: -len(clause.slots.get("source", ())))
        whole = {"source": tuple(host.name for host in view.realm.hosts)}
        whole |= {slot: values for clause in said for slot, values in clause.slots.items()}
        parties = product(*(clause.slots["party"] for clause in near if "party" in clause.slots))
        whole["party"] = tuple(
            ", ".join(dict.fromkeys(", ".join(way).split(", ")))
            for way in islice(parties, MOST_OPTIONS)
        )
        for spelling in super().spell([replace(heads[0], slots=whole, is_detail=False)], view):
            is_apart = any("bare" in c.slots and c.sentence != heads[0].sentence for c in near)
            yield replace(
                spelling, clauses=near, guess="I took those troops for its own." * is_apart
            )


def _slots(view: View) -> Slots:
    party = replace(slots.troops(slots.fielded(view)), pronouns="him|her")
    return {"source": slots.hosts(view), "party": party, "name": NEW_NAME}


PHRASINGS = _Splits(
    "[banner called {name}] from {source} with {party}",
    _slots,
    patterns=(
        f"{_FORMS} {_BANNER}? called|named|:|,? {{name}} {{source~}} with|of|from|:|using|under"
        "|led_by {party+}",
        f"{_FORMS}|take {{party+}} {{source~}} {_CALLED}|as|form|into {{name}}",
        f"{_FORMS} {{source~}} {{party+}} {_CALLED}|as|form|into {{name}}",
        f"{_FORMS}? {{source~}} {{party+}} as|into their|his|her? own|new|separate|second "
        f"{_BANNER}",
        f"{_FORMS}? {{source~}} {{party+}} become|becomes|to_form|to_make {{name}}",
        "{name} formed from {source} with {party+}",
        f"{_FORMS}|as|into {_BANNER} {_CALLED} {{name}}",
        f"{_FORMS} {_BANNER} off? from|out_of {{source}}",
        f"{_FORMS} {_BANNER} off? from|out_of {{source}} ,|:|- {{party+}}",
        f"{{party+}} {_LEAVES} {{source}} with {{party+}} and? {_FORMS} {_BANNER}",
        f"{_FORMS} {_BANNER} ,|:|- {{name}} ,? from|out_of {{source}}",
        f"{_FORMS} {_BANNER} :|,? {{name}} from|out_of? {{source}}?",
        f"{_FORMS} {_BANNER} off {{source}}",
        f"call|name new {_BANNER}|lot|one {{name}}",
    ),
    details=(
        "from|out_of|off {source}",
        "^ in_it? :? {party+} bare=yes",
        "want? {party+} to? lead|leads|leading it|them?",
        "made_up_of|made_out_of|made_of|made_from|consisting_of|comprising|it_is_to_have"
        "|it_will_have|it_should_consist_of|it_will_consist_of|it_should_have|it_has {party+}",
        f"{_CALLED} {{name}}",
        "{party+} takes|take|leads|leading|with",
        "with|and|plus|under|led_by|it_gets|it_takes|give_it|containing {party+}",
        f"{{party+}} {_LEAVES} on_his_own|on_her_own? {{source}}?",
        f"{_PARTS} off|out? {{party+}} off|out?",
    ),
    harmless="new second third banner army force from off out of with into make them as name "
    "called named in it spin",
)
