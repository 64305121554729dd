"""What a Banners chart holds, and what it must not."""

from dataclasses import replace

import pytest
from support import cases

from adjudicator.campaign import codec
from adjudicator.core.charts import Army, Building, Crossing, Fight, Gait, Link, Movement
from adjudicator.core.ruleset import ONLOOKER
from adjudicator.reports import maps
from adjudicator.rulesets.banners.fog_of_war import learn_banners, learn_castle

LORD = {"name": "Lord", "kind": "lord", "each": 100}


def realm(name, capital, spears):
    units = [LORD, {"name": "Spears", "kind": "core", "models": spears, "each": 10}]
    banner = {"name": f"{name} Host", "at": capital, "units": units}
    return {"name": name, "race": "empire", "capital": capital, "banners": [banner]}


@pytest.fixture
def game():
    """Wick, Weald, East and Edge lie in a row, and Marsh is over the water from Wick."""
    hexes = {"Wick": [0, 0], "Weald": [1, 0], "East": [2, 0], "Edge": [3, 0], "Marsh": [0, 1]}
    land = {name: {"hex": at, "size": 400} for name, at in hexes.items()}
    land["Marsh"]["castle"] = True
    players = [realm("Red", "Wick", 190), realm("Blue", "East", 40), realm("Grey", "Edge", 90)]
    borders = [{"between": ["Wick", "Marsh"], "kind": "water"}]
    files = {
        "campaign": {"players": players},
        "map": {"territories": land, "borders": borders},
    }
    return cases.set_up(cases.Case("charts", "banners", files, []))[0]


def play(game, **orders):
    assert cases.submit(game, {"orders": orders}) == {}
    return cases.as_json(cases.resolve(game, cases.ScriptedDice({})))


def chart(game, reader, events=()):
    return game.ruleset.chart(game.view(reader), codec.seen_by(reader, events))


def place(found, name):
    return next(place for place in found.places if place.name == name)


def test_owners_capitals_and_borders_are_public(game):
    found = chart(game, ONLOOKER)
    capitals = {place.name: place.owner for place in found.places if place.capital}
    assert capitals == {"Wick": "Red", "East": "Blue", "Edge": "Grey"}
    assert set(found.links) == {
        Link(("Marsh", "Wick"), Crossing.WATER),
        Link(("Marsh", "Weald")),
        Link(("Weald", "Wick")),
        Link(("East", "Weald")),
        Link(("East", "Edge")),
    }


@pytest.mark.parametrize("reader", [ONLOOKER, "GM"])
def test_a_reader_with_no_realm_sees_no_troops_or_moves_and_only_the_capitals_castles(game, reader):
    found = chart(game, reader, play(game, Red="move: Red Host to Weald"))
    assert (found.reader, found.armies, found.movements) == (None, (), ())
    assert {place.name for place in found.places if place.buildings} == {"Wick", "East", "Edge"}


def test_a_march_is_shown_to_the_marcher_and_its_conquest_to_all(game):
    events = play(game, Red="move: Red Host to Weald")
    assert chart(game, "Red", events).movements == (Movement("Red", "Wick", "Weald"),)
    theirs = chart(game, "Grey", events)
    assert theirs.movements == ()
    assert [(it.name, it.owner) for it in theirs.places if it.taken] == [("Weald", "Red")]


def test_a_crossing_is_under_way(game):
    found = chart(game, "Red", play(game, Red="move: Red Host to Marsh"))
    assert found.movements == (Movement("Red", "Wick", "Marsh", Gait.UNDER_WAY),)
    assert [army.at for army in found.armies] == ["Wick"]


def test_the_loser_of_a_battle_sees_it_and_the_retreat(game):
    events = play(game, Red="move: Red Host to Weald", Blue="move: Blue Host to Weald")
    found = chart(game, "Blue", events)
    assert found.fights == (Fight(("Weald",)),)
    assert found.movements == (
        Movement("Blue", "East", "Weald"),
        Movement("Blue", "Weald", "East", Gait.RETREAT),
    )


def test_a_clash_is_on_the_border_and_halts_its_loser(game):
    play(game, Red="move: Red Host to Weald")
    events = play(game, Red="move: Red Host to East", Blue="move: Blue Host to Weald")
    found = chart(game, "Blue", events)
    assert Fight(("East", "Weald")) in found.fights
    assert Movement("Blue", "East", "Weald", Gait.HALTED) in found.movements


def test_a_battle_is_undecided_until_it_is_fought(game):
    called = {"kind": "battle_called", "number": "1-1", "places": ["Weald"], "seen_by": None}
    assert chart(game, "Red", [called]).fights == (Fight(("Weald",), decided=False),)
    both = [called, called | {"kind": "battle_fought"}]
    assert chart(game, "Red", both).fights == (Fight(("Weald",), decided=True),)
    another = [called | {"number": "1-2"}, *both]
    assert chart(game, "Red", another).fights == (Fight(("Weald",), decided=False),)


def test_a_stranger_stays_where_it_was_last_seen(game):
    assert chart(game, "Red").armies == (Army("Red", "Red Host", "Wick", 2000),)
    blue = game.state.realms["Blue"].banners["Blue Host"]
    learn_banners(game.state, "Red", [blue])
    game.state.put(replace(blue, at="Weald"))
    assert chart(game, "Red").armies[1:] == (
        Army("Blue", "Blue Host", "East", 500, "Spring, year 1"),
    )


def test_an_old_sighting_is_dropped_once_the_land_is_the_readers(game):
    blue = game.state.realms["Blue"].banners["Blue Host"]
    learn_banners(game.state, "Red", [replace(blue, at="Weald")])
    play(game, Red="move: Red Host to Weald")
    assert [army.owner for army in chart(game, "Red").armies] == ["Red"]


def test_an_allys_banner_is_in_plain_view(game):
    game.state.realms["Red"].ally, game.state.realms["Blue"].ally = "Blue", "Red"
    assert chart(game, "Red").armies[1:] == (Army("Blue", "Blue Host", "East", 500),)


def test_a_castle_appears_once_it_is_known(game):
    assert place(chart(game, "Grey"), "Marsh").buildings == ()
    learn_castle(game.state, "Grey", "Marsh")
    assert place(chart(game, "Grey"), "Marsh").buildings == (Building("castle", fortress=True),)


@pytest.mark.usefixtures("real_maps")
def test_secrets_change_only_their_keepers_picture(game):
    play(game, Red="move: Red Host to Weald")

    def pictures():
        return [maps.draw(chart(game, reader)) for reader in ("Blue", ONLOOKER, "Red")]

    before, state = pictures(), game.state
    state.put(replace(state.realms["Red"].banners["Red Host"], at="Wick", crossing="Marsh"))
    state.territories["Weald"] = replace(state.territories["Weald"], building=2)
    assert [a == b for a, b in zip(before, pictures(), strict=True)] == [True, True, False]
    assert place(chart(game, "Red"), "Weald").buildings == (Building("castle", True, False),)


def test_a_map_without_hexes_is_charted_by_position(game):
    positions = {name: (70 * q, 90 * r) for name, (q, r) in game.state.board.hexes.items()}
    game.state.board = replace(game.state.board, hexes={}, positions=positions)
    found = chart(game, "Red")
    assert (found.hexes, place(found, "Marsh").at) == (False, (0, 90))
