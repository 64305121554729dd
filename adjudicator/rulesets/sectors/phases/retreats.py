"""Beaten armies fall back once all the fighting is over, over the board as it then stands."""

from adjudicator.rulesets.common.board import distances
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.phases.destroyed_armies import destroy
from adjudicator.rulesets.sectors.pieces import Army, Rout
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.state import State


class Retreated(PlayerEvent):
    army: str
    path: tuple[str, str]
    warped: bool


def retreat(play: Play) -> None:
    for army in [army for player in play.state.in_priority for army in player.forces]:
        if rout := army.rout:
            if to := refuge(play.state, army, rout):
                play.tell(Retreated(army.player, army.name, (army.at, to), _in_warp(army, rout)))
                army.go(to)
            else:
                destroy(play, army, rout.beaten_by, "cut off")
        army.rout = army.blessing = None
        army.warped = False


def refuge(state: State, army: Army, rout: Rout) -> str | None:
    """The way it came if that is open, or else its own tile next door nearest the capital."""
    capital = state.players[army.player].capital
    if _in_warp(army, rout):
        return capital
    if rout.home and not state.bar_to_entry(rout.home, army.player):
        return rout.home
    near = state.board.neighbours
    steps = distances(near, *filter(None, [capital]))
    own = [tile for tile in near[rout.around] if state.owner(tile) == army.player]
    return min(own, key=lambda tile: (steps.get(tile, 0), tile), default=None)


def _in_warp(army: Army, rout: Rout) -> bool:
    """An army that won its tile, and lost it to the next attacker, retreats like any defender."""
    return army.warped and rout.home is not None
