"""A view as the templates read it, the rulebook's data, and the state as `show` prints it."""

from collections import Counter

from adjudicator.core.ruleset import Json
from adjudicator.core.standings import Standing
from adjudicator.rulesets.common.rulebook import settings
from adjudicator.rulesets.common.table.fixtures import describe_rulings
from adjudicator.rulesets.sectors import tallies
from adjudicator.rulesets.sectors.orders.attacks import enemy_tiles
from adjudicator.rulesets.sectors.orders.build import builders, on_sale
from adjudicator.rulesets.sectors.orders.move import open_tiles
from adjudicator.rulesets.sectors.phases.challenges import modifiers
from adjudicator.rulesets.sectors.phases.draft import capital_sites
from adjudicator.rulesets.sectors.phases.victory import tiles_to_win
from adjudicator.rulesets.sectors.pieces import Army, Building, Player
from adjudicator.rulesets.sectors.settings import (
    BOMBARDMENT_PRICE,
    BREACH_ON,
    LARGEST_ARMY,
    SMALLEST_ARMY,
)
from adjudicator.rulesets.sectors.state import SET_UP, State
from adjudicator.rulesets.sectors.views import View


def describe(view: View) -> Json:
    state = view.state
    sites = capital_sites(state) if state.turn == SET_UP else []
    return _public(state) | {
        "title": state.title,
        "last_season": state.rules.seasons,
        "to_win": tiles_to_win(state),
        "army_points": (SMALLEST_ARMY, LARGEST_ARMY),
        "capital_sites": {site: state.board.neighbours[site] for site in sites},
        "me": None if view.me.out else _own(view),
        "waiting": bool(state.season.waiting),
        "consolidated": state.season.consolidated,
        "sheets": [
            vars(battle) | {"terrain": state.board.terrain[battle.place]}
            for battle, fixture in state.season.waiting
            if view.reader in fixture.players
        ],
        "to_play": [fixture.number for fixture in view.table.to_play],
        "rulings": _rulings(view),
        "own_races": state.factions.describe_own({n: p.faction for n, p in state.players.items()}),
    }


def show(state: State) -> Json:
    shown = _public(state)
    for name, player in state.players.items():
        plans = state.season.plans.get(name, {})
        shown["players"][name] |= {
            "withdraw": player.withdrawal,
            "plans": [plan.order for _, plan in sorted(plans.items())],
        }
    return shown | {"finished": state.winners is not None}


def standings(state: State) -> list[Standing]:
    counts = Counter(tile.owner for tile in state.tiles.values())
    return [
        Standing(
            name,
            player.faction,
            counts[name],
            "tiles",
            out=player.out,
            won=name in (state.winners or ()),
            home=player.capital or "",
        )
        for name, player in sorted(state.players.items(), key=lambda it: (-counts[it[0]], it[0]))
    ]


def rulebook(state: State) -> Json:
    playing = {
        faction: [p.name for _, p in sorted(state.players.items()) if p.faction == faction.name]
        for faction in state.factions.all
    }
    return settings(state.rules) | {
        "to_win": tiles_to_win(state),
        "prices": {b.value: b.price for b in Building if not builders(b)},
        "factions": [
            {"name": faction.name, "rule": faction.rule, "players": players}
            for faction, players in playing.items()
            if players or state.factions.is_own(faction.name)
        ],
        "scenarios": [
            entry.scenario.model_dump() | {"turns": entry.turns, "roll": entry.roll}
            for entry in state.scenarios
        ],
    }


def _public(state: State) -> Json:
    return {
        "turn": state.turn,
        "winners": state.winners,
        "priority": [player.name for player in state.in_priority],
        "tiles": {
            name: {
                "owner": tile.owner,
                "terrain": state.board.terrain[name],
                "buildings": tile.buildings,
                "province_of": tile.province_of,
            }
            for name, tile in sorted(state.tiles.items())
        },
        "players": {name: _player(state, p) for name, p in sorted(state.players.items())},
    }


def _player(state: State, player: Player) -> Json:
    same = ("name", "faction", "capital", "tokens", "purse", "bombardments", "arena", "out")
    return {key: getattr(player, key) for key in (*same, "resting", "dead")} | {
        "tiles": state.lands(player.name),
        "armies": {army.name: _army(army) for army in player.forces},
    }


def _army(army: Army) -> Json:
    heroes = {hero.name: hero.points for hero in army.heroes}
    return {"at": army.at, "points": army.points, "heroes": heroes, "fortifying": army.works}


def _own(view: View) -> Json:
    me, faction = view.me, view.faction
    prices = {building.value: building.price for building in on_sale(faction, me)}
    return _player(view.state, me) | {
        "rule": faction.rule,
        "orders": faction.orders,
        "most_armies": faction.most_armies,
        "withdraw": me.withdrawal,
        "prices": prices | {"bombardment": BOMBARDMENT_PRICE},
        "plans": [plan.order for _, plan in sorted(view.plans.items())],
        "options": {
            army.name: {"moves": open_tiles(view, army.at), "targets": targets(view, army)}
            for army in me.forces
        },
    }


def targets(view: View, army: Army) -> list[Json]:
    """Each tile that the army could challenge after one move or none, by the easiest way."""
    state, found = view.state, dict[str, Json]()
    for start in (army.at, *open_tiles(view, army.at)):
        for tile in enemy_tiles(view, start):
            helps = modifiers(state, view.faction, start, tile)
            needs = max(1, BREACH_ON - sum(value for _, value in helps))
            if tile not in found or needs < found[tile]["needs"]:
                found[tile] = {
                    "tile": tile,
                    "from": start,
                    "needs": needs,
                    "owner": state.owner(tile),
                    "garrison": sum(other.points for other in state.armies_in(tile)),
                }
    return list(found.values())


def _rulings(view: View) -> list[Json]:
    described = describe_rulings(view.table)
    for ruling, fixture in zip(described, view.table.to_rule, strict=True):
        for said, claim in zip(ruling["claims"], fixture.claims, strict=True):
            bare, figures = tallies.in_words(claim, view.state.season.battle(fixture.number))
            said |= vars(bare) | {"in_words": said["in_words"] + figures}
    return described
