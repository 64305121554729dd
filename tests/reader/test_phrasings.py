"""Each sentence under tests/phrasings means what its case says."""

import pytest
from support import phrasings
from support.sample_sizes import every

FILES = sorted({(case.ruleset, case.file) for case in phrasings.all_phrasings()})


def fits(meant, found):
    """A refusal need only hold the words given."""
    return found == meant or (meant[0] == found[0] == "!" and meant[2:] in found)


@pytest.mark.parametrize(("ruleset", "file"), FILES)
def test_each_text_has_its_meaning(ruleset, file):
    wrong = {}
    for case in phrasings.all_phrasings():
        if (case.ruleset, case.file) == (ruleset, file):
            context = phrasings.context(ruleset, case.position)
            found = phrasings.summary(context, phrasings.read(context, case.text))
            meant = case.meaning.split(" | ") if case.meaning else []
            if len(found) != len(meant) or not all(map(fits, meant, found)):
                wrong[case.text] = " | ".join(found)
    assert not wrong, "\n".join(f"{text!r}: {found}" for text, found in wrong.items())


def test_a_players_words_from_the_gm_put_only_a_ruling_or_a_vote_in_force():
    for case in every(25, phrasings.all_phrasings()):
        context = phrasings.context(case.ruleset, case.position, "GM")
        document = phrasings.read(context, case.text).document
        keys = {order.key for order in (document or context.standing).orders}
        assert keys <= {"ruling", "vote"}, case


def test_a_garbled_order_whose_parts_come_in_reverse_is_answered():
    context = phrasings.context("ladder", "orders")
    text = f"In a random{' fixture, ' * 14}you stake your Town\n"
    text += "Challenging Tom. His Bridge against my Road."
    outcome = phrasings.read(context, text)
    assert outcome.problems or outcome.proposals
    assert outcome.unread


@pytest.mark.parametrize(
    ("position", "text", "holds"),
    [
        ("xalt", "Shame about Dave.", False),
        ("xalt", "Dave has been poorly all week", False),
        ("xalt", "Dave and I have an understanding", True),
        ("xalt", "Nightreach has been poorly all week", True),
        ("battle", "Dave had the rub of the green", True),
    ],
)
def test_a_persons_name_alone_holds_nothing(position, text, holds):
    outcome = phrasings.read(phrasings.context("banners", position), text)
    assert (len(outcome.unread), bool(outcome.holds)) == (1, holds)


def test_a_sentence_that_calls_off_what_was_never_ordered_is_said_to_be_understood():
    outcome = phrasings.read(phrasings.context("warbands", "week"), "I will sit this week out.")
    assert outcome.notes == ['"I will sit this week out" is understood, and needs no order.']
