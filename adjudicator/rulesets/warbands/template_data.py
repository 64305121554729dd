"""A view as templates, pictures and standings read it, and the whole state for the GM."""

from collections.abc import Sequence

from adjudicator.core.charts import Holding, HoldingsChart, Player
from adjudicator.core.names import counted
from adjudicator.core.ruleset import Json
from adjudicator.core.standings import Standing
from adjudicator.rulesets.common.games import describe_scenarios
from adjudicator.rulesets.common.rulebook import settings
from adjudicator.rulesets.common.table.fixtures import describe_rulings
from adjudicator.rulesets.warbands.phases.control import reckon
from adjudicator.rulesets.warbands.state import City, Game, Stage, State, mixed
from adjudicator.rulesets.warbands.views import View


def describe(view: View) -> Json:
    game = view.game_of(view.reader)
    waiting = any(view.reader in fixture.players for fixture in view.table.fixtures)
    regrouping = view.stage is Stage.REGROUPING
    return {
        "week": view.turn,
        "stage": view.stage,
        "rules": settings(view.rules)["rules"],
        "organiser": view.organiser,
        "own": _warband(view, view.reader) if view.own else None,
        "warbands": [_warband(view, player) for player in _ranked(view)],
        "locations": [describe_location(view, place) for place in view.locations],
        "sheet": _sheet(view, game) if game and waiting else None,
        "regrouping": _regrouping(view, view.contest) if view.contest and regrouping else None,
        "to_play": [fixture.number for fixture in view.table.to_play],
        "rulings": describe_rulings(view.table),
        "own_races": _own_races(view),
    }


def _own_races(city: City) -> list[Json]:
    return city.races.describe_own({name: city.warbands[name].type for name in city.players})


def _ranked(city: City) -> list[str]:
    warbands = city.warbands
    return sorted(
        warbands, key=lambda player: (warbands[player].left, -city.points(player), player)
    )


def _warband(city: City, player: str) -> Json:
    held = city.held_by(player)
    return vars(city.warbands[player]) | {
        "holds": held,
        "worth": {place: city.worth(place, player) for place in held},
        "points": city.points(player),
        "base_score": mixed(city.base_score(player)),
        "won": player in (city.winners or ()),
    }


def describe_location(city: City, place: str) -> Json:
    return vars(city.locations[place]) | {
        "holder": city.holders.get(place),
        "bonus_for": [player for player in city.players if place in city.warbands[player].bonus],
    }


def _sheet(view: View, game: Game) -> Json:
    return vars(game) | {
        "place": game.place,
        "players": game.players,
        "sides": game.sides,
        "scores": reckon(view, game)[0] if game.holder else (),
    }


def _regrouping(view: View, game: Game) -> Json:
    """Each player's score for each number of locations that they might give up."""
    scores, poised = reckon(view, game)
    spare = {score.player: view.spare(score.player, game) for score in scores}
    return {
        "number": game.number,
        "place": game.place,
        "poised": poised,
        "spare": spare[view.reader],
        "options": [
            {
                "player": player,
                "scores": [
                    mixed(view.control_score(player, game, places[:count]).total)
                    for count in range(len(places) + 1)
                ],
            }
            for player, places in spare.items()
        ],
    }


def standings(view: View) -> list[Standing]:
    return [
        Standing(
            player,
            view.warbands[player].type,
            view.points(player),
            "points",
            out=view.warbands[player].left,
            won=player in (view.winners or ()),
            called=view.warbands[player].name,
        )
        for player in _ranked(view)
    ]


def chart(view: View, events: Sequence[Json]) -> HoldingsChart:
    settled = [e for e in events if e["kind"] == "control_settled" and e["holder"] != e["former"]]
    abandoned = [e for e in events if e["kind"] == "locations_abandoned"]
    changed = {e["place"] for e in settled} | {place for e in abandoned for place in e["locations"]}
    return HoldingsChart(
        view.title,
        tuple(Player(player, _note(view, player)) for player in _ranked(view)),
        tuple(
            Holding(place, view.holders.get(place), _value(view, place), taken=place in changed)
            for place in view.locations
        ),
        reader=view.reader or None,
        pool="Uncontrolled",
    )


def _note(city: City, player: str) -> str:
    warband = city.warbands[player]
    if warband.left or not warband.entered:
        return "has left" if warband.left else ""
    name = f", {warband.name}" * (warband.name != player)
    return f"{counted(city.points(player), 'point')}, rating {warband.rating}{name}"


def _value(city: City, place: str) -> str:
    plain, holder = city.locations[place].points, city.holders.get(place)
    points = city.worth(place, holder) if holder else plain
    return counted(points, "point") + " (bonus)" * (points != plain)


def rulebook(state: State) -> Json:
    return settings(state.rules) | {
        "locations": list(state.locations.values()),
        "races": _own_races(state),
        "scenarios": describe_scenarios(state.scenarios),
    }


def show(state: State) -> Json:
    return {
        "turn": state.turn,
        "step": state.stage,
        "finished": state.winners is not None,
        "winners": state.winners or (),
        "locations": {place: describe_location(state, place) for place in state.locations},
        "warbands": {player: _warband(state, player) for player in state.warbands},
        "games": [vars(game) | {"players": game.players} for game in state.games],
    }
