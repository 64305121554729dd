"""Whom an outgoing server's refusal blames, and what becomes of the letter and the deadline."""

from datetime import datetime, timedelta

import pytest


@pytest.fixture
def club(club):
    club.players = club.players[:2]
    club.configure(players=club.settings["players"][:2])
    return club


@pytest.mark.parametrize(
    ("stage", "answer"),
    [
        ("answers_to_data", "451 4.3.0 Mail server temporarily rejected message"),
        ("answers_to_data", "550 5.4.5 Daily user sending limit exceeded"),
        ("answers_to_data", "432 4.3.2 Concurrent connections limit exceeded"),
        ("answers_to_data", "554 5.2.0 STOREDRV.Submission.Exception:SendAsDeniedException"),
        ("refusals", "554 5.7.1 Relay access denied"),
    ],
)
def test_a_refusal_of_the_account_starts_no_deadline_and_loses_no_letter(club, stage, answer):
    answers = getattr(club.post, stage)
    answers.update({player.address: answer for player in club.players})
    for _ in range(4):
        result = club.ask("adjudicate", status=1)
        assert result["resolved"] is None
        assert [answer in letter["error"] for letter in result["status"]["unsent"]] == [True] * 2
        club.wait(days=10)
    answers.clear()
    deadline = club.ask("adjudicate")["status"]["open"]["deadline"]
    assert datetime.fromisoformat(deadline) - club.now > timedelta(days=6)
    assert all(player.letters for player in club.players)


def test_a_dead_address_is_given_up_and_the_gm_is_told_once(club):
    club.post.refusals[club.xalt.address] = "550 5.1.1 No such user"
    for status in 1, 1, 0:
        assert club.gm.letters == []
        club.run("adjudicate", status=status)
    (told,) = club.gm.letters
    assert "Xalt at xalt@example.org. The server answered: 550 5.1.1 No such user." in told.words
    status = club.ask("status")
    (dead,) = status["undeliverable"]
    assert (status["unsent"], dead["address"]) == ([], club.xalt.address)
    assert "550 5.1.1 No such user" in dead["error"]
    assert "seat address Xalt" in club.run("status")

    logins = len(club.post.logins)
    club.run("adjudicate")
    assert len(club.post.logins) == logins
    club.attempt("resend", "Xalt")
    for _ in range(3):
        club.attempt("deliver")
    assert (club.ask("status")["unsent"], len(club.gm.letters)) == ([], 1)

    club.run("seat", "address", "Xalt", "bob@example.org")
    assert len(club.post.mail["bob@example.org"]) == 3  # Both of those, and a new welcome.
    assert club.ask("status")["undeliverable"] == []


def test_a_full_mailbox_is_never_given_up(club):
    club.post.refusals[club.xalt.address] = "452 4.2.2 Over quota"
    for _ in range(4):
        club.run("deliver", status=1)
    club.post.refusals.clear()
    club.run("deliver")
    assert len(club.xalt.letters) == 1


def test_one_letter_that_the_server_dislikes_does_not_stop_the_clock_for_ever(club):
    club.post.answers_to_data[club.xalt.address] = "554 5.7.1 Looks like spam"
    club.run("adjudicate", status=1)
    club.nightreach.send(club.nightreach.first_orders)  # The receipt shows that the account works.
    club.run("adjudicate", status=1)
    club.wait(days=10)
    assert club.ask("adjudicate", status=1)["resolved"]["silent"] == ["Xalt"]
