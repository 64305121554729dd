"""Banners, for the property tests."""

from adjudicator.rulesets.banners.pieces import Pick
from adjudicator.rulesets.banners.play import Private
from adjudicator.rulesets.banners.races import ALL
from adjudicator.rulesets.banners.units import CHARACTERS, Tag, models
from adjudicator.rulesets.common.board import touching
from support.properties import Adapter

PLAYERS = ("Ash", "Birch", "Cedar", "Dogwood", "Elm")
ROWS, COLUMNS = ("Nether", "Middle", "Upper", "Far"), ("Ford", "Moor", "Vale", "Wood")
HEXES = {f"{ROWS[r]} {COLUMNS[q]}": (q, r) for q in range(4) for r in range(4)}


class Banners(Adapter):
    ruleset = "banners"

    def files(self, number, mode, rng):
        """Five realms crowded on sixteen hexes. Any three campaigns in a row have every race."""
        races = [ALL[(5 * number + seat + number // 15) % len(ALL)].name for seat in range(5)]
        places = rng.sample(sorted(HEXES), len(HEXES))
        players = [
            {"name": name, "race": race, "gold": rng.choice((0, 400, 1500, 3000))}
            | {
                "capital": places.pop(),
                "territories": [places.pop() for _ in range(rng.randint(0, 2))],
            }
            for name, race in zip(PLAYERS, races, strict=True)
        ]
        players[0]["ally"], players[1]["ally"] = PLAYERS[1], PLAYERS[0]
        rules = {
            "battles": mode,
            "years": 2,
            "victory share": 80,
            "fog": rng.random() < 0.8,
            "banner points": rng.choice((300, 1000)),
            "castle cost": rng.choice((200, 1000)),
            "castle seasons": 2,
        }
        if number % 3 == 1:
            rules |= {"armies": "points"}
        if number % 6 in (1, 2):
            rules |= {
                "table odds": 150,
                "table points": 2000,
                "walkover odds": 400,
                "table games": 2,
            }
        territories = {
            name: {"hex": list(at), "terrain": "plains", "size": rng.randrange(100, 800, 100)}
            | {"picks": {pick.value: rng.randint(0, 3) for pick in Pick}}
            for name, at in HEXES.items()
        }
        pairs = [[a, b] for a, near in touching(HEXES).items() for b in near if a < b]
        borders = [
            {"between": pair, "kind": rng.choice(("water", "sea", "mountain"))}
            for pair in rng.sample(pairs, 6)
        ]
        return {
            "campaign": {"rules": rules, "players": players},
            "map": {"territories": territories, "borders": borders},
        }

    def wild_orders(self, view, rng):
        pick, realm, borders = rng.choice, view.realm, view.board.borders
        other, unit = pick(sorted(view.realms)), pick(realm.army_list.units)
        home = pick(view.own_lands or sorted(borders))
        yield f"recruit: {pick((1, unit.minimum, 30))} {unit.name} at {home}"
        yield pick((f"castle: {home}", f"losses: {pick(('gold', 'troops', 'goblins'))}"))
        yield f"alliance: {pick((other, other, other, other, 'renounce', 'betray'))}"
        yield pick(
            (f"raise: {pick(('zombies', 'skeletons'))}", f"restrain: {pick(sorted(borders))}")
        )
        for host in rng.sample(realm.hosts, min(len(realm.hosts), 2)):
            yield from rng.sample(list(self._about(host, view, rng)), 7)

    def _about(self, host, view, rng):
        pick, name, borders = rng.choice, host.name, view.board.borders
        near, anywhere = pick(sorted(borders[host.at])), pick(sorted(borders))
        mate = pick([h for h in view.realm.hosts if h.at == host.at]).name
        unit, item = pick(view.realm.army_list.units), pick(view.realm.army_list.items)
        party = ", ".join(
            f"{pick((u.models, rng.randint(1, u.models)))} {u.name}"
            for u in rng.sample(host.units, rng.randint(1, len(host.units)))
        )
        scouts = pick([u for u in host.units if u.can_scout] or host.units)
        killers = [u.name for u in host.units if Tag.ASSASSIN in u.tags] or ["Nobody"]
        test = pick((f"anyone moves to {near}", f"banner in {near}", f"more rare in {anywhere}"))
        yield f"move: {name} to {pick((near, near, near, anywhere))}"
        yield f"move: {name} to {pick(sorted(borders[near]))} via {near}"
        yield f"recruit: {unit.minimum} {unit.name} for {name}"
        yield f"equip: {item.name} for {pick([name, *(u.name for u in host.characters)])}"
        yield f"merge: {name} into {mate}"
        yield f"rename: {name} to {pick(('Red', 'Grey', 'Gold'))} Host"
        yield f"transfer: {party} from {name} to {mate}"
        yield f"form: {pick(('Red', 'Blue', 'Green'))} Host from {name} with {party}"
        yield (
            f"scout: {rng.randint(1, scouts.models)} {scouts.name} from {name} to {near} "
            f"for {pick(('troops', 'resources', 'ground'))}"
        )
        yield f"assassinate: {pick(CHARACTERS)} in {near} by {', '.join(killers)}"
        yield f"conditional: if {test} then {name} to {pick(sorted(borders[host.at]))}"

    def holdings(self, state):
        held = {}
        for name, realm in state.realms.items():
            missions = state.season.missions if state.season else ()
            away = sum(models(mission.units) for mission in missions if mission.banner[0] == name)
            held[name, "gold"] = realm.gold
            held[name, "models"] = away + sum(models(host.units) for host in realm.hosts)
        return held

    def changes(self, event):
        if not isinstance(event, Private):
            return {}
        return {(event.realm, "gold"): event.gold, (event.realm, "models"): event.models}

    def faults(self, state):
        for realm in state.realms.values():
            if realm.ally and state.realms[realm.ally].ally != realm.name:
                yield f"{realm.name} is allied to {realm.ally}, but not the other way about"
            for host in realm.hosts:
                if not host.units or any(unit.models < 1 for unit in host.units):
                    yield f"{host.name} is empty, or has an empty unit"
                if len({unit.name for unit in host.units}) < len(host.units):
                    yield f"{host.name} has two units of one name"
            if state.season is None:
                yield from self._between_seasons(state, realm)

    def _between_seasons(self, state, realm):
        if realm.capital not in (state.lands(realm.name) or [None]):
            yield f"{realm.name} holds {state.lands(realm.name)}, with capital {realm.capital}"
        for host in realm.hosts:
            if not state.is_friendly(realm.name, host.at):
                yield f"{host.name} of {realm.name} ends the season in unfriendly {host.at}"
            if any(unit.wounds for unit in host.units):
                yield f"{host.name} has wounds that outlasted the season"


ADAPTER = Banners()
