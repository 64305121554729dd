"""Where things go: cropping, ways between places, and the legend."""

from dataclasses import replace
from itertools import combinations

import pytest
from support.charts import world

from adjudicator.core.charts import Army, Crossing, Link, MapChart, Place, Player
from adjudicator.reports.maps import legend, pieces, score_chart
from adjudicator.reports.maps.prepared_map import PreparedMap


def names(prepared):
    return {place.name for place in prepared.shown.places}


def lands(chart):
    return {place.name for place in chart.places if place.owner == chart.reader}


def with_neighbours(chart, places):
    """Those over the sea are named in the legend instead."""
    pairs = [link.between for link in chart.links if link.crossing is not Crossing.SEA]
    return {name for pair in pairs if places.intersection(pair) for name in pair}


def explained(chart):
    return [entry.text for group in legend.entries(PreparedMap(chart)) for entry in group]


def free(links, **positions):
    places = tuple(Place(name, at) for name, at in positions.items())
    return MapChart("Test", (), places, tuple(Link(tuple(pair)) for pair in links), hexes=False)


@pytest.mark.parametrize(
    "chart", [world(19, 4), world(300, 16, reader=None)], ids=["small", "public"]
)
def test_a_map_is_whole(chart):
    prepared = PreparedMap(chart)
    assert (prepared.shown, prepared.is_cropped) == (chart, False)


@pytest.mark.parametrize(("size", "hexes"), [(60, True), (300, True), (300, False)])
def test_a_large_map_is_cropped_to_the_realm_and_its_neighbours(size, hexes):
    chart = world(size, 8, hexes=hexes)
    prepared = PreparedMap(chart)
    assert with_neighbours(chart, lands(chart)) <= names(prepared)
    assert len(names(prepared)) < min(size, 75)
    assert all(sheet.zoom >= 94 for sheet in prepared.sheets)


def test_a_scattered_realm_gets_a_sheet_for_each_part():
    chart = world(300, 2, reach=0.5)
    outposts = {(-8, 0), (8, 0)}
    places = [replace(p, owner="Realm A" if p.at in outposts else None) for p in chart.places]
    chart = replace(chart, places=tuple(places), armies=(), movements=())
    prepared = PreparedMap(chart)
    assert len(prepared.sheets) == 2
    assert with_neighbours(chart, lands(chart)) <= names(prepared)


def test_a_realm_too_large_to_show_keeps_its_armies_and_capital():
    chart = world(300, 2, reach=20)
    prepared = PreparedMap(chart)
    needed = {army.at for army in chart.armies if army.owner == chart.reader}
    needed |= {place.name for place in chart.places if place.capital} & lands(chart)
    assert len(prepared.sheets) == 3
    assert with_neighbours(chart, needed) <= names(prepared)
    assert not lands(chart) <= names(prepared)


def test_the_legend_explains_only_what_is_shown():
    places = (Place("A", (0, 0), "forest", "Red"), Place("B", (1, 0), "forest"))
    players = (Player("Gone"), Player("Red", "Dwarfs"))
    chart = MapChart("Test", players, places, (Link(("A", "B")),), army_word="banner")
    assert explained(chart) == ["Red (Dwarfs)", "Forest"]
    links, armies = (Link(("A", "B"), Crossing.WATER),), (Army("Red", "Host", "A", 500),)
    chart = replace(chart, links=links, armies=armies, reader="Red")
    assert explained(chart) == ["Red (you)", "Banner, in points", "Forest", "Water border"]


def test_the_legend_leaves_out_what_is_cropped_away():
    places = tuple(Place(f"P{q}", (q, 0), "marsh" if q > 15 else "hills") for q in range(20))
    places = (replace(places[0], owner="Red"), *places[1:])
    links = tuple(Link((f"P{q}", f"P{q + 1}")) for q in range(19))
    chart = MapChart("Test", (Player("Red"),), places, links, reader="Red")
    assert explained(chart) == ["Red (you)", "Hills"]


def test_places_that_touch_without_a_link_are_barred():
    assert explained(free(["AB"], A=(0, 0), B=(10, 0))) == []
    assert explained(free([], A=(0, 0), B=(10, 0))) == ["No way across"]


def test_neighbours_with_a_gap_between_get_a_road():
    chart = free(["AB", "BC", "CD"], A=(0, 0), B=(10, 0), C=(30, 0), D=(40, 0))
    assert PreparedMap(chart).routes == [Link(("B", "C"))]


def test_a_road_that_would_run_through_a_third_place_is_numbered_instead():
    chart = free(["AB", "BC", "AC"], A=(0, 0), B=(10, 0), C=(20, 0))
    assert PreparedMap(chart).routes == []
    assert explained(chart) == ["Road: A to C"]


def test_crowded_and_distant_positions_all_get_room():
    chart = free([], A=(0, 0), B=(0, 0), C=(1, 0), D=(50, 0), E=(50, 60), F=(10**9, 10**9))
    centres = PreparedMap(chart).layout.centres.values()
    apart = [abs(one - other) for one, other in combinations(centres, 2)]
    assert min(apart) > 0.95
    assert max(apart) < 10


def test_one_players_troops_share_a_flag_unless_they_were_seen_earlier():
    armies = [
        Army("Blue", "Old", "A", 12_400, last_seen="Spring"),
        Army("Red", "First", "A", 1000),
        Army("Red", "Guard", "A", 250, garrison=True),
    ]
    flags = [(stack.owner, stack.text, stack.garrison) for stack in pieces.stacks(armies)["A"]]
    assert flags == [("Red", "1250", False), ("Blue", "12k?", False)]


@pytest.mark.parametrize(
    ("low", "high", "marks"),
    [(0, 0, [0, 1]), (0, 18, [0, 5, 10, 15, 20]), (-3, 7, [-4, -2, 0, 2, 4, 6, 8])],
)
def test_the_scale_of_scores_is_round(low, high, marks):
    assert list(score_chart.scale(low, high)) == marks


def test_tied_players_labels_do_not_overlap_or_fall_off():
    assert score_chart.spread([10, 10, 200, 200], lowest=200) == [10, 42, 168, 200]
