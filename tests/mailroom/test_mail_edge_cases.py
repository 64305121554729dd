"""Mail that could lose an order, leak one, hold up the turn or start a loop."""

from datetime import timedelta

import pytest
from support import clients
from support.clients import gmail, plain
from support.mailroom import KEY, START, Mailroom

from adjudicator.campaign.mailroom import set_aside
from adjudicator.campaign.mailroom.delivery import deliver
from adjudicator.campaign.mailroom.read_mail import read_mail
from adjudicator.campaign.run.adjudicate import adjudicate
from adjudicator.core.names import Names
from adjudicator.core.problems import JudgeError, Refusal
from adjudicator.core.tree import Text
from adjudicator.documents.compose import compose_file
from adjudicator.documents.phrases import match

ORDER, MOVE = "move: Sun Host to Thornwood", "Sun Host moves to Thornwood"
ALLY = "alliance: Karn Dural"
LETTER = "letter to Nightreach:\nPeace?"


def letter_passed_on(room):
    (mail,) = (mail for _, kind, mail in room.answers if kind == "answers/letter")
    return mail.words.partition("vouch for it. ")[2].partition(" To answer")[0]


def samsung(letter, typed):
    """The typed lines run together in the plain part, and the quoted ones do not."""
    head = "-------- Original message --------"
    text = f"{typed}{head}".replace("\n", "") + letter.text
    return plain(text, clients.divs(f"{typed}\n{head}\n{letter.text}"))


def outlook_without_addresses(letter, typed):
    head = f"From: The Sundered Marches\nSent: 01 March 2027\nTo: Xalt\nSubject: {letter.subject}"
    return plain(f"{typed}\n\n{head}\n\n{letter.text}")


def test_a_plain_part_that_has_run_together_gives_way_to_the_html(room):
    room.post(samsung(room.last(), f"letter to Nightreach: Peace?\n{ORDER}"))
    assert (letter_passed_on(room), room.orders()) == ("Peace?", {MOVE})


@pytest.mark.parametrize("client", [clients.bare, outlook_without_addresses])
@pytest.mark.parametrize("earlier", [ORDER, f"check\n{ORDER}"])
def test_a_letter_takes_none_of_the_orders_quoted_below_it(room, client, earlier):
    room.say(earlier)
    room.post(client(room.last(), LETTER))
    assert letter_passed_on(room) == "Peace?"


@pytest.mark.parametrize(
    "order", ["Sun Host: Thornwood", "move Sun Host to Thornwood", "Sun Host to Thornwood"]
)
def test_a_letter_that_runs_on_into_an_order_is_not_sent(room, order):
    assert f'"{order}" may be an order' in room.say(f"{LETTER}\n\n{order}")
    assert (room.kinds, room.orders()) == (["receipt"], None)
    room.say(f"{LETTER}\n\n{order}\nend letter")
    assert letter_passed_on(room) == f"Peace? {order}"


def test_a_list_that_is_wrapped_before_an_arrow_is_no_quote(room):
    assert "Atlantis" in room.say("Sun Host > Oakvale > Redwater\n> Atlantis")


def test_a_letter_may_begin_a_sentence_with_the_name_of_an_order(room):
    room.say(f"{LETTER}\nMove your army away.\nSun Host is coming.")
    assert letter_passed_on(room) == "Peace? Move your army away. Sun Host is coming."


def test_a_command_and_a_letter_below_an_unmarked_quote(room):
    room.post(clients.outlook_on_a_phone(room.last(), below=f"status\n{LETTER}"))
    assert room.kinds == ["answers/status", "answers/letter", "answers/sent"]


def test_a_letter_in_their_own_quoted_mail_is_not_sent_again(room):
    earlier = f"Hello, judge, here is my form.\n{room.last().form}\n{LETTER}"
    room.post(plain(earlier))
    room.post(plain(f"Did it come?\n\n-----Original Message-----\n{earlier}"))
    assert room.kinds == ["receipt"]


@pytest.mark.parametrize(
    "text",
    [
        f"Sun Host: Thornwood\n\n{ALLY}",
        f"{ALLY}\nSun Host: Thornwood",
        f"1. {ORDER}\n2) {ALLY}",
        f"{ORDER}\nQuestion: can it march twice?\nOne thing: the map is great\n{ALLY}",
        f"{ORDER}\n{ALLY}\n\nIs Sun Host going to Ashford?\nSun Host did well.",
        f"{ORDER}\n{ALLY}\nPS: see you at 19:30",
    ],
)
def test_loosely_typed_orders_stand_and_keep_nobody_waiting(room, text):
    room.say(text)
    assert (MOVE in room.orders(), len(room.orders()), room.unsettled()) == (True, 2, False)


def test_a_signature_straight_below_the_orders_is_not_remarked_on(room):
    words = room.say(f"{ORDER}\nTel: +44 20 7946 0000\nWeb: https://example.org\nE: b@example.org")
    assert (room.orders(), room.unsettled(), "Passed over" in words) == ({MOVE}, False, False)


@pytest.mark.parametrize(
    ("text", "fix"),
    [
        (f"Sun Host galumphs to Thornwood\n\n{ALLY}", 'I passed over "galumphs"'),
        (f"move:\n  Sun Host: Thornwod\n{ALLY}", 'Did you mean "Thornwood"?'),
        (f"Sun Host: Thornwod\n\n{ALLY}", 'Did you mean "Thornwood"?'),
        (f"{ALLY}\nSun Host to Atlantis", '"Atlantis" is not a territory'),
    ],
)
def test_what_may_be_an_order_is_never_dropped_in_silence(room, text, fix):
    assert fix in room.say(text)
    assert (len(room.orders()), room.unsettled()) == (1, True)


def test_one_misspelt_name_gets_a_suggestion():
    with pytest.raises(Refusal, match='Did you mean "Weald"'):
        match(Text(1, "Waeld"), ["{place}"], "Weald", place=Names.of("a place", ["Weald"]))


def test_a_set_up_file_may_be_fenced_and_a_stray_tab_is_named():
    assert str(compose_file("```yaml\nname: Marches\n```\n")) == "name: Marches"
    with pytest.raises(Refusal, match="indents with a tab"):
        compose_file("schedule:\n  orders: 7 days\n\tresults: 7 days\n")


def test_a_word_file_is_named_as_unread(room):
    message = gmail(room.last(), "Attached.")
    message.add_attachment(b"PK", "application", "octet-stream", filename="Orders.docx")
    room.post(message)
    assert 'The file "Orders.docx" was not opened' in room.words


def test_nobody_is_told_to_paste_the_form_of_an_earlier_turn(tmp_path):
    with Mailroom.opened(tmp_path) as room:
        welcome = room.last()
        adjudicate(room.campaign, force=True)
        room.post(gmail(welcome, "Thanks!"))
        assert "found no new orders" in room.words
        assert "paste it" not in room.words


@pytest.mark.parametrize("text", ["I am away.", f"I am away.\n> {KEY}"])
def test_a_robot_that_answers_every_hour_is_answered_five_times(room, text):
    answered = []
    for _ in range(7):
        room.now += timedelta(hours=1)
        room.post(plain(text))
        answered.append(len(room.kinds))
    assert answered == [1, 1, 1, 1, 1, 0, 0]
    room.say(ORDER)
    assert room.kinds == ["receipt"]


@pytest.mark.parametrize("size", [None, 26 * 2**20])
def test_a_players_mail_from_before_the_campaign_gets_no_answer(room, size):
    ledger = room.campaign.ledger
    next_letter = ledger.outbox.next_id()
    ledger.inbox.store(bytes(plain("Count me in!")), START - timedelta(days=3), size)
    (handled,) = read_mail(room.campaign)
    assert handled.reason.endswith("It is from before the start.")
    assert ledger.outbox.next_id() == next_letter


def test_the_gm_accepts_mail_from_a_new_address_as_a_players(room):
    room.post(plain(ORDER, sender="bob@new.example"))
    (aside,) = set_aside.pending(room.campaign).set_aside
    with pytest.raises(JudgeError, match="--as NAME"):
        set_aside.accept(room.campaign, aside.id, None)
    set_aside.accept(room.campaign, aside.id, "xalt")
    (receipt,) = room.campaign.ledger.outbox.recent("Xalt", 1)
    assert (room.orders(), receipt.recipient) == ({MOVE}, "xalt@example.org")
    for file in (room.campaign.folder.orders / "002").iterdir():
        file.unlink()


def test_late_mail_is_refused_where_the_campaign_says_so(tmp_path):
    with Mailroom.opened(tmp_path, ("  timezone:", "  late: refuse\n  timezone:")) as room:
        deliver(room.campaign)
        room.say("move: Sun Host to Oakvale")
        room.now += timedelta(days=9)
        assert "late mail does not count" in room.say(ORDER)
        assert room.orders() == {"Sun Host moves to Oakvale"}


def test_mail_that_came_before_the_turn_opened_must_name_it(room):
    room.now = START - timedelta(minutes=2)
    assert "This came before turn 2 opened" in room.say(ORDER)
    assert room.orders() is None


def test_every_answer_is_filed_in_the_outbox_folder_itself(room):
    room.say("help")
    deliver(room.campaign)
    assert len(list(room.campaign.folder.outbox.glob("*-xalt-help.eml"))) == 1
