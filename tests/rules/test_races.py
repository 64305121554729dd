"""A player who is given only a name, a race and an address can play any race."""

import pytest
from support import cases

from adjudicator.core.problems import JudgeError
from adjudicator.rulesets.banners.pieces import Pick
from adjudicator.rulesets.banners.races import ALL, Race, Races
from adjudicator.rulesets.banners.units import troop_points

LAND = {
    name: {"hex": [q, 0], "size": 400, "picks": {pick.value: 9 for pick in Pick}}
    for q, name in enumerate(["Wick", "Weald", "East", "Edge"])
}


def game_of(rules=None, **red):
    players = [{"name": "Red"} | red, {"name": "Blue", "race": "Empire"}]
    files = {"map": {"territories": LAND}, "campaign": {"players": players, "rules": rules or {}}}
    return cases.set_up(cases.Case("", "banners", files, []))[0]


def test_there_are_at_least_fifteen_races_and_no_name_means_two():
    assert len({race.name for race in ALL}) == len(ALL) >= 15
    for race in ALL:
        assert {Races().names.find(name) for name in (race.name, *race.other_names)} == {race.name}


def test_a_stored_realm_of_a_race_that_is_not_installed_is_refused():
    state = game_of(race="Skaven").state
    state.realms["Red"].race = "Mermen"
    with pytest.raises(JudgeError, match="plays Mermen, a race that this copy"):
        state.race("Red")


@pytest.mark.parametrize("race", [race.name for race in ALL])
def test_the_starting_army_is_a_legal_banner_bought_with_1500_points(race):
    realm = game_of(race=race).state.realms["Red"]
    (banner,) = realm.hosts
    assert banner.at == realm.capital
    assert banner.points + realm.gold == 1500
    assert realm.gold >= 0
    assert banner.characters
    assert troop_points(banner.units) >= 1000
    assert not any(unit.is_baggage for unit in banner.units)


@pytest.mark.parametrize("race", [race.name for race in ALL])
def test_with_lists_the_starting_army_is_one_that_a_person_could_own(race):
    realm = game_of({"armies": "lists"}, race=race).state.realms["Red"]
    (banner,) = realm.hosts
    assert banner.points + realm.gold == 1500
    assert 0 <= realm.gold <= 150
    assert max(unit.models for unit in banner.units) <= 40
    assert sum(unit.models for unit in banner.units) <= 140
    assert troop_points(banner.units) >= 900
    assert not any(unit.is_baggage for unit in banner.units)


def test_a_file_that_does_not_name_armies_starts_as_it_always_has():
    (banner,) = game_of(race="Vampire Counts").state.realms["Red"].hosts
    assert {unit.name: unit.models for unit in banner.units}["Zombies"] == 168


@pytest.mark.parametrize("race", [race.name for race in ALL])
def test_everything_on_the_starter_list_can_be_recruited(race):
    game = game_of(race=race, gold=5000)
    units = game.state.realms["Red"].army_list.units
    assert game.submit("Red", "\n".join(f"recruit: {u.minimum} {u.name}" for u in units)) == []
    events = game.resolve(cases.ScriptedDice({}))
    assert [e.models for e in events if e.kind == "arrived"] == [unit.minimum for unit in units]


def test_a_subclass_keeps_its_own_attributes_and_methods():
    class Halflings(Race):
        name = "Halflings"
        raids = True

        def upkeep(self, percent):
            return 2 * percent

    race = Halflings()
    assert (race.name, race.raids, race.tunnel, race.upkeep(10)) == ("Halflings", True, None, 20)
