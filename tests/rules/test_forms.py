"""The form offers what a realm can do, its examples work, and orders read back as written."""

import pytest
import yaml
from support import cases

from adjudicator.core.orders import Document
from adjudicator.documents.forms import as_yaml, form
from adjudicator.rulesets.banners import Banners
from adjudicator.rulesets.banners.races import ALL

PICKS = dict.fromkeys(["characters", "special", "rare", "magic items", "war machines"], 4)
LAND = {
    name: {"hex": [q, r], "size": 400, "picks": PICKS | {"monsters": 2}}
    for name, (q, r) in {"Wick": (0, 0), "Weald": (1, 0), "Nook": (1, -1), "Edge": (2, 0)}.items()
}
LORD = {"name": "Lord", "kind": "lord", "each": 100}
SPEARS = {"name": "Spears", "kind": "core", "models": 60, "each": 10}
RANGERS = {"name": "Rangers", "kind": "core", "models": 10, "each": 10, "tags": ["scout"]}
MINERS = {"name": "Miners", "kind": "special", "models": 70, "each": 5}
SHADE = {"name": "Shade", "kind": "hero", "each": 100, "tags": ["assassin"]}
RICH = {
    "gold": 3000,
    "territories": ["Nook"],
    "banners": [
        {"name": "Host", "at": "Wick", "units": [LORD, SHADE, SPEARS, RANGERS, MINERS]},
        {"name": "Rear", "at": "Wick", "units": [LORD, SPEARS]},
    ],
}
POOR = {"gold": 0, "banners": [{"name": "Host", "at": "Wick", "units": [LORD, SPEARS]}]}


def game_of(race, realm, **campaign):
    players = [
        {"name": "Red", "race": race, "capital": "Wick"} | realm,
        {"name": "Blue", "race": "Empire", "capital": "Edge", "territories": ["Weald"]},
    ]
    campaign = {"players": players, "rules": {"victory share": 100}} | campaign
    files = {"map": {"territories": LAND}, "campaign": campaign}
    return cases.set_up(cases.Case("", "banners", files, []))[0]


def at_table(*mail):
    game = game_of("Dwarfs", RICH, rules={"battles": "table"}, gm="gm@example.org")
    game.submit("Red", "move: Host to Weald")
    game.resolve(cases.ScriptedDice({}))
    for name, text in mail:
        assert not game.submit(name, text)
    return game


def before_the_gm():
    game = at_table(("Red", "result: 1.1 draw"), ("Blue", "dispute"))
    game.resolve(cases.ScriptedDice({}))
    return game


def form_of(game, name):
    return form({"turn": 1}, game.documents.get(name, Document()), Banners.orders, game.view(name))


def keys(game, name):
    return set(yaml.safe_load(form_of(game, name))) - {"turn"}


def test_a_poor_realm_with_one_small_banner_is_offered_little():
    assert keys(game_of("Empire", POOR), "Red") == {"move", "rename", "alliance", "losses"}


@pytest.mark.parametrize(
    ("race", "own"),
    [
        ("Empire", set()),
        ("Lizardmen", {"conditional"}),
        ("Dark Elves", {"assassinate"}),
        ("Beastmen", {"restrain"}),
        ("Vampire Counts", {"raise"}),
    ],
)
def test_a_rich_realm_is_offered_everything_but_other_races_orders(race, own):
    usual = "move scout recruit equip castle merge form transfer rename alliance losses"
    assert keys(game_of(race, RICH), "Red") == {*usual.split(), *own}


def test_no_castle_is_offered_where_none_can_be_built():
    assert "castle" not in keys(game_of("Empire", RICH | {"territories": []}), "Red")


def test_the_table_offers_answers_only_once_there_is_something_to_answer():
    assert keys(at_table(), "Blue") == {"results", "paper", "concede"}
    assert keys(at_table(("Red", "result: 1.1 draw")), "Blue") == {"results", "confirm", "dispute"}
    assert keys(before_the_gm(), "GM") == {"ruling"}
    assert keys(before_the_gm(), "Red") == set()


def test_the_result_form_lists_the_players_own_units():
    (entry,) = yaml.safe_load(form_of(at_table(), "Blue"))["results"]
    assert entry["removed"] == {"Defensive force": 0}


@pytest.mark.parametrize("realm", [RICH, RICH | {"gold": 30}, {}], ids=["rich", "thrifty", "bare"])
@pytest.mark.parametrize("race", [race.name for race in ALL])
def test_every_example_on_the_form_is_accepted(race, realm):
    game = game_of(race, realm)
    view = game.view("Red")
    examples = [
        f"{kind.key}: {hint.removeprefix('Like: ')}"
        for kind in Banners.orders
        if kind.barred(view) is None
        for hint in kind.hints(view)
        if hint.startswith("Like: ")
    ]
    assert examples
    for example in examples:
        game.documents = {}
        assert game.submit("Red", example) == [], example


SEASON_ORDERS = [
    ("Dwarfs", "move: Host to Weald"),
    ("Lizardmen", "conditional: if Blue moves to Nook then Host to Nook"),
    ("Dark Elves", "assassinate: wizard lord in Weald"),
    ("Beastmen", "restrain: Weald and Edge"),
    ("Dwarfs", "scout: 5 Rangers from Host to Weald for troops"),
    ("Dwarfs", "recruit: Thane named Slayer in Black for Rear"),
    ("Bretonnia", "recruit: 600 men at arms at Nook"),
    ("Dwarfs", "equip: Lord of Rear with the Ancestor Axe"),
    ("Khemri", "equip: Scroll of Waking for Rear"),
    ("Dwarfs", "castle: in Nook"),
    ("Dwarfs", "merge: Rear into Host"),
    ("Dwarfs", "form: Road to Ruin from Host with Lord, Spears, 60 Miners"),
    ("Dwarfs", "transfer: 10 Spears and Shade from Host to Rear"),
    ("Dwarfs", 'rename: Lord of Rear as "Grim O\'Hara"'),
    ("Dwarfs", "alliance: with Blue"),
    ("Orcs", "losses: goblin"),
    ("Vampires", "raise: skeletons"),
]
TABLE_ORDERS = [
    "result: 1.1 Red massacre, removed 3 Defensive force, they lost Lord",
    "result: 1.1 draw, removed none",
    "paper: 1.1",
    "concede: 1.1",
]
REPLIES = ["confirm", "dispute"]
RULINGS = ["ruling: 1.1 uphold Red", "ruling: 1.1 Blue minor", "ruling: 1.1 paper"]


def assert_reads_back(game, name, text):
    """From `written()` alone, and from the whole form sent back as it came."""
    assert game.submit(name, text) == []
    (order,) = game.documents[name].orders
    for again in form_of(game, name), as_yaml({order.key: order.written()}):
        del game.documents[name]
        assert game.submit(name, again) == []
        assert [o for o in game.documents[name].orders if not str(o).endswith(" holds")] == [order]


@pytest.mark.parametrize(("race", "text"), SEASON_ORDERS)
def test_a_seasons_order_reads_back(race, text):
    assert_reads_back(game_of(race, RICH), "Red", text)


@pytest.mark.parametrize("text", TABLE_ORDERS)
def test_a_word_on_a_battle_reads_back(text):
    assert_reads_back(at_table(), "Blue", text)


@pytest.mark.parametrize("text", REPLIES)
def test_a_reply_reads_back(text):
    assert_reads_back(at_table(("Red", "result: 1.1 draw")), "Blue", text)


@pytest.mark.parametrize("text", RULINGS)
def test_a_ruling_reads_back(text):
    assert_reads_back(before_the_gm(), "GM", text)


def test_every_kind_of_order_is_read_back_above():
    texts = [text for _, text in SEASON_ORDERS] + TABLE_ORDERS + REPLIES + RULINGS
    words = {text.partition(":")[0] for text in texts}
    assert [kind.key for kind in Banners.orders if not words & {kind.key, *kind.aliases}] == []
