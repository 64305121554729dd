"""`move:` a march, a forced march, a crossing, or holding."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold, listed, quoted
from adjudicator.core.orders import Cancel
from adjudicator.core.phrasings import FAINT, NUMBER, OneOf, Phrasings, Slots
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import Slot, match
from adjudicator.rulesets.banners.orders import slots
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage, check_adjacent
from adjudicator.rulesets.banners.pieces import Banner, Border
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.wording import ASSAILS, HALTS, PLACES, SEIZES, TRAVELS, verbs

HOLDS = "hold|holds|stay|stays|wait|waits|defend|defends|remain|remains"
GOES = (
    "move|moves|march|marches|go|goes|attack|attacks|invade|invades|advance|advances|"
    "retreat|retreats|return|returns|sail|sails|cross|crosses|tunnel|tunnels|head|heads|moving"
)

_ALSO = "take|takes|send|fall|falls|forced-march|force-march|force-marches"
_GO = f"will|to? force|forced? {GOES}|{_ALSO}? back?"
_TO = "to|into|->|\u2192? territory?"
_ROUTES = (
    f"{_TO} {{place}}",
    "from {stands} to|-> {place}",
    f"{_TO} {{via}} ,? ,|then|and|-> to? {{place}}",
    f"{_TO} {{place}} ,? via|through {{via}}",
    "via|through {via} to {place}",
    "from {stands} via|through {via} to {place}",
    "from {stands} to {place} ,? via|through {via}",
    f"{_TO} {{stands}} ,|-> {{via}} ,|-> {{place}}",
)
_STAYS = (f"will|to? {HOLDS} here|position|put?", f"will|to? {HOLDS} in|at? {{stands}}")
_PATTERNS = (
    *(f"the? {{banner}} :? {stay}" for stay in _STAYS),
    f"{HOLDS} the? {{banner}}",
    "the? {banner} : {none}",
    "the? {unsent} :? to?",
    *(f"the? {{banner}} :|,? {_GO} {route}" for route in _ROUTES),
    *(f"I|we? {_GO} the? {{banner}} {route}" for route in _ROUTES),
    f"{_GO} {_TO} {{place}} with the? {{banner}}",
    # With no banner named, for a realm that has only one.
    *(f"I|we? {stay}" for stay in _STAYS),
    *(f"I|we? {_GO} {route}" for route in _ROUTES),
)
MARCHES = f"{TRAVELS}|{ASSAILS}|{SEIZES}|off|tunnelling|travelling|" + verbs(
    "go_after cross tunnel withdraw dig burrow reinforce lead"
)
STAYS = f"{HALTS}|{verbs('dig_in')}|digging_in|stopping|stops|stop_at_home"
MARCH_DETAILS = (
    "from|out_of|leave|leaves|leaving {stands}",
    "via|through|thru|by_way_of|passing_by|passing_through {via}",
    "pay|paying gold $",
    "attack|attacking|fight|hit|against|meet|face {rival}",
    "by_a|make_a|makes_a|do_a|does_a forced|force march",
    "to|and guard|defend|protect|cover|garrison|hold|claim|take|secure|mind|watch|babysit it"
    "|the_place|builders|workmen|house",
    "to|and keep eye on builders|workmen|things|it",
    "to|and keep eye on {rival}",
    "to sit on it",
    "to back them|it up",
    "to|and guard|guards|defend|defends|mind|minds|watch capital|castle|fort|shop|border",
    "before {rival} does|can|gets_there|gets_it|grabs_it|takes_it|nabs_it",
    "till|until they|it|help|others arrive|arrives|get_there|gets_there",
    "where it|they|he|she|i|we is|are|am|stands|stand",
)
MARCH_WORDS = """on upon in into onto at towards toward back over across up down out forth
forward onward
onwards force forced all with north south east west territory put tight still fast firm position
home
positions ground place along border sea by whole through his her
start begin gets sat parked got destination direction under mountain mountains -> - : ="""


def march_slots(view: View) -> Slots:
    places = slots.places(view)
    return {"banner": slots.banners(view), "rival": slots.rivals(view)} | dict.fromkeys(
        ("place", "via", "stands"), places
    )


_PHRASINGS = Phrasings(
    "{banner} [from {stands} to {place}|to {place}] [via {via}] [{hold} in {stands}|{hold}] "
    "[hold in {held}]",
    lambda view: {
        **march_slots(view),
        "held": OneOf(view.board.borders),
        "banner": slots.banners(view, by_leader=True),
        "not": slots.places(view),
        "price": NUMBER,
        "led": OneOf([unit.name for banner in view.banners for unit in banner.characters]),
    },
    patterns=(
        "{banner*} to|into|onto|towards|->|:|-|= {place}",
        f"{{banner*~}} {MARCHES} {{place}}",
        f"{MARCHES} {{banner*}} to|into|onto|on|upon|towards|at|for|against|-> {{place}}",
        f"{MARCHES} {{banner*}} over|across|up|down|back {{place}}",
        f"{MARCHES} {{banner*}} {{place}} $",
        f"{PLACES}|{verbs('park station post get')} {{banner*}} to|into|onto {{place}}",
        f"{verbs('park station post put')} {{banner*}} in|at|on? {{place}}",
        "{banner*~} have|has|take|takes|go_for|goes_for wander|stroll|trip|walk to|into {place}",
        "{banner*} pay|pays|paying {rival}? visit to|at|in {place}",
        "point|pointing|aim|aiming {banner*} at|to|towards? {place}",
        "{banner*} away|bound|headed|forward to|for {place}",
        "^ then|and on|onward|onwards|back|off|up|over|down {banner~} to {place} $",
        "^ on|onward|onwards|forward {banner~} to {place} $",
        "^ over|across|on|off|back? {place} with {banner} $",
        "^ back|off|over|on to {place} for_me|for_us {banner~} $",
        "^ {banner~} {place} please|pls|plz|thanks $",
        f"{MARCHES} {{banner*}} {{place}} via|through {{via}}",
        f"{MARCHES} {{banner*}} {{place}} to babysit|guard|defend|protect|cover|hold",
        "^ up|off|on|over|back|down to|onto|into {place} with {banner} $",
        "^ off|on|back to {place} we_go {banner~} $",
        "will_have {banner~} {place} $",
        "{banner*} against {rival} in|at {place}",
        f"{verbs('throw')} {{banner*}} at {{place}}",
        "^ {banner~} not_budging|not_moving|not_shifting from|out_of {held}",
        "^ {banner~} {place} for move $",
        "^ dest|destination :|- {banner~} {place} $",
        f"{MARCHES} {{banner*}} over|across? to keep eye on {{place}}",
        "{banner*} guards|guard|minds|mind|defends|defend capital hold=hold",
        f"and {{banner~}} {STAYS} home|put hold=hold",
        "neither|none of_them? moves|move banner=* hold=hold",
        "{banner*} meet|meet_up|rendezvous|gather|link_up in|at {place}",
        "{banner*~} pay|pays|paying {rival} visit to|at|in {place}",
        "^ {banner~} {place} is our|my destination|target $",
        "^ {banner~} stop|stopping in|at {held}",
        f"{{banner~}} {MARCHES} through to {{place}}",
        "^ {place} is where i|we want {banner}",
        "^ {place} it_is for {banner} $",
        f"{MARCHES} {{place}} with|using {{banner*}}",
        f"{{banner*~}} {MARCHES} {{rival}} in|at {{place}}",
        f"{MARCHES} {{rival}} in|at {{place}} with|using {{banner*}}",
        "^ {banner} over|across|up|down|back? {place} $",
        "^ {place} for {banner} please|thanks? $",
        "^ move is {banner~} {place} $",
        "^ straight|straight_on to|into {banner~} {place} $",
        "^ {banner~} {place} for_me|for_us|it_is $",
        "{led} lead|leads|take|takes {banner} to|into|on|against {place}",
        f"{{led}} {MARCHES} {{place}} with his|her? {{banner}}",
        f"{{banner*~}} {MARCHES}? to|into|->|: {{via}} then|and|->|, {MARCHES}? {{place}}",
        f"{MARCHES}? {{banner*~}} {MARCHES}? through|via {{via}} and|then? on? to|into {{place}}",
        f"{MARCHES} {{banner*}} to|into {{via}} then|and|-> {MARCHES}? {{place}}",
        f"{{banner*}} {STAYS}|wait|waits hold=hold",
        f"{STAYS}|leave|leaving {{banner*}} hold=hold",
        "{banner*} as_they_were|as_it_was|as_you_were hold=hold",
        "{banner*} not_moving|no_move|does_nothing|do_nothing|not_going_anywhere hold=hold",
        "^ not_moving|no_moving|not_marching|no_marching|no_move|no_moves|no_movement"
        "|not_going_anywhere"
        "|nobody_moves|not_budging|not_shifting|dont_move|do_not_move yet|anywhere? $ banner=* "
        "hold=hold",
        "^ not_moving {banner*} $ hold=hold",
        "{banner*} not_budging|not_moving|not_shifting from|out_of {held}",
        "{banner*} stop_at_home|stop_where|stop_put hold=hold",
        f"{{banner*}} {verbs('try')} their|its|his|her luck in|at {{place}}",
        "{banner*} not_budging|not_shifting|will_not_budge|going_nowhere hold=hold",
        "{banner*} dont_move|doesnt_move|do_not_move|does_not_move $ hold=hold",
        f"{{banner*}} {STAYS}|wait|waits in|at? {{held}}",
        f"{STAYS}|leave|leaving {{banner*}} in|at {{held}}",
        f"^ {{banner~}} {STAYS} in|at {{held}}",
        "^ {banner~} hold|defend|holding|defending {held}",
        "^ {banner~} hold|defend|man|guard castle|walls|fort|line $ hold=hold",
        "^ hold|holding|stay_put|staying_put|sit_tight|sitting_tight|stay|staying banner=* "
        "hold=hold",
    ),
    details=(
        *MARCH_DETAILS,
        "not|rather_than|instead_of to? {not}",
        "leave|leaves|leaving {not} to|for {rival}",
        "leave|leaving {not} alone",
        "pay|paying|spend {price} gold?",
        "dig_in|digging_in $",
    ),
    clues=(
        "{place} to|into|towards|on|upon|for {banner}",
        f"{{place}} {MARCHES} {{banner~}}",
        "{place} {banner}",
        "{place} destination|next_stop|target|objective|here_we_come {banner~}",
        f"{{banner}} {verbs('go march head advance ride set_out set_off')} {{place~}}",
    ),
    guesses={
        "^ {banner~} {place}": "You wrote no verb.",
        "^ {banner~} {place~} off_we_go|in_we_go|march $": FAINT,
        "{banner} {place}": "You wrote no verb.",
        "{banner~} to|into {place}": "You named no banner.",
    },
    harmless=f"{MARCH_WORDS} {MARCHES} rest after behind change switch host army armies banner",
)
_NONE = Names.of("none", ["none", "cancel"])
_HOLD = Names.of("hold", ["hold"])


class _Goal(Names[str]):
    """The territories, where a word that is none may be a slip for "hold"."""

    def complaint(self, text: str) -> str:
        if _HOLD.nearest(text) and not self.nearest(text):
            return f'{quoted(text)} is not a territory. Did you mean "hold"?'
        return super().complaint(text)


@frozen
class Move(SeasonOrder):
    key = "move"
    aliases = ("moves", "march")
    phrasings = _PHRASINGS
    stage = Stage.SPEND

    banner: str
    path: tuple[str, ...]
    """Empty to hold. Two territories make a forced march."""

    @classmethod
    def impossible(cls, view: View) -> str | None:
        return None if view.banners else "You have no banner to move."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        found = _read_words(entry, view)
        if "unsent" in found:
            raise Refusal(f"Say where {found['unsent']} goes, or write hold.", entry.line)
        if "banner" not in found and len(view.banners) > 1:
            choices = listed((banner.name for banner in view.banners), "or")
            raise Refusal(f"Say which banner: {choices}.", entry.line)
        name = found.get("banner", view.banners[0].name)
        path = tuple(found[slot] for slot in ("via", "place") if slot in found)
        if "none" in found or (name in view.gone and not path):
            return Cancel(cls.key, name)
        at = view.host(name).at
        if found.get("stands", at) != at:
            limit = " A forced march enters two territories, and no more." if path[1:] else ""
            raise Refusal(
                f"{name} stands in {at}, and not in {found['stands']}.{limit}", entry.line
            )
        return cls(name, path[1:] if path[:1] == (at,) else path)

    def check(self, view: View) -> View:
        banner = view.host(self.banner)
        if not self.path:
            return view
        if banner.garrison:
            raise Refusal(
                f"{banner.name} is a garrison, and cannot march until it has a character and "
                f"{view.rules.banner_points:,} points. A banner can pick it up with a merge."
            )
        if not banner.characters:
            sent = [unit for m in view.away if m.banner == banner.ref for unit in m.units]
            away = listed(unit.name for unit in sent if unit.is_character)
            when = f" while {away} is away" if away else ""
            raise Refusal(f"{banner.name} has no character to lead it{when}, and so cannot march.")
        check_adjacent(view, banner.at, self.path[0], banner.name)
        if len(self.path) > 1:
            self._check_forced(view, banner)
        elif self.border(view) is Border.MOUNTAIN and self.begins_crossing(view):
            if view.race.tunnel is None:
                raise Refusal(f"Mountains bar the way from {banner.at} to {self.path[0]}.")
            return view.spending(share(view.race.tunnel.gold, banner.points), "The tunnel")
        return view

    def _check_forced(self, view: View, banner: Banner) -> None:
        if self.path[-1] == banner.at:
            raise Refusal(f"That ends in {banner.at}, where {banner.name} began. Write hold.")
        for start, end in pairwise((banner.at, *self.path)):
            if view.board.borders[start].get(end) is not Border.LAND:
                raise Refusal(f"A forced march goes by land, and none joins {start} to {end}.")
        if strange := [place for place in self.path if not view.is_friendly(place)]:
            raise Refusal(
                "A forced march must keep to your own or your ally's land, and so cannot "
                f"enter {listed(strange, 'or')}."
            )

    def border(self, view: View) -> Border:
        return view.board.borders[view.host(self.banner).at][self.path[0]]

    def begins_crossing(self, view: View) -> bool:
        """Whether this is the first of the two seasons that water or a tunnel takes."""
        if not self.path or self.border(view) is Border.LAND:
            return False
        return view.host(self.banner).crossing != self.path[0]

    def enters(self, view: View) -> tuple[str, ...]:
        """The territories that it would take the banner into this season."""
        return () if self.begins_crossing(view) else self.path

    @property
    def subject(self) -> str:
        return self.banner

    @property
    def idle(self) -> bool:
        return not self.path

    @property
    def goal(self) -> str | tuple[str, ...]:
        """What stands after the banner's name in a file."""
        return self.path if len(self.path) > 1 else next(iter(self.path), "hold")

    def written(self) -> dict[str, Any]:
        return {self.banner: self.goal}

    def __str__(self) -> str:
        if len(self.path) > 1:
            return f"{self.banner} force-marches through {self.path[0]} to {self.path[1]}"
        return f"{self.banner} moves to {self.path[0]}" if self.path else f"{self.banner} holds"

    @classmethod
    def spell(cls, orders: Sequence[Self]) -> dict[str, Any]:
        return {order.banner: order.goal for order in orders}

    @classmethod
    def form(cls, orders: Sequence[Self], view: View) -> dict[str, Any]:
        given = cls.spell(orders)
        unordered = (banner for banner in view.banners if banner.name not in given)
        return given | cls.spell([cls.usual(banner) for banner in unordered])

    @classmethod
    def usual(cls, banner: Banner) -> Self:
        """What a banner does with no order: it goes on with a crossing if it is led, or holds."""
        return cls(banner.name, (banner.crossing,) if banner.crossing and banner.characters else ())

    @classmethod
    def hints(cls, view: View) -> list[str]:
        forced = next((m for b in view.banners for m in legal_moves(view, b) if m.path[1:]), None)
        also = f" A forced march: [{', '.join(forced.path)}]" if forced else ""
        return [f"After each banner, a territory or hold.{also}"]


def _read_words(entry: Node, view: View) -> dict[str, str]:
    banners = Names.of("one of your banners", [*sorted(view.realm.banners), *view.gone])
    places, first = view.territory_names, view.banners[0]
    example = f"{first.name} to {next(iter(view.board.borders[first.at]))}"
    slots: dict[str, Slot] = {
        "place": _Goal(places.what, {name: name for name in places.spellings}),
        "via": places,
        "stands": places,
    }
    try:
        return match(entry, _PATTERNS, example, banner=banners, unsent=banners, none=_NONE, **slots)
    except Refusal:
        if moves_several(entry, view):
            raise Refusal('Give each banner a "move:" line of its own.', entry.line) from None
        raise


def moves_several(entry: Node, view: View) -> bool:
    """Whether words that make no one move look like a list of them."""
    names = sorted((fold(banner.name) for banner in view.banners), key=len, reverse=True)
    return len(set(re.findall("|".join(map(re.escape, names)), fold(str(entry))))) > 1


def legal_moves(view: View, banner: Banner) -> list[Move]:
    """Each place that the banner could be ordered to, by its shortest way."""
    near = view.board.borders[banner.at]
    paths: list[tuple[str, ...]] = [(place,) for place in near]
    paths += [
        (via, place)
        for via in filter(view.is_friendly, near)
        for place in view.board.by_land(via)
        if near.get(place) is not Border.LAND
    ]
    moves = []
    for path in paths:
        try:
            Move(banner.name, path).check(view)
        except Refusal:
            continue
        moves.append(Move(banner.name, path))
    return moves
