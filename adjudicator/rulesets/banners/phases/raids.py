"""Raiders take a little from every territory on their borders."""

from adjudicator.core.dice import Roll
from adjudicator.rulesets.banners.orders.restrain import Restrain
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.season_state import Restraint
from adjudicator.rulesets.banners.settings import share


class RestraintTested(Private):
    leadership: int
    roll: Roll
    held: bool


class Raided(Private):
    place: str
    by: str
    roll: Roll
    wanted: int


class RaidersReturned(Private):
    """Only the total, since a share would give a territory's size away."""

    places: tuple[str, ...]


def note_restraints(play: Play) -> None:
    for realm, order in play.orders(Restrain):
        play.season.restraints.setdefault(realm, []).append(Restraint(order.places, str(order)))


def raid(play: Play) -> None:
    """Loot comes home after every raid is made, so one raider's cannot be stolen by another."""
    state, returns = play.state, []
    if state.date.season not in play.rules.raid_seasons:
        return
    raiders = [realm.name for realm in state.living if play.race(realm.name).raids]
    for raider in play.dice.shuffled("raiders", raiders):
        lands = state.lands(raider)
        borders = {place for land in lands for place in state.board.borders[land]}
        places = sorted(borders - set(lands) - _spared(play, raider))
        if places:
            loot = sum(_raid(play, raider, place) for place in places)
            returns.append(RaidersReturned(raider, tuple(places), gold=loot))
    for event in returns:
        play.tell(event)


def _spared(play: Play, raider: str) -> set[str]:
    """One test covers every territory named."""
    restraints = play.season.restraints.get(raider, [])
    if not restraints:
        return set()
    leaders = (unit for host in play.state.realms[raider].hosts for unit in host.characters)
    leadership = max((unit.fights_as.ld for unit in leaders), default=0)
    roll = play.dice.roll(f"restrain/{raider}", 2)
    held = roll.total <= leadership
    for restraint in restraints:
        play.tell(RestraintTested(raider, leadership, roll, held, order=restraint.order))
    return {place for restraint in restraints if held for place in restraint.places}


def _raid(play: Play, raider: str, place: str) -> int:
    roll, owner = play.dice.roll(f"raid/{raider}/{place}"), play.state.owners.get(place)
    wanted = share(
        play.race(raider).raid_loot, share(roll.total, play.state.territories[place].size)
    )
    if owner is None:
        return wanted
    taken = min(wanted, play.state.realms[owner].gold)
    play.tell(Raided(owner, place, raider, roll, wanted, gold=-taken))
    return taken
