"""Requests that come after the deadline, in the run that plays the turn."""

from datetime import timedelta

from support.clients import gmail

from adjudicator.campaign import open_questions
from adjudicator.campaign.play.resolve import resolve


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
