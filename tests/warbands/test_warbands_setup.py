"""Set-up files, `init`, the underdog table and the bot."""

from datetime import UTC, datetime

import pytest
from support import cases

from adjudicator.campaign.folder import Folder
from adjudicator.campaign.settings.config import load_config
from adjudicator.campaign.setup.new_campaign import InitOptions, create_campaign
from adjudicator.campaign.simulation.simulate import play
from adjudicator.core.problems import BadFiles
from adjudicator.documents.forms import as_text
from adjudicator.rulesets.warbands.settings import Rules

RED, BLUE = {"name": "Red"}, {"name": "Blue"}


def game_of(**changes):
    campaign = {"locations": ["Abbey", "Bridge", "Crypt"], "players": [RED, BLUE]} | changes
    return cases.set_up(cases.Case("", "warbands", {"campaign": campaign}, []))[0]


@pytest.mark.parametrize(
    ("bonus", "gaps"),
    [*enumerate([(0, 50), (51, 75), (76, 100), (101, 150), (151, 300), (301, 9998)])],
)
def test_the_underdog_bonus_at_each_end_of_each_band(bonus, gaps):
    assert [Rules().underdog_bonus(gap) for gap in gaps] == [bonus, bonus]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"locations": []}, "List at least that many"),
        ({"locations": ["Abbey", "ABBEY", "Crypt"]}, "ABBEY is also on line"),
        ({"locations": ["Abbey", "None"]}, '"None" means something else in orders'),
        ({"players": [RED, {"name": "Anyone"}]}, '"Anyone" means something else in orders'),
        ({"locations": ["Abbey"], "rules": {"bonus locations": 1}}, "to start in. Add 1 more"),
        ({"locations": [f"Street {n}" for n in range(301)]}, "takes at most 300"),
        ({"locations": ["Abbey", {"name": "Mint", "benefit": "x" * 401}]}, "Shorten"),
        ({"players": [RED | {"holds": "Abey"}, BLUE]}, 'Did you mean "Abbey"'),
        ({"players": [RED | {"holds": "Abbey"}, BLUE | {"holds": "abbey"}]}, "Blue holds Abbey"),
        ({"players": [RED | {"bonus": ["Abbey"] * 2}, BLUE]}, "takes 2 different locations"),
        ({"players": [RED | {"rating": 0}, BLUE]}, "Write 1 or more"),
        ({"rules": {"underdog from": [50, 20]}}, '"underdog from" rise'),
    ],
)
def test_a_fault_in_the_file_is_placed_and_explained(changes, message):
    with pytest.raises(BadFiles, match=message) as raised:
        game_of(**changes)
    assert all(problem.line for problem in raised.value.problems)


def test_a_list_of_locations_needs_no_brackets():
    game = game_of(players=[RED | {"holds": "abbey, Crypt", "bonus": "Abbey and Bridge"}, BLUE])
    assert game.state.held_by("Red") == ["Abbey", "Crypt"]
    assert game.state.warbands["Red"].bonus == ("Abbey", "Bridge")


def created(folder, players):
    create_campaign(
        folder, InitOptions("warbands", players, "seed"), datetime(2027, 1, 1, tzinfo=UTC)
    )
    return load_config(Folder(folder))


def test_init_gives_a_city_that_bots_play_to_the_end(tmp_path):
    config = created(tmp_path, 5)
    game = play(config.ruleset, config.setup, b"seed")
    assert (game.turns, game.problems, game.ending) == (8, 0, "time")


def test_init_has_locations_for_the_largest_club(tmp_path):
    config = created(tmp_path, 100)
    assert len(config.ruleset.start(config.setup, cases.ScriptedDice({}))[0].locations) == 204


@pytest.mark.parametrize(("points", "orders"), [(1, ""), (5, "abandon: Bridge")])
def test_the_bot_regroups_only_for_a_prize_worth_more_than_the_sacrifice(points, orders):
    bonus = {"bonus": ["Crypt", "Gate"]}
    game = game_of(
        locations=[
            {"name": "Abbey", "points": points},
            {"name": "Bridge", "points": 2},
            "Crypt",
            "Gate",
        ],
        players=[RED | bonus | {"holds": "Abbey"}, BLUE | bonus | {"holds": "Bridge"}],
    )
    dice = cases.ScriptedDice({})
    for mail in {"Red": "play: Blue", "Blue": "play: Red\nwhere: Abbey"}, {"Red": "concede: 1.1"}:
        cases.submit(game, {"orders": mail})
        game.resolve(dice)
    assert as_text(game.ruleset.bot(game.view("Blue"), dice)) == orders


def test_a_bot_takes_up_an_invitation():
    game = game_of()
    game.resolve(cases.ScriptedDice({}))
    game.submit("Red", "play: Blue")
    assert "play: Red, anyone" in as_text(
        game.ruleset.bot(game.view("Blue"), cases.ScriptedDice({}))
    )
