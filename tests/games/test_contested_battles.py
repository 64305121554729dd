"""A contested battle's players and referee are told what is to come of it, and of its losses."""

import pytest

from adjudicator.campaign import referrals

REPORT = "results: 1.2 Nightreach solid, removed 3 Defensive force, they lost 9 Saurus\npaper: 1.1"
REASON = "She forgot to count my table quarters."


def test_a_rival_results_reason_reaches_the_referee_who_is_told_whose_figures_count(table):
    table.write("Nightreach", REPORT)
    mail = f"That's not right, it was a draw. {REASON} And I only lost 4 Saurus"
    receipt = table.write("Xalt", mail)["Xalt"]
    assert "it goes for a ruling" in receipt
    assert "Kept for the referee" in receipt
    assert "I did not act on this" not in receipt
    plans = "Highmoor is looking tempting. I'll recruit 20 Kroxigor next turn."
    table.write("Xalt", f"results: 1.2 draw, removed 5 Saurus\n\n{plans}")
    table.play()
    letter = table.last("GM").words
    for words in letter, " ".join(referrals.accounts(table.campaign)["1.2"]):
        assert f'Xalt wrote: "{REASON}"' in words
        assert "tempting" not in words
        assert "Kroxigor" not in words
        assert "With no ruling by the deadline, battle 1.2 goes to the dice" in words
        assert '"uphold Nightreach", the figures of Nightreach count for' in words
        assert "With any other result of your own, each player's own figures count." in words
        assert 'adjudicator rule "remove 5 UNIT from BANNER"' in words
    assert "forgot" not in table.last("Nightreach").words
    receipt = table.write("GM", "ruling: 1.2 Nightreach minor\n\nXalt lost 7 Saurus.")["GM"]
    assert "For the losses in battle 1.2, each player's own figures count." in receipt
    assert "To reach the GM" not in receipt
    table.play()
    assert "Your losses are as you reported them." in table.last("Xalt").words
    assert "Of the 5 removed in the battle" in table.last("Xalt").words


@pytest.mark.parametrize(
    ("words", "fate"),
    [("Dave can have the win.", "goes to the dice"), ("Cath and I drew", "is a draw")],
)
def test_the_referee_is_told_what_no_ruling_would_mean(table, words, fate):
    table.write("Xalt", words)
    table.play()
    assert f"With no ruling by the deadline, battle 1.2 {fate}" in table.last("GM").words
