"""Every placement of the orders, in every mail program's reply to a real report."""

import pytest
from support import clients
from support.clients import CLIENTS, edited, gmail, plain
from support.mailroom import KEY

TYPED = """\
Hi all, here goes.

move:
  Sun Host: Thornwood
conditional: if Nightreach moves to Blackfen then Sun Host moves to Frostholm
alliance: Karn Dural

Cheers,
Bob"""
EDITS = [
    ("Sun Host: hold", "Sun Host: Thornwood"),
    ("conditional: none", TYPED.splitlines()[4]),
    ("alliance: none", "alliance: Karn Dural"),
]
MOVE = "Sun Host moves to Thornwood"
VISION = "If Nightreach moves to Blackfen, Sun Host moves to Frostholm"

every_client = pytest.mark.parametrize("client", CLIENTS)


def assert_understood(room):
    assert room.kinds == ["receipt"]
    assert not room.unsettled(), room.words
    orders = {order for order in room.orders() or () if "losses" not in order.lower()}
    assert len(orders) == 3, room.words
    assert {MOVE, VISION} < orders
    assert any("Karn Dural" in order for order in orders)
    assert "Passed over" not in room.words


@every_client
def test_orders_typed_between_a_greeting_and_a_signature(room, client):
    room.post(client(room.last(), TYPED))
    assert_understood(room)


@every_client
def test_the_form_pasted_outside_the_quote(room, client):
    room.post(client(room.last(), edited(room.last().form, EDITS)))
    assert_understood(room)


@every_client
def test_the_form_edited_inside_the_quote(room, client):
    room.post(client(room.last(), "See below.", EDITS))
    assert_understood(room)


@every_client
def test_thanks_replaces_nothing(room, client):
    report = room.last()
    room.say("move: Sun Host to Thornwood")
    room.post(client(report, "Thanks! P.S.: more on Tuesday.\nLove: Bob"))
    assert room.orders() == {MOVE}
    assert "found no new orders" in room.words
    assert not room.unsettled()


@pytest.mark.parametrize("name", ["orders.yaml", "ORDERS.TXT"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_attached_file(room, name, encoding):
    message = gmail(room.last(), "Attached.")
    data = TYPED.replace("\n", "\r\n").encode(encoding)
    message.add_attachment(data, "application", "octet-stream", filename=name)
    message.add_attachment("Sent from my iPhone", filename="ATT00001.txt")
    room.post(message)
    assert_understood(room)


@pytest.mark.parametrize("layout", ["<div>{}</div>", "<p>{}</p>", "{}<br>", "<pre>{}</pre>"])
def test_html_alone(room, layout):
    lines = [KEY, *TYPED.replace("  ", "&nbsp;&nbsp;").splitlines()]
    room.post(clients.html_only("".join(map(layout.format, lines))))
    assert_understood(room)


@pytest.mark.parametrize(
    "wrote",
    [
        "Am Mo., 1. März 2027 um 12:00 Uhr schrieb The Sundered Marches <judge@example.org>:",
        "Le lun. 1 mars 2027 à 12:00, The Sundered Marches <judge@example.org> a écrit\xa0:",
        "2027年3月1日(月) 12:00 The Sundered Marches <judge@example.org>:",
    ],
)
def test_a_quote_introduced_in_any_language(room, wrote):
    room.post(gmail(room.last(), TYPED.removesuffix("\n\nCheers,\nBob"), wrote=wrote))
    assert_understood(room)


def test_orders_below_an_unmarked_quote(room):
    room.post(clients.outlook_on_a_phone(room.last(), below=TYPED))
    assert_understood(room)


def test_unquoted_lines_typed_into_the_quoted_form(room):
    quote = clients.marked(room.last().text)
    typed = [
        (">   Sun Host: hold", ">   Sun Host: hold\n\nSun Host: Thornwood\n"),
        ("> conditional: none", f"> conditional: none\n{EDITS[1][1]}"),
        ("> alliance: none", EDITS[2][1]),
    ]
    room.post(plain(edited(quote, typed)))
    assert_understood(room)


def test_a_quote_trimmed_to_the_lines_that_were_changed(room):
    room.post(plain(f"> {KEY}\n> move:\n>   Sun Host: Thornwood\n> scout: none"))
    assert room.orders() == {MOVE}


def test_html_is_tried_when_wrapping_has_spoilt_the_plain_part(room):
    spoilt = TYPED.replace("Sun Host: Thornwood", "Sun Host: [Thorn\nwood")
    room.post(plain(f"{KEY}\n{spoilt}", clients.divs(f"{KEY}\n{TYPED}")))
    assert_understood(room)


def test_a_wrapped_line_is_joined_when_there_is_no_html(room):
    room.post(plain(clients.hard_wrapped(f"{KEY}\n{TYPED}")))
    assert_understood(room)


def test_a_signature_under_a_long_line_is_not_joined_to_it(room):
    room.say(f"{EDITS[1][1]}\nBob")
    assert room.orders() == {VISION}


def test_new_text_wins_over_an_edit_in_the_quote_and_the_receipt_says_so(room):
    room.post(gmail(room.last(), "move: Sun Host to Greyfell", EDITS))
    assert room.orders() == {"Sun Host moves to Greyfell"}
    assert "read what you wrote outside the quote, and not what you changed inside" in room.words


def test_a_file_wins_over_the_text(room):
    message = gmail(room.last(), "move: Sun Host to Greyfell")
    message.add_attachment("move: Sun Host to Thornwood", filename="o.yaml")
    room.post(message)
    assert room.orders() == {MOVE}
    assert 'read the file "o.yaml", and not what you wrote' in room.words


def test_two_different_forms_change_nothing(room):
    form = room.last().form
    room.say(f"{edited(form, EDITS)}\n\nOr:\n\n{edited(form, EDITS[:1])}")
    assert room.orders() is None
    assert "orders in 2 different forms" in room.words


def test_two_different_files_change_nothing(room):
    message = plain(KEY)
    message.add_attachment("move: Sun Host to Thornwood", filename="a.yaml")
    message.add_attachment("move: Sun Host to Greyfell", filename="b.yaml")
    room.post(message)
    assert room.orders() is None
    assert 'the file "a.yaml" and the file "b.yaml"' in room.words


def test_an_unchanged_form_counts_when_it_is_clearly_outside_the_quote(room):
    report = room.last()
    room.say("move: Sun Host to Thornwood")
    room.post(gmail(report, report.form))
    assert "Sun Host holds" in room.orders()


@pytest.mark.parametrize("first", [TYPED, None])
def test_their_own_earlier_mail_is_history_when_they_quote_it(room, first):
    earlier = gmail(room.last(), first or "", [] if first else EDITS)
    room.post(earlier)
    room.say("move: Sun Host to Greyfell")
    quote = clients.marked(earlier.get_body(["plain"]).get_content())
    room.post(plain(f"Did you get this?\n\nOn 1 March 2027, Bob wrote:\n{quote}"))
    assert "Sun Host moves to Greyfell" in room.orders()
    assert "found no new orders" in room.words


def test_a_receipt_that_quotes_a_bad_order_is_not_read_back(room):
    room.say("move: Sun Host to Atlantis\nrecruit: 900 Saurus for Sun Host")
    receipt = room.last()
    room.post(clients.outlook(receipt, "move: Sun Host to Thornwood"))
    assert room.orders() == {MOVE}
    assert not room.unsettled()
    assert "Passed over" not in room.words


def test_the_same_short_mail_counts_again_later(room):
    report = room.last()
    for place in "Thornwood", "Greyfell", "Thornwood":
        room.post(gmail(report, f"move: Sun Host to {place}"))
        assert room.orders() == {f"Sun Host moves to {place}"}


def test_a_short_reply_takes_its_turn_from_the_form_that_it_quotes(room):
    old = clients.marked(room.last().text.replace("turn: 2", "turn: 1"))
    room.post(plain(f"move: Sun Host to Thornwood\n\n{old}"))
    assert room.orders() is None
    assert "This is for turn 1, but turn 2 is open" in room.words
    room.post(plain(f"turn: 2\nmove: Sun Host to Thornwood\n\n{old}"))
    assert room.orders() == {MOVE}


@pytest.mark.parametrize("comment", ["# recruit: 5 Saurus for Sun Host", "# Like: 37 Saurus"])
def test_an_order_left_in_a_comment_is_pointed_out(room, comment):
    room.post(gmail(room.last(), "", [("recruit: none", f"{comment}\nrecruit: none")]))
    assert f'"{comment}" is a comment' in room.words
    assert room.orders() is None
