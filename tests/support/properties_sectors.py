"""What the shared property tests need to know about Sectors."""

from collections import Counter

from adjudicator.rulesets.common.continents import within
from adjudicator.rulesets.sectors.events import PlayerEvent
from adjudicator.rulesets.sectors.factions import ALL
from adjudicator.rulesets.sectors.pieces import Building
from support.properties import Adapter

NAMES = ("Ash", "Birch", "Cedar", "Dogwood", "Elm")


class SectorsAdapter(Adapter):
    ruleset = "sectors"

    def files(self, number, mode, rng):
        """Any three campaigns running have all fifteen factions, on a board with little room."""
        players = [
            {"name": name, "faction": ALL[(number + 3 * seat) % len(ALL)].name, "tokens": 45}
            for seat, name in enumerate(NAMES)
        ]
        hexes = [at for at in within((0, 0), 3) if abs(at[1]) < 3]
        tiles = {f"{'ABCDEFG'[q + 3]}{r + 3}": {"hex": [q, r]} for q, r in hexes}
        scenarios = [{"name": "Armies in the Mist", "roll": 5}]
        campaign = {"rules": {"battles": mode, "seasons": 5}, "scenarios": scenarios}
        return {"campaign": campaign | {"players": players}, "map": {"territories": tiles}}

    def wild_orders(self, view, rng):
        state, me = view.state, view.me
        near = state.board.neighbours
        heroes = [*me.heroes, *me.dead, "Nobody"]

        def aim():
            army = rng.choice(me.forces) if me.armies else None
            if not army or rng.random() < 0.1:
                return "Ghosts", rng.choice(sorted(near))
            return army.name, rng.choice(near[army.at])

        def anywhere():
            return rng.choice(sorted(near))

        yield f"tiles: {anywhere()}, {anywhere()}, {anywhere()}"
        yield f"raise: Host {rng.randint(1, 9)} {rng.choice((400, 500, 500, 750, 1000))}"
        yield f"reinforce: {aim()[0]} {rng.choice(('50', '200', 'full', '3 tokens', '75'))}"
        site = rng.choice((me.capital, anywhere()))
        yield f"build: {rng.choice([*Building, 'bombardment'])} at {site}"
        yield f"hero: Champion {rng.randint(1, 4)} {rng.choice((50, 200, 500))} in {aim()[0]}"
        yield f"transfer: {rng.choice(heroes)} to {aim()[0]}"
        yield f"teleport: {aim()[0]} to {rng.choice(state.lands(me.name) or [anywhere()])}"
        yield f"teleport: {rng.choice(heroes)} to {aim()[0]}"
        at_home = [army.name for army in me.forces if army.at == me.capital]
        for army in at_home * 2 or [aim()[0]]:
            yield f"incursion: {army} to {anywhere()}"
        for army in me.forces:
            yield f"waaagh: {army.name} to {rng.choice(near[army.at])}"
        yield f"rename: {rng.choice((aim()[0], *me.heroes))} to Legion {rng.randint(1, 9)}"
        yield f"fortify: {aim()[0]}"
        yield f"convert: {anywhere()}"
        yield f"withdraw: {rng.choice(('never', 'always', 'if outnumbered'))}"
        for key in ("move", "challenge", "challenge", "challenge", "consolidate"):
            army, tile = aim()
            more = f" then {rng.choice(near[tile])}" if key in ("move", "consolidate") else ""
            extra = rng.choice(("", "", more or " with bombardment", more or " with prayer"))
            yield f"{key}: {army} to {tile}{extra}"

    def holdings(self, state):
        held = Counter()
        for name, player in state.players.items():
            held[name, "tokens"], held[name, "purse"] = player.tokens, player.purse
            held[name, "points"] = sum(piece.points for piece in (*player.forces, *player.resting))
        return held

    def changes(self, event):
        if not isinstance(event, PlayerEvent):
            return {}
        return {
            (event.player, what): getattr(event, what) for what in ("tokens", "purse", "points")
        }

    def faults(self, state):
        for player in state.living:
            if len(player.armies) > state.factions[player.faction].most_armies:
                yield f"{player.name} has too many armies"
            for army in player.forces:
                if not 100 < army.points <= 1000 or army.troops < 0:
                    yield f"{army.name} has {army.troops} troops and {army.points} points"
        if state.season.waiting:
            return
        for player in state.players.values():
            if player.capital not in (state.lands(player.name) if not player.out else [None]):
                yield f"{player.name} rules from {player.capital}"
        for army in state.armies:
            if state.owner(army.at) not in (None, army.player) or state.rivals_in(
                army.at, army.player
            ):
                yield f"{army.name} ends the season among enemies"
            if army != army.rested():
                yield f"{army.name} carries its orders into the next season"
            if state.tiles[army.at].province_of:
                yield f"{army.name} stands in a province"


ADAPTER = SectorsAdapter()
