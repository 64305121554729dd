"""`serve`, as a process of its own."""

import signal
import sys
import time
from contextlib import contextmanager

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It sends POSIX signals.")


def until(done):
    give_up = time.monotonic() + 40
    while not done():
        assert time.monotonic() < give_up
        time.sleep(0.02)


@contextmanager
def serving(club, every):
    with club.process("serve", "--every", every) as judge:
        try:
            yield judge
        finally:
            judge.kill()


def stop(judge, how):
    judge.send_signal(how)
    said, _ = judge.communicate(timeout=60)
    assert judge.returncode == 0
    assert said.endswith("Stopped.\n")
    return said


def test_it_answers_outlasts_an_outage_and_plays_the_season(club):
    first, second = club.players = club.players[:2]
    club.configure(players=club.settings["players"][:2])
    with serving(club, "0.2") as judge:
        until(lambda: all(player.letters for player in club.players))
        message_id = first.send(first.first_orders)
        until(lambda: first.last.answers == message_id)

        club.network.down, calls = True, club.network.calls
        second.send(second.first_orders)
        until(lambda: club.network.calls >= calls + 2)
        club.network.down = False

        # A welcome, a receipt and a report each.
        until(lambda: [len(club.post.mail[p.address]) for p in club.players] == [3, 3])
        said = stop(judge, signal.SIGTERM)
    assert "could not be reached" in said
    assert club.turn == 2


def test_ctrl_c_during_a_delivery_lets_it_finish(club):
    club.run("collect")
    with serving(club, "3600") as judge:
        club.post.routes[club.aldermark.address] = lambda raw: judge.send_signal(signal.SIGINT)
        said, _ = judge.communicate(timeout=60)
    assert (judge.returncode, said.splitlines()[-1]) == (0, "Stopped.")
    assert club.ask("status")["unsent"] == []
