"""The rulings that `adjudicator rule` understands. Each returns what it did, in words."""

import re
from collections import Counter
from dataclasses import replace
from typing import Any

from adjudicator.core.names import Names, fold, quoted
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Text
from adjudicator.documents.phrases import Count, match
from adjudicator.rulesets.common.gm_actions import one_or_everyone, settle_battle
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.orders.base import in_tokens
from adjudicator.rulesets.sectors.phases import provinces, victory
from adjudicator.rulesets.sectors.phases.retreats import refuge
from adjudicator.rulesets.sectors.pieces import BUILDINGS, Army, Rout
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.settings import DESTROYED_AT, LARGEST_ARMY
from adjudicator.rulesets.sectors.state import SET_UP, State

EXAMPLES = (
    "give PLAYER 5 tokens",
    "take 5 tokens from PLAYER",
    "give TILE to PLAYER",
    "give TILE to nobody",
    "set ARMY of PLAYER to 600 points",
    "move ARMY of PLAYER to TILE",
    "add force field to TILE",
    "remove force field from TILE",
    "give everyone 5 tokens",
    "battle 3.1 PLAYER",
    "battle 3.1 uphold PLAYER",
)


class TokensRuled(PlayerEvent):
    now: int


def rule(play: Play, words: Text) -> str:
    state, verb = play.state, fold(words.text).partition(" ")[0].rstrip(":")
    if verb == "battle":
        return _battle(state, Text(words.line, words.text.partition(" ")[2]))
    if verb in ("give", "take") and re.search(r"[0-9] ?tokens?\b", words.text, re.I):
        return _tokens(play, words, taking=verb == "take")
    others = {"give": _land, "set": _points, "move": _move, "add": _add, "remove": _remove}
    if verb not in others:
        raise Refusal(f"{quoted(words.text)} is not a ruling. `rule` alone lists them.")
    if state.season.waiting or state.turn == SET_UP:
        raise Refusal(
            "Tiles and armies cannot change before the draft, or while battles wait. Rule when "
            "the turn ends, or roll back to its orders."
        )
    return others[verb](state, words)


def tidy(play: Play) -> None:
    if play.state.turn != SET_UP and not play.season.waiting:
        victory.move_capitals(play)
        provinces.recover(play)


def _read(state: State, words: Text, example: str, *patterns: str) -> dict[str, Any]:
    bearers = Counter(fold(army.name) for army in state.armies)
    armies = {f"{army.name} of {army.player}": army for army in state.armies}
    armies |= {army.name: army for army in state.armies if bearers[fold(army.name)] == 1}
    players = {player.name: player.name for player in state.living}
    return match(
        words,
        patterns,
        example,
        player=one_or_everyone("a player in the campaign", players),
        owner=Names("a player in the campaign", players | {"nobody": ""}),
        tile=Names.of("a tile", sorted(state.tiles)),
        army=Names("one army", armies),
        building=BUILDINGS,
        count=Count(),
        points=Count(DESTROYED_AT + 1, LARGEST_ARMY),
    )


def _tokens(play: Play, words: Text, *, taking: bool) -> str:
    state, tokens = play.state, "{count} tokens|token"
    patterns = f"give {{player}} {tokens}", f"give|take {tokens} to|from {{player}}"
    found = _read(state, words, EXAMPLES[taking], *patterns)
    whom, count = found["player"], found["count"]
    change = -count if taking else count
    for player in map(state.players.__getitem__, whom.players):
        if player.tokens + change < 0:
            raise Refusal(f"{player.name} has only {in_tokens(player.tokens)}.")
        play.tell(TokensRuled(player.name, player.tokens + change, tokens=change))
    return f"{whom.name} {'loses' if taking else 'gains'} {in_tokens(count)}"


def _land(state: State, words: Text) -> str:
    found = _read(state, words, EXAMPLES[2], "give {tile} to {owner}", "give {owner} {tile}")
    tile, owner, former = found["tile"], found["owner"] or None, state.owner(found["tile"])
    if owner == former:
        raise Refusal(f"{tile} already belongs to {owner or 'nobody'}.")
    if former and state.lands(former) == [tile]:
        raise Refusal(f"{tile} is the last tile of {former}. `seat leave` takes a player out.")
    state.give(tile, owner)
    said = f"{tile} now belongs to {owner or 'nobody'}"
    for army in state.armies_in(tile):
        army.works = False
        if owner and army.player != owner:
            army.at = refuge(state, army, Rout(tile)) or state.lands(army.player)[0]
            said += f", and {army.name} leaves for {army.at}"
    return said


def _points(state: State, words: Text) -> str:
    found = _read(state, words, EXAMPLES[4], "set {army} to {points} points?")
    army: Army = found["army"]
    heroes = army.points - army.troops
    if found["points"] < heroes:
        raise Refusal(f"The heroes of {army.name} alone are worth {heroes} points.")
    army.troops = found["points"] - heroes
    return f"{army.name} of {army.player} now has {army.points:,} points"


def _move(state: State, words: Text) -> str:
    found = _read(state, words, EXAMPLES[5], "move {army} to {tile}")
    army, tile = found["army"], found["tile"]
    if bar := state.bar_to_entry(tile, army.player):
        raise Refusal(bar)
    army.at, army.works = tile, False
    return f"{army.name} of {army.player} now stands in {tile}"


def _add(state: State, words: Text) -> str:
    found = _read(state, words, EXAMPLES[6], "add a? {building} to|at {tile}")
    if state.has(found["tile"], found["building"]):
        raise Refusal(f"{found['tile']} has a {found['building']} already.")
    state.build(found["tile"], found["building"])
    return f"{found['tile']} now has a {found['building']}"


def _remove(state: State, words: Text) -> str:
    found = _read(state, words, EXAMPLES[7], "remove the? {building} from|at {tile}")
    name, building = found["tile"], found["building"]
    if not state.has(name, building):
        raise Refusal(f"{name} has no {building}.")
    tile = state.tiles[name]
    state.tiles[name] = replace(tile, buildings=tuple(b for b in tile.buildings if b != building))
    return f"The {building} at {name} is gone"


def _battle(state: State, words: Text) -> str:
    season, fixtures = state.season, state.fixtures
    said = settle_battle(fixtures, words)
    season.waiting = [(season.battle(fixture.number), fixture) for fixture in fixtures]
    return said
