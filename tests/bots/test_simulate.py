"""`adjudicator simulate`, and the sums behind it."""

import json
import shutil
from collections import Counter
from dataclasses import replace

import pytest
from click.testing import CliRunner
from PIL import Image
from support.sample import ROOT

from adjudicator.campaign.folder import Folder
from adjudicator.campaign.settings.config import load_config
from adjudicator.campaign.simulation import simulate
from adjudicator.campaign.simulation.simulate import Game
from adjudicator.campaign.simulation.statistics import TableOdds, figures, wilson
from adjudicator.campaign.simulation.summary import in_words
from adjudicator.cli import main
from adjudicator.core.dice import Dice
from adjudicator.core.problems import JudgeError
from adjudicator.core.standings import Standing
from adjudicator.core.table_games import GameSize

SAMPLE = ROOT / "state"


@pytest.fixture
def folder(tmp_path):
    """The sample campaign, cut to one year."""
    state = tmp_path / "campaign" / "state"
    state.mkdir(parents=True)
    shutil.copy(SAMPLE / "map.yaml", state)
    text = (SAMPLE / "campaign.yaml").read_text("utf-8")
    (state / "campaign.yaml").write_text(text.replace("rules:\n", "rules:\n  years: 1\n"), "utf-8")
    return state.parent


@pytest.fixture
def config(folder):
    return load_config(Folder(folder))


def run(folder, *words):
    return CliRunner().invoke(main, ["-C", str(folder), "simulate", *words])


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_it_reports_and_draws_and_leaves_the_campaign_untouched(folder, tmp_path):
    before, chart = contents(folder), tmp_path / "balance.png"
    result = run(folder, "--games", "1", "--json", "--chart", str(chart))
    report = json.loads(result.stdout)
    assert (result.exit_code, result.stderr, contents(folder)) == (0, "", before)
    assert {r["name"] for r in report["by_army"]} == {"Lizardmen", "Dark Elves", "Empire", "Dwarfs"}
    seats = {"Sunspire", "Frostholm", "Kingsbridge", "Ironhold"}
    assert {rate["name"] for rate in report["by_seat"]} == seats
    assert sum(rate["wins"] for rate in report["by_seat"]) == pytest.approx(1, abs=0.001)
    assert (report["lengths"], report["endings"]) == ({"4": 1}, {"time": 1})
    assert report["battles_a_turn"] > report["table_battles_each"] == report["refused_orders"] == 0
    with Image.open(chart) as picture:
        assert picture.format == "PNG"


def test_under_the_recommended_settings_no_game_passes_a_limit(tmp_path):
    new = ["init", str(tmp_path), "--players=4", "--seed=1", "--recommended", "--set=years=3"]
    assert CliRunner().invoke(main, new).exit_code == 0
    report = json.loads(run(tmp_path, "--games", "1", "--json").stdout)
    odds, turns = report["table_odds"], report["turns_by_table_games"]
    assert 100 <= odds["median"] <= odds["worst"] <= 150
    assert odds["most_points"] <= 2000
    assert turns["1"] > turns["3 or more"] == report["refused_orders"] == 0


def test_the_seed_alone_decides_the_games_however_many_cores_play_them(config, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    spawned = list(simulate.simulate(config, 2, "a", deal=True))
    monkeypatch.setattr("os.cpu_count", lambda: 1)
    assert list(simulate.simulate(config, 2, "a", deal=True)) == spawned
    assert spawned[0] != spawned[1]
    assert next(simulate.simulate(config, 1, "b", deal=True)) not in spawned


def test_dealing_moves_armies_and_leaves_seats(config):
    ruleset, met = config.ruleset, set()
    for seed in range(12):
        setup = simulate.shuffle_armies(config.setup, ruleset.army_keys, Dice(bytes([seed])))
        realms = ruleset.show(ruleset.start(setup, Dice(b""))[0])["realms"]
        assert len({realm["race"] for realm in realms.values()}) == 4
        assert (realms["Xalt"]["capital"], realms["Xalt"]["gold"]) == ("Sunspire", 300)
        met.add(realms["Xalt"]["race"])
    assert len(met) == 4


def test_a_game_that_stalls_is_an_error(config, monkeypatch):
    monkeypatch.setattr(config.ruleset, "resolve", lambda state, documents, dice: (state, ()))
    with pytest.raises(JudgeError, match="had not ended by turn 1"):
        simulate.play(config.ruleset, config.setup, b"", idle=config.players)


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["--games", "0"], "--games"),
        (["--chart", "balance.pdf"], "is a PNG"),
        (["--chart", "nowhere/balance.png"], "no folder nowhere"),
    ],
)
def test_wrong_usage_is_refused_before_any_game(folder, words, complaint):
    result = run(folder, *words)
    assert (result.exit_code, complaint in result.stderr) == (2, True)


def test_a_fault_in_the_files_is_named(folder):
    file = folder / "state" / "campaign.yaml"
    file.write_text(file.read_text("utf-8").replace("Lizardmen", "Lizrdmen"), "utf-8")
    result = run(folder)
    assert (result.exit_code, "Lizrdmen" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("wins", "played", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0, 0.2775), (10, 10, 0.7225, 1)],
)
def test_wilson_intervals(wins, played, low, high):
    assert wilson(wins, played) == pytest.approx((low, high), abs=0.0001)


def test_shared_wins_and_shared_leads_are_split():
    ann, bob = Standing("Ann", "Elves", 1, "", home="Hill"), Standing("Bob", "Orcs", 1, "")
    swapped = [replace(ann, army="Orcs"), replace(bob, army="Elves")]
    long, short = Counter({0: 5, 1: 2, 4: 1}), Counter({0: 4})
    sizes = [GameSize(1000, 100), GameSize(2500, 150), GameSize(1500, 151), GameSize(1200, 300)]
    result = figures(
        [
            Game([ann, bob], ("Ann",), "time", [("Ann", "Bob")] * 4, long, sizes, 5, 4, 3),
            Game(swapped, ("Ann", "Bob"), "time", [("Bob",), ("Ann",)], short, [], 4, 2, 1),
        ]
    )
    assert [(r.name, r.wins, r.rate) for r in result.by_army] == [
        ("Elves", 1.5, 0.75),
        ("Orcs", 0.5, 0.25),
    ]
    assert [(r.name, r.wins, r.fair) for r in result.by_seat] == [
        ("Hill", 1.5, 0.5),
        ("Bob", 0.5, 0.5),
    ]
    assert (result.early_turn, result.early_leader.wins) == (1, 1)
    assert (result.battles_a_turn, result.player_battles_each) == (1.5, 0.5)
    assert (result.table_battles_each, result.lengths) == (0.5, {2: 1, 4: 1})
    assert result.turns_by_table_games == {"0": 0.75, "1": 0.1667, "2": 0, "3 or more": 0.0833}
    assert result.table_odds == TableOdds(4, 150, 300, 0.5, 1200, 2500)
    assert ["Elves", "2", "1.5", "75%", "20%-97%", "50%"] in [
        line.split() for line in in_words(result)
    ]


def test_players_with_no_army_get_no_table_of_armies():
    seats = [Standing("Ann", "", 1, ""), Standing("Bob", "", 1, "")]
    result = figures([Game(seats, ("Ann",), "time", [("Ann",)], Counter({1: 2}), [], 1, 1, 1)])
    assert [line.split()[0] for line in in_words(result) if "Played" in line] == ["Seat", "Played"]
