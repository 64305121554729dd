"""The Banners bot's judgement, in positions where there is one sensible thing to do."""

import pytest
from support import cases

from adjudicator.campaign.simulation.simulate import play
from adjudicator.core.dice import Dice
from adjudicator.documents.forms import as_text

LORD = {"name": "Lord", "kind": "lord", "each": 100}
HERO = {"name": "Hero", "kind": "hero", "each": 100}
ROW = ("West", "Home", "Field", "Moor", "Keep")


def spears(points):
    return {"name": "Spears", "kind": "core", "models": points // 10, "each": 10}


def host(name, at, *units, **more):
    return {"name": name, "at": at, "units": list(units), **more}


def position(red=(), blue=(), sizes=(), borders=(), season="spring", year=1, **rules):
    """Five territories in a row. Red holds West and Home, and Blue holds Keep."""
    land = {p: {"hex": [q, 0], "size": dict(sizes).get(p, 400)} for q, p in enumerate(ROW)}
    for territory in land.values():
        territory["picks"] = {"characters": 2, "magic items": 1}
    players = [
        {"name": "Red", "race": "Empire", "capital": "West", "territories": ["Home"], "gold": 0}
        | {"banners": [host("Host", "Home", LORD, spears(1400))]}
        | dict(red),
        {"name": "Blue", "race": "Empire", "capital": "Keep", "banners": []} | dict(blue),
    ]
    campaign = {"players": players, "rules": rules, "start": {"season": season, "year": year}}
    files = {"campaign": campaign, "map": {"territories": land, "borders": list(borders)}}
    return cases.set_up(cases.Case("bot", "banners", files, []))


def answers(tries=5, **setting):
    """Red's orders in words, under each of several dice."""
    game, _ = position(**setting)
    for seed in range(tries):
        game.documents = {}
        assert not game.submit(
            "Red", as_text(game.ruleset.bot(game.view("Red"), Dice(bytes([seed]))))
        )
        yield [str(order) for order in game.documents["Red"].orders]


def always(words, **setting):
    return all(any(words in order for order in orders) for orders in answers(**setting))


def sometimes(words, **setting):
    return any(words in order for orders in answers(25, **setting) for order in orders)


def test_it_takes_neutral_land_that_it_can_beat():
    assert always("Host moves to Field")


def test_it_leaves_natives_who_outnumber_it():
    assert always("Host holds", sizes={"Field": 1200}, fog=False)


def test_it_marches_to_the_front():
    assert always("Host moves to Home", red={"banners": [host("Host", "West", LORD, spears(1400))]})


def test_it_does_not_pay_more_for_a_winter_march_than_the_land_is_worth():
    assert always("Host holds", season="winter", sizes={"Field": 200}, fog=False)


def test_it_attacks_in_the_last_winter_whatever_the_losses():
    assert always("Host moves to Field", season="winter", year=5, sizes={"Field": 200}, fog=False)


def test_two_banners_attack_together_what_neither_could_alone():
    pair = [host(name, "Home", LORD, spears(900)) for name in ("First", "Second")]
    for orders in answers(red={"banners": pair}, sizes={"Field": 900}, fog=False):
        assert orders == ["First moves to Field", "Second moves to Field"]


def test_it_comes_to_the_defence_of_a_threatened_territory():
    red = {"banners": [host("Host", "West", LORD, spears(1400))]}
    blue = {"territories": ["Field"], "banners": [host("Foe", "Field", LORD, spears(1500))]}
    assert always("Host moves to Home", red=red, blue=blue, fog=False)


def test_it_recruits_a_leader_for_a_banner_that_has_none():
    game, _ = position(red={"gold": 300, "banners": [host("Host", "Home", spears(1400))]})
    game.submit("Red", game.ruleset.bot(game.view("Red"), Dice(b"")))
    game.resolve(Dice(b""))
    assert game.view("Red").host("Host").characters


def test_it_raises_a_second_banner_when_it_can_afford_one():
    game, _ = position(red={"gold": 1400, "banners": [host("Host", "Home", LORD, spears(3000))]})
    game.submit("Red", game.ruleset.bot(game.view("Red"), Dice(b"")))
    game.resolve(Dice(b""))
    assert len(game.view("Red").banners) == 2


@pytest.mark.parametrize(
    ("order", "banners"),
    [
        ("Rump merges into Host", [[LORD, spears(1400)], [HERO, spears(200)]]),
        ("Host hands Hero to Rump", [[LORD, HERO, spears(1400)], [spears(1200)]]),
        ("Host 2 is formed from Host, with Hero and 150 Spears", [[LORD, HERO, spears(3000)]]),
    ],
)
def test_it_regroups(order, banners):
    hosts = [host(n, "Home", *units) for n, units in zip(("Host", "Rump"), banners, strict=False)]
    assert always(order, red={"banners": hosts})


MOUNTAIN = [{"between": ["Home", "Field"], "kind": "mountain"}]
NEIGHBOUR = {"territories": ["Field"]}


@pytest.mark.parametrize(("race", "order"), [("Skaven", "moves to Field"), ("Empire", "holds")])
def test_only_a_race_that_tunnels_goes_under_a_mountain(race, order):
    assert always(f"Host {order}", red={"race": race}, borders=MOUNTAIN)


def test_an_assassin_goes_after_the_wizard_that_it_can_see():
    shade = HERO | {"name": "Shade", "tags": ["assassin"]}
    red = {"race": "Dark Elves", "banners": [host("Host", "Home", LORD, shade, spears(500))]}
    mage = {"name": "Mage", "kind": "wizard lord", "each": 200}
    blue = NEIGHBOUR | {"banners": [host("Foe", "Field", LORD, mage)]}
    assert always("Shade hunts a wizard lord in Field", red=red, blue=blue, fog=False)


def test_lizardmen_look_before_they_attack():
    assert always("If ", red={"race": "Lizardmen"}, blue=NEIGHBOUR)


def test_beastmen_spare_their_ally():
    red, blue = {"race": "Beastmen", "ally": "Blue"}, NEIGHBOUR | {"ally": "Red"}
    assert always("Hold the herds back from Field", red=red, blue=blue, sizes={"Field": 2000})


def test_orcs_pay_in_goblins():
    goblins = spears(500) | {"name": "Gits", "tags": ["goblin"]}
    red = {"race": "Orcs and Goblins", "banners": [host("Host", "Home", LORD, goblins)]}
    assert always("on the march in goblins", red=red)


def test_bretonnia_sends_peasants_after_a_banner_that_invades():
    for orders in answers(red={"race": "Bretonnia", "gold": 200}):
        assert "Host moves to Field" in orders
        assert any(order.startswith("Recruit") and order.endswith("for Host") for order in orders)


@pytest.mark.parametrize("order", ["Betray Blue", "Renounce the alliance"])
def test_an_alliance_does_not_outlast_the_last_year(order):
    assert sometimes(order, red={"ally": "Blue"}, blue=NEIGHBOUR | {"ally": "Red"}, year=5)


@pytest.mark.parametrize("order", ["Build a castle in Home", "Buy "])
def test_a_rich_realm_buys_more_than_troops(order):
    assert sometimes(order, red={"gold": 3000}, blue=NEIGHBOUR)


@pytest.mark.parametrize(
    ("report", "answer"),
    [("", "left to the dice"), ("results: 1.1 draw", "You confirm that battle 1.1 was a draw")],
)
def test_at_the_table_it_confirms_a_report_or_asks_for_paper(report, answer):
    game, _ = position(blue=NEIGHBOUR, battles="table")
    game.submit("Red", "move: Host to Field")
    game.resolve(Dice(b""))
    game.submit("Blue", report)
    assert not game.submit("Red", as_text(game.ruleset.bot(game.view("Red"), Dice(b""))))
    (order,) = game.documents["Red"].orders
    assert answer in str(order)


def test_it_beats_a_player_who_only_holds():
    blue = {"territories": ["Moor"], "banners": [host("Foe", "Keep", LORD, spears(1400))]}
    _, config = position(blue=blue, **{"victory share": 60})
    assert play(config.ruleset, config.setup, b"", idle=["Blue"]).winners == ("Red",)
