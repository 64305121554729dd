"""Following edits to campaign.yaml and map.yaml in mid-campaign."""

from adjudicator.core.problems import BadFiles
from adjudicator.core.setup import Setup
from adjudicator.rulesets.common import setup_edits as edits
from adjudicator.rulesets.sectors.phases import draft, priority
from adjudicator.rulesets.sectors.pieces import Tile
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.setup import MAP_FILE, Entrant, Parsed, read_setup, seat
from adjudicator.rulesets.sectors.state import SET_UP, State


def revise(play: Play, old_setup: Setup, new_setup: Setup) -> None:
    old, new, state = read_setup(old_setup), read_setup(new_setup), play.state
    _check(state, old, new)
    news = edits.changed_rules(old.campaign.rules, new.campaign.rules)
    news += ["The scenarios have changed"] * (
        "scenarios" in edits.changed_keys(old.campaign, new.campaign)
    )
    news += ["The map has changed"] * (old.board != new.board)
    news += new.factions.news(state.factions)
    state.factions = new.factions
    state.rules, state.scenarios = new.campaign.rules, new.campaign.scenarios
    state.board, state.officials = new.board, new_setup.officials
    state.tiles = {name: state.tiles.get(name, Tile()) for name in new.board.hexes}
    for entrant in new.entrants:
        player = state.players.get(entrant.name)
        if player and player.faction != entrant.faction:
            player.faction = entrant.faction
            news.append(f"{player.name} now leads the {player.faction}")
    newcomers = [entrant for entrant in new.entrants if entrant.name not in state.players]
    displaced = [e.name for e in newcomers if new_setup.accepted and _is_taken(state, e.lands)]
    seat(state, [_unplaced(e) if e.name in displaced else e for e in newcomers], new.reader)
    news += [f"{entrant.name} joins, with the {entrant.faction}" for entrant in newcomers]
    news += [f"The judge places {name}, whose tiles were taken meanwhile" for name in displaced]
    play.announce(*news)
    if newcomers and state.turn != SET_UP:
        _catch_up(play, [entrant.name for entrant in newcomers])


def _is_taken(state: State, tiles: list[str]) -> bool:
    return any(state.owner(tile) or state.armies_in(tile) for tile in tiles)


def _unplaced(entrant: Entrant) -> Entrant:
    blank: dict[str, object] = {"capital": None, "tiles": (), "armies": None, "buildings": {}}
    return entrant.model_copy(update=blank)


def _catch_up(play: Play, names: list[str]) -> None:
    """Latecomers get the judge's picks, the last priority, and this season's tokens."""
    draft.pick_tiles(play)
    draft.muster_the_rest(play)
    play.state.priority += tuple(names)
    for player in (play.state.players[name] for name in names):
        player.armies = {army.name: army.rested() for army in player.forces}
        priority.pay_tokens(play, player)


def _check(state: State, old: Parsed, new: Parsed) -> None:
    reader = new.reader
    edits.check_length(new.campaign.rules, "seasons", state.turn, reader)
    before, now = ({entrant.name: entrant for entrant in it.entrants} for it in (old, new))
    for player in state.living:
        if not player.capital and player.name in now and player.name in before:
            # Until they have a capital, a player may change faction.
            chosen = {"faction": now[player.name].faction}
            before[player.name] = before[player.name].model_copy(update=chosen)
    instead = dict.fromkeys(Entrant.model_fields, '"adjudicator rule", which lists what can change')
    edits.check_players(state.scores, state.players, before, now, instead, reader)
    edits.check_places(state.tiles.keys() - new.board.hexes.keys(), reader, MAP_FILE)
    if reader.problems:
        raise BadFiles(reader.problems)
