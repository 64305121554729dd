"""No message stops the next, whether it is slow to read, hangs a library or kills the run."""

import os
import re
import subprocess
import sys
from email.message import EmailMessage

import pytest

from adjudicator.campaign.folder import Folder
from adjudicator.campaign.mailroom import read_mail, trial_run
from adjudicator.campaign.run import serve

# Every process that starts with this on its path has a mail library with two flaws.
FLAWED_LIBRARY = """
import email, os, re
sound = email.message_from_bytes
def flawed(raw, **options):
    if b"KILL" in raw:
        os._exit(137)
    if b"HANG" in raw:
        re.match("(a+)+$", "a" * 99 + "!")
    return sound(raw, **options)
email.message_from_bytes = flawed
"""


@pytest.fixture
def flawed_library(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(FLAWED_LIBRARY)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)


def fates(collected):
    return [(mail["fate"], mail["reason"]) for mail in collected["mail"]]


def test_mail_that_was_slow_for_the_libraries_is_dealt_with_in_the_time_allowed(club):
    club.run("collect")
    club.xalt.send("a" + "\u0301\u0316" * 200_000)
    attributes = " ".join(f"a{n:x}" for n in range(140_000))
    for html in f"<p {attributes}>Hi", f"<ol><li value={'9' * 4000}>" + "<li>" * 190_000:
        message = EmailMessage()
        message["From"] = club.xalt.address
        message.set_content(html, "html")
        club.arrives(message.as_bytes(policy=message.policy.clone(linesep="\r\n")))
    club.nightreach.send(club.nightreach.first_orders)
    no_key = "set aside", "It comes from the address of Xalt, with no key."
    too_many = "set aside", "Its HTML is over the limit of 50,000 tags. Send the orders alone."
    assert fates(club.ask("collect"))[:3] == [no_key, no_key, too_many]
    assert club.sent == ["Nightreach"]


def test_a_mail_that_kills_the_run_does_so_once(club, flawed_library):
    club.run("collect")
    club.xalt.send("KILL")
    club.nightreach.send(club.nightreach.first_orders)
    with club.process("collect") as first:
        first.communicate()
    assert first.returncode == 137
    assert fates(club.ask("collect"))[0] == ("set aside", read_mail.UNREADABLE)
    assert (club.sent, club.ask("collect")["mail"]) == (["Nightreach"], [])
    assert "cannot be read" in club.run("aside", "accept", "1", status=1)


def test_serve_outlives_a_mail_that_hangs_and_its_sender_is_told(club, flawed_library, monkeypatch):
    monkeypatch.setattr(trial_run, "SECONDS", 4)
    monkeypatch.setenv("ADJUDICATOR_MAIL_PASSWORD", club.post.password)
    club.start()
    club.xalt.send("HANG")
    club.nightreach.send(club.nightreach.first_orders)
    (result,) = serve.serve(Folder(club.folder), lambda: club.now, 1, lambda _: True)
    assert [mail.fate for mail in result.collected.mail] == ["set aside", "read"]
    assert "more time or memory" in club.xalt.last.words


def test_a_run_that_hangs_over_a_mail_is_ended_with_no_traceback(club, flawed_library):
    club.run("collect")
    club.xalt.send("HANG")
    hasty = f"import {trial_run.__name__} as t, adjudicator.cli as c; t.SECONDS = 0.1; c.main()"
    command = [sys.executable, "-c", hasty, *club.arguments("collect")]
    ended = subprocess.run(command, env=os.environ | club.environment, capture_output=True)
    assert (ended.returncode, ended.stderr) == (1, b"")


def test_a_mail_that_exhausts_memory_is_set_aside(club, monkeypatch):
    monkeypatch.setattr(read_mail, "handle", lambda *_: bytes(2**62))
    club.xalt.send("Hello.")
    ((fate, reason),) = fates(club.ask("collect"))
    assert (fate, re.findall(r"\w+Error", reason)) == ("set aside", ["MemoryError"])
