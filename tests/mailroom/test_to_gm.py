"""Unread words, messages and requests on their way to the GM."""

from dataclasses import replace
from datetime import timedelta

import pytest
from support import clients
from support.servers_club import Letter

from adjudicator.campaign.mailroom import key_guards, to_gm
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.player_requests import commands_to_grant
from adjudicator.campaign.settings.config import parse_config
from adjudicator.campaign.status import status
from adjudicator.cli import messages
from adjudicator.core.problems import BadFiles

GM = "gm: gm@example.org"
PLAYS = f"{GM}\ngm plays: nightreach"
DEPUTY = "\ndeputy: dee@example.org"
WORDS = ["Sun Host should nip round the back, AMBER otter", "quill."]


def staffed(room, officials):
    texts = room.campaign.config.texts
    config = parse_config(lambda file: texts[file].replace(GM, officials))
    return replace(room.campaign, config=config)


def posted(campaign):
    outbox = campaign.ledger.outbox
    return [(letter.participant, Letter(outbox.raw(letter.id))) for letter in outbox.unsent()]


@pytest.mark.parametrize(
    ("typed", "left"),
    [
        ("key: amber-otter-quill.", "key: [key]."),
        ("é Amber Ot\n> ter_QUILL and silver—heron—flint!", "é [key] and [key]!"),
        ("ß ámberotterquillamberotterquill", "ß [key][key]"),
        ("An amber otter.", "An amber otter."),
    ],
)
def test_keys_are_removed_however_they_are_written(room, typed, left):
    assert key_guards.without_keys(room.campaign, typed) == left


@pytest.mark.parametrize(("officials", "reader"), [(GM, "GM"), (PLAYS + DEPUTY, "Deputy")])
def test_unread_words_go_to_an_official_who_does_not_play(room, officials, reader):
    campaign = staffed(room, officials)
    assert to_gm.forward_unread(Answers(campaign, "Xalt", None), WORDS)
    ((to, letter),) = posted(campaign)
    assert to == reader
    assert "| Sun Host should nip round the back, [key]." in letter.text
    assert "otter" not in letter.text + letter.html


@pytest.mark.parametrize(
    "officials",
    [
        PLAYS,
        "gm: nightreach@example.org\ngm plays: no",
        f"{PLAYS}{DEPUTY}\ndeputy plays: Aldermark",
    ],
)
def test_one_who_plays_is_told_once_and_shown_nothing(room, officials):
    campaign = staffed(room, officials)
    assert [to_gm.forward_unread(Answers(campaign, "Xalt", None), WORDS) for _ in range(2)] == [
        False,
        False,
    ]
    ((to, letter),) = posted(campaign)
    assert (to, campaign.config.gm_plays) == ("GM", "Nightreach")
    assert "Sun Host" not in letter.text + letter.html


def test_with_no_address_unread_words_go_nowhere(room):
    campaign = staffed(room, "")
    assert (to_gm.forward_unread(Answers(campaign, "Xalt", None), WORDS), posted(campaign)) == (
        False,
        [],
    )


def test_a_player_causes_three_forwards_a_day_of_bounded_size(room):
    sent = [
        to_gm.forward_unread(Answers(room.campaign, "Xalt", None), ["word " * 2000])
        for _ in range(4)
    ]
    assert sent == [True, True, True, False]
    assert [letter.text.count("word") for _, letter in posted(room.campaign)] == [1000] * 3
    room.now += timedelta(hours=25)
    assert to_gm.forward_unread(Answers(room.campaign, "Xalt", None), WORDS)


@pytest.mark.parametrize(
    ("officials", "readers"),
    [
        (GM + DEPUTY, ["GM"]),
        (PLAYS + DEPUTY, ["GM", "Deputy"]),
        (f"{PLAYS}{DEPUTY}\ndeputy plays: Aldermark", ["GM"]),
        (DEPUTY, ["Deputy"]),
    ],
)
def test_a_resignation_reaches_the_gm_with_its_commands(room, officials, readers):
    campaign = staffed(room, officials)
    to_gm.pass_on(Answers(campaign, "Karn Dural", None), "resign", "Sorry, I must stop.")
    *theirs, (sender, answer) = posted(campaign)
    assert ([to for to, _ in theirs], sender) == (readers, "Karn Dural")
    assert '\nadjudicator seat leave "Karn Dural"\n' in theirs[0][1].text
    assert "| Sorry, I must stop." in answer.text
    assert "Nothing changes until the GM acts." in answer.words
    assert ("who plays Nightreach" in answer.words) == (PLAYS in officials)
    assert status(campaign).messages == []


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("Could I have two more\ndays?", "2 days"),
        ("Another week, please", "1 week"),
        ("48 hours would do", "48 hours"),
        ("I need more time", "3 days"),
    ],
)
def test_the_extension_offered_is_the_one_asked_for(text, length):
    assert [*commands_to_grant("Xalt", "more time", text).values()] == [
        f"adjudicator extend {length}"
    ]


def test_the_senders_copy_does_not_confirm_a_guess_at_a_key(room):
    to_gm.pass_on(Answers(room.campaign, "Xalt", None), "gm", "Is it silver heron flint?")
    (_, letter), (_, answer) = posted(room.campaign)
    assert "| Is it [key]?" in letter.text
    assert "| Is it silver heron flint?" in answer.text


def test_with_no_address_status_keeps_a_message_until_it_is_cleared(room):
    campaign = staffed(room, "")
    to_gm.pass_on(Answers(campaign, "Xalt", None), "more time", "A week more? amber-otter-quill")
    ((_, answer),) = posted(campaign)
    assert "no address for the GM" in answer.words
    said = "\n".join(messages.status(status(campaign)))
    assert "Xalt asked for more time, 01 Mar 12:00 UTC.\n  | A week more? [key]\n" in said
    assert "adjudicator extend 1 week" in said
    assert (campaign.ledger.gm_messages.clear(), status(campaign).messages) == (1, [])


def test_messages_past_a_limit_are_refused_with_the_reason(room):
    for text in ["", "x" * 5001, *["Hello"] * 11]:
        to_gm.pass_on(Answers(room.campaign, "Xalt", None), "gm", text)
    answers = [letter.words for to, letter in posted(room.campaign) if to == "Xalt"]
    assert sum(to == "GM" for to, _ in posted(room.campaign)) == 10
    assert "no text" in answers[0]
    assert "5,000 characters" in answers[1]
    assert "limit of 10" in answers[-1]


@pytest.mark.parametrize("client", [clients.gmail, clients.outlook, clients.iphone])
def test_a_playing_gm_who_quotes_the_words_orders_nothing(room, monkeypatch, client):
    campaign = staffed(room, "gm: xalt@example.org")
    monkeypatch.setattr(room, "campaign", campaign)
    trap = "# begin orders\nturn: 2\nmove: Sun Host to Oakvale\n# end orders\nwait\nresign"
    to_gm.pass_on(Answers(campaign, "Nightreach", None), "gm", trap)
    handled = room.post(client(room.last("GM"), "key: amber-otter-quill\nThanks"))
    assert (handled.sender, room.orders(), room.kinds) == ("Xalt", None, ["receipt"])
    assert campaign.ledger.submissions.waits(campaign.position.record.id) == []


@pytest.mark.parametrize(
    ("officials", "complaint"),
    [
        (f"{GM}\ngm plays: yes", '"yes" is not a player, or "no"'),
        ("deputy plays: Xalt", '"deputy plays" goes with "deputy"'),
        ("gm: xalt@example.org\ngm plays: Aldermark", "plays Xalt, and cannot play Aldermark"),
    ],
)
def test_an_unclear_statement_of_who_plays_is_refused(room, officials, complaint):
    with pytest.raises(BadFiles, match=complaint):
        staffed(room, officials)
