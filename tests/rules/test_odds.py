"""Seeded trials of the real phases, against the exact odds in docs/rules/banners.md."""

import math
from collections import Counter

import pytest
from support import cases
from support.sample_sizes import size

from adjudicator.core.dice import Dice
from adjudicator.rulesets.banners.phases import assassins
from adjudicator.rulesets.banners.play import Play
from adjudicator.rulesets.banners.season_state import Mission, Season
from adjudicator.rulesets.banners.units import Kind
from adjudicator.rulesets.common import paper

TRIALS = size(2_000, 8_000)


def seeded_dice(name):
    return (Dice(f"{name}/{trial}".encode()) for trial in range(TRIALS))


def assert_near(count, percent):
    chance = percent / 100
    assert abs(count / TRIALS - chance) <= 4 * math.sqrt(chance * (1 - chance) / TRIALS)


def plot(target):
    """An assassin in Wick and a character next door, both with their usual profiles."""

    def realm(name, race, place, unit):
        banner = {"name": "Host", "at": place, "units": [unit | {"each": 100}]}
        return {"name": name, "race": race, "capital": place, "banners": [banner]}

    players = [
        realm("Red", "Dark Elves", "Wick", {"name": "Shade", "kind": "hero", "tags": ["assassin"]}),
        realm("Blue", "Empire", "Edge", {"name": "Mark", "kind": target.value}),
    ]
    land = {"Wick": {"hex": [0, 0], "size": 400}, "Edge": {"hex": [1, 0], "size": 400}}
    files = {"campaign": {"players": players}, "map": {"territories": land}}
    game, _ = cases.set_up(cases.Case("odds", "banners", files, []))
    return game.state


@pytest.mark.parametrize(
    ("target", "target_dies", "assassin_dies"),
    [(Kind.LORD, 8.14, 79.10), (Kind.WIZARD, 69.12, 23.97)],
)
def test_a_whole_mission(target, target_dies, assassin_dies):
    state = plot(target)
    host, mark = state.hosts_in("Wick")[0], state.hosts_in("Edge")[0]
    mission = Mission(host.ref, host.at, host.units, mark.at, "", target)
    kills = deaths = 0
    for dice in seeded_dice(target):
        state.put(mark)
        for realm in state.realms.values():
            realm.past = ()
        state.season = season = Season(missions=[mission])
        assassins.strike(Play(state, dice))
        kills += state.banner(mark.ref) is None
        deaths += not season.missions
    assert_near(kills, target_dies)
    assert_near(deaths, assassin_dies)


@pytest.mark.parametrize(
    ("points", "win", "draw", "loss"),
    [((1000, 1000), 36.65, 26.70, 36.65), ((1500, 1000), 85.49, 9.65, 4.86)],
)
def test_a_paper_battle(points, win, draw, loss):
    rules, winners = paper.BattleRules(), Counter()
    for dice in seeded_dice(points):
        first, second = (paper.score(points[side], str(side), dice, rules) for side in (0, 1))
        winners[paper.compare(first.total, second.total, rules).winner] += 1
    for winner, percent in (0, win), (None, draw), (1, loss):
        assert_near(winners[winner], percent)
