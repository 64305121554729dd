"""Scouts and assassins leave their banners before the march, and come back after the battles."""

from adjudicator.core.copying import replace
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.units import Party, party_of, without
from adjudicator.rulesets.common.board import distances


class JoinedAnother(Private):
    """They came back to find their own banner gone."""

    party: Party
    banner: str
    host: str


def detach(play: Play) -> None:
    for view in play.views.values():
        for mission in view.away:
            banner = play.state.realms[view.realm.name].banners[mission.banner[1]]
            play.state.put(replace(banner, units=without(banner.units, mission.units)))
            play.season.missions.append(mission)


def rejoin(play: Play) -> None:
    state = play.state
    for mission in play.season.missions:
        realm, host = state.realms[mission.banner[0]], state.banner(mission.banner)
        if host is None:
            away = distances(state.board.borders, mission.place)
            banners = [banner for banner in realm.hosts if not banner.garrison]
            banners = play.dice.shuffled(f"rejoin/{realm.name}", banners, lambda b: b.name)
            nearest = min(banners, key=lambda banner: away[banner.at], default=None)
            host = nearest or realm.garrison(realm.capital or mission.left_from)
            play.tell(
                JoinedAnother(realm.name, party_of(mission.units), mission.banner[1], host.name)
            )
        realm.reinforce(host, mission.units)
    play.season.missions.clear()
