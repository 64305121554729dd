"""Whose mail counts, what is never answered, and what the GM does with the rest."""

import json
import random

import pytest
from click.testing import CliRunner
from support.clients import gmail, plain
from support.mailroom import KEY, copy_sample
from support.mangling import mangled

from adjudicator.campaign.mailroom import receive, set_aside
from adjudicator.campaign.status import status
from adjudicator.cli import main, messages
from adjudicator.core.problems import BadFiles
from adjudicator.ledger.inbox import Fate
from adjudicator.ledger.seats import Holder

ORDERS, MOVE = f"{KEY}\nmove: Sun Host to Thornwood\n", "Sun Host moves to Thornwood"
BOUNCE = b"""\
From: MAILER-DAEMON@example.org
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b
Content-Type: message/delivery-status

Reporting-MTA: dns; example.org

Final-Recipient: rfc822; Xalt@example.org
Action: failed
Status: 5.1.1

--b--
"""


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "bulk"},
        {"X_Autoreply": "yes"},
        {"subject": "Automatic reply: The Sundered Marches"},
        {"sender": "judge@adjudicator.invalid"},
    ],
)
def test_automatic_mail_gets_no_answer(room, headers):
    assert room.post(gmail(room.last(), "I am away.", **headers)).fate is Fate.IGNORED
    assert room.kinds == []


def test_a_bounce_shows_until_that_address_writes(room):
    room.post(BOUNCE)
    (bounce,) = room.campaign.ledger.inbox.bounces()
    assert (bounce.sender, room.kinds) == ("xalt@example.org", [])
    assert "A letter to Xalt came back" in "".join(messages.status(status(room.campaign)))
    room.post(plain(ORDERS))
    assert status(room.campaign).bounces == []


@pytest.mark.parametrize(
    "head",
    [
        b"From: Bob@Work.example\nMessage-ID: <>",
        b"From: Smith, Bob <xalt@example.org>\nSubject: =?nonsense?q?=ff?=",
        b"From: xalt@example.org\nContent-Type: multipart/mixed; boundary=lost",
    ],
)
def test_a_second_address_or_a_broken_header_still_counts(room, head):
    room.post(head + b"\n\n" + ORDERS.encode())
    assert room.orders() == {MOVE}


def test_windows_1252_labelled_as_latin_1(room):
    head = b"From: xalt@example.org\nContent-Type: text/plain; charset=iso-8859-1\n\n"
    room.post(head + ORDERS.encode().replace(b"Sun Host", b"\x93S\xfcn Host\x94"))
    assert room.orders() == {MOVE}


def test_strangers_and_those_who_have_left_get_no_answer(room):
    room.campaign.ledger.seats.hand_to("Xalt", Holder.LEFT)
    for message in b"From: a@\n\nhi", plain(ORDERS):
        assert (room.post(message).fate, room.kinds) == (Fate.SET_ASIDE, [])


def test_a_wrong_key_is_set_aside_until_the_gm_accepts_it(room):
    room.post(plain(ORDERS.replace("otter", "stoat")))
    assert (room.kinds, room.orders()) == (["unrecognised"], None)
    (aside,) = set_aside.pending(room.campaign).set_aside
    set_aside.accept(room.campaign, aside.id, None)
    assert (room.orders(), set_aside.pending(room.campaign).set_aside) == ({MOVE}, [])
    for file in (room.campaign.folder.orders / "002").iterdir():
        file.unlink()


def test_an_oversize_message_is_refused_by_name(room):
    room.post(b"From: xalt@example.org\n\n", size=26 * 2**20)
    assert "over the limit of 25 MB" in room.words


@pytest.mark.parametrize(
    ("text", "limit"),
    [("a: &a [x]\nb: [*a, *a]", "aliases"), ("move: " + "[" * 9000, "20 levels")],
    ids=["aliases", "nesting"],
)
def test_a_bomb_is_refused_by_name(room, text, limit):
    assert limit in room.say(text)


def test_orders_count_after_the_answers_have_run_out(room):
    for _ in range(20):
        room.say("status")
    assert "no more for a while" in room.words
    room.post(plain(ORDERS))
    assert (room.kinds, room.orders()) == ([], {MOVE})


def test_a_broken_template_leaves_the_message_unread(room, monkeypatch):
    def broken(*_):
        raise BadFiles([])

    monkeypatch.setattr(receive, "submit", broken)
    with pytest.raises(BadFiles):
        room.post(plain(ORDERS))
    assert len(list(room.campaign.ledger.inbox.unread())) == 1


def test_no_mangled_message_trips_the_readers(room):
    chance, raw = random.Random(1), bytes(plain(room.last().form))
    for _ in range(40):
        with room.borrowed():
            assert "could not read" not in room.post(mangled(raw, chance)).reason


def test_check_receive_aside_and_enter(tmp_path):
    folder, mail = copy_sample(tmp_path / "campaign"), tmp_path / "a.eml"

    def run(*words, given=None):
        result = CliRunner().invoke(main, ["-C", str(folder), *map(str, words)], input=given)
        assert result.exit_code == 0, result.output
        return result.output

    mail.write_bytes(bytes(plain(f"{KEY}\nmove: Sun Host to Oakvale")))
    assert json.loads(run("check", mail, "--json"))["orders"]["move"] == {"Sun Host": "Oakvale"}
    run("receive", given=bytes(plain("hello", sender="who@example.org")))
    assert "who@example.org" in run("aside")
    run("aside", "dismiss", 1)
    for place in "Thornwood", "Ashford":
        run("receive", given=bytes(plain(f"move: Sun Host to {place}")))
    assert run("aside", "accept", 3, 2).startswith("Read message 2 as from Xalt.")
    assert "Nothing is set aside" in run("aside")
    assert "Oakvale" not in run("enter", "xalt", given="move: Sun Host to Oakvale")
    assert "Oakvale" in (folder / "orders" / "001" / "xalt.yaml").read_text("utf-8")
