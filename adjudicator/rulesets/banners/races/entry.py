"""The keys of a race, in races.yaml and under `races:` in campaign.yaml."""

import re
from collections.abc import Callable
from copy import copy
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from adjudicator.core.names import Names, fold, quoted
from adjudicator.core.problems import Refusal
from adjudicator.documents.models import Percent, Prose
from adjudicator.rulesets.banners.pieces import Pick
from adjudicator.rulesets.banners.races.race import Race, Trade, Tunnel
from adjudicator.rulesets.banners.units import TAG_NAMES, Tag
from adjudicator.rulesets.common import races
from adjudicator.rulesets.common.paper import Share
from adjudicator.rulesets.common.races import NoIsZero, means_none, several, trait

_PICKS = Names("a kind of pick", {it: pick for pick in Pick for it in (pick.rstrip("s"), pick)})
_DEAD = Names.of("a use for the dead", ("slaves", "undead", "no"))
_ATTRIBUTES = {
    "upkeep": "upkeep_percent",
    "defensive_force": "defence_percent",
    "conquest": "conquest_percent",
    "casualty_bonus": "core_casualty_bonus",
    "enemy_upkeep": "harries",
    "taints_land": "taints",
}
"""What Race calls a key, where that differs."""


def _dead(written: object) -> object:
    return False if means_none(written) else _DEAD.find(str(written))


def _not_a_factor(written: object) -> object:
    """`upkeep: 2` is far likelier to mean double than 2%."""
    if isinstance(written, str) and re.fullmatch(r"[1-9]|\d?\.\d\d?", written):
        raise Refusal(
            f"This is a percentage of the usual, so {quoted(written)} would mean {written}%. "
            f'Write "{float(written):.0%}" for {written} times the usual, or add the % sign.'
        )
    return written


_NotAFactor = BeforeValidator(_not_a_factor)
_OfTheUsual = Annotated[Percent, _NotAFactor]


def _phrase(read: Callable[[str], object]) -> BeforeValidator:
    """For a trait that is typed as a few words or "no". The ledger stores it as a mapping."""
    return BeforeValidator(
        lambda it: it if isinstance(it, dict) else False if means_none(it) else read(str(it))
    )


def _tunnel(written: str) -> Tunnel:
    text, price = fold(written), r"(100|\d\d?) ?%? ?(?:in |of )?(gold|troops|models)"
    if text in ("free", "yes", "true"):
        return Tunnel()
    if not re.fullmatch(f"{price}(,? (and )?{price})?", text):
        raise Refusal(f'"tunnel" is {quoted(written)}. Write 15% gold, 10% troops, free or no.')
    paid = {what == "gold": int(percent) for percent, what in re.findall(price, text)}
    return Tunnel(gold=paid.get(True, 0), models=paid.get(False, 0))


def _trade(written: str) -> Trade:
    found = re.fullmatch(r"(.+?) for (?:(special|rare) (\w+)|(.+))", fold(written))
    if not found:
        raise Refusal(f'"trade" is {quoted(written)}. Write it like "monsters for rare".')
    spare, wanted = _PICKS.find(found[1]), _PICKS.find(found[2] or found[4])
    if spare is wanted:
        raise Refusal('"trade" needs two different picks, as in "monsters for rare".')
    return Trade(spare, wanted, TAG_NAMES.find(found[3]) if found[3] else None)


class RaceEntry(races.RaceEntry):
    aliases = {**races.RaceEntry.aliases, "defence force": "defensive_force", "tunnels": "tunnel"}
    misplaced = dict.fromkeys(("units", "items", "army", "army list", "army lists"), "army lists")
    usual = dict.fromkeys(("upkeep", "defensive_force", "conquest", "raid_loot"), 100)

    rule_in_points: Prose = ""

    upkeep: Annotated[Percent, NoIsZero, _NotAFactor] | None = trait(
        "Your upkeep is {}% of the usual."
    )
    defensive_force: _OfTheUsual | None = trait("Your defensive force is {}% of the usual.")
    citizen_levy: bool | None = trait(
        "Your defensive force is core troops, with the characters and items that its land offers."
    )
    conquest: _OfTheUsual | None = trait("Conquering your land takes {}% of the usual troops.")
    casualty_bonus: Annotated[int, Field(ge=0, le=5), NoIsZero] | None = trait(
        "Of your core troops removed in a battle, {} more in six come back."
    )
    tunnel: Annotated[Tunnel | Literal[False], _phrase(_tunnel)] | None = trait(
        "A banner can tunnel under a mountain in two seasons, for {0.price}."
    )
    raids: bool | None = trait(
        "You raid each territory on your borders for D6% of its size, unless you "
        "restrain your troops."
    )
    raid_loot: _OfTheUsual | None = trait("Your raids take {}% of the usual loot.")
    enemy_upkeep: Annotated[Share, NoIsZero] | None = trait(
        "Other realms' banners that winter in or beside your land pay {}% of their points on top "
        "of their upkeep."
    )
    taints_land: bool | None = trait(
        "Land taken from you is tainted: until spring, it gives plunder and picks only to Chaos."
    )
    chaotic: bool | None = trait("You are of Chaos, so tainted land gives you plunder and picks.")
    assassins: bool | None = trait(
        "An assassin can slip into a territory next to his banner, and attack a character there."
    )
    conditionals: bool | None = trait(
        "Each season you may write one conditional, which changes a move if its test comes true."
    )
    pays_in_goblins: bool | None = trait(
        'With "losses: goblins", losses outside battle take half as many points, in goblins.'
    )
    enemy_dead: Annotated[Literal["slaves", "undead", False], BeforeValidator(_dead)] | None = (
        trait("Enemies who die for good in your battles may join you as {}.")
    )
    trade: Annotated[Trade | Literal[False], _phrase(_trade)] | None = trait("{.terms}")
    free_chariot: bool | None = trait("Each banner may have one chariot that uses no pick.")
    join_anywhere: Annotated[tuple[Tag, ...], several(TAG_NAMES.find)] | None = trait(
        "Recruits with the tag {} join their banner wherever it ends the season."
    )
    banner_scrolls: bool | None = trait("Your scrolls belong to a banner, and not to a character.")

    def applied_to(self, base: Race, **attributes: Any) -> Race:
        """A copy of `base`, which may be of a subclass, with these traits."""
        race, traits = copy(base), self.traits
        orders = dict.fromkeys(base.orders, True)
        for key, order in ("assassins", "assassinate"), ("conditionals", "conditional"):
            orders[order] = traits.pop(key, order in base.orders)
        orders["restrain"] = traits.get("raids", "restrain" in base.orders)
        if (goblins := traits.pop("pays_in_goblins", None)) is not None:
            race.loss_choices = ("gold", "troops", "goblins") if goblins else ("gold", "troops")
        if (dead := traits.pop("enemy_dead", None)) is not None:
            race.bodies_become, orders["raise"] = dead or None, dead == "undead"
            race.claims_bodies = {"slaves": 0, "undead": 1}.get(dead)
        race.orders = tuple(order for order, given in orders.items() if given)
        for key, value in (traits | attributes).items():
            barred = key in ("tunnel", "trade") and not value
            setattr(race, _ATTRIBUTES.get(key, key), None if barred else value)
        return race
