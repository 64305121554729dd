"""Turn 2 opens on Monday 1 March 2027 at noon. Orders are due in a week. A window is 12 hours."""

import re
import textwrap
from datetime import timedelta

import pytest
from support.mailroom import START

from adjudicator.campaign import codec, step_readiness
from adjudicator.campaign.status import status
from adjudicator.cli import messages
from adjudicator.core.orders import Document
from adjudicator.ledger.seats import Holder

DUE = 7 * 24
NOTHING = codec.encode_document(Document())
WORDS = ["Sun Host should nip round the back"]


def hour(number):
    return START + timedelta(hours=number)


def write(room, at, name="Xalt", document=NOTHING, *, unsettled=False, unread=(), leaves=None):
    """A mail that comes at an hour, and its receipt. Returns the hold that the receipt states."""
    room.now = hour(at)
    ledger, step = room.campaign.ledger, room.campaign.position.record.id
    row = {"document": document, "unsettled": unsettled, "unread": unread}
    ledger.submissions.add(step, name, message=None, arrived_at=room.now, typed="", **row)
    stated, letter = step_readiness.held_until(room.campaign, name), ledger.outbox.next_id()
    ledger.outbox.add(
        step, "receipt", name, "a@example.org", b"", room.now, message_id=f"<{letter}@a>"
    )
    ledger.outbox.mark_sent(letter, hour(leaves or at))
    return stated


def ready(room, at):
    room.now = hour(at)
    return status(room.campaign).open.ready


def mail(room, at, text):
    room.now = hour(at) - timedelta(minutes=1)
    room.say(text)
    for letter in room.campaign.ledger.outbox.unsent():
        room.campaign.ledger.outbox.mark_sent(letter.id, room.now)


@pytest.fixture
def last(room):
    """Everyone but Xalt has sent."""
    for name in "Aldermark", "Karn Dural", "Nightreach":
        write(room, 1, name)
    return room


def test_unread_words_hold_the_step_from_when_the_receipt_left(last):
    assert write(last, 2, unread=WORDS, leaves=5) == hour(14)
    assert not ready(last, 16.9)
    said = "\n".join(messages.status(status(last.campaign)))
    assert "Xalt has until Tuesday 2 March 2027, 05:00 GMT" in said
    assert "could not read: Xalt" in said
    assert "nip" not in repr(status(last.campaign))
    assert ready(last, 17)


def test_more_unread_words_do_not_lengthen_the_window(last):
    write(last, 2, unread=WORDS)
    assert write(last, 13, unread=WORDS) == hour(14)
    assert ready(last, 14)


def test_unread_words_after_a_window_has_closed_open_another(last):
    write(last, 2, unread=WORDS)
    assert write(last, 50, unread=WORDS) == hour(62)
    assert (ready(last, 61), ready(last, 62)) == (False, True)


def test_only_a_clean_mail_that_changes_the_orders_ends_the_hold(last):
    write(last, 2, unread=WORDS)
    assert write(last, 3) == hour(14)
    mail(last, 4, "move: Sun Host to Thornwood")
    assert "Sun Host moves to Thornwood" in last.words
    assert ready(last, 4)
    assert status(last.campaign).open.unread == []


@pytest.mark.parametrize("row", [{"unsettled": True}, {"document": None, "unread": WORDS}])
def test_the_unsettled_and_those_with_no_orders_are_awaited_until_the_deadline(last, row):
    write(last, 2, **row)
    assert not ready(last, DUE - 1)
    assert status(last.campaign).open.waiting_for == ["Xalt"]
    assert ready(last, DUE)


@pytest.mark.parametrize("again", ["Thanks!", "move: Sun Host to Nowhere"])
def test_a_bad_order_has_one_window_past_the_deadline(last, again):
    mail(last, DUE - 1, "move: Sun Host to Nowhere")
    mail(last, DUE + 10, again)
    assert (ready(last, DUE + 10.9), ready(last, DUE + 11)) == (False, True)
    mail(last, DUE + 21, again)
    assert ready(last, DUE + 21)


def test_refusals_and_unread_words_in_turn_share_that_window(last):
    write(last, DUE - 1, unread=WORDS)
    assert write(last, DUE + 5, unsettled=True) == hour(DUE + 11)
    assert write(last, DUE + 12, unread=WORDS) is None
    assert ready(last, DUE + 12)


def test_someone_of_whom_nothing_is_asked_holds_nothing(last):
    write(last, 2)
    assert write(last, 3, "GM", None, unread=WORDS) is None
    assert ready(last, 3)


def test_only_orders_take_a_seat_back_from_a_bot(room):
    seats = room.campaign.ledger.seats
    write(room, 1, "Aldermark")
    for name in "Aldermark", "Nightreach", "Xalt":
        seats.hand_to(name, Holder.BOT)
    write(room, 2, "Aldermark", unread=WORDS)
    write(room, 2, "Nightreach", None, unsettled=True)
    write(room, 2, "Xalt", unread=WORDS)
    assert seats.reclaimed() == ["Xalt"]
    assert status(room.campaign).open.sent == ["Aldermark", "Xalt"]


def test_an_order_withdrawn_unnamed_holds_the_step_until_it_is_sent_again(last):
    mail(last, 2, "recruit: 5 Skinks\nrecruit: 9 Saurus")
    mail(last, 3, "recruit: 5 Skinks\nrecruit: 10 Saurus\nrecruit: 3 Dragons")
    assert 'with it every "recruit" order that you want to keep' in last.words
    assert "send them together" not in last.words
    mail(last, 4, "recruit: 10 Saurus")
    assert "send them together by Tuesday 2 March 2027, 04:00 GMT" in last.words
    assert (ready(last, 15.9), ready(last, 16)) == (False, True)
    mail(last, 5, "recruit: 5 Skinks\nrecruit: 10 Saurus")
    assert ready(last, 5)


@pytest.mark.parametrize("width", [40, 72, 200])
def test_a_suggested_recruit_line_keeps_the_other_recruits(room, width):
    said = room.say("move: Sun Host to Reedmere\nrecruit: 5 Skinks\nrecruit: 10 Saurus")
    (line,) = re.findall(r'send "(recruit: .*?)"', said)
    room.say(textwrap.fill(line, width))
    assert room.orders() == {
        "Sun Host moves to Reedmere",
        "Recruit 5 Skinks at Reedmere for Sun Host",
        "Recruit 10 Saurus at Reedmere for Sun Host",
    }
