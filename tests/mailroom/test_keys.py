"""A mail may try only a few keys, and an honest one needs no more."""

import pytest
from support import clients
from support.clients import plain
from support.mailroom import KEY, Mailroom

from adjudicator.campaign.mailroom.senders import identify
from adjudicator.campaign.outgoing import notices
from adjudicator.mail.bodies import Bodies

RIGHT = "amber-otter-quill"
WRONG = [f"amber-otter-{n:05}" for n in range(30)]
OLD_THREAD = "".join(f"> > key: old-word\n> > move: to place {n}\n" for n in range(40))


def sender(room, bodies, address="xalt@example.org"):
    return identify(room.campaign, address, bodies)


@pytest.mark.parametrize(
    "text",
    [
        f"{OLD_THREAD}> {KEY}\nThanks",
        f"Thanks\n> {KEY}\n{OLD_THREAD}",
        "> key: amber-otter-\n> quill",
        "> key:\n> amber-otter-quill",
        "Hello, my key is Amber Otter Quill, I think.",
        "Hello\nAmber otter quill\nBob",
        f"> needs this key, and no other will do: {RIGHT}\n{OLD_THREAD}",
        f'key: "{RIGHT}"  # the new one\n{OLD_THREAD}',
    ],
    ids=range(8),
)
def test_an_honest_key_is_found(room, text):
    assert sender(room, Bodies([text])) == "Xalt"


@pytest.mark.parametrize("between", ["", " ", "\n", "\nkey: ", " key=", "\n> key: ", " key is "])
def test_a_list_is_refused_however_it_is_laid_out(room, between):
    text = between.join([*WRONG, RIGHT])
    for bodies in Bodies([text]), Bodies([], [clients.divs(text)]), Bodies([f"key: {text}"]):
        assert sender(room, bodies) != "Xalt"


def test_more_attachments_give_no_more_tries(room):
    attached = [(f"{n}.txt", key) for n, key in enumerate([*WRONG, RIGHT])]
    assert sender(room, Bodies(attached=attached)) != "Xalt"


def test_a_gm_who_plays_has_two_keys(tmp_path):
    with Mailroom.opened(tmp_path, ("gm@example.org", "xalt@example.org")) as room:
        as_gm = f"key: {room.campaign.key('GM')}"
        assert room.post(plain(f"{as_gm}\nstatus\n> {KEY}")).sender == "GM"
        assert room.post(plain(f"status\n> {as_gm}\n{OLD_THREAD}")).sender == "GM"
        assert room.post(plain(f"{KEY}\nstatus\n> {as_gm}")).sender == "Xalt"


def test_a_reply_to_any_letter_needs_no_key_until_the_key_is_changed(room, monkeypatch):
    notices.pass_on(room.campaign, ["Club night is Thursday."])
    own, rivals = room.last(), room.last("Nightreach")
    assert RIGHT not in own.words
    room.post(clients.gmail(rivals, "move: Sun Host to Thornwood", In_Reply_To=rivals.id))
    assert (room.kinds, room.orders()) == (["unrecognised"], None)
    assert RIGHT not in room.words
    room.post(clients.gmail(own, "move: Sun Host to Thornwood", In_Reply_To=own.id))
    assert room.orders() == {"Sun Host moves to Thornwood"}
    monkeypatch.setattr(type(room.campaign), "key", lambda *_: "a-new-key")
    assert identify(room.campaign, "xalt@example.org", Bodies(["status"]), own.id) != "Xalt"
