"""Elimination, victory, and advancing to the next season."""

from dataclasses import replace
from functools import partial

from adjudicator.core.events import EVERYONE
from adjudicator.rulesets.banners.phases.alliances import end_alliance
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.units import models
from adjudicator.rulesets.common.events import GameEvent
from adjudicator.rulesets.common.victory import CALLED, CampaignWon, end_campaign


class Eliminated(GameEvent):
    realm: str


class Disbanded(Private):
    banner: str


class WonOnLand(CampaignWon):
    size: int
    of: int


def eliminate(play: Play) -> None:
    for realm in play.state.living:
        if not play.state.lands(realm.name):
            for host in realm.hosts:
                play.tell(Disbanded(realm.name, host.name, models=-models(host.units)))
                for piece in host.pieces:
                    realm.retire(piece)
            realm.banners, realm.capital = {}, None
            play.tell(Eliminated(realm.name, seen_by=EVERYONE))
            if realm.ally:
                end_alliance(
                    play, realm.name, realm.ally, tell=realm.ally not in play.season.overtures
                )


def declare_victory(play: Play, *, called: bool = False) -> None:
    state, whole = play.state, sum(land.size for land in play.state.territories.values())
    endings = {
        CALLED: called,
        "alone": len(state.living) == 1,
        "dominion": 100 * max(state.scores.values()) >= play.rules.victory_share * whole,
        "time": state.date.next().year > play.rules.years,
    }
    end_campaign(play, endings, partial(WonOnLand, of=whole))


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
