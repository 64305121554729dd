"""Banners are reorganised and recruits paid for as the season opens. Recruits come as it ends."""

from dataclasses import dataclass, replace
from typing import Literal

from adjudicator.rulesets.banners.orders.reorganise import Reorganise
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.purchases import deliver, follows_banner
from adjudicator.rulesets.banners.units import unused_name


@dataclass(frozen=True)
class Reorganised(Private):
    banner: str
    points: int


@dataclass(frozen=True)
class Paid(Private):
    what: str


@dataclass(frozen=True)
class Arrived(Private):
    what: str
    host: str
    place: str
    missed: str | None
    """The banner that they were meant for, if it was not there."""


@dataclass(frozen=True)
class Refunded(Private):
    what: str
    place: str
    why: Literal["place lost", "bearer lost"]


@dataclass(frozen=True)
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
        realm, order = play.state.realms[purchase.realm], purchase.order
        held = play.state.owners.get(purchase.place) == realm.name
        host = deliver(realm, purchase) if held or follows_banner(realm, purchase) else None
        if host is None:
            why: Literal["place lost", "bearer lost"] = (
                "place lost" if purchase.unit else "bearer lost"
            )
            play.tell(
                Refunded(
                    realm.name, purchase.what, purchase.place, why, order=order, gold=purchase.gold
                )
            )
            continue
        missed = purchase.banner if purchase.banner != host.name else None
        models = purchase.unit.models if purchase.unit else 0
        play.tell(
            Arrived(
                realm.name, purchase.what, host.name, host.at, missed, order=order, models=models
            )
        )


def raise_banners(play: Play) -> None:
    """A garrison becomes a banner once it qualifies."""
    for host in list(play.state.hosts()):
        if host.garrison and host.qualifies(play.rules.banner_points):
            realm = play.state.realms[host.realm]
            del realm.banners[host.name]
            name = unused_name(f"{host.at} Host", realm.banners)
            realm.put(replace(host, name=name, garrison=False))
            play.tell(BannerRaised(realm.name, host.name, name))
