"""Drawing up the two sides, and rolling the mission for a game on the table."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace

from adjudicator.core.names import fold
from adjudicator.rulesets.common.games import USUAL, Setting, setting
from adjudicator.rulesets.common.odds import fielded_points
from adjudicator.rulesets.common.paper import shared_out
from adjudicator.rulesets.common.scenarios import Scenario, roll_off
from adjudicator.rulesets.sectors.pieces import Building, Effect
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.season_state import WRECKS, Battle, Champion, Force, Side

DEFENCE = "Defence"
MISSIONS = (
    *("Crusade", "Purge the Alien", "Big Guns Never Tire"),
    *("The Scouring", "The Emperor's Will", "The Relic"),
)
DEPLOYMENTS = ("Dawn of War", "Hammer and Anvil", "Vanguard Strike")
_PRIZES = ("picks a table half", "chooses who deploys and goes first")

Labeller = Callable[[str, str], str]


def round_of(play: Play) -> str:
    """A Waaagh may fight for a tile twice in one step, so its dice have names of their own."""
    return "waaagh/" if play.season.consolidated else ""


def line_up(play: Play, tile: str, first: str, second: str) -> Battle:
    state, players = play.state, (first, second)
    armies = [army for name in players for army in state.armies_in(tile, name)]
    names = [name for army in armies for name in (army.name, *(h.name for h in army.heroes))]
    uses = Counter(map(fold, [*names, DEFENCE, WRECKS]))

    def label(name: str, player: str) -> str:
        return f"{name} of {player}" if uses[fold(name)] > 1 else name

    play.season.battles += 1
    return Battle(
        f"{state.turn}.{play.season.battles}",
        tile,
        f"{round_of(play)}battle/{tile}/{first} v {second}",
        (_side(play, tile, first, second, label), _side(play, tile, second, first, label)),
        assault=state.owner(tile) is not None,
        counts_wrecks=any(play.faction(name).counts_wrecks for name in players),
    )


def _side(play: Play, tile: str, name: str, enemy: str, label: Labeller) -> Side:
    state = play.state
    forces = tuple(
        Force(
            label(army.name, name),
            army.name,
            army.points,
            tuple(Champion(label(h.name, name), h.name, h.points) for h in army.heroes),
        )
        for army in state.armies_in(tile, name)
    )
    return Side(
        name,
        forces or (Force(DEFENCE, None, play.season.fronts[tile].defence),),
        tuple(_effects(play, tile, name)),
        # A raised defence has no HQ to capture.
        play.faction(name).takes_captives and bool(state.armies_in(tile, enemy)),
    )


def _effects(play: Play, tile: str, name: str) -> Iterator[Effect]:
    state, faction, rules = play.state, play.faction(name), play.state.rules
    defending = state.owner(tile) == name
    if defending and state.has(tile, Building.DEFENCE):
        on_table = "An aegis defence line is free, on top of any fortification in the army."
        yield Effect("Rough defence", on_table, rules.defence_line_points)
    if defending and state.has(tile, Building.CHAPEL) and Building.CHAPEL in faction.uses:
        on_table = (
            'Deploy a large building as a fortification. Friendly units inside it or within 3" '
            "have Feel No Pain, and Soul Blaze in close combat."
        )
        yield Effect("Chapel", on_table, rules.chapel_points)
    defenders = max(1, len(state.armies_in(tile, name))) if defending else 0
    yield from faction.effects(state.players[name], defenders, rules)
    yield from (army.blessing for army in state.armies_in(tile, name) if army.blessing)


def cut_to_size(play: Play, battle: Battle) -> Battle | None:
    """The battle with the points that take the field, or None for a walkover."""
    points = fielded_points((battle.sides[0].points, battle.sides[1].points), play.state.rules)
    if points is None:
        return None
    first, second = map(_fielding, battle.sides, points)
    return replace(battle, sides=(first, second)) if first and second else None


def _fielding(side: Side, points: int) -> Side | None:
    """Named heroes must be fielded, so the armies share the cut by their other troops."""
    if points == side.points:
        return side
    troops = {f.label: f.points - sum(hero.points for hero in f.heroes) for f in side.forces}
    if side.points - points > sum(troops.values()):
        return None
    cuts = shared_out(side.points - points, troops)
    forces = (
        replace(f, points=f.points - cuts[f.label], reserve=cuts[f.label]) for f in side.forces
    )
    return replace(side, forces=tuple(forces))


def stage(play: Play, battle: Battle) -> Battle:
    """One of the GM's scenarios if any fits, and otherwise a mission from the rulebook."""
    dice, label = play.dice, battle.label
    chosen = setting(play.state.scenarios, play.state.turn, label, dice)
    if chosen.scenario.name != USUAL:
        return replace(battle, setting=chosen)
    roll = dice.roll(f"{label}/mission", sides=len(MISSIONS))
    layout = dice.roll(f"{label}/deployment", sides=len(DEPLOYMENTS))
    made = (roll_off(prize, f"{label}/roll-off/{n}", dice) for n, prize in enumerate(_PRIZES, 1))
    mission = Setting(Scenario(name=MISSIONS[roll.total - 1]), roll, tuple(made))
    return replace(battle, setting=mission, deployment=DEPLOYMENTS[layout.total - 1])
