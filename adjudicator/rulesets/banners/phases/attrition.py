"""Losses outside battle, and how a realm pays for them."""

from collections.abc import Mapping
from enum import StrEnum

from adjudicator.core.copying import replace
from adjudicator.core.dice import Roll
from adjudicator.rulesets.banners.pieces import Banner, Border
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.records import note_losses
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.units import (
    Kind,
    Party,
    Tag,
    Units,
    models,
    party_of,
    points,
    without,
)


class Cause(StrEnum):
    FORCED_MARCH = "forced march"
    WINTER = "winter"
    SEA = "sea"
    TUNNEL = "tunnel"
    CUT_OFF = "cut off"
    UPKEEP = "upkeep"
    BEASTMEN = "beastmen"


class Toll(Private):
    """A banner owed some shares of its points, and paid in gold, in models, or in both."""

    banner: str
    points: int
    percents: tuple[tuple[Cause, int], ...]
    owed: int
    eaten: Party
    """Goblins, who count double."""
    lost: Party
    destroyed: bool
    roll: Roll | None


class Purse(StrEnum):
    """When a toll may be paid in gold."""

    FIRST = "first"
    BY_CHOICE = "by choice"
    NEVER = "never"


def take_march_losses(play: Play) -> None:
    rules = play.rules
    for march in play.season.marches:
        if (banner := play.state.banner(march.banner)) is None:
            continue
        percents, roll = {}, None
        if march.forced:
            percents[Cause.FORCED_MARCH] = rules.forced_march_losses
        if play.state.date.season == "winter":
            percents[Cause.WINTER] = rules.winter_losses
        if march.border is Border.SEA:
            roll = play.dice.roll(f"sea/{banner.realm}/{banner.name}")
            percents[Cause.SEA] = rules.sea_losses * roll.total
        charge(play, banner, percents, Purse.BY_CHOICE, roll)


def dig(play: Play, banner: Banner) -> None:
    tunnel = play.race(banner.realm).tunnel
    assert tunnel
    charge(play, banner, {Cause.TUNNEL: tunnel.gold}, Purse.FIRST)
    charge(play, banner, {Cause.TUNNEL: tunnel.models}, Purse.NEVER)


def charge(
    play: Play,
    banner: Banner,
    percents: Mapping[Cause, int],
    purse: Purse,
    roll: Roll | None = None,
) -> None:
    """Each share is worked out on the banner's value before any of them."""
    realm = play.state.realms[banner.realm]
    owed = debt = sum(share(percent, banner.points) for percent in percents.values())
    if not owed:
        return
    gold = min(debt, realm.gold) if purse is Purse.FIRST else 0
    debt -= gold
    eaten: Units = ()
    if realm.losses == "goblins":
        goblins = tuple(u for u in banner.units if Tag.GOBLIN in u.tags and not u.is_character)
        eaten = _cheapest(goblins, debt // 2)
        debt = 0 if eaten and points(eaten) >= debt // 2 else debt - 2 * points(eaten)
    if purse is Purse.BY_CHOICE and realm.losses != "troops":
        gold = min(debt, realm.gold)
        debt -= gold
    lost = _cheapest(without(banner.units, eaten), debt)
    left = without(banner.units, eaten + lost)
    realm.put(replace(banner, units=left))
    note_losses(play.state, banner, lost, left, banner.at)
    play.tell(
        Toll(
            realm.name,
            banner.name,
            banner.points,
            tuple((cause, percent) for cause, percent in percents.items() if percent),
            owed,
            party_of(eaten),
            party_of(lost),
            not left,
            roll,
            gold=-gold,
            models=-models(eaten + lost),
        )
    )


def _cheapest(units: Units, debt: int) -> Units:
    """Whole models until the debt is met: the cheapest core first, and characters last."""
    taken = []
    for unit in sorted(
        units, key=lambda u: (u.is_character, u.kind is not Kind.CORE, u.each, u.name)
    ):
        if debt > 0:
            taken.append(unit.part(min(unit.models, -(-debt // unit.each))))
            debt -= taken[-1].points
    return tuple(taken)
