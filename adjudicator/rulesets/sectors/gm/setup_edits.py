"""Following edits to campaign.yaml and map.yaml in mid-campaign."""

from adjudicator.core.names import listed
from adjudicator.core.problems import BadFiles, Problem
from adjudicator.core.setup import Setup
from adjudicator.rulesets.common.setup_edits import changed_keys, changed_rules, check_leavers
from adjudicator.rulesets.sectors.phases import draft, priority
from adjudicator.rulesets.sectors.pieces import Tile
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.setup import MAP_FILE, Parsed, read_setup, seat
from adjudicator.rulesets.sectors.state import SET_UP, State


def revise(play: Play, old_setup: Setup, new_setup: Setup) -> None:
    old, new, state = read_setup(old_setup), read_setup(new_setup), play.state
    _check(state, old, new)
    news = changed_rules(old.campaign.rules, new.campaign.rules)
    news += ["The scenarios have changed"] * (
        "scenarios" in changed_keys(old.campaign, new.campaign)
    )
    news += ["The map has changed"] * (old.board != new.board)
    state.rules, state.scenarios = new.campaign.rules, new.campaign.scenarios
    state.board, state.officials = new.board, new_setup.officials
    state.tiles = {name: state.tiles.get(name, Tile()) for name in new.board.hexes}
    for entrant in new.entrants:
        player = state.players.get(entrant.name)
        if player and player.faction != entrant.faction:
            player.faction = entrant.faction
            news.append(f"{player.name} now leads the {player.faction}")
    newcomers = [entrant for entrant in new.entrants if entrant.name not in state.players]
    seat(state, newcomers, new.reader)
    news += [f"{entrant.name} joins, with the {entrant.faction}" for entrant in newcomers]
    play.announce(*news)
    if newcomers and state.turn != SET_UP:
        _catch_up(play, [entrant.name for entrant in newcomers])


def _catch_up(play: Play, names: list[str]) -> None:
    """Latecomers get the judge's picks, the last priority, and this season's tokens."""
    draft.pick_tiles(play)
    draft.muster_the_rest(play)
    play.state.priority += tuple(names)
    for player in (play.state.players[name] for name in names):
        player.armies = {army.name: army.rested() for army in player.forces}
        priority.pay_tokens(play, player)


def _check(state: State, old: Parsed, new: Parsed) -> None:
    reader, rules = new.reader, new.campaign.rules
    if rules.seasons < state.turn:
        message = f"It is season {state.turn}. To end now: adjudicator finish"
        reader.complain(message, rules.line("seasons"))
    before = {entrant.name: entrant for entrant in old.entrants}
    check_leavers([p.name for p in state.living], [e.name for e in new.entrants], reader)
    for entrant in new.entrants:
        name = entrant.name
        if name in state.players and name not in before:
            reader.complain(f"{name} has played before. Choose another name.", entrant.line())
        for key in changed_keys(before[name], entrant) if name in before else ():
            if key != "faction" or state.players[name].capital or state.players[name].out:
                reader.complain(
                    f'"{key}" says how {name} began, which is history now. Put it back as it was. '
                    '"adjudicator rule" lists what the GM can change.',
                    entrant.line(key),
                )
    if gone := sorted(state.tiles.keys() - new.board.hexes.keys()):
        message = f"The campaign is under way, and needs {listed(gone)}. Put back each by its name."
        reader.problems.append(Problem(message, file=MAP_FILE))
    if reader.problems:
        raise BadFiles(reader.problems)
