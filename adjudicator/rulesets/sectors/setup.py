"""Building the opening position from campaign.yaml and map.yaml."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import AfterValidator, Field

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.problems import BadFiles, Problem, Refusal
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.core.setup import Setup
from adjudicator.documents.models import Entry, Reader, Whole, child, items, known, one_of
from adjudicator.documents.seats import CampaignEntry, PlayerEntry
from adjudicator.rulesets.common.games import ScenarioEntry
from adjudicator.rulesets.common.races import SECTIONS
from adjudicator.rulesets.sectors.factions import Factions
from adjudicator.rulesets.sectors.mapfile import MAP_FILE, read_map
from adjudicator.rulesets.sectors.orders.base import check_unused, new_name
from adjudicator.rulesets.sectors.orders.heroes import check_room
from adjudicator.rulesets.sectors.phases import draft, priority
from adjudicator.rulesets.sectors.pieces import BUILDINGS, Army, Board, Building, Hero, Player, Tile
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.settings import (
    DESTROYED_AT,
    LARGEST_ARMY,
    STARTING_POINTS,
    STARTING_TILES,
    Rules,
)
from adjudicator.rulesets.sectors.state import State

__all__ = ["MAP_FILE", "Entrant", "Parsed", "opening_position", "read_setup", "seat"]

_Place = Annotated[str, known("tile")]
_Called = Annotated[str, AfterValidator(new_name)]


class _Army(Entry):
    name: _Called
    points: Annotated[Whole, Field(ge=DESTROYED_AT + 1, le=LARGEST_ARMY)]
    at: _Place | None = None
    heroes: dict[_Called, Annotated[Whole, Field(ge=1)]] = Field(default_factory=dict)


class Entrant(PlayerEntry):
    """With a `capital`, it states a position, and the player sits out the draft."""

    aliases = {"race": "faction"}

    faction: Annotated[str, known("faction")]
    capital: _Place | None = None
    tiles: tuple[_Place, ...] = ()
    armies: tuple[_Army, ...] | None = None
    buildings: dict[_Place, tuple[Annotated[Building, one_of(BUILDINGS)], ...]] = Field(
        default_factory=dict
    )
    tokens: Whole | None = None
    purse: Whole = 0
    arena: Whole = 0

    @property
    def lands(self) -> list[str]:
        """The longest held first."""
        return list(dict.fromkeys([self.capital, *self.tiles])) if self.capital else []


class _Campaign(CampaignEntry):
    others_keys = (*CampaignEntry.others_keys, *SECTIONS)

    rules: Rules
    scenarios: tuple[ScenarioEntry, ...] = ()


@frozen
class Parsed:
    campaign: _Campaign
    entrants: list[Entrant]
    board: Board
    factions: Factions
    reader: Reader


def read_setup(setup: Setup) -> Parsed:
    problems: list[Problem] = []
    board, tree = read_map(setup.files[MAP_FILE], problems), setup.files[CAMPAIGN_FILE]
    tiles = Names.of("a tile", board.hexes) if board else None
    factions = Factions.read(tree, Reader(CAMPAIGN_FILE, problems))
    reader = Reader(CAMPAIGN_FILE, problems, tile=tiles, faction=factions.names_for_the_gm)
    campaign = reader.read(tree, _Campaign, setup.defaults)
    read = [reader.read(node, Entrant) for node in items(child(tree, "players"))]
    if problems or not (board and campaign):
        raise BadFiles(problems)
    return Parsed(
        campaign, sorted(filter(None, read), key=lambda it: it.name), board, factions, reader
    )


def opening_position(setup: Setup, dice: Dice) -> tuple[State, list[Event]]:
    parsed = read_setup(setup)
    campaign, board = parsed.campaign, parsed.board
    state = State(
        campaign.rules,
        board,
        dict.fromkeys(board.hexes, Tile()),
        {},
        scenarios=campaign.scenarios,
        officials=setup.officials,
        factions=parsed.factions,
    )
    seat(state, parsed.entrants, parsed.reader)
    play = Play(state, dice)
    if not state.asked:
        draft.muster_the_rest(play)
        priority.next_season(play)
    return state, play.events


def seat(state: State, entrants: Sequence[Entrant], reader: Reader) -> None:
    """Add players, with whatever position is stated for them. Raises BadFiles."""
    for entrant in entrants:
        _take_land(state, entrant, reader)
    for entrant in entrants:
        _muster(state, entrant, reader)
    needed = STARTING_TILES * sum(not entrant.capital for entrant in entrants)
    free = sum(not state.owner(tile) and not state.armies_in(tile) for tile in state.tiles)
    if free < needed:
        message = f"The draft needs {needed} free tiles, and the map has {free}. Add more."
        reader.problems.append(Problem(message, file=MAP_FILE))
    if reader.problems:
        raise BadFiles(reader.problems)


def _take_land(state: State, entrant: Entrant, reader: Reader) -> None:
    player = state.players[entrant.name] = Player(
        entrant.name,
        entrant.faction,
        entrant.capital,
        entrant.tokens or 0,
        entrant.purse,
        unassigned=STARTING_POINTS if entrant.armies is None else 0,
        funded=entrant.tokens is not None,
        arena=entrant.arena,
    )
    if not entrant.capital:
        for key in entrant.model_dump(
            include={"tiles", "armies", "buildings"}, exclude_defaults=True
        ):
            message = f'"{key}" needs a "capital". Add one, or leave it out.'
            reader.complain(message, entrant.line(key))
        return
    for tile in entrant.lands:
        if holder := state.owner(tile) or next((a.player for a in state.armies_in(tile)), None):
            reader.complain(f"{holder} has {tile} already. Choose another tile.", entrant.line())
        state.give(tile, entrant.name)
    state.build(entrant.capital, *state.factions[player.faction].starts_with)
    for tile, buildings in entrant.buildings.items():
        if tile not in entrant.lands:
            reader.complain(f'{tile} is not among their "tiles".', entrant.line("buildings"))
        state.build(tile, *buildings)
        player.bought = tuple(sorted({*player.bought, *buildings}))


def _muster(state: State, entrant: Entrant, reader: Reader) -> None:
    if not (entrant.capital and entrant.armies):
        return
    player = state.players[entrant.name]
    most = state.factions[player.faction].most_armies
    if len(entrant.armies) > most:
        reader.complain(
            f"{player.faction} may have {most} armies. Remove some.", entrant.line("armies")
        )
    for entry in entrant.armies:
        try:
            _add_army(state, player, entry)
        except Refusal as refusal:
            reader.complain(refusal.reason.replace("You already have", "There is"), entry.line())


def _add_army(state: State, player: Player, entry: _Army) -> None:
    at, troops = entry.at or str(player.capital), entry.points - sum(entry.heroes.values())
    if bar := state.bar_to_entry(at, player.name):
        raise Refusal(f"{bar} Put {entry.name} somewhere else.")
    if troops < 0:
        raise Refusal(f"The heroes of {entry.name} are part of its points, and come to more.")
    check_unused(entry.name, player)
    army = player.armies[entry.name] = Army(player.name, entry.name, at, troops)
    for name, points in sorted(entry.heroes.items()):
        check_unused(name, player)
        check_room(state, army)
        army.heroes += (Hero(name, points),)
