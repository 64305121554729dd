"""The GM's digest says what needs them."""

from adjudicator.campaign.gm import seat_changes
from adjudicator.ledger.seats import Holder


def test_a_resignation_needs_the_gm_until_the_seat_is_dealt_with(table):
    table.write("Aldermark", "resign")
    table.write("Xalt", "resign")
    table.campaign.ledger.seats.hand_to("Xalt", Holder.BOT)
    table.play()
    digest = table.last("GM").words
    assert 'Aldermark: They have resigned, and are still waited for. Run "adjudicator' in digest
    assert "Xalt: They have" not in digest
    assert "Nothing needs you" not in digest
    table.write("Aldermark", "losses: troops")
    assert table.campaign.ledger.gm_messages.unrevoked("resign") == {"Xalt"}


def test_a_farewell_from_one_who_has_left_is_only_news(table):
    table.play()
    seat_changes.leave(table.campaign, "Karn Dural", "Moving house")
    table.write("Karn Dural", "Thanks for running it")
    table.play()
    digest = table.last("GM").words
    assert "Wrote after leaving: Karn Dural." in digest
    assert "Set aside" not in digest
