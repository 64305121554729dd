"""Headlines, sightings, limits and last letters say what is so, in every ruleset."""

import pytest
from support import cases, letters

from adjudicator.campaign.gm import seat_changes
from adjudicator.campaign.outgoing import turn_reports
from adjudicator.campaign.play import decrees
from adjudicator.core.dice import Dice
from adjudicator.core.records import honours
from adjudicator.core.report_outline import Outline, heaviest
from adjudicator.ledger.decrees import Decree


def opened(name):
    case = next(case for case in cases.all_cases() if name in case.name)
    return case, *cases.set_up(case)


def after_a_failed_attack():
    """Red's 1,000 points lose solidly to Blue's Guard and defensive force, in Weald."""
    case, game, config = opened("kills go by the margin, and a banner shares")
    cases.submit(game, case.steps[0])
    return game, config, game.step, game.resolve(cases.ScriptedDice({}))


def test_a_beaten_attacker_is_told_so_and_is_not_shown_where_it_no_longer_is(tmp_path):
    game, config, step, events = after_a_failed_attack()
    with letters.staged(config, tmp_path, game.state) as campaign:
        red, blue = (letters.report(campaign, step, events, n).words for n in ("Red", "Blue"))
    assert "Blue clearly outfought you at Weald, but you neither gained nor lost land." in red
    assert "Guard of Blue: 1,000 points in Weald, before its losses in battle 1.1." in red
    assert "no longer there" not in red
    assert "1,000 points in Weald, before its losses in battle 1.1. It is no longer there." in blue
    assert "# A new banner needs 1,000 points and a character." in blue


def test_a_headline_takes_the_readers_most_one_sided_battle():
    results = ("Red", None, "draw"), ("Red", 0, "minor"), ("Red", 1, "solid"), ("Bo", 0, "massacre")
    events = [
        {"kind": "battle_fought", "number": f"1.{n}", "place": "Wick", "sides": [[name], ["Al"]]}
        | {"outcome": {"winner": winner, "margin": margin}}
        for n, (name, winner, margin) in enumerate(results, 1)
    ]
    assert heaviest(Outline(events, "Red"))["number"] == "1.3"
    assert heaviest(Outline(events[:1], "Red")) is None


def test_a_leavers_characters_go_home_and_are_not_mourned():
    game, *_ = after_a_failed_attack()
    state, _ = game.ruleset.gm_actions().withdraw(game.state, "Red", Dice(b""))
    veterans = state.realms["Red"].veterans()
    assert {honour.deed for honour in honours(veterans)} == {"kills", "battles"}


def test_a_sectors_welcome_gives_the_limits_of_an_army(tmp_path):
    _, game, config = opened("a chapel does nothing for others")
    with letters.staged(config, tmp_path, game.state) as campaign:
        turn_reports.welcome(campaign, ["Blue"])
        (welcome,) = letters.posted(campaign)
    assert "A new army needs 500 points, and none may have more than 1,000." in welcome.words
    assert "has room: 1,000 points is the most." in welcome.words


@pytest.mark.parametrize("ruleset", ["banners", "sectors", "ladder", "warbands"])
def test_one_who_left_gets_the_final_report(tmp_path, ruleset):
    own = (case for case in cases.all_cases() if case.ruleset == ruleset)
    game, config = cases.set_up(next(c for c in own if len(c.files["campaign"]["players"]) == 3))
    leaver = next(iter(config.players))
    with letters.staged(config, tmp_path, game.state) as campaign:
        seat_changes.leave(campaign, leaver, "")
        letters.posted(campaign)
        decrees.make(campaign, Decree(decrees.Act.FINISH, "", ""))
        (final,) = (mail for mail in letters.posted(campaign) if mail.reader == leaver)
    assert "final report" in final.message["Subject"]
    assert "Your reply" not in final.words
