"""`rename:` a banner or a character."""

from collections.abc import Mapping
from dataclasses import replace

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.phrasings import OneOf
from adjudicator.core.records import Record
from adjudicator.rulesets.banners.orders import slots
from adjudicator.rulesets.banners.orders.base import SeasonOrder
from adjudicator.rulesets.banners.orders.troops import characters
from adjudicator.rulesets.banners.pieces import Realm
from adjudicator.rulesets.banners.records import with_record
from adjudicator.rulesets.banners.units import TROOPS, Kind
from adjudicator.rulesets.banners.views import View
from adjudicator.rulesets.common.rename import BaseRename, rename_phrasings


def _names(view: View) -> list[str]:
    return [*(banner.name for banner in view.banners), *characters(view.realm.hosts)]


@frozen
class Rename(SeasonOrder, BaseRename[View]):
    phrasings = rename_phrasings(lambda view: OneOf(_names(view), slots.banners(view).words))

    @classmethod
    def impossible(cls, view: View) -> str | None:
        return None if _names(view) else "You have no banner or character to rename."

    @classmethod
    def pieces(cls, view: View) -> Names[str]:
        return Names.of("one of your banners or characters", _names(view))

    def names_in_use(self, view: View) -> Mapping[str, str]:
        """A rival's banner is among them only if the reader has seen it."""
        realm, on_sale = view.realm, view.realm.army_list
        own = [piece for host in realm.hosts for piece in host.pieces]
        own_names = [piece.name for piece in own]
        if self.old in own_names:
            own_names.remove(self.old)
        own_names += (p.record.new_name for p in own if p.record and p.record.new_name)
        return (
            dict.fromkeys((seen.banner.name for seen in view.others), "another realm's banner")
            | dict.fromkeys(own_names, "a banner or a unit of yours")
            | {thing.name: "something on your army list" for thing in on_sale.units}
            | {thing.name: "something on your army list" for thing in on_sale.items}
            | dict.fromkeys([*Kind, TROOPS.name], "a kind of unit")
            | {other.race: "a race" for other in view.realms.values()}
            | dict.fromkeys(view.realms, "a realm")
            | dict.fromkeys(view.board.borders, "a territory")
        )

    def foreseen(self, view: View) -> View:
        realm = view.realm.copy()
        self.mark(realm)
        return replace(view, realm=realm)

    def mark(self, realm: Realm) -> None:
        """So that a character can be found again, whichever banner they join."""

        def marked(record: Record) -> Record:
            return replace(record, new_name=self.new)

        if (banner := realm.banners.get(self.old)) and not banner.garrison:
            realm.put(with_record(banner, marked))
            return
        character = characters(realm.hosts)[self.old]
        host = realm.banners[character.host]
        units = (with_record(u, marked) if u.name == character.name else u for u in host.units)
        realm.put(replace(host, units=tuple(units)))
