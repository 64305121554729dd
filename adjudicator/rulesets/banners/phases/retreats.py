"""Once territories have changed hands, every banner on unfriendly land falls back."""

from collections.abc import Iterable
from typing import Literal

from adjudicator.core.copying import replace
from adjudicator.rulesets.banners.phases.attrition import Cause, Purse, charge
from adjudicator.rulesets.banners.pieces import Banner
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.common.board import distances

Way = Literal["back", "homeward", "cut off"]


class Retreated(Private):
    banner: str
    origin: str
    to: str
    way: Way


def retreat(play: Play) -> None:
    """A banner whose realm has no land to reach stays, and is disbanded with the realm."""
    state = play.state
    for host in list(state.hosts()):
        if not state.is_friendly(host.realm, host.at) and (found := _refuge(play, host)):
            to, way = found
            play.tell(Retreated(host.realm, host.name, host.at, to, way))
            if way == "cut off":
                charge(play, host, {Cause.CUT_OFF: play.rules.cut_off_losses}, Purse.NEVER)
            for survivors in state.present([host.ref]):
                withdraw(state, survivors, to)


def _refuge(play: Play, host: Banner) -> tuple[str, Way] | None:
    state, march = play.state, play.season.march_of(host.ref)
    if march and march.came_from and state.is_friendly(host.realm, march.came_from):
        return march.came_from, "back"
    friendly = [p for p in state.board.by_land(host.at) if state.is_friendly(host.realm, p)]
    if to := _nearest(play, host, friendly, state.realms[host.realm].capital or host.at):
        return to, "homeward"
    return (to, "cut off") if (to := nearest_own(play, host)) else None


def nearest_own(play: Play, host: Banner) -> str | None:
    return _nearest(play, host, play.state.lands(host.realm), host.at)


def _nearest(play: Play, host: Banner, places: Iterable[str], to: str) -> str | None:
    away = distances(play.state.board.borders, to)
    drawn = play.dice.shuffled(f"retreat/{host.realm}/{host.name}", places)
    return min(drawn, key=away.__getitem__, default=None)


def withdraw(state: State, host: Banner, to: str) -> None:
    """A garrison becomes part of the garrison where it comes to rest."""
    realm = state.realms[host.realm]
    if host.garrison:
        del realm.banners[host.name]
        realm.reinforce(realm.garrison(to), host.units, host.scrolls)
    else:
        realm.put(replace(host, at=to, crossing=None))
