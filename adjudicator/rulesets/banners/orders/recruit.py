"""`recruit:` raise troops from the realm's army list."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Self

from adjudicator.core.copying import replace
from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold
from adjudicator.core.phrasings import FAINT, NEW_NAME, NUMBER, Clause, OneOf, Phrasings, Spelling
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import Anything, match
from adjudicator.rulesets.banners.orders import slots, troops
from adjudicator.rulesets.banners.orders.base import check_owned
from adjudicator.rulesets.banners.orders.payment import Buy
from adjudicator.rulesets.banners.season_state import Purchase
from adjudicator.rulesets.banners.units import TROOPS, Kind, Tag, Unit, added_up
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.wording import PLACES, PURCHASES, SPENDS, verbs

_AT, _FOR = ",? at|in {place}", ",? for|into|in|to join? the? {banner}"
_PATTERNS = tuple(
    f"{what} {named} {where}"
    for where in (f"{_AT} {_FOR}", f"{_FOR} {_AT}", _AT, _FOR, "")
    for named in ("", "named|called {name}")
    for what in ("{unit}", "{count} more? {unit}", "{unit} :|x? {count}")
)
BUYS = f"{PURCHASES}|" + verbs(
    """recruit hire raise muster train enlist summon levy spawn bring_in grab want need spend invest
    draft conscript enrol enroll sign_up sign_on take_on call_up round_up rustle_up drum_up
    dig_up whistle_up conjure breed hatch press_gang employ engage"""
)
BUYS += "|will_have|will_take|can_i_have|could_i_have|may_i_have|would_like|'d_like|give_me|give_us"
BUYS += (
    "|let_'s_have|am_having|'m_having|gimme|could_do_with|could_use|sign_me_up_for|put_me_down_for"
)
_UNSAID = "You did not say what they join."
_OWNED = "I took them for troops that you have."
_IN_UNITS = Kind.CORE, Kind.SPECIAL, Kind.RARE
_MONEY = "pts|pt|points|gold|g|gp|gc"


class _Purchases(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        """A sum of gold buys as many as it can, and recruits for nowhere go to an only banner.

        That is a guess only if the realm has a garrison too, somewhere else.
        """
        prices = {unit.name: unit.each for unit in view.realm.army_list.units}
        in_units = {unit.name for unit in view.realm.army_list.units if unit.kind in _IN_UNITS}

        def counted(clause: Clause) -> Clause:
            gold, unit = clause.one("price") or clause.one("sum"), clause.one("troops")
            gold = gold or (str(view.realm.gold) if "lot" in clause.slots else None)
            if not (gold and unit in prices and (count := int(gold) // prices[unit]) > 1):
                return clause
            return replace(clause, slots={**clause.slots, "troops": (f"{count} {unit}",)})

        sources = {counted(clause): clause for clause in clauses}
        for spelling in super().spell(list(sources), view):
            said = {slot for clause in spelling.clauses for slot in clause.slots}
            is_keyed = spelling.clauses[0].is_keyed
            if source := _holder(spelling.clauses[0], view):
                clause = spelling.clauses[0]
                exact = f"{clause.one('troops')} from {source} to {clause.one('banner')}"
                spelling = replace(spelling, options=[exact], key="transfer", guess=_OWNED)
            elif len(view.banners) == 1 and not (
                is_keyed or said & {"banner", "place", "garrison"}
            ):
                banner = view.banners[0]
                options = [f"{option} for {banner.name}" for option in spelling.options]
                apart = [host.at for host in view.realm.hosts if host.at != banner.at][:1]
                asks = not any(clause.is_guess for clause in spelling.clauses)
                guess = "".join(f'{_UNSAID} For the garrison, write "at {at}".' for at in apart)
                spelling = replace(spelling, options=options, guess=guess * asks)
            if spelling.clauses[0].one("troops") in in_units:
                spelling = replace(spelling, guess=spelling.guess or "You gave no number.")
            yield replace(spelling, clauses=[sources[clause] for clause in spelling.clauses])


def _holder(clause: Clause, view: View) -> str | None:
    """For "give the 5 Riders to Iron Host", the other banner that has just so many."""
    holders = (
        host.name
        for host in view.realm.hosts
        for unit in host.units
        if f"{unit.models} {unit.name}" == clause.one("troops")
        if clause.is_definite and clause.one("banner") not in (None, host.name)
    )
    return next(holders, None)


_PHRASINGS = _Purchases(
    "[{troops}|{those}|{count} {kind}] [named {name}] [at {place}] [for {banner}]",
    lambda view: {
        "troops": replace(
            slots.troops(view.realm.army_list.units),
            pronouns="one of those|one of them|one of these",
        ),
        "those": replace(slots.troops(view.realm.army_list.units), pronouns="them|those|these"),
        "banner": slots.hosts(view),
        "place": slots.places(view),
        "name": NEW_NAME,
        "kind": OneOf(
            [unit.name for unit in view.realm.army_list.units], pronouns="them|those|these"
        ),
        "count": NUMBER,
        "price": NUMBER,
        "fewer": NUMBER,
        "sum": OneOf() if view.rules.in_points else NUMBER,
    },
    patterns=(
        f"{SPENDS} lot|everything|it_all on {{troops}} lot=yes",
        "reinforce|top_up|bolster|strengthen|swell|give|get|buy {banner} with|by? {troops*}",
        f"{BUYS} {{troops*}}",
        "^ do? {troops*}",
        f"{BUYS}? {{troops}} {{banner}} $",
        f"{SPENDS}|put {{price}} {_MONEY}? on|in|into|towards {{troops}}",
        f"{SPENDS} budget|gold|money|savings on {{troops}}",
        "{troops} each for|to {banner*}",
        "top_up with {troops*}",
        f"{verbs('top beef bulk pad flesh fill build')} up|out? {{banner}} up|out? "
        f"with {{troops*}}",
        "top_up|increase|boost {kind} by|with {count}",
        "{banner} could_do_with|could_use|wants|gets|get|recruits|buys|hires|needs|takes_on|:"
        "|<- {troops*}",
        f"{PLACES} {{troops*}} in|into|inside|onto|in_with {{banner}}",
        f"{PLACES} in {{troops*}}",
        "give {troops*} to {banner}",
        "could|can {banner} have|get {troops*}",
        "{troops*} added|attached to {banner}",
    ),
    details=(
        "for|into|in|to|join|joins|joining|->|with|(|- {banner}",
        "put|stick|add|attach|send|assign it|them|him|her? in|into|inside|to|with {banner}",
        "to? go|goes in|into|in_with|with {banner}",
        "rather_than|instead_of {fewer}",
        "both|all every=yes",
        "for|into|in|to|as? garrison garrison=yes",
        "he|she|they|it? can? tag_along|go_along|march|ride|travel with {banner}",
        "at|in|from|for {place}",
        "named|called|name_him|name_her|call_him|call_her {name}",
        f"for|at|costing|=|( {{price}} {_MONEY}",
        f"{{sum}} {_MONEY}",
        "( {sum} )",
        "with|using|from|spend remaining|leftover|spare? gold|the_rest|money|change",
        "they|it|he|she come|comes|go|goes|join|joins to|into|in? {banner}",
        "all|both going|go in_with|into|to {banner} every=yes",
        "to pad_out|bolster|top_up|reinforce|strengthen {banner}",
        "to bring them|it back? up_to_strength",
    ),
    guesses={
        f"{PURCHASES}|recruit|hire {{count}} {{kind~}} $": FAINT,
        f"{PURCHASES}|recruit|hire {{count}} {{kind~}} for|to|into {{banner}}": FAINT,
        f"{BUYS} {{troops*}} to {{place}}": "I took that for where they muster.",
        "^ {count} of {kind}": "I took them for recruits.",
        f"{PURCHASES} {{count}} of {{kind}} for|to|into {{banner}}": "I took them for recruits.",
        "will_have {count} {kind~} $": FAINT,
        f"{PURCHASES}|have {{those}} $": "I took them for recruits.",
        f"{PURCHASES}|{PLACES} {{those}} for|to|in|into {{banner}}": "I took them for recruits.",
    },
    clues=(
        "{troops} recruit|buy|hire|raise|add|purchase|muster|train|enlist|more|another",
        "{troops}",
    ),
    harmless="another more new extra unit units regiment block models fresh some both all as "
    "recruitment purchases in gold added like second third ranks its their each whole couple "
    "along remaining few batch squad mob band pack bunch",
)


@frozen
class Recruit(Buy):
    key = "recruit"
    aliases = ("recruits", "buy")
    phrasings = _PHRASINGS

    unit: str
    models: int
    place: str
    banner: str | None = None
    name: str | None = None
    """What a new character is to be called."""

    @classmethod
    def impossible(cls, view: View) -> str | None:
        if any(unit.each <= view.realm.gold for unit in view.realm.army_list.units):
            return None
        return f"You have {view.realm.gold:,} gold, which buys nothing on your army list."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        found = _read_words(entry, view)
        unit, banner = _listed(view, found["unit"]), found.get("banner")
        if "count" not in found and (unit.minimum > 1 or unit == TROOPS):
            some = "300 points" if unit == TROOPS else f"{unit.minimum} {unit.name}"
            raise Refusal(f'Say how many, as in "{some}".', entry.line)
        count = found.get("count", 1)
        if view.rules.in_points and not unit.is_character:
            unit, count = TROOPS, count * unit.each
        stands = view.host(banner).at if banner else None
        place = found.get("place") or (stands if stands in view.own_lands else view.realm.capital)
        name = _new_name(view, found["name"]) if "name" in found else None
        return cls(unit.name, count, str(place), banner, name)

    def purchase(self, view: View) -> Purchase:
        unit = _listed(view, self.unit)
        check_owned(view, self.place)
        if self.banner:
            view.host(self.banner)
        if unit.is_character and self.models > 1:
            raise Refusal("Recruit characters one at a time, each on a line of its own.")
        if self.name and (not unit.is_character or Tag.UNIQUE in unit.tags):
            raise Refusal(f'{unit.name} cannot be renamed. Leave "named" out.')
        if Tag.UNIQUE in unit.tags and any(
            fold(other.name) == fold(unit.name) for host in view.prospects for other in host.units
        ):
            raise Refusal(f"{unit.name} is unique, and your realm has it already.")
        if Tag.UNIQUE in unit.tags and self.models > 1 and unit.kind in _BY_THE_MODEL:
            raise Refusal(f"{unit.name} is unique. Recruit one.")
        unit = replace(unit, name=self.name or unit.name, models=self.models)
        if view.rules.in_points:  # The order may be older than the setting.
            (unit,) = added_up([unit])
        return Purchase(view.realm.name, self.place, unit.points, str(self), self.banner, unit)

    def written(self) -> str:
        named = f" named {self.name}" if self.name else ""
        banner = f" for {self.banner}" if self.banner else ""
        return f"{self.models} {self.unit}{named} at {self.place}{banner}"

    def __str__(self) -> str:
        return f"Recruit {self.written()}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [f"Like: {_example(view)}", "For more, repeat the recruit line."]


_BARE_NUMBER = re.compile(r"^[0-9][0-9,]*(?=$| (?:for|at|in|into|to) )")
_BY_THE_MODEL = (Kind.WAR_MACHINE, Kind.MONSTER)


def _read_words(entry: Node, view: View) -> dict[str, Any]:
    if view.rules.in_points:
        entry = Text(entry.line, _BARE_NUMBER.sub(r"\g<0> points", str(entry)))
    try:
        return match(
            entry,
            _PATTERNS,
            _example(view),
            unit=troops.unit_names("on your army list", view.realm.army_list.units),
            count=troops.counts(view.rules),
            name=Anything(),
            place=view.territory_names,
            banner=view.host_names,
        )
    except Refusal:
        words = fold(str(entry))
        if item := next((i for i in view.realm.army_list.items if fold(i.name) in words), None):
            reason = f'{item.name} is a magic item. Buy it on an "equip:" line.'
            raise Refusal(reason, entry.line) from None
        if re.search(r"\w(,| and) \d+ \w", words):
            raise Refusal('Give each unit a "recruit:" line of its own.', entry.line) from None
        raise


def _listed(view: View, name: str) -> Unit:
    for unit in view.realm.army_list.units:
        if unit.name == name:
            return unit
    raise Refusal(f"{name} is no longer on your army list.")


def _new_name(view: View, text: str) -> str:
    """A misspelt place or banner must not become the end of a name."""
    for word, names in ("at|in", view.territory_names), ("for|into|to", view.host_names):
        for tail in re.findall(rf" (?:{word}) (?=(.+?)(?: (?:at|in|for|into|to) |$))", text, re.I):
            if names.nearest(tail):
                raise Refusal(names.complaint(tail))
    return troops.new_name(text)


def _example(view: View) -> str:
    """Plain core troops, which need no pick, and as many as the realm can pay for."""
    gold = view.realm.gold
    where = f"for {view.banners[0].name}" if view.banners else f"at {view.realm.capital}"
    if view.rules.in_points:
        return f"{min(gold, 300)} points {where}"
    unit = min(
        view.realm.army_list.units,
        key=lambda u: (u.each > gold, u.kind is not Kind.CORE, bool(u.tags)),
    )
    models = max(min(max(unit.minimum, 10), gold // unit.each), 1) if unit.kind is Kind.CORE else 1
    return f"{models} {unit.name} {where}"
