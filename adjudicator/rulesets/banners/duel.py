"""An assassin's two rounds of combat, by the sixth edition's tables."""

from typing import Literal

from adjudicator.core.dice import Dice, Roll
from adjudicator.core.frozen import frozen
from adjudicator.rulesets.banners.units import Tag, Unit

Fighter = Literal["assassin", "target"]

ROUNDS = 2
NEVER = 7


@frozen
class Throw:
    needed: int
    roll: Roll

    @property
    def passed(self) -> int:
        return self.roll.at_least(self.needed)


@frozen
class Strike:
    """One fighter's attacks in one round. A throw is None where there was nothing to roll."""

    round: int
    by: Fighter
    to_hit: Throw | None
    hits: int
    poisoned: int
    to_wound: Throw | None
    armour: Throw | None
    ward: Throw | None
    ward_against_killing_blow: Throw | None
    wounds: int
    """Those that were not saved."""
    killing_blow: bool


@frozen
class Duel:
    strikes: tuple[Strike, ...]
    slain: Fighter | None
    target_wounds: int
    """All that the target now bears."""


def to_hit(attacker_ws: int, defender_ws: int) -> int:
    if attacker_ws > defender_ws:
        return 3
    return 5 if defender_ws > 2 * attacker_ws else 4


def to_wound(strength: int, toughness: int) -> int:
    return NEVER if strength - toughness < -3 else min(6, max(2, 4 - strength + toughness))


def armour_save(save: int | None, strength: int) -> int:
    return NEVER if save is None else max(2, save + max(0, strength - 3))


def duel(assassin: Unit, target: Unit, label: str, dice: Dice) -> Duel:
    fighters: dict[Fighter, Unit] = {"assassin": assassin, "target": target}
    wounds = {who: unit.wounds for who, unit in fighters.items()}
    strikes = []
    for round_ in range(1, ROUNDS + 1):
        order = list(fighters)
        if round_ > 1:
            order = dice.shuffled(f"{label}/initiative", order)
            order.sort(key=lambda who: -fighters[who].fights_as.i)
        for by, at in zip(order, reversed(order), strict=True):
            strike = _strike(round_, by, fighters[by], fighters[at], label, dice)
            strikes.append(strike)
            wounds[at] += strike.wounds
            if strike.killing_blow or wounds[at] >= fighters[at].fights_as.w:
                return Duel(tuple(strikes), at, wounds["target"])
    return Duel(tuple(strikes), None, wounds["target"])


def _strike(
    round_: int, by: Fighter, striker: Unit, struck: Unit, label: str, dice: Dice
) -> Strike:
    attacker, defender = striker.fights_as, struck.fights_as

    def throw(what: str, count: int, needed: int) -> Throw | None:
        if not count or needed >= NEVER:
            return None
        return Throw(needed, dice.roll(f"{label}/round {round_}/{by}/{what}", count))

    def passed(throw: Throw | None) -> int:
        return throw.passed if throw else 0

    def sixes(throw: Throw | None) -> int:
        return throw.roll.at_least(6) if throw else 0

    hit = throw("hit", attacker.a, to_hit(attacker.ws, defender.ws))
    poisoned = sixes(hit) if attacker.poison else 0
    wound = throw("wound", passed(hit) - poisoned, to_wound(attacker.s, defender.t))
    killing = sixes(wound) if attacker.killing_blow and Tag.LARGE not in struck.tags else 0
    wounds = poisoned + passed(wound) - killing
    armour = throw("armour", wounds, armour_save(defender.save, attacker.s))
    wounds -= passed(armour)
    ward = throw("ward", wounds, defender.ward or NEVER)
    last_ward = throw("killing blow", killing, defender.ward or NEVER)
    return Strike(
        round=round_,
        by=by,
        to_hit=hit,
        hits=passed(hit),
        poisoned=poisoned,
        to_wound=wound,
        armour=armour,
        ward=ward,
        ward_against_killing_blow=last_ward,
        wounds=wounds - passed(ward),
        killing_blow=killing > passed(last_ward),
    )
