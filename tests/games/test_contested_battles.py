"""A contested battle's players and referee are told what is to come of it, and of its losses."""

from datetime import timedelta

import pytest

from adjudicator.campaign import referrals
from adjudicator.campaign.play.reminders import remind
from adjudicator.campaign.status import status
from adjudicator.cli import messages
from adjudicator.ledger.seats import Holder
from adjudicator.rulesets.common.table.fixtures import Fixture

REPORT = "results: 1.2 Nightreach solid, removed 3 Defensive force, they lost 9 Saurus\npaper: 1.1"
REASON = "She forgot to count my table quarters."
OWN = "Xalt loses 5 Saurus; Nightreach loses 3 Defensive force"
UPHELD = "Xalt loses 9 Saurus on the word of Nightreach; Nightreach loses 3 Defensive force"


def test_a_rival_results_reason_reaches_the_referee_who_is_told_whose_figures_count(table):
    table.write("Nightreach", REPORT)
    mail = f"That's not right, it was a draw. {REASON} And I only lost 4 Saurus"
    receipt = table.write("Xalt", mail)["Xalt"]
    assert not status(table.campaign).open.holds
    assert "it goes for a ruling" in receipt
    assert "Kept for the referee" in receipt
    assert "I did not act on this" not in receipt
    plans = "Highmoor is looking tempting. I'll recruit 20 Kroxigor next turn."
    table.write("Xalt", f"results: 1.2 draw, removed 5 Saurus\n\n{plans}")
    table.play()
    letter = table.last("GM").words
    for words in letter, " ".join(referrals.accounts(table.campaign)["1.2"]):
        assert f'Xalt wrote: "{REASON}"' in words
        assert "tempting" not in words
        assert "Kroxigor" not in words
        assert "With no ruling by the deadline, battle 1.2 goes to the dice" in words
        assert f'"uphold Nightreach", {UPHELD}.' in words
        assert f"With any other result of your own, {OWN}." in words
        assert 'adjudicator rule "remove 5 UNIT from BANNER"' in words
    assert "forgot" not in table.last("Nightreach").words
    late = "His men were fleeing at the end so they count as destroyed."
    sent = table.write("Xalt", f"{late}\n\n{plans}")
    assert sent.keys() == {"Xalt", "GM"}
    assert "Passed to the referee" in sent["Xalt"]
    for words in sent["GM"].replace("| ", ""), " ".join(referrals.accounts(table.campaign)["1.2"]):
        assert late in words
        assert "tempting" not in words
        assert "Kroxigor" not in words
    receipt = table.write("GM", "ruling: 1.2 Nightreach minor\n\nXalt lost 7 Saurus.")["GM"]
    assert f"In battle 1.2, {OWN}." in receipt
    assert "To reach the GM" not in receipt
    table.play()
    assert "Your losses are as you reported them." in table.last("Xalt").words
    assert "Of the 5 removed in the battle" in table.last("Xalt").words


@pytest.mark.parametrize(
    ("words", "fate"),
    [("Dave can have the win.", "goes to the dice"), ("Cath and I drew", "is a draw")],
)
def test_the_referee_is_told_what_no_ruling_would_mean(table, words, fate):
    table.write("Xalt", words)
    table.play()
    letter = table.last("GM").words
    assert f"With no ruling by the deadline, battle 1.2 {fate}" in letter
    assert "so the margin sets them. A ruling cannot carry figures for losses." in letter


def test_a_player_is_told_when_an_opponents_figure_fills_in_their_list(table):
    table.write("Xalt", "results: 1.2 draw, removed 4 Skinks")
    warning = "your opponent says that you lost 9 Saurus"
    assert warning in table.write("Nightreach", REPORT)["Xalt"]
    assert warning in table.write("Xalt", "I lost no Saurus")["Xalt"]
    receipt = table.write("Xalt", "yes")["Xalt"]
    assert "you had 4 Skinks and no Saurus removed" in receipt
    assert warning not in receipt


def test_an_alerts_question_is_not_asked_beside_a_proposal_that_it_would_undo(table):
    table.write("Xalt", "I beat Dave")
    table.write("Nightreach", "results: 1.2 draw")
    receipt = table.write("Xalt", "yes")["Xalt"]
    assert "Battle 1.2 was a solid win for Xalt?" in receipt
    assert "You confirm" not in receipt
    assert "Battle 1.2 was a solid win for Xalt." in table.write("Xalt", "yes")["Xalt"]


def test_a_unit_named_in_a_reason_does_not_spoil_the_figure_for_it(table):
    table.write("Nightreach", "results: 1.2 Nightreach solid")
    reason = "We ran out of time on turn 5 and she counted my fleeing saurus as dead."
    receipt = table.write("Xalt", f"No way, it was a draw. {reason} I lost 6 saurus.")["Xalt"]
    assert "Battle 1.2 was a draw; you had 6 Saurus removed" in receipt


def test_unread_words_are_quoted_whole(table):
    words = "Me and Dave are playing soon at the club."
    sent = table.write("Xalt", f"{words} What a lark.")
    assert f'"{words}"' in sent["Xalt"]
    assert "What a lark." in sent["GM"]


def test_the_referee_reads_each_sentence_once_and_no_bare_yes():
    remarks = ("Ann", "Yes."), ("Ann", "and no Miners."), ("Ann", "I lost 8 and no Miners.")
    fixture = Fixture("1.1", "Wick", (("Ann",), ("Bo",)), remarks=(*remarks, ("Bo", "Yes.")))
    assert fixture.quotations == [("Ann", "I lost 8 and no Miners."), ("Bo", "Yes.")]


def test_a_bots_seat_is_not_asked_to_agree_to_the_dice(table):
    sheet = table.last("Xalt").words
    assert 'write "date: 1.2 Tuesday 7pm". For a week more, "more time: 1.2"' in sheet
    table.campaign.ledger.seats.hand_to("Nightreach", Holder.BOT)
    assert "Nightreach" not in table.write("Xalt", "paper: 1.2")
    assert "Nightreach" in table.write("Xalt", "results: 1.2 draw")


def test_a_dispute_lapses_when_the_result_changes_and_its_reason_alerts_nobody(table):
    table.write("Nightreach", "results: 1.2 Nightreach solid")
    sent = table.write("Xalt", "No. Dave forgot to count my Skinks.")
    assert "Kept for the referee" in sent["Xalt"]
    assert "GM" not in sent
    assert not status(table.campaign).open.holds
    assert "The reports disagree" in table.write("Nightreach", REPORT)["Xalt"]
    news = table.write("Nightreach", "results: 1.2 draw")["Xalt"]
    assert "disagree" not in news
    assert "dispute: none" in news
    with table.borrowed():
        orders = table.write("Xalt", "orders")["Xalt"]
        assert "* No orders." in orders
        assert 'report of battle 1.2" has lapsed' in orders
    assert "The reports disagree" in table.write("Xalt", "no")["Nightreach"]


def test_giving_way_in_plain_words_ends_in_an_agreed_draw_with_its_losses(table):
    table.write("Nightreach", "I beat Xalt")
    table.write("Xalt", "No!")
    news = table.write("Nightreach", "Yes, Xalt's right, a draw is fair.")["Xalt"]
    assert "a draw" in news
    assert "disagree" not in news
    sent = table.write("Xalt", "Yes, that's what I said! I already told you, I lost 30 saurus.")
    assert "Battle 1.2 was a draw; you had 30 Saurus removed." in sent["Xalt"]
    assert "That settles it" in sent["Nightreach"]


def test_a_date_and_a_letter_in_sentences_are_proposed(table):
    assert [*table.write("Xalt", "Dave and I are playing next Tuesday at 7pm at the club")] == [
        "Xalt"
    ]
    assert "Tuesday 2 March 2027, 19:00" in table.write("Xalt", "yes")["Nightreach"]
    assert [*table.write("Xalt", "Tell Ann: fancy ganging up on Dave?")] == ["Xalt"]
    assert "fancy ganging up on Dave?" in table.write("Xalt", "yes")["Aldermark"]


@pytest.mark.parametrize("reporter", ["Xalt", "Nightreach"])
def test_a_proposed_date_names_its_day_and_lapses_with_a_result(table, reporter):
    receipt = table.write("Xalt", "Dave and I are playing next Tuesday at 7pm at the club")["Xalt"]
    assert "Fix a date for battle 1.2: Tuesday 2 March 2027, 19:00" in receipt
    assert "Fix a date" not in table.write(reporter, "results: 1.2 draw")["Xalt"]
    assert not any("calendar" in words for words in table.write("Xalt", "yes").values())


def test_confirming_an_opponents_report_closes_ones_own_proposal(table):
    table.write("Nightreach", "I beat Xalt")
    table.write("Xalt", "No, a draw.")
    receipt = table.write("Nightreach", "yes", answering=table.last("Nightreach"))["Nightreach"]
    assert "You confirm that battle 1.2 was a draw." in receipt
    assert 'takes the place of "Battle 1.2 was a solid win' in receipt
    assert receipt.count("solid win") == 1


def test_a_confirmation_of_a_changed_report_is_neither_listed_nor_on_the_form(table):
    table.write("Nightreach", "results: 1.2 draw")
    table.write("Xalt", "confirm: 1.2")
    assert "confirm: none" in table.write("Nightreach", "results: 1.2 Nightreach solid")["Xalt"]
    assert "* No orders." in table.write("Xalt", "orders")["Xalt"]


def test_a_reminder_puts_an_opponents_report_as_one_question(table):
    table.write("Nightreach", "results: 1.2 draw")
    record = table.campaign.position.record
    with table.campaign.changing():
        table.campaign.ledger.history.set_times(record.id, announced_at=table.now)
    table.campaign.reload()
    table.now = record.deadline - timedelta(hours=2)
    remind(table.campaign, ["Xalt"])
    assert "* You confirm that battle 1.2 was a draw? Another player's" in table.last().words


def test_one_who_has_sent_and_is_still_awaited_is_listed_with_the_reason(table):
    table.write("Nightreach", "results: 1.2 draw")
    why = "Nightreach (who has a battle still to report or confirm)"
    assert why in table.write("Xalt", "status")["Xalt"]
    found = status(table.campaign)
    assert why in " ".join(messages.waiting(found.open, found))


@pytest.mark.parametrize(
    "words", ["Yeah no, that's not right", "yes\n\nSorry, that yes was meant for my sister."]
)
def test_a_yes_that_its_own_mail_unsays_confirms_nothing(table, words):
    table.write("Nightreach", "results: 1.2 draw")
    assert "That settles it" not in table.write("Xalt", words).get("Nightreach", "")
    assert not any(order.startswith("You confirm") for order in table.orders() or ())


def test_an_objection_that_opens_with_hang_on_is_a_rival_report(table):
    table.write("Aldermark", "I beat Dave, solid")
    table.write("Nightreach", "Hang on that's not right, it was a draw. I only lost 10 corsairs")
    assert table.orders("Nightreach") == {"Battle 1.1 was a draw; you had 10 Corsairs removed"}


@pytest.mark.parametrize(
    ("words", "is_a_yes"), [("Hello there", True), ("Pull the other one, it never was", False)]
)
def test_figures_are_not_taken_for_a_yes_beside_words_that_may_object(table, words, is_a_yes):
    table.write("Nightreach", "I beat Ann, solid")
    receipt = table.write("Aldermark", f"{words}. I lost 8 halberdiers")["Aldermark"]
    assert ("You gave only figures" in receipt) == is_a_yes


def test_a_no_that_leads_to_a_result_needs_no_question(table):
    receipt = table.write("Xalt", "No! It was a draw.")["Xalt"]
    assert table.orders() == {"Battle 1.2 was a draw"}
    assert "waiting for a yes" not in receipt


def test_figures_that_a_dispute_cannot_carry_are_not_dropped_without_a_word(table):
    table.write("Nightreach", "I massacred Ann")
    receipt = table.write("Aldermark", "No way. And I only lost 6 halberdiers")["Aldermark"]
    assert "That leaves out your figures" in receipt
