"""Set-up files, and what the GM may do to a campaign under way."""

import pytest
from support import cases

from adjudicator.core.dice import Dice
from adjudicator.core.problems import BadFiles, Refusal
from adjudicator.core.tree import Text

BLUE = {
    "name": "Blue",
    "faction": "Orks",
    "capital": "A0",
    "tiles": ["B0"],
    "tokens": 3,
    "armies": [{"name": "Host", "points": 750, "at": "B0", "heroes": {"Vale": 200}}],
}
RED = {"name": "Red", "faction": "Eldar", "capital": "C0", "tiles": ["D0"], "tokens": 0}
TILES = {f"{'ABCDE'[q]}{r}": {"hex": [q, r]} for q in range(5) for r in range(3)}


def campaign(players=(BLUE, RED), tiles=TILES, **rules):
    files = {"campaign": {"players": list(players), "rules": rules}, "map": {"tiles": tiles}}
    return cases.set_up(cases.Case("desk", "sectors", files, []))


def ruled(game, *rulings):
    for words in rulings:
        game.state, _ = game.ruleset.gm_actions().rule(game.state, Text(1, words), Dice(b""))
    return game.ruleset.show(game.state)


def revised(old, new):
    (game, before), (_, after) = old, new
    state, _ = game.ruleset.gm_actions().revise(
        game.state, before.setup, after.setup, cases.ScriptedDice({})
    )
    return game.ruleset.show(state)


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"faction": "Necrns"}, 'Did you mean "Necrons"'),
        ({"capital": "Z9"}, '"Z9" is not a tile'),
        ({"tiles": ["B0", "C0"]}, "Blue has C0 already"),
        ({"capital": ""}, '"tiles" needs a "capital"'),
        ({"buildings": {"E2": "chapel"}}, 'E2 is not among their "tiles"'),
        ({"armies": [{"name": "Host", "points": 1001}]}, "Write 1,000 or less"),
        ({"armies": [{"name": "Host", "points": 500, "at": "C0"}]}, "C0 belongs to Red"),
        ({"armies": [{"name": "Host", "points": 500, "heroes": {"Vale": 600}}]}, "come to more"),
        ({"armies": [{"name": "Host", "points": 500}] * 2}, "There is an army or a hero called"),
        ({"armies": [{"name": n, "points": 500} for n in "abcdef"]}, "Orks may have 5 armies"),
    ],
)
def test_a_bad_position_is_named_with_its_line(change, complaint):
    with pytest.raises(BadFiles) as raised:
        campaign([BLUE | change, RED])
    assert [p for p in raised.value.problems if complaint in p.message and p.line]


@pytest.mark.parametrize(
    ("tiles", "complaint"),
    [
        (TILES | {"Twin": {"hex": [0, 0]}}, "A0 is on hex [0, 0] too"),
        (TILES | {"Isle": {"hex": [9, 9]}}, "Isle cannot be reached"),
        (dict(list(TILES.items())[:7]), "needs 8 free tiles, and the map has 7"),
    ],
)
def test_a_bad_map_is_named(tiles, complaint):
    with pytest.raises(BadFiles) as raised:
        campaign([{"name": name, "faction": "Tau"} for name in ("Blue", "Red")], tiles)
    assert [(complaint in p.message, p.file) for p in raised.value.problems] == [
        (True, "state/map.yaml")
    ]


def test_rulings_change_tokens_armies_and_buildings():
    game, _ = campaign()
    shown = ruled(
        game,
        *("give Blue 5 tokens", "take 1 token from Blue", "set Host to 600 points"),
        *(
            "move Host of Blue to B1",
            "add force field to B0",
            "add shrine to B0",
            "remove shrine from B0",
        ),
    )
    host = shown["players"]["Blue"]["armies"]["Host"]
    assert (shown["players"]["Blue"]["tokens"], host["points"], host["at"]) == (7, 600, "B1")
    assert shown["tiles"]["B0"]["buildings"] == ("force field",)


def test_a_capital_given_away_moves_and_takes_its_armies_with_it():
    red = ruled(campaign()[0], "give C0 to Blue")["players"]["Red"]
    assert {red["capital"], *(army["at"] for army in red["armies"].values())} == {"D0"}


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("take 4 tokens from Blue", "only 3 tokens"),
        ("set Host to 150 points", "alone are worth 200"),
        ("move Host to C0", "belongs to Red"),
        ("remove chapel from A0", "has no chapel"),
        ("battle 1.1 draw", "No battle is waiting"),
        ("smite Red", "not a ruling"),
    ],
)
def test_a_bad_ruling_is_refused(words, reason):
    with pytest.raises(Refusal, match=reason):
        ruled(campaign()[0], words)


def test_while_a_battle_waits_the_gm_may_settle_it_but_not_move_its_armies():
    game, _ = campaign(battles="table")
    game.submit("Blue", "challenge: Host at C0")
    game.resolve(cases.ScriptedDice({"challenge/*": 6}))
    with pytest.raises(Refusal, match="while battles wait"):
        ruled(game, "move Host to A0")
    ruled(game, "battle 1.1 Blue")
    assert not game.awaited
    game.resolve(cases.ScriptedDice({}))
    assert game.ruleset.show(game.state)["tiles"]["C0"]["owner"] == "Blue"


def test_a_leaver_frees_their_tiles_and_the_gm_may_end_it():
    game, _ = campaign()
    state, _ = game.ruleset.gm_actions().withdraw(game.state, "Red", Dice(b""))
    assert (state.owner("C0"), game.ruleset.step(state).participants) == (None, ("Blue",))
    assert game.ruleset.gm_actions().finish(state)[0].winners == ("Blue",)


def test_a_latecomer_gets_four_tiles_1500_points_and_the_seasons_tokens():
    shown = revised(campaign(), campaign([BLUE, RED, {"name": "Green", "faction": "Tau"}]))
    green = shown["players"]["Green"]
    assert (len(green["tiles"]), green["tokens"], shown["priority"][-1]) == (4, 13, "Green")
    assert [army["points"] for army in green["armies"].values()] == [750, 750]


def test_an_edit_may_add_tiles_but_not_rewrite_history():
    assert "New" in revised(campaign(), campaign(tiles=TILES | {"New": {"hex": [5, 0]}}))["tiles"]
    with pytest.raises(BadFiles, match='"faction" says how Blue began'):
        revised(campaign(), campaign([BLUE | {"faction": "Tau"}, RED]))
    with pytest.raises(BadFiles, match="needs E2"):
        revised(campaign(), campaign(tiles=dict(list(TILES.items())[:-1])))
