"""What must hold of every text in the phrasing cases, however it is wrapped, doubted or mixed."""

import random
import re
import textwrap

import pytest
from support import phrasings
from support.sample_sizes import every, size

from adjudicator.core.orders import Document
from adjudicator.documents.reader.outcome import Fate

RULESETS = sorted({case.ruleset for case in phrasings.all_phrasings()})
every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)

CHAT = ["The weather was foul", "Das Wetter war schlecht.", "qwerty uiop", "My car broke down!"]
COURTESIES = ["Hi all,", "Thanks", "Sent from my iPhone", "-----", "# a comment"]
DOUBTS = [
    "Do NOT\n{}",
    "Don't do this:\n{}",
    "Never {}",
    "What happens if I write\n{}",
    "Should I say {}?",
    "{}?",
    "Last turn I sent\n{}",
    "Next season:\n{}",
    "Next turn, {}",
    "{} next turn",
    "Somebody said {}",
]
NOT_ONE_PLAIN_CLAUSE = re.compile(
    r"[.!?\n,;(\U0001f600-\U0001f64f]| (and|an|n|but|I) |\b(not|none)\b"
    r"|please|kindly|can you|could you|this |now\b",
    re.I,
)
"""A doubt that is put round such a text need not be about all of it."""


def orders_of(ruleset, count, seed):
    """A seeded sample of the texts that are obeyed in full, each with its context."""
    cases = [
        case
        for case in phrasings.all_phrasings()
        if case.ruleset == ruleset
        and case.meaning
        and not re.search(r"(^|\| )([?!>] |unread)", case.meaning)
    ]
    for case in random.Random(seed).sample(cases, min(count, len(cases))):
        yield phrasings.context(ruleset, case.position), case


@every_ruleset
def test_every_line_has_one_fate(ruleset):
    chance = random.Random(1)
    for context, case in orders_of(ruleset, size(12, 40), seed=1):
        if case.text.startswith("Hello"):
            continue  # Below the chat, it would no longer be a greeting.
        above, below = chance.choice(COURTESIES), chance.choice(COURTESIES[1:])
        chat, own = chance.choice(CHAT), case.text.rstrip().split("\n")
        outcome = phrasings.read(context, "\n".join([above, "", chat, "", *own, "", below]))
        fates = {}
        for verdict in outcome.verdicts:
            for line in verdict.lines:
                fates.setdefault(line, set()).add(verdict.fate)
        assert fates.pop(3) == {Fate.UNREAD}, case.text
        assert fates, case.text
        assert set(fates) <= set(range(5, 5 + len(own))), case.text
        assert all(found - {Fate.SKIPPED} == {Fate.OBEYED} for found in fates.values()), case.text
        assert [unread.text for unread in outcome.unread] == [chat]


@every_ruleset
def test_wrapping_makes_no_other_order_and_loses_none_in_silence(ruleset):
    chance = random.Random(2)
    for context, case in orders_of(ruleset, size(10, 40), seed=2):
        meant = set(case.meaning.split(" | "))
        for width in [40, *chance.sample(range(41, 80), 2)]:
            opening = (
                "Hi judge, thanks. "
                * chance.randrange(4)
                * ("\n" not in case.text and ":" not in case.text)
            )
            rows = (opening + case.text).split("\n")
            text = "\n".join(textwrap.fill(row, width, break_on_hyphens=False) for row in rows)
            outcome = phrasings.read(context, text)
            obeyed = set(phrasings.obeyed(context, outcome))
            assert obeyed <= meant, text
            assert obeyed == meant or outcome.proposals or outcome.problems or outcome.unread, text


@every_ruleset
def test_an_order_that_is_negated_asked_about_or_for_another_turn_is_never_obeyed(ruleset):
    chance = random.Random(3)
    for context, case in orders_of(ruleset, size(20, 60), seed=3):
        sentence = case.text.rstrip(".!\n")
        if NOT_ONE_PLAIN_CLAUSE.search(sentence):
            continue
        # What follows `excuse:` is the excuse, whatever it says.
        doubts = [d for d in DOUBTS if case.file != "excuse" or not d.startswith("{}")]
        for doubt in chance.sample(doubts, 4):
            outcome = phrasings.read(context, text := doubt.format(sentence))
            assert not phrasings.obeyed(context, outcome), text
            assert not outcome.proposals, text
            # "Do not give way" may be read as its opposite, which leaves no order in force.
            is_opposite = doubt.startswith(("Do NOT", "Never")) and outcome.document is not None
            assert outcome.unread or outcome.problems or is_opposite, text


@every_ruleset
def test_a_receipts_own_words_give_the_same_orders(ruleset):
    """What is only ever proposed in prose, such as a betrayal, is proposed in the same words."""
    seen = set()
    for case in every(4, phrasings.all_phrasings()):
        if case.ruleset != ruleset or (case.position, case.meaning) in seen:
            continue
        seen.add((case.position, case.meaning))
        context = phrasings.context(ruleset, case.position)
        words = [
            w.removeprefix("? ")
            for w in case.meaning.split(" | ")
            if not re.match(r"[!>] |unread|\? (Cancel|Fix|Send|Tell|Publish) |$", w)
        ]
        bullets = "\n".join(textwrap.fill(f"* {w}.", 72, subsequent_indent="  ") for w in words)
        outcome = phrasings.read(context, bullets, standing=Document())
        orders = outcome.proposed or outcome.document or Document()
        assert sorted(map(str, orders.orders)) == sorted(words), bullets
        final = [question.words for question in outcome.proposals]
        assert all(re.match("Betray|You concede", order) for order in final), bullets


@every_ruleset
def test_a_refused_order_takes_no_slot(ruleset):
    cases = phrasings.all_phrasings()
    for context, case in orders_of(ruleset, 12, seed=4):
        kind = case.ruleset, case.file, case.position
        alike = [other for other in cases if (other.ruleset, other.file, other.position) == kind]
        illegal = [other for other in alike if re.fullmatch(r"! [^|]*", other.meaning)]
        # All that a mail says of a battle is one order, which a bad figure spoils. A hold is what
        # a blank form says, so it yields even to a refused order. A merge can make "my army" clear.
        is_apart = case.file != "results" and not re.search("holds|merges", case.meaning)
        for other in illegal[:2] if is_apart else ():
            outcome = phrasings.read(context, text := f"{other.text}\n\n{case.text}")
            assert set(phrasings.obeyed(context, outcome)) >= set(case.meaning.split(" | ")), text
