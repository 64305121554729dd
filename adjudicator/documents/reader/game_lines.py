"""The keyed lines about games that are commands and not orders: `friendly`, `date`, `more time`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from adjudicator.core.names import fold
from adjudicator.core.phrasings import Said
from adjudicator.documents.reader import english, friendlies
from adjudicator.documents.reader.commands import (
    DATE,
    FRIENDLY,
    MORE_TIME,
    NO,
    YES,
    Command,
    game_line,
)
from adjudicator.documents.reader.context import Context
from adjudicator.documents.reader.layout import Keyed, Layout
from adjudicator.documents.reader.outcome import Fate, Outcome, Verdict
from adjudicator.documents.reader.tokens import Cut, Row, Token, tokens_of
from adjudicator.documents.vocabulary import alone, labelled

MOST = 6
LONGEST = 400

_AGREEMENTS = """yes, yeah, yep, go for it, go on then, i said yes, confirm, confirmed, ok, okay,
sure, of course, no problem, no worries, fine, by me, with me, that's fine, happy with that,
sounds good"""
_AGREES = re.compile(f"(?:(?:{'|'.join(map(fold, _AGREEMENTS.split(',')))})[ ,.!]*)+")
_HEADERS = ("from", "to", "subject")
_REST_OF_A_DATE = re.compile(
    r"[0-9][0-9:.]* ?(?:[ap]m)?\.?$|(?:at|[ap]m|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
    r"(?:uary|ruary|ch|il|e|y|ust|tember|ober|ember)?\b"
)


def take(layout: Layout, context: Context, outcome: Outcome) -> list[Keyed | Row]:
    """Put each command into `outcome`, and return the blocks that are left to read."""
    blocks, kept, at, friendly = layout.blocks, list[Keyed | Row](), 0, ""
    answers_game = any(q.denial and not q.lapsed for q in context.questions.values())
    while at < len(blocks):
        block, rows = blocks[at], _rows(layout, at, context)
        friendly = friendly if isinstance(block, Row) and block.cut < Cut.PARAGRAPH else ""
        if rows and len(outcome.commands) < MOST:
            outcome.give(command := _command(rows, context))
            outcome.verdicts.append(Verdict(Fate.OBEYED, [row.number for row in rows]))
            at, friendly = at + len(rows), command.text if command.name == FRIENDLY else ""
            continue
        # In a reply about a friendly or more time, a bare "confirm" is no word on a battle.
        if answers_game and isinstance(block, Row) and (answer := _bare_answer(block.text)):
            block = replace(block, text=answer)
        if friendly and isinstance(block, Row) and _tells_more(friendly, block.text, context):
            outcome.verdicts.append(Verdict(Fate.UNREAD, [block.number], block.text))
        elif at and (not kept or kept[-1].number != blocks[at - 1].number):
            kept.append(replace(block, cut=max(block.cut, Cut.SENTENCE)))
        else:
            kept.append(block)
        at += 1
    return kept


def _bare_answer(text: str) -> str | None:
    said = alone(text)
    return NO if said == "dispute" else YES if _AGREES.fullmatch(said) else None


def _tells_more(friendly: str, text: str, context: Context) -> bool:
    """Under a friendly, "I won, solid" is no result of a battle."""
    tokens = _tokens(text[:LONGEST])
    tells = friendlies.tells_result(token.word for token in tokens)
    return tells and friendlies.may_be_about(friendly, tokens, context)


def without_chat(unread: Sequence[Said], context: Context, outcome: Outcome) -> list[Said]:
    """Talk beside one of these commands, such as "Great game, Dave", is about that command.

    It calls for no ruling and, if it names only players and battles, does not hold the step.
    """
    answered = (context.questions[number].command for number in outcome.answered)
    commands = [
        c for c in (*outcome.commands, *answered) if c and c.name in (FRIENDLY, DATE, MORE_TIME)
    ]

    def is_chat(said: Said, command: Command) -> bool:
        if command.name == FRIENDLY:
            return friendlies.may_be_about(command.text, _tokens(said.text), context)
        return not friendlies.tells_result(said.words)

    chat = [said for said in unread if any(is_chat(said, command) for command in commands)]
    harmless = {
        said.text
        for said in chat
        if all(name in context.nicknames or name[:1].isdigit() for name in said.names)
    }
    outcome.verdicts = [
        replace(v, holds=v.holds and v.text not in harmless) for v in outcome.verdicts
    ]
    return [said for said in unread if said not in chat]


def _rows(layout: Layout, at: int, context: Context) -> list[Row]:
    """The command that begins at this block, with the next line if it has been wrapped onto it."""
    row, *later = layout.blocks[at : at + 2]
    if not isinstance(row, Row) or len(row.text) > LONGEST or not (found := game_line(row.text)):
        return []
    if row.exact or _is_quoted(layout, at, row):
        return []
    after = later[0] if later else None
    if not isinstance(after, Row) or after.cut is Cut.PARAGRAPH or game_line(after.text):
        return [row]
    return (
        [row, after] if len(after.text) <= LONGEST and _goes_on(*found, after, context) else [row]
    )


def _goes_on(name: str, value: str, after: Row, context: Context) -> bool:
    if name != FRIENDLY:
        return name == DATE and bool(_REST_OF_A_DATE.match(after.text.lower()))
    across = fold(f"{value.rpartition(' ')[2]} {after.text}").rstrip(".")
    splits_name = any(fold(player).endswith(across) for player in context.nicknames)
    is_short = splits_name or not _friendly(value, context)
    return is_short and bool(_friendly(f"{value} {after.text}", context))


def _tokens(text: str) -> list[Token]:
    return tokens_of([Row(0, text, Cut.NONE)])


def _is_quoted(layout: Layout, at: int, row: Row) -> bool:
    """It is the `Date:` among a forwarded mail's headers, or ends a sentence such as "Do not"."""
    around = [b.text for b in layout.blocks[max(at - 1, 0) : at + 2] if isinstance(b, Row)]
    if any((labelled(text) or ("", ""))[0].lower() in _HEADERS for text in around):
        return True
    above = layout.blocks[at - 1] if at and row.cut < Cut.PARAGRAPH else None
    if not isinstance(above, Row) or game_line(above.text):
        return False
    return any(token.role in english.LEADS_ON for token in tokens_of([above])[-1:])


def _friendly(text: str, context: Context) -> str | None:
    return friendlies.meaning(_tokens(text), context)


def _command(rows: Sequence[Row], context: Context) -> Command:
    name, value = game_line(rows[0].text) or ("", "")
    text = " ".join([value.partition(" # ")[0], *(row.text for row in rows[1:])]).strip(" \"'")
    if name == FRIENDLY:
        return Command(name, _friendly(text, context) or text)
    return Command(name, text, on=not (name == MORE_TIME and alone(text) in (NO, "none")))
