"""Lost capitals, elimination and victory."""

from dataclasses import dataclass, replace
from typing import Literal

from adjudicator.rulesets.common.events import Public
from adjudicator.rulesets.sectors.events import Deed
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.state import State

Ending = Literal["dominion", "alone", "time", "called"]


@dataclass(frozen=True)
class CapitalMoved(Deed):
    tile: str


@dataclass(frozen=True)
class Eliminated(Deed):
    pass


@dataclass(frozen=True)
class CampaignWon(Public):
    winners: tuple[str, ...]
    ending: Ending
    tiles: int
    of: int


def move_capitals(play: Play) -> None:
    state = play.state
    for player in state.living:
        lands = state.lands(player.name)
        if player.capital not in lands:
            player.capital = min(lands, key=lambda tile: state.tiles[tile].since, default=None)
            if player.capital:
                play.tell(CapitalMoved(player.name, player.capital))


def eliminate(play: Play) -> None:
    for player in play.state.living:
        if not player.capital:
            retire(play, player.name)


def retire(play: Play, name: str) -> None:
    state, player = play.state, play.state.players[name]
    points = sum(army.points for army in player.forces) + sum(h.points for h in player.resting)
    player.armies, player.resting, player.capital, player.out = {}, (), None, True
    player.unassigned = 0
    for at, tile in state.tiles.items():
        if tile.province_of == name:
            state.tiles[at] = replace(tile, province_of=None)
    play.tell(Eliminated(name, points=-points))


def tiles_to_win(state: State) -> int:
    return -(-state.rules.victory_share * len(state.tiles) // 100)


def declare_victory(play: Play) -> None:
    state = play.state
    endings: dict[Ending, bool] = {
        "alone": len(state.living) == 1,
        "dominion": _most(state) >= tiles_to_win(state),
        "time": state.turn >= state.rules.seasons,
    }
    if ending := next((ending for ending, come in endings.items() if come), None):
        crown(play, ending)


def crown(play: Play, ending: Ending) -> None:
    """End the campaign. The most tiles win, and equals share it."""
    state, most = play.state, _most(play.state)
    state.winners = tuple(p.name for p in state.living if len(state.lands(p.name)) == most)
    play.tell(CampaignWon(state.winners, ending, most, len(state.tiles)))


def _most(state: State) -> int:
    return max(len(state.lands(player.name)) for player in state.living)
