"""The D66 table, the opening rolls, and faults in a ladder's campaign.yaml."""

import pytest
from support.cases import ScriptedDice

from adjudicator.campaign.settings.config import parse_config
from adjudicator.core.problems import BadFiles
from adjudicator.core.setup import Official
from adjudicator.rulesets.ladder.territories import roll_territory

CELLS = {
    "Wizard's Tower": "11 12",
    "Sacred Grove": "13 14",
    "Shrine": "15",
    "Temple": "16",
    "Village": "21 22 23 24 25 26 31 32",
    "Town": "33 34",
    "Road": "35 36 41 42 43",
    "River": "44 45 46",
    "Bridge": "51 52",
    "Silver Mine": "53",
    "Gold Mine": "54",
    "Mountain Pass": "55",
    "Mountain": "56",
    "Forest": "61 62 63 64 65",
    "Ruins": "66",
}
FILE = """\
name: Club
ruleset: ladder
players:
  - {name: Andy, race: Wood Elves, email: andy@example.org}
  - {name: Bob, race: Squats, email: bob@example.org}
"""


def start(text, **dice):
    config = parse_config(lambda _: text)
    return config, config.ruleset.start(config.setup, ScriptedDice(dice))[0]


def test_the_table_has_its_36_cells():
    rolled = {
        f"{row}{column}": roll_territory("card", ScriptedDice({"card": [row, column]}))[0]
        for row in range(1, 7)
        for column in range(1, 7)
    }
    assert rolled == {cell: kind for kind, cells in CELLS.items() for cell in cells.split()}


def test_wood_elves_who_roll_a_forest_still_have_their_choice():
    config, state = start(FILE, **{"start/Andy/1": [1, 5], "start/Andy/2": [6, 2]})
    assert state.generals["Andy"].lands == ("Forest", "Shrine")
    assert config.ruleset.step(state).participants == ("Andy", "Bob")


def test_only_a_panel_member_with_no_seat_is_given_one():
    panel = "panel: [ANDY@example.org, gm, pat@example.org, {name: Quin, email: q@example.org}]"
    config, _ = start(f"{FILE}gm: gm@example.org\n{panel}")
    assert config.setup.panel == (
        Official("Andy", plays="Andy"),
        Official("GM"),
        Official("Quin (panel)"),
        Official("pat (panel)"),
    )
    assert config.seats["pat (panel)"].addresses == ("pat@example.org",)
    assert config.players == ["Andy", "Bob"]
    assert config.setup.officials == (Official("GM"),)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("  - {name: Cy, race: Wod Elves, email: c@example.org}", 'Did you mean "Wood Elves"?'),
        ("  - {name: Cy, race: Orcs, email: c@example.org, territories: Rood}", 'mean "Road"?'),
        ("panel: [Andi]", 'Did you mean "Andy"?'),
        ("panel: [pat@@example]", "pat@@example"),
        ("panel: [pat@example.org, pat@example.com]", 'Two people would be called "pat (panel)"'),
        ("entitlements: {Tempel: {rare: 1}}", 'Did you mean "Temple"?'),
        ("entitlements: {Temple: {magic items: 1}}", "go together"),
        ("entitlements: {Capital: {rare: 2}}", 'Give it "points:" too'),
        ("first month: 13", "The campaign ends with month 12"),
        ("scenarios: [{name: Ambush, roll: 7}]", "Write 6 or less"),
    ],
)
def test_a_fault_is_named_with_its_line(line, reason):
    with pytest.raises(BadFiles) as caught:
        start(FILE + line)
    (problem,) = caught.value.problems
    assert problem.line == 6
    assert reason in problem.message


def test_nobody_may_start_as_the_winner():
    with pytest.raises(BadFiles, match="Andy would start with 3 territories"):
        start(f"{FILE}rules: {{territories to win: 3}}")
