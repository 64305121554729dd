"""Warbands, for the property tests."""

from adjudicator.rulesets.warbands.state import Stage
from support.properties import Adapter

PLAYERS = ("Ash", "Birch", "Cedar", "Dogwood", "Elm")
PLACES = ("Abbey", "Bell and Book", "Crypt", "Docks", "Forge", "Gate", "The Mint", "Well, Old")


class Warbands(Adapter):
    ruleset = "warbands"

    def files(self, number, mode, rng):
        """Five warbands in a city too small for them. In every other one, Ash is the GM."""
        players = [{"name": name, "rating": rng.randrange(60, 400)} for name in PLAYERS]
        players[1]["holds"] = rng.sample(PLACES, 2)
        if number % 2:
            players[0]["email"] = "gm@example.org"
        campaign = {
            "rules": {"battles": mode, "weeks": 8},
            "locations": [{"name": name, "points": rng.randint(1, 3)} for name in PLACES],
            "scenarios": [{"name": "Armies in the Mist", "roll": 5}],
            "players": players,
        }
        return {"campaign": campaign}

    def wild_orders(self, view, rng):
        def some(names, most):
            return ", ".join(rng.sample(names, rng.randint(1, min(most, len(names)))))

        yield f"play: {some([*PLAYERS, 'anyone'], 4)}"
        yield f"where: {some(PLACES, 3)}"
        yield f"stance: {rng.choice(('attack', 'defend'))}"
        yield f"rating: {rng.randrange(400)}"
        yield f"abandon: {some(view.held_by(view.reader) or PLACES, 2)}"
        yield f"rename: my warband to {rng.choice(('Rats', 'Ash', 'Crows'))}"
        if view.turn == 1:
            yield f"warband: {rng.choice(('Rats', 'Ash', 'Anyone', '<b>Bold</b>'))}"
            yield "type: Sellswords"
            yield f"start: {some(PLACES, 3)}"
            yield f"bonus: {some(PLACES, 3)}"

    def holdings(self, state):
        return {(player, place): 1 for place, player in state.holders.items()}

    def changes(self, event):
        if event.kind == "warband_entered" and event.start:
            return {(event.player, event.start): 1}
        if event.kind == "locations_abandoned":
            return {(event.player, place): -1 for place in event.locations}
        if event.kind == "control_settled" and event.former != event.holder:
            moves = (event.former, -1), (event.holder, 1)
            return {(player, event.place): change for player, change in moves if player}
        return {}

    def faults(self, state):
        playing = [player for game in state.games for player in game.players]
        places = [game.location for game in state.games if game.location]
        if len(set(playing)) < len(playing) or len(set(places)) < len(places):
            yield "A warband or a location is in two games."
        for game in state.games:
            if game.holder not in (None, *game.players):
                yield f"Battle {game.number} is for an outsider's location."
        if state.stage is Stage.ORDERS and state.games:
            yield "A game is left over from last week."
        for warband in state.warbands.values():
            if warband.entered and len(set(warband.bonus)) != 2:
                yield f"{warband.player} has the bonus locations {warband.bonus}."


ADAPTER = Warbands()
