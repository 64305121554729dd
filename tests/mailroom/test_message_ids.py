"""A Message-ID names one letter, and a reply finds its letter by it."""

import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
from support.servers_club import Letter

from adjudicator.campaign.outgoing import resend_letter
from adjudicator.ledger import Ledger
from adjudicator.mail.incoming import parse

THREAD = " ".join(f"<{number}@example.org>" for number in range(500))


def test_a_number_that_is_given_out_again_does_not_bring_back_its_id(room):
    ids = set()
    for order in "move: Sun Host to Thornwood", "alliance: Karn Dural":
        with room.borrowed():  # As when a backup is restored.
            room.say(order)
            ids.add(room.last().id)
    assert len(ids) == 2


def test_every_copy_leads_to_its_original_and_only_for_its_reader(room):
    outbox = room.campaign.ledger.outbox
    report, ids = outbox.last("Xalt", ["report"]), [room.last().id]
    for copy in resend_letter.resend, resend_letter.redirect:
        copy(room.campaign, "Xalt")
        ids.append(room.last().id)
    assert len(set(ids)) == 3
    assert [outbox.by_message_id("Xalt", id_) for id_ in ids] == [report.id] * 3
    assert outbox.by_message_id("Nightreach", ids[0]) is None


def test_the_letters_of_an_older_ledger_are_found(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "stored" / "banners-1.zip") as backup:
        path = Path(backup.extract("state/ledger.sqlite", tmp_path))
    with closing(sqlite3.connect(path)) as db:
        rows = db.execute("SELECT id, participant, raw FROM outbox WHERE length(raw)").fetchall()
    assert rows
    with closing(Ledger(path)) as ledger:
        for number, name, raw in rows:
            assert ledger.outbox.by_message_id(name, Letter(raw).id) == number


@pytest.mark.parametrize(
    ("headers", "answered"),
    [
        ("In-Reply-To: Bob's mail\n <a@example.org>\nReferences: <b@x>", "<a@example.org>"),
        (f"In-Reply-To: <>\nReferences: {THREAD}", "<499@example.org>"),
        ("Subject: Re: Orders", None),
    ],
    ids=["direct", "long thread", "none"],
)
def test_a_reply_names_what_it_answers(headers, answered):
    assert parse(f"{headers}\n\nHello".encode()).in_reply_to == answered
