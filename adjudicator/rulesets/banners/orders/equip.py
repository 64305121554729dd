"""`equip:` buy a magic item for a character, or for a banner that can carry it."""

from collections.abc import Iterator
from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.phrasings import NUMBER, OneOf, Phrasings, Slots
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import Anything, match
from adjudicator.rulesets.banners.orders.payment import Buy
from adjudicator.rulesets.banners.orders.troops import character_names, characters
from adjudicator.rulesets.banners.pieces import Pick
from adjudicator.rulesets.banners.season_state import Purchase
from adjudicator.rulesets.banners.units import Item, Tag
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.wording import PLACES, PURCHASES, SPENDS, verbs

_PATTERNS = ("buy|give? a|the? {item} for|to|on|: {bearer}", "{bearer} with|: a|the? {item}")


def _slots(view: View) -> Slots:
    people = characters(view.prospects)
    units = {(host.name, unit.name): unit for host in view.prospects for unit in host.characters}
    kinds: dict[str, tuple[str, ...]] = {}
    for label, one in people.items():
        word = str(units[one.host, one.name].kind).replace("lord", "lord|general|leader", 1)
        kinds[word] = (*kinds.get(word, ()), label)
    kinds["assassin"] = tuple(characters(view.prospects, Tag.ASSASSIN))
    return {
        "item": OneOf([item.name for item in view.realm.army_list.items]),
        "that": OneOf([item.name for item in view.realm.army_list.items], pronouns="that|it"),
        "bearer": OneOf([*people, *view.realm.banners], kinds, pronouns="him|her|he|she"),
        "price": NUMBER,
    }


_GIVES = f"{PURCHASES}|{PLACES}|" + verbs(
    """hook give equip want bring hand arm kit kit_out furnish outfit fit_out tool_up treat grant
    award
    present issue provide supply bestow gift forge strap"""
)
_TAKES = verbs(
    "get have take take_up buy wield wear carry bear want need receive don pick_up fancy"
)
_TAKES += "|would_like|have|deserves|given|presented_with|awarded|issued|armed_with"
_TAKES += "|could_do_with|could_use"
_PHRASINGS = Phrasings(
    "[{item}|{that}] for {bearer}",
    _slots,
    patterns=(
        f"{_GIVES}? {{item*}} for|to|on|upon|onto|->|:|-|( {{bearer}}",
        f"{_GIVES} {{bearer}} with? {{item*}}",
        f"{{bearer}} {_TAKES}|:|-|-> {{item*}}",
        "and|, {bearer} {item*}",
        f"{PURCHASES}|give {{bearer}} {{that}} $",
        f"{PURCHASES} {{that}} for {{bearer}}",
        f"{PURCHASES} {{item*}} {{bearer~}}",
    ),
    details=("for|at? {price} pts|points|gold|g", "( {price} )", f"{SPENDS}? {{price}} gold? on"),
    clues=("{item} {bearer}",),
    harmless="wear carry wield change magic item new with that buy give get both goes go out up "
    "shiny",
)


@frozen
class Equip(Buy):
    key = "equip"
    phrasings = _PHRASINGS

    item: str
    banner: str
    character: str | None
    """None for an item that the banner itself carries."""
    bearer: str
    """How either is written."""

    @classmethod
    def impossible(cls, view: View) -> str | None:
        if not any(item.points <= view.realm.gold for item in view.realm.army_list.items):
            return f"You have {view.realm.gold:,} gold, which buys no magic item on your list."
        if not view.picks.free(Pick.MAGIC_ITEMS):
            return "You have no magic item pick free."
        return None if any(_offers(view)) else "You have nobody to carry a magic item."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        found = match(entry, _PATTERNS, _example(view), item=_items(view), bearer=Anything())
        item, words = found["item"], Text(entry.line, found["bearer"])
        if view.race.banner_carries(item):
            if view.host_names.get(words.text) is None:
                complaint = view.host_names.complaint(words.text)
                raise Refusal(f"A banner carries {item.name}, and {complaint}", entry.line)
            banner = view.host_names.find(words.text)
            return cls(item.name, banner, None, banner)
        named = characters(view.prospects)
        bearer = character_names("one of your characters", named).find(words.text, entry.line)
        label = next(label for label, one in named.items() if one == bearer)
        return cls(item.name, bearer.host, bearer.name, label)

    def purchase(self, view: View) -> Purchase:
        item, host = _items(view).find(self.item), view.host(self.banner)
        bearers = {(c.host, c.name) for c in characters(view.prospects).values()}
        if self.character and (host.name, self.character) not in bearers:
            raise Refusal(f"{self.character} will not be with {host.name} by then.")
        if _has_the_one(view, item):
            raise Refusal(f"{item.name} is unique, and your realm has it already.")
        return Purchase(
            view.realm.name, host.at, item.points, str(self), host.name, None, item, self.character
        )

    def written(self) -> str:
        return f"{self.item} for {self.bearer}"

    def __str__(self) -> str:
        return f"Buy {self.written()}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [f"Like: {_example(view)}"]


def _items(view: View) -> Names[Item]:
    return Names("a magic item on your list", {i.name: i for i in view.realm.army_list.items})


def _has_the_one(view: View, item: Item) -> bool:
    return item.unique and any(i.name == item.name for host in view.prospects for i in host.items)


def _offers(view: View) -> Iterator[str]:
    """Each item with someone to carry it, those that the realm can buy first."""
    people, hosts = list(characters(view.prospects)), [host.name for host in view.prospects]
    items = view.realm.army_list.items
    for item in sorted(items, key=lambda i: i.points > view.realm.gold or _has_the_one(view, i)):
        for bearer in (hosts if view.race.banner_carries(item) else people)[:1]:
            yield f"{item.name} for {bearer}"


def _example(view: View) -> str:
    return next(_offers(view))
