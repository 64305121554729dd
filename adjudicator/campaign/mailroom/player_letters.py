"""Passing on a player's letter: its text and nothing else of the mail that it came in."""

import re
from collections import Counter
from contextlib import suppress

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom import limits
from adjudicator.campaign.mailroom.key_guards import refuse_own_key
from adjudicator.campaign.mailroom.replies import PASSED_ON, Answers
from adjudicator.campaign.mailroom.senders import served
from adjudicator.campaign.outgoing import letters
from adjudicator.core.names import Names, fold, listed
from adjudicator.core.problems import Refusal
from adjudicator.documents.reader.commands import Command
from adjudicator.documents.reader.letter_address import addressings
from adjudicator.documents.vocabulary import Vocabulary, marker

_EVERYONE = ("everyone", "everybody", "all")
_HOW = 'Write "letter to NAME:" or "letter to everyone:", and the letter below it.'


def pass_on(answers: Answers, letter: str, *, trial: bool) -> None:
    """No letter goes unless its sender can be told that it has."""
    campaign, name = answers.campaign, answers.name
    if not answers.may_send:
        return
    content = {"key": campaign.key(name), "trial": trial}
    try:
        readers, text = _addressed(campaign, name, letter)
        _vet(answers, text)
    except Refusal as refusal:
        answers.send("answers/unsent", content | {"reason": refusal.reason})
        return
    if not trial:
        answers.spend(limits.LETTERS)
    rows = _harmless(text, Vocabulary.of(campaign.config.ruleset.orders))
    for reader in [] if trial else readers:
        passed = {"writer": name, "readers": readers, "rows": rows, "key": campaign.key(reader)}
        letters.post(campaign, PASSED_ON, reader, passed)
    content |= {"readers": readers, "rows": rows, "reason": None}
    answers.send("answers/unsent" if trial else "answers/sent", content)


def preview(campaign: Campaign, writer: str, command: Command) -> list[str]:
    """What a proposed letter, story or message for the GM, would say."""
    lines = command.text[: limits.LONGEST_TEXT].split("\n")
    with suppress(Refusal):
        if command.name == "letter":
            readers, text = _addressed(campaign, writer, command.text[: limits.LONGEST_TEXT])
            lines = [f"To {listed(readers)}:", *text.split("\n")]
    return [f"| {line}".rstrip() for line in lines]


def _addressed(campaign: Campaign, writer: str, letter: str) -> tuple[list[str], str]:
    """A reader may be named as the player or as the person, where only one fits."""
    seats = [campaign.config.seats[name] for name in served(campaign) if name != writer]
    people = [
        (word, seat.name) for seat in seats for word in {seat.person, *seat.person.split()[:1]}
    ]
    uses = Counter(fold(word) for word, _ in people)
    named = {word: [name] for word, name in people if word and uses[fold(word)] == 1}
    named |= {word: [name for name in campaign.players if name != writer] for word in _EVERYONE}
    names = Names("someone else in this campaign", named | {s.name: [s.name] for s in seats})
    ways = addressings(letter)
    for to, text in ways:
        pieces = [to] if names.get(to) else re.split(r", ?(?:and )?| and | & ", to)
        groups = [names.get(piece.strip(" \"'[]")) for piece in pieces]
        if all(groups):
            return sorted({name for group in groups for name in group or ()}), text
    raise Refusal(f"{names.complaint(ways[0][0])} {_HOW}" if ways else _HOW)


def _vet(answers: Answers, text: str) -> None:
    if not text:
        raise Refusal(f"It has no text. {_HOW}")
    refuse_own_key(answers.campaign, answers.name, text)
    limits.refuse_long(text)
    if answers.left(limits.LETTERS) <= 0:
        raise limits.reached(limits.LETTERS.most, "letters a day")


def _harmless(text: str, vocabulary: Vocabulary) -> list[str]:
    """A reply will quote it, and a rival's words must never be taken for the reader's orders."""
    rows = [(row, row.lstrip("> -*")) for row in text.split("\n")]
    return [f"| {row}" if marker(bare) or vocabulary.keyed(bare) else row for row, bare in rows]
