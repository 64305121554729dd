"""Elimination, victory, and the turn of the season."""

from dataclasses import dataclass, replace
from typing import Literal

from adjudicator.core.events import EVERYONE, Event
from adjudicator.rulesets.banners.phases.alliances import end_alliance
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.units import models

Ending = Literal["dominion", "alone", "time"]


@dataclass(frozen=True)
class Eliminated(Event):
    realm: str


@dataclass(frozen=True)
class Disbanded(Private):
    banner: str


@dataclass(frozen=True)
class CampaignWon(Event):
    winners: tuple[str, ...]
    ending: Ending
    size: int
    of: int


def eliminate(play: Play) -> None:
    for realm in play.state.living:
        if not play.state.lands(realm.name):
            for host in realm.hosts:
                play.tell(Disbanded(realm.name, host.name, models=-models(host.units)))
            realm.banners, realm.capital = {}, None
            play.tell(Eliminated(realm.name, seen_by=EVERYONE))
            if realm.ally:
                end_alliance(
                    play, realm.name, realm.ally, tell=realm.ally not in play.season.overtures
                )


def declare_victory(play: Play) -> None:
    state = play.state
    sizes = {realm.name: state.size_of(realm.name) for realm in state.living}
    most, whole = max(sizes.values()), sum(land.size for land in state.territories.values())
    endings: dict[Ending, bool] = {
        "alone": len(sizes) == 1,
        "dominion": 100 * most >= play.rules.victory_share * whole,
        "time": state.date.next().year > play.rules.years,
    }
    if ending := next((ending for ending, come in endings.items() if come), None):
        state.winners = tuple(name for name, size in sizes.items() if size == most)
        play.tell(CampaignWon(state.winners, ending, most, whole, seen_by=EVERYONE))


def turn_the_season(play: Play) -> None:
    state = play.state
    if state.winners is not None:
        return
    state.turn, state.date = state.turn + 1, state.date.next()
    for realm in state.living:
        realm.ground_scouted = tuple(edge for edge in realm.ground_scouted if edge[1] == state.date)
    if state.date.season == "spring":
        for place, territory in state.territories.items():
            if territory.tainted:
                state.territories[place] = replace(territory, tainted=False)
