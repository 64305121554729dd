"""Lost capitals, elimination and victory."""

from dataclasses import replace
from functools import partial

from adjudicator.rulesets.common.victory import CALLED, CampaignWon, end_campaign
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.state import State


class CapitalMoved(PlayerEvent):
    tile: str


class Eliminated(PlayerEvent):
    pass


class WonOnTiles(CampaignWon):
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
    for piece in player.pieces:
        if piece.record and piece.record.turn:
            player.bury(piece, state.turn, "")
    player.armies, player.resting, player.capital, player.out = {}, (), None, True
    player.unassigned = 0
    for at, tile in state.tiles.items():
        if tile.province_of == name:
            state.tiles[at] = replace(tile, province_of=None)
    play.tell(Eliminated(name, points=-points))


def tiles_to_win(state: State) -> int:
    return -(-state.rules.victory_share * len(state.tiles) // 100)


def declare_victory(play: Play, *, called: bool = False) -> None:
    state = play.state
    endings = {
        CALLED: called,
        "alone": len(state.living) == 1,
        "dominion": max(state.scores.values()) >= tiles_to_win(state),
        "time": state.turn >= state.rules.seasons,
    }
    end_campaign(play, endings, partial(WonOnTiles, of=len(state.tiles)))
