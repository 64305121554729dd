"""Each rule corrected since the first release excuses only the steps in which it could matter."""

import pytest
from support import cases

from adjudicator.core.upgrades import Rerun
from adjudicator.rulesets.common.table.corrections import SLOW_MUSTER
from adjudicator.rulesets.sectors.upgrades import CORRECTIONS

PLAYERS = {"assault": True, "number": "1.1", "sides": [["Blue"], ["Red"]]}


def battle(winner, defenders=("Guard",)):
    armies = [{"forces": [{"army": army} for army in side]} for side in (["Host"], defenders)]
    return {"kind": "battle_fought", **PLAYERS, "outcome": {"winner": winner}, "armies": armies}


def destroyed(player, army):
    return {"kind": "army_destroyed", "battle": "1.1", "player": player, "army": army}


def barred(tile):
    return {"kind": "moved", "why": f"An army of Blue already stands in {tile}."}


@pytest.mark.parametrize(
    ("position", "recorded", "rules"),
    [
        ("each defending Eldar", [battle(0), destroyed("Blue", "Host")], ["An attacker who wins"]),
        ("each defending Eldar", [battle(1), destroyed("Blue", "Host")], []),
        ("each defending Eldar", [battle(0), destroyed("Red", "Guard")], []),
        ("each defending Eldar", [battle(1, ("Guard", "Rear"))], ["Each defending Eldar"]),
        ("each defending Eldar", [{"kind": "battle_called", **PLAYERS}], ["Each defending Eldar"]),
        ("Templars who beat off", [battle(1, ("Guard", "Rear"))], []),
        ("Templars who beat off", [barred("North")], ["An army that fortifi"]),
        ("Templars who beat off", [barred("Nook")], []),
    ],
)
def test_a_correction_applies_only_where_the_old_rule_went_wrong(position, recorded, rules):
    (case,) = (c for c in cases.all_cases() if c.ruleset == "sectors" and position in c.name)
    game, _ = cases.set_up(case)
    cases.submit(game, case.steps[0])
    game.resolve(cases.ScriptedDice({}))
    rerun = Rerun(game.state, {}, "", recorded, [])
    # The Slow Muster may be in any step that is played, and excuses only its roll-offs.
    applying = [it for it in CORRECTIONS if it is not SLOW_MUSTER and it.applies(rerun)]
    assert [it.rule[:20] for it in applying] == rules
