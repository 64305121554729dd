"""Whole seasons, played through real IMAP and SMTP servers."""

import pytest

pytestmark = pytest.mark.usefixtures("real_maps")


@pytest.fixture
def club(found_club, pymap):
    """It reaches both servers by STARTTLS."""
    return found_club(pymap)


def play_the_first_season(club):
    """Returns each player's report."""
    club.start()
    *early, late = club.players
    sent = [player.send(player.first_orders) for player in early]
    assert club.ask("adjudicate")["resolved"] is None
    for player, message_id in zip(early, sent, strict=True):
        (receipt,) = player.new_letters()
        assert receipt.answers == message_id
    assert late.new_letters() == []

    message_id = late.send(late.first_orders)
    assert club.ask("adjudicate")["resolved"]["turn"] == 1
    receipt, _ = late.new_letters()
    assert receipt.answers == message_id
    for player in early:
        assert len(player.new_letters()) == 1
    return [player.last for player in club.players]


def play_the_second_season(club, reports):
    for player, report in zip(club.players, reports, strict=True):
        player.reply(report, report.form.replace("Sun Host: hold", "Sun Host: Reedmere"))
    result = club.ask("adjudicate")
    assert (result["resolved"]["turn"], result["resolved"]["silent"]) == (2, [])
    assert club.ask("show")["realms"]["Xalt"]["banners"]["Sun Host"]["at"] == "Reedmere"
    for player in club.players:
        _, report = player.new_letters()
        assert "turn: 3" in report.form
    club.run("replay")
    return result


def test_four_players_play_two_seasons(club):
    reports = play_the_first_season(club)

    # Xalt's conditional fired, so the orders were read to their end.
    assert club.ask("show")["territories"]["Blackfen"]["owner"] == "Xalt"
    for player, report in zip(club.players, reports, strict=True):
        assert f"turn: 2\nkey: {player.key}\n" in report.form
        everything = "".join(letter.text + letter.html for letter in player.letters)
        assert [other for other in club.players if other.key in everything] == [player]

    play_the_second_season(club, reports)
    assert club.mailbox.flags() == [set()] * 8


def test_dovecot_is_renumbered_and_the_gm_reads_the_mail_first(dovecot_club, dovecot):
    club = dovecot_club
    reports = play_the_first_season(club)

    with club.mailbox.open() as gm:
        gm.select_folder("INBOX")
        gm.delete_messages([1, 2, 3])
        gm.expunge()
    dovecot.renumber(club.mailbox)
    # This one is given UID 2, below the 4 that the judge has reached.
    message_id = club.xalt.send(f"key: {club.xalt.key}\nlosses: troops", flags=["\\Seen"])

    collected = club.ask("adjudicate")["collected"]
    assert (len(collected["mail"]), collected["repeats"]) == (1, 1)
    assert [letter.answers for letter in club.xalt.new_letters()] == [message_id]
    play_the_second_season(club, reports)
