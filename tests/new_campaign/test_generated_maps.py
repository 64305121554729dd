"""Generated maps. bench/fairness.py measures many more."""

from fractions import Fraction

import pytest

from adjudicator.core.dice import Dice
from adjudicator.documents.compose import compose_file
from adjudicator.rulesets.banners.new_campaign.fairness import claims, room, spread, wealth
from adjudicator.rulesets.banners.new_campaign.starter_files import map_file
from adjudicator.rulesets.banners.new_campaign.territories import new_map
from adjudicator.rulesets.banners.pieces import Border
from adjudicator.rulesets.banners.setup.land import read_map
from adjudicator.rulesets.common.board import distances
from adjudicator.rulesets.common.continents import apart, ring
from adjudicator.rulesets.common.layout import lay_out


def test_the_measure_counts_what_a_capital_reaches_first():
    # A - x - y ~ B ^ z, with ~ a river and ^ a mountain. Both reach y in two seasons.
    links = {"Ax": Border.LAND, "xy": Border.LAND, "yB": Border.WATER, "Bz": Border.MOUNTAIN}
    borders = {place: {} for place in "AxyBz"}
    for (one, other), border in links.items():
        borders[one][other] = borders[other][one] = border
    shares = claims(borders, ["A", "B"])
    sizes = {"A": 800, "x": 300, "y": 400, "B": 800, "z": 9000}
    assert [room(claim) for claim in shares.values()] == [2.5, 1.5]
    assert [wealth(claim, sizes) for claim in shares.values()] == [1300, 1000]
    assert spread(wealth(claim, sizes) for claim in shares.values()) == Fraction(3, 10)


@pytest.mark.parametrize("players", range(2, 17))
def test_a_ring_closes_with_two_neighbours_each(players):
    sites = ring(players, 3, Dice(b"ring"))
    for site in sites:
        near = [apart(site, other) for other in sites if 0 < apart(site, other) <= 3]
        assert near == [3] * min(2, players - 1)


@pytest.mark.parametrize("in_a_ring", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6, 8, 11, 16])
def test_a_map_is_whole_varied_and_fair(players, in_a_ring):
    made = new_map(players, Dice(b"sample %d" % players), in_a_ring=in_a_ring)
    problems = []
    board, territories = read_map(compose_file(map_file(made.territories, made.borders)), problems)
    assert problems == []
    assert {kind for near in board.borders.values() for kind in near.values()} == set(Border)
    assert len(set(board.terrain.values())) >= 3
    for capital in made.capitals:
        marches = distances({place: board.by_land(place) for place in territories}, capital)
        assert marches.keys() == territories.keys()
        rivals = sorted(marches[rival] for rival in made.capitals if rival != capital)
        assert rivals[0] == 3
        assert not in_a_ring or rivals.count(3) == min(2, players - 1)
    shares = claims(board.borders, made.capitals).values()
    sizes = {place: territory.size for place, territory in territories.items()}
    assert spread(map(room, shares)) <= 0.15
    assert spread(wealth(claim, sizes) for claim in shares) <= 0.15


def test_places_in_a_chain_are_laid_out_in_order():
    chain = {"c": "bd", "a": "b", "e": "d", "b": "ac", "d": "ce"}
    spots = lay_out(chain)
    assert "".join(sorted(spots, key=spots.get)) in ("abcde", "edcba")
