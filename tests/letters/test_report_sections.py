"""What a report says of each move's cost and each order's ending, and where the rules are."""

import pytest
from support import cases, clients, letters, properties
from support.mailroom import Mailroom

from adjudicator.campaign.outgoing import turn_reports
from adjudicator.core.gm_actions import Ruled
from adjudicator.core.problems import BadFiles
from adjudicator.rulesets.banners.phases.battles import BattleFought
from adjudicator.rulesets.banners.season_state import Occasion
from adjudicator.rulesets.common.paper import DRAWN

pytestmark = pytest.mark.xdist_group("letters")

HEXES = {"Home": [0, 0], "Near": [1, 0], "Far": [2, 0], "Isle": [0, 1], "Bank": [-1, 0]}
UNITS = [
    {"name": "Brandt", "kind": "hero", "each": 100},
    {"name": "Pikes", "kind": "core", "models": 90, "each": 10},
]


def two_realms(**keys):
    """Ash has a banner of 1,000 points at Home, with the sea on one side and a river on another."""
    ash = {"name": "Ash", "race": "Empire", "capital": "Home", "territories": ["Near", "Far"]}
    ash["banners"] = [{"name": "Host", "at": "Home", "units": UNITS}]
    birch = {"name": "Birch", "race": "Dwarfs", "capital": "Isle"}
    campaign = {"players": [ash, birch], "rules": {"victory share": 100}, "mail": letters.ACCOUNT}
    board = {
        "territories": {name: {"hex": at, "size": 400} for name, at in HEXES.items()},
        "borders": [
            {"between": ["Home", "Isle"], "kind": "sea"},
            {"between": ["Home", "Bank"], "kind": "water"},
        ],
    }
    files = {"campaign": campaign | {"gm": "gm@example.org"} | keys, "map": board}
    return cases.set_up(cases.Case("moves", "banners", files, []))


@pytest.mark.parametrize(("ours", "theirs", "told"), [(6, 1, "Won"), (1, 6, "Lost")])
def test_an_order_that_meets_natives_tells_how_the_battle_went(tmp_path, ours, theirs, told):
    (case,) = (c for c in cases.all_cases() if "an invader that beats the natives" in c.name)
    game, config = cases.set_up(case)
    step = game.step
    cases.submit(game, case.steps[0])
    events = game.resolve(cases.ScriptedDice({"battle/*/Red": ours, "battle/*": theirs}))
    with letters.staged(config, tmp_path, game.state) as campaign:
        words = letters.report(campaign, step, events, "Red").words
    assert f"Host moves to Weald: {told} battle 1.1" in words


def test_the_report_that_opens_the_last_season_says_so(tmp_path):
    game, config = two_realms(rules={"victory share": 100, "years": 1})
    warned = []
    while step := game.step:
        events = game.resolve(cases.ScriptedDice({}))
        with letters.staged(config, tmp_path, game.state) as campaign:
            words = letters.report(campaign, step, events, "Ash").words
        warned.append("is the last season" in words)
    assert warned == [False, False, True, False]


def welcome(root, **keys):
    game, config = two_realms(**keys)
    with letters.staged(config, root, game.state) as campaign:
        turn_reports.welcome(campaign, ["Ash"])
        (mail,) = letters.posted(campaign)
    return mail


@pytest.mark.parametrize(
    ("season", "land", "forced", "water", "sea"),
    [
        ("spring", "free", "100 gold", "free", "50 to 300 gold"),
        ("autumn", "free", "100 gold", "200 gold", "250 to 500 gold"),
        ("winter", "200 gold", "300 gold", "free", "50 to 300 gold"),
    ],
)
def test_each_move_has_its_time_and_cost(tmp_path, season, land, forced, water, sea):
    """A forced march costs 10% and the sea D6 x 5%. To arrive in winter costs 20% more."""
    game, config = two_realms(start={"season": season})
    with letters.staged(config, tmp_path, game.state) as campaign:
        words = letters.report(campaign, game.step, [Ruled("Play on", seen_by=None)], "Ash").words
    assert f"* 1 season, {land}: Near (yours)." in words
    assert f"* Forced march, 1 season, {forced}: Far (yours) via Near." in words
    assert f"* By water, 2 seasons, {water}: Bank (neutral)." in words
    assert f"* By sea, 2 seasons, {sea}: Isle castle (Birch)." in words


def test_a_move_that_ended_in_a_withdrawal_says_so_once(tmp_path):
    (case,) = (case for case in cases.all_cases() if "if both always withdraw" in case.name)
    game, config = cases.set_up(case)
    cases.submit(game, case.steps[0])
    step, events = game.step, game.resolve(cases.ScriptedDice({}))
    with letters.staged(config, tmp_path, game.state) as campaign:
        words = letters.report(campaign, step, events, "Blue").words
    assert "Host moves to North: Met a rival there, and withdrew to Weald." in words
    assert "Host declined" not in words


def test_past_thirty_battles_a_report_tells_only_of_the_neighbours(tmp_path):
    def draw(number, place, invader):
        sides = ((invader,), ())
        return BattleFought(
            f"1.{number}", place, (place,), Occasion.ASSAULT, sides, DRAWN, seen_by=None
        )

    game, config = two_realms()
    battles = [draw(1, "Isle", "Birch"), *(draw(n, "Bank", "Cedar") for n in range(2, 32))]
    with letters.staged(config, tmp_path, game.state) as campaign:
        few, many = (letters.report(campaign, game.step, battles[:n], "Ash") for n in (30, 31))
    assert (few.words.count("Cedar"), "further afield" in few.words) == (29, False)
    assert (many.words.count("Cedar"), many.words.count(" at Isle")) == (0, 1)
    assert "The gazette also tells of 30 battles further afield." in many.words
    assert len(many.data["events"]) == 31


def test_a_welcome_says_who_you_are_and_what_to_do_first_and_has_the_hash_last(tmp_path):
    mail = welcome(tmp_path)
    marks = ["You rule the Empire", "are due by", "write what you want, and read your receipt"]
    marks += ['the one word "rules"', "HOW IT WORKS"]
    assert sorted(marks, key=mail.words.index) == marks
    assert f"{mail.data['commitment']} YOUR FORM" in mail.words
    assert "second character" in mail.words, "Brandt cannot lead both Host and a new banner."


def test_a_quoted_welcome_has_nothing_that_is_taken_for_the_players_words(tmp_path):
    with Mailroom.opened(tmp_path) as room:
        for client in clients.outlook, clients.bare:
            with room.borrowed():
                room.post(client(room.last(), "rules"))
                assert room.kinds == ["answers/rules"]


@pytest.mark.usefixtures("real_maps")
def test_a_map_of_many_players_comes_after_the_deadline(tmp_path):
    """Over twenty rows of cards are more than two screens."""
    (ladder,) = (adapter for adapter in properties.adapters() if adapter.ruleset == "ladder")
    case = properties.random_case(ladder, 0)
    players = [{"name": f"General {letter}", "race": "Empire"} for letter in "ABCDEFGHIJKLMNOPQRST"]
    case.files["campaign"]["players"] += players
    game, config = cases.set_up(case)
    with letters.staged(config, tmp_path, game.state) as campaign:
        html = letters.report(campaign, game.step, [], "General A").html
    assert html.index("due by") < html.index("<img")


@pytest.mark.parametrize("site", ["example.org/war", "HTTPS://example.org/war/index.html"])
def test_a_welcome_links_to_the_rules_on_the_site(tmp_path, site):
    assert 'href="https://example.org/war/rules.html"' in welcome(tmp_path, site=site).html


def test_a_site_that_is_no_web_address_is_refused():
    with pytest.raises(BadFiles, match="not a web address"):
        two_realms(site="javascript:alert(1)")
