"""Priority and tokens, which are rolled before a season's orders are asked for."""

from collections.abc import Iterable
from dataclasses import replace

from adjudicator.core.dice import Roll
from adjudicator.rulesets.common.events import Public
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.factions.faction import Yield
from adjudicator.rulesets.sectors.pieces import Player
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.season_state import Season


class PriorityRolled(Public):
    season: int
    rolls: tuple[tuple[str, Roll], ...]
    """The first to challenge comes first."""


class TokensEarned(PlayerEvent):
    season: int
    yields: tuple[Yield, ...]


def roll_for_order(play: Play, label: str, players: Iterable[str]) -> dict[str, Roll]:
    """The highest first. Lots settle a tie, which comes to the same as rolling again."""
    drawn = play.dice.shuffled(f"tie/{label}", players)
    rolls = {name: play.dice.roll(f"{label}/{name}") for name in drawn}
    return dict(sorted(rolls.items(), key=lambda pair: -pair[1].total))


def next_season(play: Play) -> None:
    state = play.state
    state.season = Season()
    for player in state.living:
        player.armies = {army.name: army.rested() for army in player.forces}
    if state.winners is not None:
        return
    state.turn += 1
    rolls = roll_for_order(play, "priority", (player.name for player in state.living))
    state.priority = tuple(rolls)
    play.tell(PriorityRolled(state.turn, tuple(rolls.items())))
    for player in state.in_priority:
        pay_tokens(play, player)


def pay_tokens(play: Play, player: Player) -> None:
    if player.funded:
        player.funded = False
        return
    name, tiles = player.name, sorted(play.state.tiles.items())
    yields = [_yield(play, at) for at, tile in tiles if (tile.province_of or tile.owner) == name]
    purse = sum(one.tokens for one in yields if one.for_armies)
    tokens = sum(one.tokens for one in yields) - purse
    play.tell(TokensEarned(name, play.state.turn, tuple(yields), tokens=tokens, purse=purse))


def _yield(play: Play, name: str) -> Yield:
    tile = play.state.tiles[name]
    owner = play.state.players[str(tile.owner)]
    if name != owner.capital:
        roll = play.dice.roll(f"tokens/{name}", sides=3)
        return Yield(name, roll, roll.total)
    made = play.faction(owner.name).capital_yield(name, play.dice)
    return replace(made, for_armies=False) if tile.province_of else made
