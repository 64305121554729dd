"""Orders as people and phones type them, and how one mail amends another."""

import pytest
from support.clients import edited, gmail, plain
from support.mailroom import KEY, Mailroom

from adjudicator.campaign.play.resolve import resolve
from adjudicator.campaign.reading import read
from adjudicator.documents.reader.layout import lay_out

MOVE = "Sun Host moves to Thornwood"
VISION = "If Nightreach moves to Blackfen, Sun Host moves to Frostholm"
CLEAN = """\
move:
  Sun Host: Thornwood
conditional:
  if: Nightreach moves to Blackfen
  then:
    Sun Host: Frostholm
"""
IF = "conditional: if Nightreach moves to Blackfen then Sun Host: Frostholm"
SPELLINGS = {
    "clean": CLEAN,
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "byte order marks": CLEAN.replace("\n", "\n\ufeff"),
    "tabs": CLEAN.replace("  ", "\t"),
    "capitals": CLEAN.upper(),
    "curled quotes": CLEAN.replace("Sun Host", "\u201cSun Host\u201d"),
    "no indentation": CLEAN.replace("  ", ""),
    "doubled lines": CLEAN.replace("\n", "\n\n"),
    "doubled and flat": CLEAN.replace("  ", "").replace("\n", "\r\n\r\n"),
    "all indented": "".join(f"    {line}\n" for line in CLEAN.splitlines()),
    "ragged": CLEAN.replace("  then", " then").replace("conditional", " conditional"),
    "two colons": CLEAN.replace(":\n    Sun", ": Sun").replace(":\n  Sun", ": Sun"),
    "no space": CLEAN.replace(": ", ":"),
    "no colon": f"{IF}\nmove Sun Host to Thornwood",
    "bullets": f"move:\n\u2022 Sun Host to Thornwood\n{IF}",
    "bold": f"*move:* Sun Host to Thornwood\n{IF}",
    "none left in": f"move: none\n  Sun Host: Thornwood\n{IF}",
    "a second line": f"move: Sun Host holds\nSun Host to Thornwood\n{IF}",
    "a title": f"Xalt, summer\n============\nMy orders so far:\n\n---\n{CLEAN}...\n",
}


def read_file(room, text):
    layout = lay_out(text, room.campaign.config.ruleset.orders, exact=True)
    reading = read(room.campaign, "Xalt", layout, whole=True).outcome
    return {str(order) for order in reading.document.orders}, reading


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_each_spelling_reads_like_the_clean_one_in_a_file_and_in_a_mail(room, text):
    orders, reading = read_file(room, text)
    assert (orders, reading.problems) == ({MOVE, VISION}, [])
    room.say(text)
    assert (room.orders(), room.unsettled()) == ({MOVE, VISION}, False)


def test_json_is_yaml_too(room):
    assert read_file(room, '{\n"move": {"Sun Host": "Thornwood"}\n}')[0] == {MOVE}


def test_an_unknown_key_in_a_file_is_a_problem(room):
    (problem,) = read_file(room, f"{CLEAN}\nrecriut: 5 Saurus")[1].malformed
    assert problem.line == 8
    assert 'Did you mean "recruit"?' in problem.message


def test_a_misspelt_key_is_never_guessed_and_its_sender_is_awaited(room):
    room.post(gmail(room.last(), "mvoe: Sun Host to Thornwood"))
    assert room.orders() is None
    assert room.unsettled()
    assert 'Did you mean "move"?' in room.words


@pytest.mark.parametrize(
    "chat", ["Confirmed.", "Results were grim", "Really: what a game", "Tel: 01632 960123"]
)
def test_chat_is_no_order_and_keeps_nobody_waiting(room, chat):
    room.say("move: Sun Host to Thornwood")
    room.post(gmail(room.last(), chat))
    assert (room.orders(), room.unsettled()) == ({MOVE}, False)


def test_a_signature_is_not_one_more_ally(room):
    room.say("alliance: none\nKarn Dural")
    assert room.orders() == set()


def test_a_short_mail_changes_only_what_it_names(room):
    room.say(CLEAN)
    words = room.say("move: Sun Host to Greyfell")
    assert room.orders() == {"Sun Host moves to Greyfell", VISION}
    assert f"No longer in force ------------------ * {MOVE}." in words
    assert "New: Sun Host moves to Greyfell." in words


def test_a_whole_form_replaces_everything(room):
    room.say(CLEAN)
    room.say("# begin orders\nmove: Sun Host to Greyfell\n# end orders")
    assert room.orders() == {"Sun Host moves to Greyfell"}


def test_none_cancels(room):
    room.say(CLEAN)
    room.say("conditional: none")
    assert room.orders() == {MOVE}


def test_broken_yaml_costs_one_key_and_its_sender_is_awaited_until_they_mend_it(room):
    words = room.say("recruit: [5 Saurus for Sun Host\nmove: Sun Host to Thornwood")
    assert (room.orders(), room.unsettled()) == ({MOVE}, True)
    assert "Line 2:" in words
    assert "close the list with ]" in words
    room.say("Oops, sorry!")
    assert room.unsettled()
    room.say("recruit: none")
    assert (room.orders(), room.unsettled()) == ({MOVE}, False)


def test_a_refused_order_leaves_the_one_in_force(room):
    room.say(CLEAN)
    assert 'Did you mean "Greyfell"?' in room.say("move: Sun Host to Greyfel")
    assert room.orders() == {MOVE, VISION}


def test_mail_for_another_turn_changes_nothing(room):
    assert "turn 2 is open" in room.say("turn: 3\nmove: Sun Host to Thornwood")
    assert (room.orders(), room.unsettled()) == (None, False)


NAMES = ["'Ard Boyz", "Host #2", "Scouts", '- The "No": Host, of the Long Road # 1 -']


@pytest.fixture(scope="module", params=NAMES)
def oddly_named(request, tmp_path_factory):
    spelt = "'{}'".format(request.param.replace("'", "''"))
    with Mailroom.opened(tmp_path_factory.mktemp("odd"), ("Sun Host", spelt)) as room:
        yield room, request.param


def test_any_name_survives_the_form(oddly_named):
    room, name = oddly_named
    vision = "  if: Nightreach moves to Ashford\n  then:\n    {}: Blackfen"
    key = room.last().form.partition("move:\n  ")[2].partition(": hold")[0]
    with room.borrowed():
        edits = [
            (": hold", ": Oakvale"),
            ("conditional: none", f"conditional:\n{vision.format(key)}"),
        ]
        room.post(gmail(room.last(), "", edits))
        orders = room.orders()
        assert f"{name} moves to Oakvale" in orders
        assert f"If Nightreach moves to Ashford, {name} moves to Blackfen" in orders
        form = room.last().form
        assert max(map(len, form.splitlines())) < 64
        room.say(edited(form, []))
        assert (room.orders(), room.unsettled()) == (orders, False)


def test_a_name_needs_no_quotes_where_only_one_thing_can_be_meant(oddly_named):
    room, name = oddly_named
    if name not in NAMES[:3]:
        name = "'{}'".format(name.replace("'", "''"))
    for text in f"move:\n  {name}: Oakvale", f"move: {name}: Oakvale":
        with room.borrowed():
            room.post(plain(f"{KEY}\n{text}".replace("'A", "\u2018A")))
            assert room.orders() == {f"{oddly_named[1]} moves to Oakvale"}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    """Aldermark and Nightreach have battle 1.1 to play."""
    edit = "battles: paper", "battles: table"
    with Mailroom.opened(tmp_path_factory.mktemp("table"), edit, played=True) as room:
        yield room


@pytest.mark.parametrize("word", ["confirm", "Confirmed, thanks!", "Confirm 1.1"])
def test_a_bare_confirm_above_the_quoted_alert_is_a_submission(table, word):
    with table.borrowed():
        report = "results: 1.1 Aldermark solid"
        table.post(gmail(table.last("Aldermark"), report, sender="aldermark@example.org"))
        assert table.kinds == ["receipt", "alert"]
        table.post(gmail(table.last("Nightreach"), word, sender="nightreach@example.org"))
        (order,) = table.orders("Nightreach")
        assert order.startswith("You confirm that battle 1.1")


def test_a_results_form_that_has_lost_its_indentation(table):
    filled = edited(
        table.last("Nightreach").form,
        [("winner: none", "winner: Nightreach"), ("margin: none", "margin: solid"), (": 0", ": 1")],
    )
    read_as = []
    for form in filled, "\n\n".join(line.strip() for line in filled.splitlines()):
        with table.borrowed():
            table.post(plain(form, sender="nightreach@example.org"))
            assert not table.unsettled("Nightreach"), table.answers[0][2].words
            read_as.append(table.orders("Nightreach"))
    assert read_as[0] == read_as[1]
    assert any("you had 1 " in order for order in read_as[0])


def test_sentences_cannot_give_orders_without_limit(room):
    assert "too long for its sentences to be read" in room.say("Recruit 1 Skink.\n" * 101)
    assert not room.orders()


def test_a_report_quotes_an_order_that_could_not_be_read(room):
    room.say("move: to Nowhere")
    resolve(room.campaign, room.campaign.open_step())
    assert 'You wrote "move: to Nowhere": Not obeyed.' in room.last().words
