"""Casualties after a battle: models or troop points removed, recovery, and the dead."""

from collections import Counter
from collections.abc import Mapping, Sequence

from adjudicator.core.copying import replace
from adjudicator.core.dice import Dice, Roll
from adjudicator.core.frozen import frozen
from adjudicator.rulesets.banners.forces import Contingent, line_up
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.records import note_battle, note_losses
from adjudicator.rulesets.banners.season_state import Battle, Side
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.banners.units import Party, Tag, Units, models, party_of, without
from adjudicator.rulesets.common.paper import Outcome, points_removed, shared_out

Reported = Mapping[str, Mapping[str, int]]
"""Models removed, by realm and by the unit's label."""


@frozen
class Fallen:
    unit: str
    removed: int
    returns_on: int
    roll: Roll | None
    """None for troop points, which come back in the share that dice would give on average."""
    dead: int
    core: int | None = None
    """How many of the troop points had `returns_on`, if the rest lacked its bonus."""


class Casualties(Private):
    battle: str
    banner: str
    fallen: tuple[Fallen, ...]
    destroyed: bool


class SpoilsTaken(Private):
    battle: str
    host: str
    party: Party
    roll: Roll | None


def count_the_cost(
    play: Play, battle: Battle, points: tuple[int, int], outcome: Outcome, reported: Reported
) -> None:
    """The sides fought with `points`. `reported` has the losses that came from the table."""
    dead = []
    dues = [points_removed(outcome, index, points, play.rules) for index in (0, 1)]
    kills = [_struck_down(play, battle.sides[i], dues[i], reported) for i in (1, 0)]
    for index, side in enumerate(battle.sides):
        note_battle(play.state, side, won=index == outcome.winner, kills=kills[index])
        line, due = line_up(play.state, side), dues[index]
        take = _points_removed if play.rules.in_points else _models_removed
        label = f"{battle.label}/{side.name}/removed"
        removed = take(line, due, reported, label, play.dice)
        _spare_the_reserve(line, removed, points[index])
        dead.append(_bury(play, battle, line, removed, won=index == outcome.winner))
    for side, bodies in zip(battle.sides, reversed(dead), strict=True):
        _claim(play, battle, side, bodies)


def _struck_down(play: Play, side: Side, due: int, reported: Reported) -> int:
    """A side's losses as its enemy knows them, from the table or else from the margin.

    Which models the dice took, and how many got up again, is the side's own secret.
    """
    if play.rules.in_points or not reported:
        return due
    line = line_up(play.state, side)
    if not all(one.realm in reported for one in line):
        return due
    return sum(one.unit.part(reported[str(one.realm)].get(one.label, 0)).points for one in line)


def _models_removed(
    line: Sequence[Contingent], due: int, reported: Reported, label: str, dice: Dice
) -> Counter[str]:
    removed = _spread(line, due, label, dice)
    for one in line:
        if Tag.PSEUDOSCOUT in one.unit.tags:
            removed[one.label] = one.unit.models
        elif one.realm and one.realm in reported:
            removed[one.label] = reported[one.realm].get(one.label, 0)
    return removed


def _points_removed(
    line: Sequence[Contingent], due: int, reported: Reported, label: str, dice: Dice
) -> Counter[str]:
    """Each body of troops loses the same share. Dice take characters only when those run out."""
    troops = {one.label: one.unit.models for one in line if not one.unit.is_character}
    characters = [one for one in line if one.unit.is_character]
    removed = _models_removed(characters, due - sum(troops.values()), reported, label, dice)
    removed.update(shared_out(min(due, sum(troops.values())), troops))
    return removed


def _spare_the_reserve(line: Sequence[Contingent], removed: Counter[str], fielded: int) -> None:
    """Figures from two sources may add up to more than fought. The cheapest models are spared."""
    fought = [(one.unit.model_points, one.label) for one in line if not one.unit.is_baggage]
    excess = sum(price * removed[label] for price, label in fought) - fielded
    for price, label in sorted(fought) if excess > 0 else ():
        spared = min(removed[label], max(0, -(-excess // price)))
        removed[label] -= spared
        excess -= spared * price


def _spread(line: Sequence[Contingent], due: int, label: str, dice: Dice) -> Counter[str]:
    """Draw whole models, each as likely as any other, until `due` points have gone."""
    removed: list[str] = []
    for characters in False, True:
        pool = [c for c in line if c.unit.is_character is characters and not c.unit.is_baggage]
        standing: list[tuple[str, int]] = []
        for one in pool:
            standing += [(one.label, one.unit.model_points)] * one.unit.models
        while standing and due > 0:
            name, worth = standing.pop(dice.face(label, len(removed), len(standing)) - 1)
            removed.append(name)
            due -= worth
        if due <= 0:
            break
    return Counter(removed)


def _bury(
    play: Play, battle: Battle, line: Sequence[Contingent], removed: Counter[str], *, won: bool
) -> Units:
    """Roll for each removed model, and return those who stay dead."""
    needed = play.rules.winner_returns_on if won else play.rules.others_return_on
    fallen: dict[Contingent, Fallen] = {}
    label = f"{battle.label}/casualties"
    for one in line:
        if count := removed.get(one.label):
            returns_on = needed - (
                play.race(one.realm).casualty_bonus(one.unit) if one.realm else 0
            )
            core = count
            if play.rules.in_points and not one.unit.is_character:
                core = share(play.rules.core_share, count) if returns_on < needed else count
                sixths = core * max(returns_on - 1, 0) + (count - core) * (needed - 1)
                roll, lost = None, sixths // 6
            else:
                whose = "/".join(filter(None, (one.realm, one.banner, one.unit.name)))
                roll = play.dice.roll(f"{label}/{whose}", count)
                lost = count - roll.at_least(returns_on)
            fallen[one] = Fallen(
                one.unit.name, count, returns_on, roll, lost, core if core < count else None
            )
    bodies = {one: one.unit.part(row.dead) for one, row in fallen.items() if row.dead}
    refs = dict.fromkeys((one.realm, one.banner) for one in fallen if one.realm and one.banner)
    for banner in play.state.present(refs):
        ours = [one for one in fallen if one.banner == banner.name and one.realm == banner.realm]
        dead = [bodies[one] for one in ours if one in bodies]
        left = without(banner.units, dead)
        play.state.put(replace(banner, units=left))
        note_losses(play.state, banner, dead, left, battle.place)
        rows = tuple(fallen[one] for one in ours)
        play.tell(
            Casualties(
                banner.realm, battle.number, banner.name, rows, not left, models=-models(dead)
            )
        )
    return tuple(bodies.values())


def _claim(play: Play, battle: Battle, side: Side, bodies: Units) -> None:
    """A body is claimed once. What comes of it joins the claimant's largest banner there."""
    state = play.state
    queue = {r: place for r in side.realms if (place := play.race(r).claims_bodies) is not None}
    for name in sorted(play.dice.shuffled(f"{battle.label}/bodies", queue), key=queue.__getitem__):
        realm = state.realms[name]
        hosts = [host for host in state.present(side.banners) if host.realm == name]
        if not hosts and side.levy_of != name:
            continue
        race, label = play.race(name), f"{battle.label}/spoils/{name}"
        spoils = (
            race.spoils_in_points(realm, bodies, play.rules)
            if play.rules.in_points
            else race.spoils(realm, bodies, label, play.dice)
        )
        bodies = spoils.bodies
        if spoils.gained or spoils.roll:
            host = max(hosts, key=lambda h: h.points) if hosts else realm.garrison(battle.places[0])
            realm.reinforce(host, spoils.gained)
            party, gained = party_of(spoils.gained), models(spoils.gained)
            play.tell(
                SpoilsTaken(name, battle.number, host.name, party, spoils.roll, models=gained)
            )
