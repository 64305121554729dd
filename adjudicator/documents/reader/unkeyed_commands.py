"""A game's date or a word for a rival, put in a sentence. Neither is more than proposed."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from adjudicator.core.names import fold
from adjudicator.core.phrasings import DAYS, Said
from adjudicator.documents.reader import english
from adjudicator.documents.reader.commands import DATE, Command
from adjudicator.documents.reader.context import Context, Question
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.layout import Keyed
from adjudicator.documents.reader.other_texts import LETTER
from adjudicator.documents.reader.outcome import Fate, Outcome, Verdict
from adjudicator.documents.reader.tokens import Cut, Row, tokens_of

_TELL = re.compile(
    r"(?:(?:can|could) you )?(?:please )?(?:tell|ask|message|say to|pass on to) "
    r"([^:]{1,40}?)(?: from me| this)? ?: ?(.+)",
    re.I,
)
_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|ober)?"
)
_DAY = rf"(?:the )?\d\d?(?:st|nd|rd|th)? (?:of )?{_MONTH}"
_WEEKDAY = rf"{DAYS}|tues|weds?|thurs?|fri|sat(?= \d)"
_WHEN = re.compile(
    rf"\b((?:next )?(?:{_WEEKDAY})(?: {_DAY})?|{_DAY}|tomorrow|tonight)"
    r"\b(?: night| evening)?,?"
    r"( (?:at )?(?:\d\d?(?:[:.]\d\d)? ?[ap]m|\d\d?[:.]\d\d)\b)?,?( at [^\W\d][^,.!]{0,40})?",
    re.I,
)
_EVENING = re.compile(r"\b[1-8][:.]\d\d$")
"""No club meets at 7.30 in the morning."""
_ARRANGED = english.words("playing play meeting fighting booked arranged fixed scheduled pencilled")
_OFF = english.words("friendly practice last cancelled canceled postponed off shut closed skip")
_UNSETTLED = {Role.NEGATION, Role.ABSENCE, Role.CONDITION, Role.HEDGE, Role.HEARSAY, Role.PAST}


def take_letters(
    blocks: Sequence[Keyed | Row], context: Context, outcome: Outcome
) -> list[Keyed | Row]:
    """Propose `Tell Ann: ...` as a letter, and return the blocks that are left to read."""
    kept, at = list[Keyed | Row](), 0
    while at < len(blocks):
        block, at = blocks[at], at + 1
        found = _TELL.fullmatch(block.text) if isinstance(block, Row) and not block.exact else None
        if not (found and (reader := _rival(found[1], context))):
            kept.append(block)
            continue
        rest = [*takewhile(lambda b: isinstance(b, Row) and b.cut is Cut.WRAP, blocks[at:])]
        at += len(rest)
        text = " ".join([f"{reader}:", found[2], *(row.text for row in rest)])
        why = f'To send one at once, begin it "letter to {reader}:".'
        outcome.proposals.append(
            Question("Send this letter", command=Command(LETTER, text), why=why)
        )
        outcome.verdicts.append(Verdict(Fate.PROPOSED, [row.number for row in (block, *rest)]))
    return kept


def _rival(name: str, context: Context) -> str | None:
    fits = [
        player
        for player, others in context.nicknames.items()
        if fold(name) in map(fold, [player, *others, *" ".join(others[:1]).split()[:1]])
    ]
    return fits[0] if len(fits) == 1 and fits[0] != context.reader else None


def take_dates(unread: Sequence[Said], context: Context, outcome: Outcome) -> list[Said]:
    """Propose `Dave and I are playing on Tuesday` as a date, and return what is still unread."""
    if any(said.asks for said in unread):
        return list(unread)
    kept = []
    for said in unread:
        number, when = _battle(said, context), _WHEN.search(said.text)
        if not (number and when and _is_arranged(said, has_a_time=bool(when[2]))):
            kept.append(said)
            continue
        hour = _EVENING.sub(r"\g<0>pm", when[2] or "")
        command = Command(DATE, f"{number} {when[1]}{hour}{when[3] or ''}")
        why = "Your opponent would be told."
        outcome.proposals.append(
            Question(f"Fix a date for battle {number}", command=command, why=why)
        )
        outcome.verdicts = [
            Verdict(Fate.PROPOSED, v.lines, v.text) if v.text == said.text else v
            for v in outcome.verdicts
        ]
    return kept


def _battle(said: Said, context: Context) -> str | None:
    """The one whose opponents include every rival that is named."""
    rivals = said.names.intersection(context.nicknames) - {context.reader}
    fits = [number for number, players in context.opponents.items() if rivals <= {*players}]
    fits = [number for number in fits if number in said.words] or fits
    return (
        fits[0]
        if len(fits) == 1 and (rivals or not {"we", "our", "game"}.isdisjoint(said.words))
        else None
    )


def _is_arranged(said: Said, *, has_a_time: bool) -> bool:
    """With a time of day in it, no verb is needed."""
    told = re.split(r"\b(?:as|since|because)\b", said.text)[0]
    roles = {token.role for token in tokens_of([Row(0, told, Cut.NONE)])}
    is_unsure = not (roles.isdisjoint(_UNSETTLED) and _OFF.isdisjoint(said.words))
    is_on = ("on", "for") in pairwise(said.words) or not _ARRANGED.isdisjoint(said.words)
    return not is_unsure and (has_a_time or is_on)
