"""Rulings, leavers, newcomers and edits in a campaign of warbands."""

from copy import deepcopy

import pytest
from support import cases

from adjudicator.core.problems import BadFiles, Refusal
from adjudicator.core.tree import Text

DICE = cases.ScriptedDice({})
CAMPAIGN = {
    "locations": ["Abbey", "Bridge", "Crypt", "Gate"],
    "players": [
        {"name": name, "holds": [place], "bonus": ["Abbey", "Gate"]}
        for name, place in (("Red", "Abbey"), ("Blue", "Bridge"), ("Green", "Crypt"))
    ],
}


def set_up(campaign=CAMPAIGN):
    return cases.set_up(cases.Case("", "warbands", {"campaign": campaign}, []))


@pytest.fixture
def game():
    return set_up()[0]


@pytest.fixture
def at_table(game):
    game.submit("Red", "play: Blue")
    game.submit("Blue", "play: Red\nwhere: Abbey")
    game.resolve(DICE)
    return game


def act(game, action, *arguments):
    game.state, events = getattr(game.ruleset.gm_actions(), action)(game.state, *arguments)
    return [event.what for event in events if event.kind == "ruled"]


def rule(game, words):
    return act(game, "rule", Text(1, words), DICE)


def revise(game, edit):
    campaign = deepcopy(CAMPAIGN)
    edit(campaign)
    return act(game, "revise", set_up()[1].setup, set_up(campaign)[1].setup, DICE)


def test_a_location_is_given_and_taken_away(game):
    assert rule(game, "Give the gate to red") == ["Gate is now held by Red"]
    rule(game, "give Bridge to nobody")
    assert game.state.holders == {"Abbey": "Red", "Gate": "Red", "Crypt": "Green"}


def test_a_corrected_rating_leaves_a_waiting_game_alone(at_table):
    rule(at_table, "rate Blue at 400")
    assert at_table.state.warbands["Blue"].rating == 400
    assert at_table.state.games[0].ratings == {"Blue": 100, "Red": 100}


def test_the_gm_settles_a_waiting_game(at_table):
    assert rule(at_table, "battle 1.1 Blue") == ["Battle 1.1 is a win for Blue"]
    assert not at_table.awaited
    at_table.resolve(DICE)
    assert (at_table.step.name, at_table.state.games[0].winner) == ("regrouping", "Blue")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("give Abbey to Green", "at stake in battle 1.1"),
        ("give Crypt to Green", "already held by Green"),
        ("give Cript to Red", 'Did you mean "Crypt"'),
        ("rate Red at 0", "not a whole number from 1"),
        ("battle 1.2 Red", "not a battle that is waiting"),
        ("", "That is not a ruling"),
    ],
)
def test_a_ruling_is_refused_with_its_reason(at_table, words, reason):
    with pytest.raises(Refusal, match=reason):
        rule(at_table, words)


def test_an_order_that_a_ruling_makes_illegal_is_not_obeyed(at_table):
    rule(at_table, "battle 1.1 Blue")
    at_table.resolve(DICE)
    assert not at_table.submit("Blue", "abandon: Bridge")
    rule(at_table, "give Bridge to Green")
    (refused,) = (event for event in at_table.resolve(DICE) if event.kind == "order_refused")
    assert "You do not hold Bridge" in refused.reason
    assert at_table.state.holders["Bridge"] == "Green"


def test_a_leaver_frees_their_locations_but_not_in_mid_game(at_table):
    with pytest.raises(Refusal, match="Red has a game this week"):
        act(at_table, "withdraw", "Red", DICE)
    act(at_table, "withdraw", "Green", DICE)
    at_table.resolve(DICE)
    assert at_table.step.participants == ("Blue", "Red")
    assert "Crypt" in at_table.state.uncontrolled


def test_an_early_finish_counts_what_is_held(at_table):
    act(at_table, "finish")
    assert (at_table.step, at_table.state.winners) == (None, ("Red",))


def test_a_newcomer_enters_and_plays_in_one_week(game):
    assert revise(game, lambda c: c["players"].append({"name": "Amber"})) == [
        "Amber joins, and will enter a warband"
    ]
    assert not game.submit("Amber", "rating: 85\nstart: Gate\nbonus: Gate, Crypt\nplay: Red")
    assert not game.submit("Red", "play: Amber\nwhere: Gate")
    game.resolve(cases.ScriptedDice({"roll-off/Red": 6}))
    (made,) = game.state.games
    assert (made.location, made.holder, made.ratings) == (
        "Gate",
        "Amber",
        {"Amber": 85, "Red": 100},
    )


def test_edits_to_locations_rules_and_names_are_followed(game):
    def edit(campaign):
        campaign["locations"][0] = {"name": "Abbey", "points": 5}
        campaign["locations"].append({"name": "Mint", "benefit": "Gold."})
        campaign["players"][0]["warband"] = "The Reds"
        campaign["rules"] = {"weeks": 12}

    assert revise(game, edit) == [
        'The rule "weeks" is now 12, and was 8',
        "Abbey has changed (points: 5)",
        "Mint is a new location (points: 1; benefit: Gold)",
        "The warband of Red is now called The Reds",
    ]
    assert game.state.points("Red") == 10


@pytest.mark.parametrize(
    ("edit", "fix"),
    [
        (lambda c: c["players"][0].update(rating=150), 'rule "rate Red at 120"'),
        (lambda c: c["players"][0].update(holds=["Gate"]), 'rule "give LOCATION to Red"'),
        (lambda c: c["players"][0].update(bonus=["Crypt", "Gate"]), "Put it back as it was"),
        (lambda c: c["players"].pop(), 'seat leave "Green"'),
        (lambda c: (c["players"].pop(), c["locations"].remove("Crypt")), "needs Crypt"),
    ],
)
def test_an_edit_that_rewrites_history_is_refused(game, edit, fix):
    with pytest.raises(BadFiles, match=fix):
        revise(game, edit)
