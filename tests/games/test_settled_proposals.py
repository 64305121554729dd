"""A proposal holds the step only while its writer's yes could change something."""

import pytest

from adjudicator.campaign import referrals
from adjudicator.campaign.step_readiness import readiness


def awaited(club):
    return readiness(club.campaign, club.campaign.open_step(), club.now).waiting_for


def test_a_proposed_result_that_the_opponent_confirms_waits_no_longer(table):
    table.write("Xalt", "Cath and I drew")
    assert "Xalt" in awaited(table)
    assert "That settles it" in table.write("Nightreach", "yes")["Xalt"]
    assert "Xalt" not in awaited(table)
    assert "Xalt" not in table.play().silent


@pytest.mark.parametrize("losses", ["", ", I lost 3 Saurus"])
def test_a_report_does_not_settle_a_guess_that_comes_after_it(table, losses):
    table.write("Nightreach", "results: 1.2 draw")
    sent = table.write("Xalt", f"Cath and I drew{losses}")
    assert "The judge waits for you" in sent["Xalt"]
    assert "That settles it" not in sent["Nightreach"]
    assert "Xalt" in awaited(table)
    assert "That settles it" in table.write("Xalt", "yes")["Nightreach"]
    assert "Xalt" not in awaited(table)


def test_a_proposal_lapses_when_the_same_order_comes_into_force(table):
    table.write("Xalt", "we can't find a night, just roll it")
    assert table.unsettled()
    table.write("Nightreach", "paper: 1.2")
    receipt = table.write("Xalt", "yes", answering=table.last())["Xalt"]
    assert "left to the dice" in receipt
    assert "Still waiting" not in receipt
    assert "Xalt" not in awaited(table)


@pytest.mark.parametrize("conceded", [False, True])
def test_the_words_behind_a_rival_result_are_kept_for_the_referee(table, conceded):
    table.write("Nightreach", "results: 1.1 won solid\nresults: 1.2 paper")
    table.write(
        "Aldermark", "No way, that's not right. It was a draw, we ran out of time on turn 5"
    )
    table.write("Aldermark", "yes", answering=table.last("Aldermark"))
    assert "out of time" not in table.last("Nightreach").words
    if conceded:
        table.write("Nightreach", "results: 1.1 draw")
    table.play()
    accounts = " ".join(referrals.accounts(table.campaign).get("1.1", []))
    for words in "No way", "out of time":
        assert (words in accounts, words in table.last("GM").words) == (not conceded,) * 2
    assert bool(accounts) is not conceded


@pytest.mark.parametrize("losses", ["", ", I lost 3 Saurus"])
def test_a_proposal_that_a_matching_report_settles_is_not_asked_about(table, losses):
    table.write("Xalt", f"Cath and I drew{losses}")
    assert table.unsettled()
    news = table.write("Nightreach", "results: 1.2 draw")["Xalt"]
    assert "That settles it" in news
    assert "Is that right" not in news
    assert ("Nobody has given your losses" in news) == (not losses)


def test_unread_words_about_an_opponent_reach_the_gm(table):
    assert "Dave didn't win that" in table.write("Xalt", "Dave didn't win that")["GM"]
