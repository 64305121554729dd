"""A proposal holds the step only while its writer's yes could change something."""

import pytest

from adjudicator.campaign import referrals
from adjudicator.campaign.step_readiness import readiness


def awaited(club):
    return readiness(club.campaign, club.campaign.open_step(), club.now).waiting_for


def test_a_proposed_result_that_the_opponent_confirms_waits_no_longer(table):
    assert "their yes would settle it" in table.write("Xalt", "Cath and I drew")["Xalt"]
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


def test_one_whose_opponent_concedes_is_not_called_silent(table):
    table.write("Nightreach", "concede: 1.2")
    assert table.play().silent == ["Aldermark"]
    assert "Sent no results: Aldermark." in table.last("GM").words


@pytest.mark.parametrize(
    ("later", "answer", "fate"),
    [
        (["yes"], "yes", "You confirm"),
        (["yes"], "No. I beat Xalt, solid.", "a solid win for Nightreach"),
        (["results: 1.2 draw, they lost 3 Defensive force"], "yes", "too late"),
        (["yes", "results: 1.2 draw, they lost 3 Defensive force"], "yes", "too late"),
        (["results: 1.2 Xalt solid"], "No. I beat Xalt, solid.", "a solid win for Nightreach"),
    ],
)
def test_an_answer_to_the_first_of_two_alerts(table, later, answer, fate):
    table.write("Xalt", "Cath and I drew")
    first = table.last("Nightreach")
    for text in later:
        table.write("Xalt", text)
    receipt = table.write("Nightreach", answer, answering=first)["Nightreach"]
    assert fate in receipt
    assert ("too late" in receipt) == (fate == "too late")
    assert "Nothing is waiting" not in receipt


@pytest.mark.parametrize(
    ("words", "quoted"),
    [
        ("It was a draw, we ran out of time.", True),
        ("It was only a minor win for Dave, we ran out of time on turn 4", True),
        ("It was a draw, recruit 20 Saurus", False),
        ("It was a draw, I'm going to betray Ann", False),
        ("It was a draw, I was going to attack Ann next turn", False),
        ("It was a draw, next I attack Ann", False),
        ("results: 1.2 draw", False),
    ],
)
def test_a_rival_results_sentence_reaches_the_referee_unless_it_has_a_plan(table, words, quoted):
    table.write("Nightreach", "results: 1.2 Nightreach massacre")
    table.write("Xalt", words)
    table.play()
    said = [line for line in referrals.accounts(table.campaign)["1.2"] if "wrote:" in line]
    assert said == [f'Xalt wrote: "{words}"'] * quoted


def test_a_proposal_lapses_when_the_same_order_comes_into_force(table):
    table.write("Xalt", "we can't find a night, leave it to chance")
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
