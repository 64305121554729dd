"""Territories change hands, and are plundered."""

from typing import Literal

from adjudicator.core.copying import replace
from adjudicator.core.events import EVERYONE
from adjudicator.rulesets.banners.fog_of_war import learn_land
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.settings import share
from adjudicator.rulesets.common.events import GameEvent


class Conquered(GameEvent):
    place: str
    by: str
    former: str | None


class Plundered(Private):
    place: str
    spoilt: Literal["tainted", "stripped"] | None
    """Why there was nothing to take."""


class CastleForfeited(Private):
    place: str


class CapitalMoved(GameEvent):
    realm: str
    to: str


def change_hands(play: Play) -> None:
    state = play.state
    for place, contest in sorted(play.season.contests.items()):
        hosts = [host for host in state.hosts_in(place) if host.realm in (contest.taken_by or ())]
        if hosts:
            allies = play.dice.shuffled(f"conqueror/{place}", {host.realm for host in hosts})
            troops = {r: sum(h.troop_points for h in hosts if h.realm == r) for r in allies}
            _take(play, place, max(allies, key=troops.__getitem__))
    for realm in state.living:
        lands = state.lands(realm.name)
        if lands and realm.capital not in lands:
            lands = play.dice.shuffled(f"capital/{realm.name}", lands)
            realm.capital = max(lands, key=lambda place: state.territories[place].size)
            play.tell(CapitalMoved(realm.name, realm.capital, seen_by=EVERYONE))


def _take(play: Play, place: str, conqueror: str) -> None:
    state, former = play.state, play.state.owners.get(place)
    territory = state.territories[place]
    play.tell(Conquered(place, conqueror, former, seen_by=EVERYONE))
    state.owners[place] = conqueror
    if former:
        for realm in filter(None, (former, state.realms[former].ally)):
            learn_land(state, realm, place)
        if territory.building:
            play.tell(CastleForfeited(former, place))
        tainted = territory.tainted or play.race(former).taints
        territory = replace(territory, building=0, tainted=tainted)
    if not play.race(conqueror).profits_from(territory):
        play.tell(Plundered(conqueror, place, "tainted"))
    elif territory.plundered_in == state.date.year:
        play.tell(Plundered(conqueror, place, "stripped"))
    else:
        play.tell(Plundered(conqueror, place, None, gold=share(play.rules.plunder, territory.size)))
        territory = replace(territory, plundered_in=state.date.year)
    state.territories[place] = territory
