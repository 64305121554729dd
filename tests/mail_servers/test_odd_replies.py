"""IMAP replies that other servers give, made by rewriting Dovecot's on their way."""

import re

import pytest

from adjudicator.campaign.folder import Folder
from adjudicator.campaign.run import serve


@pytest.fixture
def club(dovecot_club, dovecot):
    club = dovecot_club
    club.network.target = dovecot.plain_port
    club.configure(mail={"imap": {"security": "none"}})
    return club


def a_search_line_for_each_message(reply):
    def split(line):
        return b"".join(b"* SEARCH %s\r\n" % uid for uid in line[1].split())

    return re.sub(rb"\* SEARCH ([\d ]+)\r\n", split, reply)


def a_message_limit_of_two(reply):
    """RFC 9738: a command deals with the newest messages only, and still answers OK."""
    reply = re.sub(rb"(\* SEARCH)[\d ]*( \d+ \d+\r\n)", rb"\1\2", reply)
    rows = re.split(rb"(?m)^(?=\* \d+ FETCH )", reply)
    return b"".join(rows[:1] + rows[1:][-2:])


@pytest.mark.parametrize("rewrite", [a_search_line_for_each_message, a_message_limit_of_two])
def test_all_new_mail_is_read(club, rewrite):
    club.send_first_orders()
    club.network.rewrite = rewrite
    club.run("collect")
    assert len(club.sent) == 4


def test_a_junk_folder_that_will_not_open_is_passed_over_and_the_gm_is_told_once(club, dovecot):
    club.nightreach.send(club.nightreach.first_orders, folder="Junk")
    club.xalt.send(club.xalt.first_orders)
    junk = dovecot.maildir(club.mailbox) / ".Junk"
    junk.chmod(0)
    for _ in range(2):
        assert "The folder Junk will not open" in club.run("adjudicate")
    assert club.sent == ["Xalt"]
    assert ["Junk will not open" in letter.words for letter in club.gm.letters] == [True]
    for command in "status", "doctor":
        assert "Junk will not open" in club.run(command)

    junk.chmod(0o700)
    club.run("collect")
    assert (sorted(club.sent), club.ask("status")["closed_folders"]) == (["Nightreach", "Xalt"], {})


@pytest.mark.parametrize(
    ("sound", "spoilt"),
    [(b"[UIDVALIDITY", b"[NOTHING"), (b"(UID 1)", b"(UID one"), (b'"." INBOX', b"\xff")],
)
def test_a_reply_that_makes_no_sense_is_reported_and_loses_nothing(club, sound, spoilt):
    club.xalt.send(club.xalt.first_orders)
    club.network.rewrite = lambda reply: reply.replace(sound, spoilt)
    assert "Nothing is lost" in club.run("collect", status=1)
    club.network.rewrite = None
    club.run("collect")
    assert club.sent == ["Xalt"]


def test_serve_outlives_a_fault_that_nobody_foresaw(club, monkeypatch):
    monkeypatch.setattr(serve, "run_round", lambda *_, **__: int("two lines"))
    stops = iter([False, True])
    rounds = list(serve.serve(Folder(club.folder), lambda: club.now, 1, lambda _: next(stops)))
    assert [(r.retry_in, "two lines" in str(r.error)) for r in rounds] == [(2, True), (4, True)]
