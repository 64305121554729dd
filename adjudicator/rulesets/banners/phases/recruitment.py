"""Banners are reorganised and recruits paid for as the season opens. Recruits come as it ends."""

from dataclasses import replace
from typing import Literal

from adjudicator.rulesets.banners.orders.reorganise import Reorganise
from adjudicator.rulesets.banners.picks import Amount
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.purchases import deliver, follows_banner
from adjudicator.rulesets.banners.season_state import Purchase
from adjudicator.rulesets.banners.units import unused_name

Mishap = Literal["place lost", "bearer lost", "no pick"]


class Reorganised(Private):
    banner: str
    points: int


class Paid(Private):
    what: str


class Arrived(Private):
    what: str
    host: str
    place: str
    missed: str | None
    """The banner that they were meant for, if it was not there."""


class Refunded(Private):
    what: str
    place: str
    why: Mishap


class BannerRaised(Private):
    garrison: str
    banner: str


def reorganise(play: Play) -> None:
    for realm, order in play.orders(Reorganise):
        banner = order.carry_out(play.state.realms[realm])
        play.tell(Reorganised(realm, banner.name, banner.points, order=str(order)))


def pay_for_purchases(play: Play) -> None:
    for realm, view in play.views.items():
        for purchase in view.bought:
            play.season.purchases.append(purchase)
            play.tell(Paid(realm, purchase.what, gold=-purchase.gold))


def recruits_arrive(play: Play) -> None:
    for purchase in play.season.purchases:
        name, what, order = purchase.realm, purchase.what, purchase.order
        why = _mishap(play, purchase)
        host = None if why else deliver(play.state.realms[name], play.race(name), purchase)
        if host:
            missed = purchase.banner if purchase.banner != host.name else None
            models = purchase.unit.models if purchase.unit else 0
            play.tell(Arrived(name, what, host.name, host.at, missed, order=order, models=models))
        else:
            place, gold = purchase.place, purchase.gold
            play.tell(Refunded(name, what, place, why or "bearer lost", order=order, gold=gold))


def _mishap(play: Play, purchase: Purchase) -> Mishap | None:
    """What stops recruits from being raised."""
    realm = play.state.realms[purchase.realm]
    if purchase.unit is None or follows_banner(realm, play.race(realm.name), purchase):
        return None
    if play.state.owners.get(purchase.place) != realm.name:
        return "place lost"
    # Those who needed no pick in their banner may need one as a garrison.
    if (banner := realm.banners.get(purchase.banner or "")) and banner.at != purchase.place:
        with_it = replace(purchase, place=banner.at)
        if _shortfall(play, purchase) > _shortfall(play, with_it):
            return "no pick"
    return None


def _shortfall(play: Play, purchase: Purchase) -> Amount:
    state, realm = play.state, play.state.realms[purchase.realm].copy()
    deliver(realm, play.race(realm.name), purchase)
    lands = (state.territories[place] for place in state.lands(realm.name))
    return play.race(realm.name).picks(lands, realm.hosts).shortfall


def raise_banners(play: Play) -> None:
    """A garrison becomes a banner once it qualifies."""
    for host in list(play.state.hosts()):
        if host.garrison and host.qualifies(play.rules.banner_points):
            realm = play.state.realms[host.realm]
            del realm.banners[host.name]
            name = unused_name(f"{host.at} Host", realm.banners)
            realm.put(replace(host, name=name, garrison=False))
            play.tell(BannerRaised(realm.name, host.name, name))
