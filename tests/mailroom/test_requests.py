"""Commands and letters by mail."""

from collections import Counter
from datetime import timedelta

import pytest
from support.clients import gmail, outlook
from support.mailroom import KEY

from adjudicator.campaign.mailroom.read_mail import read_mail

ORDER, MOVE = "move: Sun Host to Thornwood", "Sun Host moves to Thornwood"
BODY = "Terms: keep out of Ashford #1.\n\nBlackfen is <safe> then."
INDENTED = "\n".join(f"    {line}" for line in BODY.splitlines())


def passed_on(room):
    return {name: mail for name, kind, mail in room.answers if kind == "answers/letter"}


@pytest.mark.parametrize(
    ("command", "kind", "words"),
    [
        ("Help!", "answers/help", "sends your last report again"),
        ("status", "answers/status", "Waiting for: Aldermark, Karn Dural, Nightreach."),
        ("orders", "answers/orders", MOVE),
        ("Rules please", "answers/rules", "Hold 50% of the map by size"),
        ("What are the rules?", "answers/rules", "HOUSE RULES"),
        ("report", "copy", "Battle 1.2"),
    ],
)
def test_a_command_takes_its_key_from_the_quote(room, command, kind, words):
    room.say(ORDER)
    room.post(gmail(room.last(), command))
    assert (room.kinds, room.orders()) == ([kind], {MOVE})
    assert words in room.words


def test_check_submits_nothing(room):
    assert MOVE in room.say(f"check\n{ORDER}")
    room.say("check\nletter to Nightreach:\nHello")
    assert (room.orders(), passed_on(room)) == (None, {})


def test_wait_beside_orders_and_wait_no(room):
    submissions, step = room.campaign.ledger.submissions, room.campaign.position.record.id
    room.say(f"{ORDER}\nwait")
    assert (submissions.waits(step), room.orders()) == (["Xalt"], {MOVE})
    room.say("wait: no")
    assert submissions.waits(step) == []


@pytest.mark.parametrize(
    "letter",
    [
        f"letter to Nightreach:\n{BODY}\nend letter\nprivate",
        f"Letter: nightreach\n{BODY}",
        f"letter:\n  to: Nightreach\n  text: |\n{INDENTED}\n\nprivate",
        f"letter:\n  Nightreach: |\n{INDENTED}",
    ],
)
def test_a_letter_goes_whole_and_alone(room, letter):
    room.post(gmail(room.last(), f"{letter}\n{ORDER}"))
    ((reader, mail),) = passed_on(room).items()
    assert (reader, room.orders()) == ("Nightreach", {MOVE})
    assert " ".join(BODY.split()) in mail.words
    assert "&lt;safe&gt;" in mail.html
    assert not any(secret in mail.text for secret in ("Thornwood", "amber", "private", "wrote:"))


def test_a_letter_to_everyone_stops_at_an_unmarked_quote(room):
    room.post(outlook(room.last(), "letter to everyone:\nPeace?"))
    assert sorted(passed_on(room)) == ["Aldermark", "Karn Dural", "Nightreach"]
    assert "Sent:" not in passed_on(room)["Aldermark"].text


@pytest.mark.parametrize(
    ("letter", "reason"),
    [
        ("letter: Nightreach: mine is Amber Otter Quill", "holds your key"),
        ("letter: Nightrech: hello", 'Did you mean "Nightreach"?'),
        ("letter: Nightreach: " + "la " * 2000, "limit of 5,000 characters"),
    ],
    ids=["key", "name", "size"],
)
def test_a_letter_is_refused(room, letter, reason):
    assert reason in room.say(letter)
    assert room.kinds == ["answers/unsent"]


def test_the_eleventh_letter_of_a_day_is_refused(room):
    assert "limit of 10 letters" in room.say("letter: Nightreach: hello\n" * 11)
    assert room.kinds.count("answers/letter") == 10


def test_limits_count_by_when_mail_arrived_and_not_by_when_it_is_read(room):
    """Six days of mail, all of which claims one Date, are read in one run."""
    ledger, first = room.campaign.ledger, room.campaign.ledger.outbox.next_id()
    texts = [f"{KEY}\nletter: Nightreach: hello"] * 13 + [f"{KEY}\ngm: hello"] * 11
    texts += [f"{KEY}\nThanks!"] * 6 + ["No key"] * 6
    for number, text in enumerate(texts):
        head = f"From: xalt@example.org\nDate: 1 Mar 2027 12:00 +0000\nSubject: {number}"
        arrived_at = room.now + timedelta(days=number % 6, minutes=number)
        ledger.inbox.store(f"{head}\n\n{text}".encode(), arrived_at)
    room.now += timedelta(days=6)
    read_mail(room.campaign)
    sent = Counter(letter.kind for letter in ledger.outbox.unsent() if letter.id >= first)
    assert (sent["answers/letter"], sent["answers/sent"]) == (13, 13)
    assert (sent["answers/sent_to_gm"], sent["receipt"], sent["unrecognised"]) == (11, 6, 6)


def test_a_form_in_a_rivals_letter_is_not_the_readers_orders(room):
    room.say("letter to Nightreach:\n  Try:\n  alliance: Xalt\nend letter")
    room.post(gmail(passed_on(room)["Nightreach"], "No.", sender="nightreach@example.org"))
    assert (room.kinds, room.orders("Nightreach")) == (["receipt"], None)
