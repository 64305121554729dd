"""Players who go back and forth over a margin and its losses lose neither."""

import pytest

from adjudicator.campaign.step_readiness import readiness
from adjudicator.rulesets.common.paper import Margin, Outcome
from adjudicator.rulesets.common.table.fixtures import with_claims
from adjudicator.rulesets.common.table.verdicts import How, Verdict, never_ruled, verdict

SOLID = Outcome(1, Margin.SOLID)
BOTH = {"Aldermark": {"Halberdiers": 8}, "Nightreach": {"Corsairs": 10}}
LOSSES = "I lost 8 halberdiers, he lost 10 corsairs."


def battle(club):
    return with_claims(club.campaign.position.state.fixtures, club.campaign.documents())[0]


def test_with_no_ruling_a_result_that_both_gave_stands_and_own_figures_come_first(table):
    table.write("Aldermark", "I beat Dave, solid. I lost 8 halberdiers, he lost 12 corsairs.")
    table.write("Nightreach", "confirm: 1.1, removed 10 Corsairs")
    table.play()
    assert "battle 1.1 is a solid win for Aldermark" in table.last("GM").words
    assert never_ruled(battle(table)) == Verdict(How.REPORT_STOOD, SOLID, BOTH)


@pytest.mark.parametrize("words", ["OK, I won, solid.", "confirm: 1.1"])
def test_giving_way_keeps_the_figures(table, words):
    table.write("Aldermark", f"I beat Dave, massacre. {LOSSES}")
    table.write("Nightreach", "Ann won, solid.")
    table.write("Aldermark", words)
    assert verdict(battle(table)) == Verdict(How.AGREED, SOLID, BOTH)


def test_confirming_gives_up_only_the_figures_that_differ(table):
    table.write("Aldermark", "I beat Dave, solid. I lost 8 halberdiers, he lost 12 corsairs.")
    table.write("Nightreach", "Ann won, solid. I lost 10 corsairs")
    table.write("Aldermark", "confirm: 1.1")
    assert verdict(battle(table)) == Verdict(How.AGREED, SOLID, BOTH)


@pytest.mark.parametrize(
    "words", ["Fine, yes, solid it is.", "yes", "No, I won, solid.", "I beat Dave comfortably"]
)
def test_proposed_figures_are_asked_about_again(table, words):
    table.write("Aldermark", f"I massacred Dave! {LOSSES[:-1]} and the odd straggler.")
    sent = table.write("Nightreach", "Ann did win but it was only a solid, not a massacre.")
    assert "will count if they confirm it" in sent["Nightreach"]
    assert "Nobody has given" not in sent["Aldermark"]
    sent = table.write("Aldermark", words, answering=table.last("Aldermark"))
    assert "You gave these losses earlier" in sent["Aldermark"]
    assert "Nobody has given" not in sent["Aldermark"]
    campaign = table.campaign
    assert "Aldermark" in readiness(campaign, campaign.open_step(), table.now).waiting_for
    table.write("Aldermark", "yes", answering=table.last("Aldermark"))
    assert verdict(battle(table)) == Verdict(How.AGREED, SOLID, BOTH)


def test_a_yes_to_the_opponent_says_what_it_gave_up(table):
    table.write("Nightreach", "Ann and I drew I think")
    table.write("Aldermark", "I beat Dave, minor. He lost Varesh")
    receipt = table.write("Nightreach", "yes", answering=table.last("Nightreach"))["Nightreach"]
    assert 'Your yes takes the place of "Battle 1.1 was a draw"' in receipt
    assert "you accept that you lost 1 Varesh" in receipt
