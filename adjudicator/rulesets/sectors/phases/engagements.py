"""The order of battles. Those on one tile follow one another, and hold up no other tile."""

from adjudicator.core.dice import Roll
from adjudicator.rulesets.common.odds import seats
from adjudicator.rulesets.common.table.steps import asks_for
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.phases import battle_setup, battles
from adjudicator.rulesets.sectors.phases.battles import Decided
from adjudicator.rulesets.sectors.pieces import Army, Building, Rout
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.season_state import Battle, Front


class DefenceRaised(PlayerEvent):
    tile: str
    size: int
    roll: Roll | None


class Conquered(PlayerEvent):
    tile: str
    former: str
    buildings: tuple[Building, ...]
    unopposed: bool


def fight(play: Play) -> bool:
    """Fight all that can be fought. False if battles are left waiting for the table."""
    season = play.season
    _fight_on(play, battles.close_table(play))
    while surplus := battles.call_off_surplus(play):
        _fight_on(play, surplus)
    if season.waiting:
        season.steps.append(asks_for(season.fixtures))
        season.seated += seats(season.fixtures)
    return not season.waiting


def _fight_on(play: Play, settled: list[Decided]) -> None:
    season = play.season
    for decided in settled:
        _follow_up(play, decided)
    waiting = {battle.place for battle, _ in season.waiting}
    for tile in sorted(season.fronts.keys() - waiting):
        while battle := _next_battle(play, tile, season.fronts[tile]):
            if not (result := battles.begin(play, battle)):
                break
            _follow_up(play, result)
        else:
            del season.fronts[tile]


def _next_battle(play: Play, tile: str, front: Front) -> Battle | None:
    state, holder = play.state, play.state.owner(tile)
    if holder is None:
        front.queue = [name for name in front.queue if state.armies_in(tile, name)]
        return battle_setup.line_up(play, tile, *front.queue[:2]) if front.queue[1:] else None
    if not front.queue:
        return None
    attacker, garrisoned = front.queue.pop(0), bool(state.armies_in(tile, holder))
    if not garrisoned and not front.defended:
        label = f"{battle_setup.round_of(play)}defence/{tile}"
        front.defence, roll = play.faction(holder).defence(label, play.dice)
        play.tell(DefenceRaised(holder, tile, front.defence, roll))
    front.defended = True
    if garrisoned or front.defence:
        return battle_setup.line_up(play, tile, attacker, holder)
    _conquer(play, tile, attacker, unopposed=True)
    return _next_battle(play, tile, front)


def _follow_up(play: Play, decided: Decided) -> None:
    """A draw favours a defender. An attacker who wins takes the tile, even with no army left."""
    battle, winner = decided.battle, decided.outcome.winner
    tile, names = battle.place, [side.player for side in battle.sides]
    armies = [play.state.armies_in(tile, name) for name in names]
    victor = None if winner is None else names[winner]
    if not battle.assault:
        for army in (a for side in armies for a in side if a.player != victor):
            _rout(army, Rout(tile, army.came_from, victor))
    elif winner == 0:
        for army in armies[1]:
            _rout(army, Rout(tile, None, victor))
        _conquer(play, tile, names[0], unopposed=False)
    else:
        for army in armies[0]:
            _rout(army, Rout(str(army.came_from), army.came_from, victor))


def _rout(army: Army, rout: Rout) -> None:
    army.rout, army.task = rout, None


def _conquer(play: Play, tile: str, player: str, *, unopposed: bool) -> None:
    was = play.state.tiles[tile]
    play.state.give(tile, player)
    play.season.fronts[tile].defence = 0
    play.tell(Conquered(player, tile, str(was.owner), was.buildings, unopposed))
