"""A disputed battle whose ruling cannot come by mail. In battle 1.1 Nightreach attacks Ashford."""

import shlex

import pytest


def quarrel(club):
    club.configure(rules={"battles": "mixed"})
    club.start()
    club.send_first_orders()
    club.run("adjudicate")
    club.nightreach.reply(club.nightreach.last, "result: 1.1 Nightreach solid")
    club.aldermark.reply(club.aldermark.last, "result: 1.1 draw")


@pytest.mark.parametrize("deleted", ["while results wait", "while the ruling waits"])
def test_with_gm_deleted_the_command_line_is_asked(club, deleted):
    quarrel(club)
    if deleted == "while the ruling waits":
        club.run("adjudicate", "--force")
    club.configure(gm=None)
    asked = club.run("adjudicate", *["--force"] * (deleted == "while results wait"))
    line = 'adjudicator rule "battle 1.1 uphold Nightreach" --reason "..."'
    assert line in asked
    assert line in club.run("status")
    assert club.ask("adjudicate")["resolved"] is None
    assert "Aldermark reports a draw." in club.run("disputes")
    club.run(*shlex.split(line)[1:])
    assert club.ask("status")["open"]["ready"]
    assert club.ask("adjudicate")["resolved"]["silent"] == []
    assert club.ask("show")["territories"]["Ashford"]["owner"] == "Nightreach"
    assert "agrees" in club.run("replay")


def test_a_gm_who_fought_may_look_but_not_unseen_and_the_deadline_still_comes(club):
    club.configure(gm=club.aldermark.address)
    quarrel(club)
    club.run("adjudicate", "--force")
    assert any("needs a ruling" in letter.words for letter in club.aldermark.new_letters())
    assert "Nightreach reports a solid win" in club.run("disputes")
    club.run("deliver")
    assert 'has used "disputes"' in club.nightreach.last.words
    club.wait(days=4)
    assert club.ask("adjudicate")["resolved"]["step"] == "ruling"
    assert "no ruling came in time" in club.nightreach.last.words
