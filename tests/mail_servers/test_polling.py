"""What the judge takes from the mailbox, and what it leaves."""

import os
import shutil
from datetime import timedelta

import pytest
from support.servers_club import Person

from adjudicator.mail import imap

MB = 2**20


def stranger(club):
    return Person(club, "A stranger", "stranger@example.com")


def cost_of_a_poll(club):
    before = club.network.downloaded
    collected = club.ask("collect")
    return club.network.downloaded - before, collected


@pytest.mark.parametrize("folder", ["Spam", "Junk E-mail", "INBOX/junk", "Courrier indésirable"])
def test_orders_are_found_in_a_junk_folder_known_by_its_name(club, folder):
    club.xalt.send(club.xalt.first_orders, folder=folder)
    club.aldermark.send(club.aldermark.first_orders, folder="Old spam")
    club.run("collect")
    assert club.sent == ["Xalt"]


def test_orders_are_found_in_a_junk_folder_known_by_its_flag(dovecot_club):
    club = dovecot_club
    club.xalt.send(club.xalt.first_orders, folder="Courrier-louche")
    club.run("collect")
    assert club.sent == ["Xalt"]


def test_a_message_rescued_from_junk_is_answered_once(club):
    club.start()
    club.xalt.send(club.xalt.first_orders, folder="Junk")
    club.run("adjudicate")
    with club.mailbox.open() as gm:
        gm.select_folder("Junk")
        gm.move(gm.search(), "INBOX")
    assert club.ask("adjudicate")["collected"]["repeats"] == 1
    assert len(club.xalt.new_letters()) == 1


def test_of_mail_from_before_the_campaign_only_the_players_is_downloaded(club, monkeypatch):
    monkeypatch.setattr(imap, "BATCH", 2)
    for _ in range(2):
        stranger(club).send("An old newsletter.\n" * 5000)
    club.xalt.send(club.xalt.first_orders)
    Person(club, "A longer name", f"not-{club.xalt.address}").send("Hello.")
    stranger(club).send("The last newsletter.\n" * 5000)
    club.wait(minutes=1)

    cost, collected = cost_of_a_poll(club)
    assert [mail["sender"] for mail in collected["mail"]] == ["Xalt"]
    assert cost < 20_000

    stranger(club).send("Can I join?")
    club.run("collect")
    assert [mail["sender"] for mail in club.ask("status")["set_aside"]] == ["stranger@example.com"]


def test_an_idle_poll_of_10000_messages_costs_what_an_empty_one_does(dovecot_club, dovecot):
    club = dovecot_club
    empty, _ = cost_of_a_poll(club)
    maildir = dovecot.maildir(club.mailbox)
    letter = maildir / "letter"
    letter.write_bytes(stranger(club).write("An old newsletter.").as_bytes())
    os.utime(letter, (0, (club.now - timedelta(days=1)).timestamp()))
    shutil.chown(letter, maildir.owner())
    for n in range(10_000):
        os.link(letter, maildir / "cur" / f"{n}.old:2,S")

    first, collected = cost_of_a_poll(club)
    idle, _ = cost_of_a_poll(club)
    assert collected["mail"] == []
    assert first > 10_000 * 50
    assert idle < empty + 1000  # One more command. Listing the UIDs alone would take 49,000.


def test_an_oversize_message_is_refused_unread_and_its_sender_is_told(dovecot_club):
    club = dovecot_club
    club.start()
    message = club.xalt.write(club.xalt.first_orders, "My army, with photographs")
    club.arrives(message.as_bytes() + (b"x" * 1022 + b"\r\n") * (25 * 1024))
    club.aldermark.send(club.aldermark.first_orders)

    cost, _ = cost_of_a_poll(club)
    assert cost < MB
    assert club.sent == ["Aldermark"]
    club.run("deliver")
    (answer,) = club.xalt.new_letters()
    assert answer.answers == message["Message-ID"]


def test_mail_counts_from_its_arrival_however_late_it_is_fetched(club):
    club.start()
    club.wait(days=6)
    club.xalt.send(club.xalt.first_orders)
    club.wait(days=30)
    silent = club.ask("adjudicate")["resolved"]["silent"]
    assert silent == ["Aldermark", "Karn Dural", "Nightreach"]


def test_a_message_that_vanishes_during_a_poll_stops_that_poll_only(dovecot_club, monkeypatch):
    club, whole = dovecot_club, imap.Mailbox.whole
    club.start()
    stranger(club).send("Cheap dice!")
    club.xalt.send(club.xalt.first_orders)

    def after_the_gm_deletes_it(mailbox, message):
        with club.mailbox.open() as gm:
            gm.select_folder("INBOX")
            gm.delete_messages([1])
            gm.expunge()
        return whole(mailbox, message)

    monkeypatch.setattr(imap.Mailbox, "whole", after_the_gm_deletes_it)
    assert "Try again" in club.run("collect", status=1)
    club.run("collect")
    assert club.sent == ["Xalt"]
