"""Passing on a player's letter: its text and nothing else of the mail that it came in."""

import re
from datetime import timedelta

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.keys import holds_key
from adjudicator.campaign.mailroom.replies import PASSED_ON, Answers
from adjudicator.campaign.mailroom.senders import served
from adjudicator.campaign.outgoing import letters
from adjudicator.core.names import Names, quoted
from adjudicator.core.problems import Refusal
from adjudicator.documents.amending import clarified, split
from adjudicator.documents.text import plain_lines
from adjudicator.documents.vocabulary import Vocabulary, marker
from adjudicator.mail.requests import Letter

LONGEST_LETTER = 5000
LETTERS_A_DAY = 10

_SENT = "answers/sent"
_EVERYONE = ("everyone", "everybody", "all")
_HOW = 'Write "letter to NAME:" or "letter to everyone:", and the letter below it.'


def pass_on(answers: Answers, letter: Letter, *, trial: bool) -> None:
    """The sender's own answer is what is counted, so with none left no letter goes."""
    campaign, name = answers.campaign, answers.name
    if answers.left <= 0:
        return
    content = {"key": campaign.key(name), "trial": trial}
    try:
        readers, text = _addressed(campaign, name, letter)
        _vet(answers, text)
        if not letter.closed:
            _refuse_orders(campaign, name, text)
    except Refusal as refusal:
        answers.send("answers/unsent", content | {"reason": refusal.reason})
        return
    rows = _harmless(text, Vocabulary.of(campaign.config.ruleset.orders))
    for reader in [] if trial else readers:
        passed = {"writer": name, "readers": readers, "rows": rows, "key": campaign.key(reader)}
        letters.post(campaign, PASSED_ON, reader, passed)
    content |= {"readers": readers, "rows": rows, "reason": None}
    answers.send("answers/unsent" if trial else _SENT, content)


def _addressed(campaign: Campaign, writer: str, letter: Letter) -> tuple[list[str], str]:
    others = {name: [name] for name in served(campaign) if name != writer}
    players = [name for name in campaign.players if name != writer]
    names = Names("someone else in this campaign", dict.fromkeys(_EVERYONE, players) | others)
    ways = letter.addressings()
    for to, text in ways:
        pieces = [to] if names.get(to) else re.split(r", ?(?:and )?| and | & ", to)
        groups = [names.get(piece.strip(" \"'[]")) for piece in pieces]
        if all(groups):
            return sorted({name for group in groups for name in group or ()}), text
    raise Refusal(f"{names.complaint(ways[0][0])} {_HOW}" if ways else _HOW)


def _vet(answers: Answers, text: str) -> None:
    campaign = answers.campaign
    own = campaign.config.seats[answers.name].addresses
    keys = (campaign.key(s.name) for s in campaign.config.seats.values() if {*own} & {*s.addresses})
    if not text:
        raise Refusal(f"It has no text. {_HOW}")
    if any(holds_key(text, key) for key in keys):
        raise Refusal("It holds your key, which nobody else may see. Take that out.")
    if len(text) > LONGEST_LETTER:
        raise Refusal(f"It is over the limit of {LONGEST_LETTER:,} characters. Shorten it.")
    if answers.count(_SENT.__eq__, timedelta(days=1)) >= LETTERS_A_DAY:
        raise Refusal(f"You have reached the limit of {LETTERS_A_DAY} letters a day.")


def _refuse_orders(campaign: Campaign, writer: str, text: str) -> None:
    """An order with no key does not end a letter, and must not go to a rival as part of one."""
    kinds, view = campaign.config.ruleset.orders, campaign.view(writer, campaign.documents())
    sections = split(text, kinds, chatty=True)
    settled = clarified(sections, kinds, view)
    lines = [entry.line for key, entry in settled.values if (key, entry) not in sections.values]
    lines += [p.line for p in settled.problems if p.line and p not in sections.problems]
    if later := [line for line in lines if line > 1]:
        raise Refusal(
            f"{quoted(plain_lines(text)[min(later) - 1])} may be an order, and was not obeyed. "
            'Send the letter again with the line "end letter" where it ends.'
        )


def _harmless(text: str, vocabulary: Vocabulary) -> list[str]:
    """A reply will quote it, and a rival's words must never be taken for the reader's orders."""
    rows = [(row, row.lstrip("> -*")) for row in text.split("\n")]
    return [f"| {row}" if marker(bare) or vocabulary.keyed(bare) else row for row, bare in rows]
