"""Banners and characters take their new names just before they march."""

from dataclasses import replace

from adjudicator.rulesets.banners.orders.rename import Rename
from adjudicator.rulesets.banners.pieces import Banner
from adjudicator.rulesets.banners.play import Play
from adjudicator.rulesets.banners.units import Unit, joined
from adjudicator.rulesets.common.events import OrderNoted


def mark(play: Play) -> None:
    for realm, order in play.orders(Rename):
        order.mark(play.state.realms[realm])


def rename(play: Play) -> None:
    for name, order in play.orders(Rename):
        if _rename_character(play, name, order.new) or _rename_banner(play, name, order):
            play.tell(OrderNoted(name, str(order)))
        else:
            play.fail(order, name, f"All the troops of {order.old} have joined another banner.")


def _is_to_be(piece: Banner | Unit, new: str) -> bool:
    return piece.record is not None and piece.record.new_name == new


def _rename_character(play: Play, name: str, new: str) -> bool:
    season, realm = play.season, play.state.realms[name]

    def renamed(unit: Unit, banner: str) -> Unit:
        if not (unit.record and _is_to_be(unit, new)):
            return unit
        season.purchases = [
            replace(p, bearer=new)
            if (p.realm, p.banner, p.bearer) == (name, banner, unit.name)
            else p
            for p in season.purchases
        ]
        return replace(unit, name=new, record=unit.record.renamed(play.state.turn, unit.name))

    for host in realm.hosts:
        if any(_is_to_be(unit, new) for unit in host.units):
            units = joined((), (renamed(unit, host.name) for unit in host.units))
            realm.put(replace(host, units=units))
            return True
    for at, mission in enumerate(season.missions):
        if mission.banner[0] == name and any(_is_to_be(unit, new) for unit in mission.units):
            units = tuple(renamed(unit, mission.banner[1]) for unit in mission.units)
            season.missions[at] = replace(mission, units=units)
            return True
    return False


def _rename_banner(play: Play, name: str, order: Rename) -> bool:
    season, realm = play.season, play.state.realms[name]
    banner = realm.banners.get(order.old)
    if not (banner and banner.record and _is_to_be(banner, order.new)):
        return False
    old, new = banner.ref, (name, order.new)
    del realm.banners[order.old]
    record = banner.record.renamed(play.state.turn, order.old)
    realm.put(replace(banner, name=order.new, record=record))
    if old in play.moves:
        play.moves[new] = play.moves.pop(old)
    season.missions = [replace(m, banner=new) if m.banner == old else m for m in season.missions]
    season.purchases = [
        replace(p, banner=order.new) if (p.realm, p.banner) == old else p for p in season.purchases
    ]
    return True
