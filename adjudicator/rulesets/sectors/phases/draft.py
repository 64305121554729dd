"""Set-up: tiles are picked in turn, and the starting points become armies."""

from collections.abc import Sequence

from adjudicator.core.dice import Roll
from adjudicator.core.orders import Document
from adjudicator.rulesets.common.board import distances
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.orders.armies import Raise, Reinforced
from adjudicator.rulesets.sectors.orders.choices import Wish
from adjudicator.rulesets.sectors.phases.priority import roll_for_order
from adjudicator.rulesets.sectors.pieces import Player
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.settings import LARGEST_ARMY, SMALLEST_ARMY, STARTING_TILES
from adjudicator.rulesets.sectors.state import State


class Drafted(PlayerEvent):
    roll: Roll
    tiles: tuple[str, ...]
    """The capital first."""
    unwished: tuple[str, ...]
    """Those that the judge picked."""


def pick_tiles(play: Play) -> None:
    state = play.state
    rolls = roll_for_order(play, "draft", [p.name for p in state.living if not p.capital])
    orders = {name: play.documents.get(name, Document()).of(Wish) for name in rolls}
    wishes = {name: [tile for wish in orders[name] for tile in wish.tiles] for name in rolls}
    picked: dict[str, list[str]] = {name: [] for name in rolls}
    for _ in range(STARTING_TILES):
        for name in rolls:
            if tile := _pick(play, state.players[name], wishes[name]):
                picked[name].append(tile)
    for name, tiles in picked.items():
        unwished = tuple(tile for tile in tiles if tile not in wishes[name])
        play.tell(event := Drafted(name, rolls[name], tuple(tiles), unwished))
        for order in orders[name]:
            play.answer(order, event)


def _pick(play: Play, player: Player, wishes: Sequence[str]) -> str | None:
    state = play.state
    allowed = _neighbours(state, player) if player.capital else capital_sites(state)
    if not allowed:
        return None
    tile = next((t for t in wishes if t in allowed), None) or _roomiest(play, player, allowed)
    state.give(tile, player.name)
    if not player.capital:
        player.capital = tile
        state.build(tile, *play.faction(player.name).starts_with)
    return tile


def capital_sites(state: State) -> list[str]:
    """On a crowded board the edge is given up first, and then the gap."""
    near, taken = state.board.neighbours, {army.at for army in state.armies}
    free = [tile for tile in sorted(state.tiles) if not state.owner(tile) and tile not in taken]
    apart = [tile for tile in free if not any(map(state.owner, near[tile]))]
    return list(filter(state.board.on_edge, apart)) or apart or free


def _neighbours(state: State, player: Player) -> list[str]:
    near = {tile for own in state.lands(player.name) for tile in state.board.neighbours[own]}
    return sorted(t for t in near if not state.owner(t) and not state.armies_in(t))


def _roomiest(play: Play, player: Player, tiles: Sequence[str]) -> str:
    """A capital far from any rival's land, and then the tiles closest to it."""
    state, near = play.state, play.state.board.neighbours
    rivals = distances(near, *(t for t in near if state.owner(t) not in (None, player.name)))
    home = distances(near, *filter(None, [player.capital]))
    drawn = play.dice.shuffled(f"draft/{player.name}/pick", tiles)
    return min(drawn, key=lambda tile: (home.get(tile, 0), -rivals.get(tile, 0)))


def muster_the_rest(play: Play) -> None:
    """Points that nobody has assigned make more armies if they can, and else swell the others."""
    for player in play.state.living:
        while (points := player.unassigned) >= SMALLEST_ARMY:
            name = player.spare_names(play.faction(player.name).army_word)[0]
            size = points // -(-points // LARGEST_ARMY)
            play.tell(Raise(name, size).carry_out(play.state, player))
        for army in player.forces:
            if extra := min(player.unassigned, LARGEST_ARMY - army.points):
                army.troops += extra
                player.unassigned -= extra
                play.tell(Reinforced(player.name, army.name, army.points, points=extra))
