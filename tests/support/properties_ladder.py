"""Ladder, for the property tests."""

from collections import Counter

from adjudicator.rulesets.ladder.races import RACES
from adjudicator.rulesets.ladder.territories import KINDS
from support.properties import Adapter

PLAYERS = ("Ash", "Birch", "Cedar", "Dogwood", "Elm")


class Ladder(Adapter):
    ruleset = "ladder"
    beside_results = ("excuse: I was away",)

    def files(self, number, mode, rng):
        """Two generals start poor, so that capitals fall."""
        players = [{"name": name, "race": rng.choice(RACES)} for name in PLAYERS]
        for count, player in enumerate(players[:2]):
            player["territories"] = rng.sample(KINDS, count)
        campaign = {
            "rules": {"battles": mode, "months": 8, "further battles": rng.choice((1, 5))},
            "panel": ["Cedar", "GM", "pat@example.org"],
            "scenarios": [{"name": "Armies in the Mist", "roll": 5}, "Slow Muster"],
            "players": players,
        }
        return {"campaign": campaign}

    def wild_orders(self, view, rng):
        pick, generals = rng.choice, view.public.generals
        other = pick(sorted(generals))

        def card(name):
            likely = name in generals and rng.random() < 0.9
            return pick(generals[name].stakes if likely else (*KINDS, "Capital"))

        terms = f"{other} for {card(other)} staking {card(view.reader)}"
        yield f"choose: {pick(KINDS)}"
        yield f"challenge: {terms}"
        yield f"stake: {card(view.reader)}"
        yield f"spoils: {pick(('take', 'roll'))}"
        word = pick(("beat", "lost to", "drew with", "paper against"))
        yield f"further: {word} {terms}{pick(('', ', roll', ', game 2'))}"
        for offer in view.offers:
            yield f"further: {pick(('confirm', 'confirm', 'decline'))} {offer.by}{offer.which}"
        for bout in view.bouts:
            yield f"vote: {bout.number} {pick((*bout.players, 'draw'))}"

    def holdings(self, state):
        return Counter((name, card) for name, g in state.generals.items() for card in g.lands)

    def changes(self, event):
        if event.kind == "territory_taken":
            return {(event.general, event.territory): 1, (event.loser, event.territory): -1}
        gained = event.kind in ("territory_dealt", "territory_found", "capital_taken")
        return {(event.general, event.territory): 1} if gained else {}

    def faults(self, state):
        yield from (
            f"{g.name} is out, with land" for g in state.generals.values() if g.out and g.lands
        )
        bouts = state.month.in_order if state.month else []
        drawn = Counter(p for bout in bouts if bout.occasion != "further" for p in bout.players)
        if bouts and drawn + Counter(filter(None, [state.bye])) != Counter(
            g.name for g in state.living
        ):
            yield "somebody has no fixture or bye, or more than one"
        for bout in bouts:
            for player, stake in zip(bout.players, bout.stakes, strict=True):
                if stake not in state.generals[player].stakes:
                    yield f"{player} cannot stake {stake}"


ADAPTER = Ladder()
