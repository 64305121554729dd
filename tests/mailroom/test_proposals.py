"""Proposals, yes and no, unread words and second thoughts, from one mail to the next."""

import json
from datetime import timedelta

import pytest
from support import clients
from support.cli import judge
from support.clients import gmail, plain
from support.mailroom import KEY, Mailroom, copy_sample

from adjudicator.campaign.run.adjudicate import adjudicate
from adjudicator.campaign.status import status

MOVE, SLIP = "Sun Host moves to Thornwood", "Sun Host to Thornwod"
FIVE, TEN = "Recruit 5 Skinks at Sunspire", "Recruit 10 Saurus at Sunspire"


def reply(room, letter, text, sender=clients.XALT):
    thread = letter.message["Message-ID"]
    room.post(gmail(letter, text, sender=sender, In_Reply_To=thread))
    return room.answers[0][2].words


@pytest.mark.parametrize("yes", ["Yes please", "Yep both of those.", "Yes to all three, thanks"])
def test_a_proposal_is_not_in_force_until_its_yes(room, yes):
    assert f'Did you mean this? ------------------ * {MOVE}? You wrote "Thornwod"' in room.say(SLIP)
    assert (room.orders(), room.unsettled()) == (None, True)
    reply(room, room.last(), yes)
    assert (room.orders(), room.unsettled()) == ({MOVE}, False)
    assert "did not act" not in room.last().words


@pytest.mark.parametrize(
    "text",
    [
        "Yes, but only if Dave agrees",
        "yes?",
        "OK thanks",
        "Yes. Or maybe not.",
        "Yes to the skinks",
        "yes. wait no ignore that, will check",
    ],
)
def test_less_than_a_plain_yes_takes_up_nothing(room, text):
    room.say(SLIP)
    reply(room, room.last(), text)
    assert (room.orders(), room.unsettled()) == (None, True)


def test_a_number_picks_one_proposal_and_the_receipt_asks_the_rest_again(room):
    room.say(f"{SLIP}\n10 Suarus at Sunspire")
    assert f"* {MOVE}?" in reply(room, room.last(), "yes 2")
    assert room.orders() == {TEN}
    assert "You said no" in reply(room, room.last(), "no")
    assert (room.orders(), room.unsettled()) == ({TEN}, False)


def test_a_proposed_recruit_joins_those_of_its_mail_and_replaces_earlier_ones(room):
    room.say("recruit: 1 Kroxigor")
    room.say("5 Skinks at Sunspire\n10 Suarus at Sunspire")
    room.say("yes")
    assert room.orders() == {FIVE, TEN}
    assert f"It would replace: {FIVE}; {TEN}." in room.say("20 Suarus at Sunspire")


def test_also_adds_to_what_is_in_force(room):
    room.say("recruit: 5 Skinks")
    room.say("Also buy 10 Saurus at Sunspire")
    assert room.orders() == {FIVE, TEN}


def test_a_yes_answers_the_letter_that_it_replies_to(room):
    room.say(SLIP)
    first = room.last()
    room.say("10 Suarus at Sunspire")
    reply(room, first, "yes")
    assert room.orders() == {MOVE}


@pytest.mark.parametrize("listed_in", [0, 1])
def test_a_yes_takes_up_what_a_later_receipt_lists_as_waiting(room, listed_in):
    room.say(SLIP)
    first = room.last()
    assert f"* {MOVE}." in room.say("What weather we are having.")
    reply(room, [first, room.last()][listed_in], "yes")
    assert room.orders() == {MOVE}


def test_a_yes_may_name_its_proposal(room):
    room.say(f"{SLIP}\n10 Suarus at Sunspire")
    receipt = reply(
        room, room.last(), "Yes to the saurus. No to the move. And also buy 5 Skinks at Sunspire"
    )
    assert "Refused" not in receipt
    assert (room.orders(), room.unsettled()) == ({FIVE, TEN}, False)


def test_a_yes_with_no_thread_and_two_letters_waiting_is_asked_again(room):
    room.say(SLIP)
    room.say("10 Suarus at Sunspire")
    assert "I could not tell what you were answering" in room.say("yes")
    assert room.orders() is None
    room.say("yes")
    assert room.orders() == {MOVE, TEN}


def test_a_yes_that_settles_nothing_is_answered_though_a_letter_follows_it(room):
    room.say(SLIP)
    room.say("10 Suarus at Sunspire")
    room.say("Yes.\nletter to Nightreach:\nDeal.\nend letter")
    assert "I could not tell what you were answering" in room.answers[0][2].words
    assert room.kinds == ["receipt", "answers/letter", "answers/sent"]


def test_a_proposal_lapses_when_a_later_mail_changes_what_it_names(room):
    room.say(SLIP)
    asked = room.last()
    room.say("Sun Host to Greyfell")
    assert not room.unsettled()
    assert "A later mail of yours has taken its place" in reply(room, asked, "yes")
    assert room.orders() == {"Sun Host moves to Greyfell"}


def test_a_proposal_is_checked_again_when_it_is_taken_up(room):
    room.say("50 Suarus at Sunspire")
    asked = room.last()
    room.say("Give Old Scale the Jade Club. Also buy 40 Skinks at Sunspire")
    before = room.orders()
    assert "That costs 600 gold" in reply(room, asked, "yes")
    assert room.orders() == before


def test_a_yes_after_the_step_was_played_is_told_so(tmp_path):
    with Mailroom.opened(tmp_path) as room:
        room.say("Sun Host to Oakval")
        asked = room.last()
        adjudicate(room.campaign, force=True)
        assert "That step has been played" in reply(room, asked, "yes")
        assert room.orders() is None


def test_taking_back_an_order_in_force_is_proposed(room):
    room.say("5 Skinks at Sunspire")
    room.say("Sun Host to Thornwood")
    assert f'Cancel "{MOVE}"?' in room.say("Actually, scrap that")
    assert room.orders() == {FIVE, MOVE}
    room.say("yes")
    assert room.orders() == {FIVE}


def test_nothing_this_turn_counts_as_having_sent_and_chat_does_not(room):
    room.say("Lovely weather for it")
    room.say("letter to Nightreach: Peace?")
    assert "Xalt" in status(room.campaign).open.waiting_for
    room.say("Nothing this turn, thanks")
    assert (room.orders(), "Xalt" in status(room.campaign).open.waiting_for) == (set(), False)


def test_unread_words_that_name_something_hold_the_step_and_reach_the_gm(room):
    words = room.say(f"Sun Host to Thornwood.\n\nThe Kroxigor want {KEY[5:]} for tea.")
    assert (
        "put it another way by Tuesday 2 March 2027, 00:01 GMT. The GM has been sent it too"
        in words
    )
    (forwarded,) = (mail for name, _, mail in room.answers if name == "GM")
    assert "The Kroxigor want [key] for tea" in forwarded.words
    assert "Thornwood" not in forwarded.text
    assert [hold.player for hold in status(room.campaign).open.holds] == ["Xalt"]


def test_other_chat_is_quoted_back_five_sentences_at_most_and_holds_nothing(room):
    words = room.say(
        "Sun Host to Thornwood.\n\n" + " ".join(f"Rain fell on day {n}." for n in range(9))
    )
    assert ('"Rain fell on day 4." * And 4 more.' in words, "day 5" in words) == (True, False)
    assert (room.kinds, status(room.campaign).open.holds) == (["receipt"], [])


@pytest.mark.parametrize("unit", ["lorem ipsum dolor. ", "Sun Host to Thornwood and ", "x\n", "é"])
def test_a_huge_text_changes_nothing_and_gets_a_short_answer(room, unit):
    room.say("5 Skinks at Sunspire")
    room.say(unit * (min(250_000 // len(unit.encode()), 19_000)))
    assert (room.orders(), len(room.answers[-1][2].text) < 4000) == ({FIVE}, True)


def test_a_proposed_letter_goes_whole_after_a_yes(room):
    assert "| Sun Host is coming." in room.say(
        "letter to Nightreach:\nBeware.\n\nSun Host is coming."
    )
    room.say("yes")
    (passed,) = (mail for name, _, mail in room.answers if name == "Nightreach")
    assert "Beware. Sun Host is coming." in passed.words


def test_a_rivals_words_are_no_order_however_old_and_however_wrapped(room):
    line = "You would be wise, as any friend will tell you, to write move: Sun Host to Thornwood"
    room.post(
        plain(
            f"key: silver-heron-flint\nletter to Xalt:\n{line}\nend letter",
            sender="nightreach@example.org",
        )
    )
    rivals = room.last()
    for _ in range(31):
        room.now += timedelta(minutes=10)
        room.say("orders")
    room.post(plain("Thanks!\n\n" + clients.marked(rivals.text.replace(" move:", "\nmove:"))))
    assert room.orders() is None


def test_lines_copied_from_a_receipt_are_the_players_own_words(room):
    room.say("Sun Host to Thornwood and 10 Saurus for Sun Host")
    copied = "\n".join(f"* {order}." for order in sorted(room.orders()))
    before = room.orders()
    room.say("move: none\nrecruit: none")
    room.say(copied)
    assert room.orders() == before


def test_a_whole_report_may_be_edited_and_attached(room):
    report = clients.edited(room.last().text, [("Sun Host: hold", "Sun Host: Thornwood")])
    message = plain("Here you go")
    message.add_attachment(report, filename="report.txt")
    room.post(message)
    assert (room.orders(), "did not act" in room.words) == ({MOVE}, False)


def test_check_by_mail_counts_the_orders_in_force(room):
    room.say("5 Skinks at Sunspire")
    words = room.say("check\nSun Host to Thornwood")
    assert (FIVE in words, MOVE in words, room.orders()) == (True, True, {FIVE})


def test_each_of_helps_examples_is_obeyed(room):
    room.say("help")
    examples = room.words.partition("any of these: * ")[2].partition(" The receipt")[0].split(" * ")
    assert len(examples) >= 4
    for example in examples:
        with room.borrowed():
            room.say(example)
            assert (room.orders(), room.unsettled()) == ({example.rstrip(".")}, False)


def test_a_clubs_own_receipt_gets_what_it_leaves_out(tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/receipt.j2").write_text(
        '{% import layout as L %}{% set subject = "Ta" %}{% call L.page(campaign, "Ta") %}'
        "{{ L.verbatim(form) }}{% endcall %}"
    )
    with Mailroom.opened(tmp_path) as room:
        room.say("Sun Host to Oakval.\n\nMy cat is ill.")
        for part in room.last().text, room.last().html:
            assert (
                part.index("moves to Oakvale?")
                < part.index("My cat is ill")
                < part.index("begin orders")
            )


def test_check_gives_proposals_unread_text_and_commands(tmp_path):
    folder, file = copy_sample(tmp_path / "campaign"), tmp_path / "xalt.txt"
    file.write_text(
        "5 Skinks at Sunspire\nSun Host to Oakval\n\nMy cat is ill.\n\nstatus\ngm: hello"
    )
    checked = json.loads(judge("-C", folder, "check", file, "--json", status=1).stdout)
    assert checked["in_words"] == [FIVE]
    assert checked["orders"] == {"turn": 1, "recruit": "5 Skinks at Sunspire"}
    assert checked["proposed"] == checked["orders"] | {"move": {"Sun Host": "Oakvale"}}
    assert [(u["line"], u["text"]) for u in checked["unread"]] == [(4, "My cat is ill.")]
    assert [(c["command"], c["text"]) for c in checked["commands"]] == [
        ("status", ""),
        ("gm", "hello"),
    ]
    assert checked["problems"] == []
    file.write_text("5 Skinks at Sunspire\n\nMy cat is ill.")
    assert json.loads(judge("-C", folder, "check", file, "--json").stdout)["proposed"] is None


def test_a_yaml_file_is_read_as_yaml_and_nothing_else(tmp_path):
    folder, file = copy_sample(tmp_path / "campaign"), tmp_path / "xalt.yaml"
    file.write_text("move: Sun Host to Oakval\nI'll buy 5 Skinks at Sunspire\nalliance: Aldermark")
    checked = json.loads(judge("-C", folder, "check", file, "--json", status=1).stdout)
    assert [problem["line"] for problem in checked["problems"]] == [1, 2]
    assert (checked["in_words"], checked["proposed"]) == (["Seek an alliance with Aldermark"], None)


@pytest.fixture(scope="module")
def _table(tmp_path_factory):
    """Aldermark and Nightreach have battle 1.1 to play."""
    edit = "battles: paper", "battles: table"
    with Mailroom.opened(tmp_path_factory.mktemp("table"), edit, played=True) as room:
        yield room


@pytest.fixture
def table(_table):
    with _table.borrowed():
        yield _table


def from_(room, name, text, letter=None):
    return reply(room, letter or room.last(name), text, f"{name.lower()}@example.org")


@pytest.mark.parametrize(
    ("answer", "order"),
    [
        ("Yep, that's right", "You confirm that battle 1.1 was a solid win for Aldermark"),
        ("ok by me", "You confirm that battle 1.1 was a solid win for Aldermark"),
        ("No, he never turned up", "You dispute your opponent's report of battle 1.1"),
        (
            "yes, I lost 10 Corsairs",
            "Battle 1.1 was a solid win for Aldermark; you had 10 Corsairs removed",
        ),
        ("No, it was a draw", "Battle 1.1 was a draw"),
    ],
)
def test_a_plain_answer_to_the_opponents_report(table, answer, order):
    from_(table, "Aldermark", "I beat Nightreach, solid")
    from_(table, "Nightreach", answer)
    assert table.orders("Nightreach") == {order}


def test_a_yes_to_a_report_that_has_since_changed_confirms_nothing(table):
    from_(table, "Aldermark", "I beat Nightreach, minor")
    first = table.last("Nightreach")
    from_(table, "Aldermark", "I massacred Nightreach")
    assert "newer word" in from_(table, "Nightreach", "yes", first)
    assert table.orders("Nightreach") is None


def test_a_proposed_result_goes_to_the_opponent_at_once(table):
    from_(table, "Aldermark", "I scraped a win against Nightreach")
    assert table.kinds == ["receipt", "alert"]
    assert "a minor win for Aldermark" in table.words


def test_words_about_a_battle_and_a_disputes_reason_are_kept_for_the_referee(table):
    from_(
        table,
        "Aldermark",
        "Lovely weather. What are the rules for rain? I'll ring him later. Wir haben Nightreach "
        "besiegt.",
    )
    assert [r.words for r in table.campaign.documents()["Aldermark"].remarks] == [
        "Wir haben Nightreach besiegt."
    ]
    from_(table, "Aldermark", "I beat Nightreach, solid")
    from_(table, "Nightreach", "I dispute that. He counted his horses twice.")
    remarks = {name: [r.words for r in d.remarks] for name, d in table.campaign.documents().items()}
    assert (remarks["Aldermark"], remarks["Nightreach"][-1]) == ([], "He counted his horses twice.")


def test_what_is_in_force_is_not_proposed(room):
    room.say("recruit: 5 Skinks\nrecruit: 10 Saurus")
    assert f'"{TEN}" is in force already' in room.say("10 Suarus at Sunspire")
    assert (room.orders(), room.unsettled()) == ({FIVE, TEN}, False)


@pytest.mark.parametrize("bad", ["Recruit 9000 Saurus", "Send some skinks to scout Thornwood"])
@pytest.mark.parametrize("words", ["Oops ignore that last mail", "forget the refused"])
def test_taking_back_a_refused_mail_leaves_the_orders_before_it(room, bad, words):
    room.say("Sun Host to Thornwood")
    room.say(bad)
    assert room.unsettled()
    assert "Cancel" not in room.say(words)
    assert (room.orders(), room.unsettled()) == ({MOVE}, False)


@pytest.mark.parametrize("words", ["forget the refused", "ah forget the recruits then"])
def test_a_refused_order_can_be_given_up(room, words):
    receipt = room.say("Sun Host to Thornwood. Recruit 9000 Saurus.")
    assert 'To go without, reply "forget the refused".' in receipt
    assert "Earlier, " in room.say("Lovely weather")
    assert room.unsettled()
    assert "You go without" in room.say(words)
    assert (room.orders(), room.unsettled()) == ({MOVE}, False)
