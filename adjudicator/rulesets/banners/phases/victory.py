"""Elimination, victory, and the turn of the season."""

from dataclasses import dataclass, replace
from typing import Literal

from adjudicator.core.events import EVERYONE, Event
from adjudicator.rulesets.banners.phases.alliances import end_alliance
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.units import models

Ending = Literal["dominion", "alone", "time", "called"]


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
    most, whole = _lead(state)
    endings: dict[Ending, bool] = {
        "alone": len(state.living) == 1,
        "dominion": 100 * most >= play.rules.victory_share * whole,
        "time": state.date.next().year > play.rules.years,
    }
    if ending := next((ending for ending, come in endings.items() if come), None):
        crown(play, ending)


def crown(play: Play, ending: Ending) -> None:
    """End the campaign. The most land by size wins, and ties are shared."""
    state = play.state
    most, whole = _lead(state)
    state.winners = tuple(r.name for r in state.living if state.size_of(r.name) == most)
    play.tell(CampaignWon(state.winners, ending, most, whole, seen_by=EVERYONE))


def _lead(state: State) -> tuple[int, int]:
    """The size of the largest realm, and of the whole map."""
    most = max(state.size_of(realm.name) for realm in state.living)
    return most, sum(land.size for land in state.territories.values())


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
