"""Servers that are away, drop the line or refuse a letter, and runs that meet."""

import threading

import pytest
from support.servers_club import JUDGE


def test_an_unreachable_mailbox_resolves_nothing(club):
    club.start()
    club.xalt.send(club.xalt.first_orders)
    club.run("collect")
    club.aldermark.send(club.aldermark.first_orders)
    club.wait(days=30)

    club.network.down = True
    for command in (["adjudicate"], ["adjudicate", "--force"]):
        assert "could not be reached" in club.run(*command, status=1)
    assert club.turn == 1

    club.network.down = False
    assert club.ask("adjudicate")["resolved"]["silent"] == ["Karn Dural", "Nightreach"]


def test_the_line_to_the_mailbox_may_break_anywhere(club):
    club.start()
    sent = club.send_first_orders()
    # Each poll gets a little further than the last, from the greeting to the final message.
    breaks = 0
    while True:
        club.network.break_at = club.network.downloaded + 150 * breaks
        result = club.attempt("collect")
        if result.exit_code == 0:
            break
        assert "Try again later" in result.output
        assert "password" not in result.output
        breaks += 1
    assert breaks > 10

    club.network.break_at = None
    assert club.ask("adjudicate")["resolved"]["silent"] == []
    for player, message_id in zip(club.players, sent, strict=True):
        assert [letter.answers for letter in player.new_letters()] == [message_id, None]


def test_running_twice_plays_and_mails_once(club):
    club.start()
    club.send_first_orders()
    for command in ("adjudicate", "adjudicate", "collect", "deliver"):
        club.run(command)
    assert club.turn == 2
    assert [len(player.new_letters()) for player in club.players] == [2] * 4


def test_a_run_that_meets_another_does_not_act(club):
    club.start()
    club.send_first_orders()
    mid_delivery, go_on = threading.Event(), threading.Event()

    def take_slowly(raw):
        mid_delivery.set()
        go_on.wait(60)
        club.post.mail[club.xalt.address].append(raw)

    club.post.routes[club.xalt.address] = take_slowly
    with club.process("adjudicate") as first:
        try:
            assert mid_delivery.wait(60)
            for command in (["adjudicate", "--force"], ["deliver"], ["collect"]):
                assert "Another run" in club.run(*command, status=1)
            assert len(club.sent) == 4  # Looking is allowed.
        finally:
            go_on.set()
        first.communicate(timeout=60)
    assert (first.returncode, club.turn) == (0, 2)
    assert [len(player.new_letters()) for player in club.players] == [2] * 4


def test_reports_wait_in_the_outbox_while_the_outgoing_server_is_away(club, closed_port):
    club.start()
    club.send_first_orders()
    club.configure(mail={"smtp": {"port": closed_port}})
    assert "refused the connection" in club.run("adjudicate", status=1)
    unsent = [letter["kind"] for letter in club.ask("status")["unsent"]]
    assert (unsent.count("receipt"), unsent.count("report")) == (4, 4)

    club.configure(mail={"smtp": {"port": club.post.port}})
    club.run("deliver")
    assert club.turn == 2
    assert [len(player.new_letters()) for player in club.players] == [2] * 4


@pytest.mark.parametrize("answer", ["550 No such user", "452 Mailbox full", "421 Goodbye", None])
def test_one_recipient_does_not_hold_up_the_others(club, answer):
    unlucky = club.aldermark  # Whose letter is first in the outbox.
    if answer:
        club.post.refusals[unlucky.address] = answer
    else:
        club.post.hang_up_on.add(unlucky.address)
    said = club.run("adjudicate", status=1)
    assert unlucky.address in said
    assert (answer or "hung up") in said
    assert [player for player in club.players if not player.letters] == [unlucky]

    club.post.refusals.clear()
    club.post.hang_up_on.clear()
    club.run("deliver")
    assert [len(player.letters) for player in club.players] == [1] * 4


def test_a_server_that_takes_one_message_a_connection_gets_them_all(club):
    club.post.most_a_connection = 1
    club.run("adjudicate")
    assert [len(player.letters) for player in club.players] == [1] * 4


def test_a_refused_sender_is_not_blamed_on_the_recipients(club):
    club.post.refusals[JUDGE] = "550 5.4.5 Daily sending limit exceeded"
    said = club.run("adjudicate", status=1)
    assert f"will not send mail from {JUDGE} (550 5.4.5 Daily sending limit exceeded)" in said
    assert len(club.post.logins) == 1
