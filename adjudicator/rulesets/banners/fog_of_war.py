"""Fog of war: recording what a realm has seen, and in which season."""

from collections.abc import Iterable

from adjudicator.core.copying import replace
from adjudicator.rulesets.banners.pieces import Banner, BannerSighting, LandSighting, Territory
from adjudicator.rulesets.banners.state import State


def glimpse(banner: Banner) -> Banner:
    """A banner as outsiders see it: its troops, and no profile, record or destination."""
    units = tuple(
        replace(unit, profile=None, wounds=0, record=None)
        if unit.is_character or unit.profile
        else unit
        for unit in banner.units
    )
    return replace(banner, units=units, crossing=None, record=None)


def survey(territory: Territory) -> Territory:
    """What a territory provides, without its history."""
    return Territory(territory.size, territory.picks, territory.castle)


def learn_land(state: State, realm: str, place: str) -> None:
    state.realms[realm].lands_seen[place] = LandSighting(
        state.date, survey(state.territories[place])
    )


def learn_castle(state: State, realm: str, place: str) -> None:
    learner = state.realms[realm]
    learner.castles_seen = tuple(sorted({*learner.castles_seen, place}))


def learn_banners(
    state: State, realm: str, banners: Iterable[Banner], *, all_in: str | None = None
) -> None:
    """Newer sightings replace older. With `all_in`, these are all the strangers in that place."""
    learner = state.realms[realm]
    seen = {s.banner.ref: s for s in learner.banners_seen if s.banner.at != all_in}
    for banner in (banner for banner in banners if banner.realm != realm):
        for name in banner.record.formerly if banner.record else ():
            if name not in state.realms[banner.realm].banners:
                seen.pop((banner.realm, name), None)
        seen[banner.ref] = BannerSighting(state.date, glimpse(banner))
    learner.banners_seen = tuple(seen[ref] for ref in sorted(seen))


def part_ways(state: State, one: str, other: str) -> None:
    """End an alliance. Each remembers the other's lands and banners as they stood."""
    for realm, former in (one, other), (other, one):
        learner = state.realms[realm]
        learner.ally = None
        learner.banners_seen = tuple(s for s in learner.banners_seen if s.banner.realm != former)
        learn_banners(state, realm, state.realms[former].hosts)
        for place in state.lands(former):
            learn_land(state, realm, place)
