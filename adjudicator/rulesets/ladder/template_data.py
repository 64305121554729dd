"""Views and the state as templates, pictures and `show` read them."""

from collections import Counter
from collections.abc import Sequence

from adjudicator.core.charts import Holding, HoldingsChart, Player
from adjudicator.core.ruleset import Json
from adjudicator.core.standings import Standing
from adjudicator.rulesets.common.games import describe_scenarios
from adjudicator.rulesets.common.rulebook import settings
from adjudicator.rulesets.common.table.fixtures import describe_rulings
from adjudicator.rulesets.ladder.state import Bout, General, State
from adjudicator.rulesets.ladder.territories import CAPITAL, GROUND, KINDS, rolls_for
from adjudicator.rulesets.ladder.views import View

GAINS = ("territory_taken", "capital_taken", "territory_found")


def describe(view: View) -> Json:
    state = view.public
    to_play = [fixture.number for fixture in view.table.to_play]
    to_vote = [fixture.number for fixture in view.to_vote]
    return {
        "asking": state.asking,
        "month": state.turn,
        "rules": settings(state.rules)["rules"],
        "generals": {general.name: _general(state, general) for general in _ranked(state)},
        "playing": view.general is not None,
        "territories": _territories(state),
        "sheets": [_bout(state, bout) for bout in view.bouts if bout.number in to_play],
        "to_play": to_play,
        "ballots": [_bout(state, bout) for bout in view.bouts if bout.number in to_vote],
        "heard": state.month.heard if state.month else [],
        "excuses": state.month.excuses if state.month else {},
        "rulings": describe_rulings(view.table),
        "own_races": _own_races(state),
    }


def _own_races(state: State) -> list[Json]:
    return state.races.describe_own({general.name: general.race for general in state.living})


def _ranked(state: State) -> list[General]:
    return sorted(state.generals.values(), key=lambda g: (g.out, -len(g.lands), g.name))


def _general(state: State, general: General) -> Json:
    return {
        "race": general.race,
        "territories": general.lands,
        "cards": sorted(Counter(general.lands).items()),
        "army": None if general.out else state.army(general.name),
        "choosing": general.choosing,
        "out": general.out,
        "banned": general.banned,
        "fought": general.fought,
        "unfought": general.unfought,
    }


def _bout(state: State, bout: Bout) -> Json:
    return vars(bout) | {
        "place": bout.place,
        "ground": {stake: GROUND[stake] for stake in bout.stakes},
        "voters": len(state.voters(bout.fixture)),
    }


def _territories(state: State) -> Json:
    return {
        kind: {"adds": state.entitlements[kind].in_words, "rolls": rolls_for(kind)}
        for kind in (CAPITAL, *KINDS)
    }


def standings(view: View) -> list[Standing]:
    winners = view.public.winners or ()
    return [
        Standing(g.name, g.race, len(g.lands), "territories", g.out, g.name in winners)
        for g in _ranked(view.public)
    ]


def chart(view: View, events: Sequence[Json]) -> HoldingsChart:
    """Capitals are left out, so that the cards in a row are the score."""
    state, players, holdings = view.public, [], []
    gained = Counter((e["general"], e["territory"]) for e in events if e["kind"] in GAINS)
    for general in _ranked(state):
        strength = f"{state.army(general.name).points:,} points"
        note = "out" if general.out else strength if general.lands else "capital only"
        players.append(Player(general.name, f"{general.race}, {note}"))
        for kind, count in Counter(general.lands).items():
            worth, new = state.entitlements[kind].in_brief, gained[general.name, kind]
            holdings += [Holding(kind, general.name, worth, taken=n < new) for n in range(count)]
    return HoldingsChart(state.title, tuple(players), tuple(holdings), view.reader or None)


def rulebook(state: State) -> Json:
    return settings(state.rules) | {
        "territories": _territories(state),
        "needs": state.races.needs,
        "races": _own_races(state),
        "panel": len(state.panel),
        "scenarios": describe_scenarios(state.scenarios),
    }


def show(state: State) -> Json:
    return {
        "turn": state.turn,
        "finished": state.winners is not None,
        "winners": state.winners,
        "asking": state.asking,
        "generals": {name: _general(state, g) for name, g in sorted(state.generals.items())},
        "panel": [member.name for member in state.panel],
        "bye": state.bye,
        "month": state.month,
    }
