"""A proposal holds the step only while its writer's yes could change something."""

from adjudicator.campaign.step_readiness import readiness


def awaited(club):
    return readiness(club.campaign, club.campaign.open_step(), club.now).waiting_for


def test_a_proposed_result_that_the_opponent_confirms_waits_no_longer(table):
    table.write("Xalt", "Cath and I drew")
    assert "Xalt" in awaited(table)
    assert "That settles it" in table.write("Nightreach", "yes")["Xalt"]
    assert "Xalt" not in awaited(table)
    assert "Xalt" not in table.play().silent


def test_a_proposal_lapses_when_the_same_order_comes_into_force(table):
    table.write("Xalt", "we can't find a night, just roll it")
    assert table.unsettled()
    table.write("Nightreach", "paper: 1.2")
    receipt = table.write("Xalt", "yes", answering=table.last())["Xalt"]
    assert "left to the dice" in receipt
    assert "Still waiting" not in receipt
    assert "Xalt" not in awaited(table)
