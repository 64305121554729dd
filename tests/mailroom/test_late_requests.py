"""Requests that come after the deadline, in the run that plays the turn."""

from datetime import timedelta

from support.clients import gmail

from adjudicator.campaign import open_questions
from adjudicator.campaign.outgoing.notices import announce
from adjudicator.campaign.play.bot_seats import hand_to_bot
from adjudicator.campaign.play.resolve import resolve
from adjudicator.campaign.status import status
from adjudicator.cli import messages


def to_the_gm(room):
    return next(letter.words for reader, _, letter in room.answers if reader == "GM")


def test_a_proposed_resignation_outlasts_the_turn(room):
    room.now += timedelta(days=30)
    assert "The deadline was" in room.say(
        "Sorry all, new baby, I have to drop out of the campaign."
    )
    receipt = room.last()
    resolve(room.campaign, room.campaign.open_step())
    room.post(gmail(receipt, "yes", In_Reply_To=receipt.id))
    assert "Sorry all, new baby, I have to drop out" in to_the_gm(room)
    assert not open_questions.waiting(room.campaign, "Xalt")


def test_a_deadline_that_has_passed_is_not_given_as_current(room):
    room.now += timedelta(days=30)
    assert "But the deadline was" in room.say("Can I have more time?")
    assert '"extend" would move the next deadline' in to_the_gm(room)


def test_the_gm_hears_of_a_drop_out_and_a_yes_to_the_report_confirms_it(room):
    room.say("I'm going to have to drop out of the campaign.")
    resolve(room.campaign, room.campaign.open_step())
    assert "Xalt: They seem to be dropping out" in room.last("GM").words
    assert "Xalt seems to be dropping out" in " ".join(messages.status(status(room.campaign)))
    report = room.last()
    room.post(gmail(report, "yes", In_Reply_To=report.id))
    assert room.kinds == ["to_gm/message", "answers/sent_to_gm"]
    assert status(room.campaign).resigning == []


def test_a_yes_to_a_notice_confirms_nothing(room):
    room.say("I'm going to have to drop out of the campaign.")
    announce(room.campaign, "seat_returned", player="Nightreach")
    notice = room.last()
    room.post(gmail(notice, "yes", In_Reply_To=notice.id))
    assert room.kinds == ["receipt"]


def test_words_from_a_seat_that_a_bot_plays_reach_the_gm(room):
    hand_to_bot(room.campaign, "Xalt")
    receipt = room.say("Please stop sending me these emails")
    assert "stop sending me" in to_the_gm(room)
    assert "The GM has been sent it" in receipt
    assert "A bot plays your seat" in receipt
    assert "waiting" not in receipt
