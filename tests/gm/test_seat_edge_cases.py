"""Seats that change hands at awkward moments."""

from support.servers_club import Person

NO_SUCH_USER = "550 5.1.1 No such user"


def test_a_stuck_report_goes_to_the_new_holder_with_the_new_key(started):
    xalt, heir = started.xalt, Person(started, "Xalt", "heir@example.org")
    started.post.refusals[xalt.address] = NO_SUCH_USER
    assert "`seat address`" in started.run("adjudicate", "--force", status=1)
    started.post.refusals.clear()
    started.run("seat", "replace", "Xalt", heir.address)
    assert xalt.new_letters() == []
    report, welcome = heir.letters
    assert "report" in report.subject
    assert report.form == welcome.form
    assert xalt.key not in report.text + report.html

    started.run("seat", "key", "Xalt")
    notice = heir.last
    assert "your key" in notice.subject
    assert notice.form != report.form
    started.run("resend", "Xalt")
    assert (heir.last.subject, heir.last.form) == (report.subject, notice.form)


def test_orders_in_the_mailbox_are_read_before_the_key_changes(started):
    started.xalt.send(started.xalt.first_orders)
    started.run("seat", "key", "Xalt")
    assert started.sent == ["Xalt"]


def test_a_newcomer_who_is_waiting_can_have_their_address_put_right(started):
    started.xalt.send(started.xalt.first_orders)
    assert "from turn 2" in started.run("seat", "join", "Skarr", "s@example.org", "race=Skaven")
    assert "now go to" in started.run("seat", "address", "Skarr", "skarr@example.org")


def test_a_player_can_leave_with_orders_in_and_a_dead_address(started):
    started.send_first_orders()
    started.run("collect")
    started.post.refusals[started.karn_dural.address] = NO_SUCH_USER
    started.run("seat", "leave", "Karn Dural")
    assert started.sent == ["Aldermark", "Nightreach", "Xalt"]
    assert started.ask("adjudicate")["delivered"]["stuck"] == []
    assert started.turn == 2

    started.configure(players=started.settings["players"][:3])
    assert "Put back Karn Dural" in started.run("rollback", "--reason=X", status=1)


def test_bots_alone_do_not_play_the_campaign_out(started):
    for player in started.players:
        started.run("seat", "bot", player.name)
    started.wait(days=8)
    assert "Bots hold every seat" in started.run("adjudicate")
    assert started.turn == 1


def test_no_repair_starts_a_campaign(club):
    for command in ["seat", "join", "Skarr", "s@example.org"], ["pause"], ["resend", "Xalt"]:
        assert "has not begun" in club.run(*command, status=1)
    assert "`adjudicate` starts it" in club.run("status")
    assert club.xalt.letters == []
