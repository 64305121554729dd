"""What a text asks for beside orders: commands, letters, and answers to the judge's questions."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from adjudicator.core.names import listed, quoted
from adjudicator.documents.reader import english, sentences
from adjudicator.documents.reader.commands import (
    FRIENDLY,
    MORE_TIME,
    NO,
    NOTHING,
    RESIGN,
    YES,
    Command,
)
from adjudicator.documents.reader.context import Context, Question
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.layout import Layout
from adjudicator.documents.reader.other_texts import ARMY_LIST, GM, LETTER, STORY, OtherText
from adjudicator.documents.reader.outcome import Fate, Outcome, Verdict
from adjudicator.documents.reader.patterns import Budget
from adjudicator.documents.reader.piece_words import loose, sentences_of
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.sentences import Parsed
from adjudicator.documents.reader.take_backs import is_take_back
from adjudicator.documents.reader.tokens import Cut, Row

MOST_TEXTS = 12
_NOT_ORDERS = {
    ARMY_LIST: "An army list is never read for orders. To offer its units, send the list "
    "builder's own file or text export.",
}
_PROPOSED = {LETTER: "Send this letter", STORY: "Publish this story", GM: "Send this to the GM"}
_HOLDING_BACK = (Role.CONDITION, Role.HEDGE, Role.SECOND_THOUGHT, Role.RETRACTION, Role.HEARSAY)
_RESERVATIONS = (Role.CONDITION, Role.HEDGE, Role.NEGATION, Role.SECOND_THOUGHT)


def take_commands(parsed: Parsed, context: Context, outcome: Outcome) -> None:
    """A command that shares its sentence with unread words is unread itself."""
    answers: list[tuple[Command, Piece]] = []
    for sentence in sentences_of(parsed.pieces):
        crowded = any(piece.is_unread for piece in sentence)
        for piece in sentence:
            if (command := piece.command) is None:
                continue
            if command.name == MORE_TIME:
                for other in sentence:
                    other.skipped |= other.is_unread and not parsed.names_something([other])
            if command.name in (MORE_TIME, RESIGN):
                paragraph = [p for p in parsed.pieces if p.paragraph == piece.paragraph]
                around = (
                    [p for p in sentence if not p.is_order]
                    if any(p.is_order for p in paragraph)
                    else paragraph
                )
                runs = (list(run) for own, run in groupby(paragraph, around.__contains__) if own)
                command = replace(command, text=" ".join(map(parsed.text, runs)))
            if _is_spoilt(parsed, sentence, piece, command, crowded):
                piece.command = None
                if command.name == YES and _may_still_agree(parsed, piece):
                    piece.match, piece.guess = piece.otherwise, "I took that for a yes."
            elif command.name in (YES, NO):
                answers.append((command, piece))
            else:
                _give(command, parsed.lines([piece]), outcome)
    _answer(parsed, answers, context, outcome)


def _may_still_agree(parsed: Parsed, piece: Piece) -> bool:
    """A yes to a report is proposed if the words round it hold nothing back."""
    tokens = [t for p in parsed.pieces if p.is_unread for t in loose(parsed.scan, p)]
    tokens += [t for t in parsed.scan.tokens[piece.span.stop :] if t.role is Role.SECOND_THOUGHT]
    holds_back = any(
        t.word == "but" or t.role in {*_HOLDING_BACK, Role.SECOND_THOUGHT} for t in tokens
    )
    is_asked = any(p.asks for p in parsed.pieces if p.sentence == piece.sentence)
    return bool(piece.otherwise and piece.otherwise.is_past) and not (holds_back or is_asked)


def _is_spoilt(
    parsed: Parsed, sentence: Sequence[Piece], piece: Piece, command: Command, crowded: bool
) -> bool:
    scan = parsed.scan
    if command.name == YES:
        later = [p for p in parsed.pieces if p.span.start > piece.span.start]
        buts = any(
            scan.tokens[p.span.start].word == "but" for p in later if p.paragraph == piece.paragraph
        )
        unread = [
            p
            for p in later
            if p.is_unread and (p.paragraph == piece.paragraph or parsed.names_something([p]))
        ]
        reserved = any(token.role in _RESERVATIONS for p in unread for token in loose(scan, p))
        reserved |= any(is_take_back(scan, p) and not p.is_order for p in later)
        chat = (scan.tokens[at] for p in later if p.is_unread or p.guess for at in p.span)
        reserved |= any(
            t.role is Role.RETRACTION or t.word == YES for t in chat if t.cut < Cut.CLAUSE
        )
        reserved |= not command.numbers and any(p.command == Command(NO) for p in later)
        figures = [p for p in unread if any(token.word.isdigit() for token in loose(scan, p))]
        names = bool(figures) or parsed.names_something([p for p in sentence if p.is_unread])
        # "Yes to the goblins" is no yes to a question about orcs.
        is_for_another = any(
            p.match and not p.match.is_past and scan.tokens[p.span.start].word == "to"
            for p in later[:1]
            if scan.tokens[p.span.start - 1].is_word and not command.numbers
        )
        return (
            buts
            or is_for_another
            or reserved
            or names
            or piece.asks
            or any(p.is_unread and p.span.start < piece.span.start for p in sentence)
        )
    if command.name == RESIGN and command.guess:
        return piece.asks or any(t.role is Role.CONDITION for p in sentence for t in loose(scan, p))
    if command.name == NO:
        spoken = (
            p
            for p in sentence
            if not (p.skipped or (p.is_unread and _words(parsed, p) <= english.PAUSES))
        )
        after = (p for p in parsed.pieces if p.span.start > piece.span.start and p.is_unread)
        is_withdrawn = any(t.role is Role.RETRACTION for p in after for t in loose(scan, p))
        return is_withdrawn or (piece is not next(spoken) and not command.numbers)
    if command.name == NOTHING and len(piece.span) > 2:
        rest = [p for p in sentence if p.is_unread]
        unsure = any(t.role in (Role.CONDITION, Role.HEDGE) for p in rest for t in loose(scan, p))
        return unsure or parsed.names_something(rest) or any(p.asks for p in sentence)
    return crowded and command.name not in (MORE_TIME, FRIENDLY)


def _words(parsed: Parsed, piece: Piece) -> set[str]:
    return {token.word for token in loose(parsed.scan, piece) if token.is_word}


def _give(command: Command, lines: Sequence[int], outcome: Outcome, words: str = "") -> None:
    if command.guess:
        certain = replace(command, guess="")
        outcome.proposals.append(
            Question(words or "Tell the GM that you resign", command=certain, why=command.guess)
        )
    elif command.name == FRIENDLY:
        outcome.give(command)
    elif command.name in _PROPOSED or all(
        c.name != command.name or c.on != command.on for c in outcome.commands
    ):
        outcome.commands.append(command)
    outcome.verdicts.append(Verdict(Fate.PROPOSED if command.guess else Fate.OBEYED, lines))


def _answer(
    parsed: Parsed, answers: Sequence[tuple[Command, Piece]], context: Context, outcome: Outcome
) -> None:
    general = {command.name for command, _ in answers if not command.numbers}
    said = dict.fromkeys(context.questions, YES in general) if len(general) == 1 else {}
    for command, piece in answers:
        said |= dict.fromkeys(command.numbers, command.name == YES)
        outcome.verdicts.append(
            Verdict(Fate.OBEYED if context.questions else Fate.SKIPPED, parsed.lines([piece]))
        )
    if context.questions and (strange := sorted(said.keys() - context.questions.keys())):
        outcome.notes.append(
            f"The letter that you answered has no proposal {listed(map(str, strange), 'or')}."
        )
    for number, yes in said.items():
        question = context.questions.get(number)
        if question and question.lapsed and (yes or not question.is_proposal):
            outcome.notes.append(
                f"Your answer came too late for {question.title}. {question.lapsed}"
            )
        elif question and not question.lapsed:
            outcome.answered[number] = yes
    leads_to_an_order = general == {NO} and any(piece.is_order for piece in parsed.pieces)
    outcome.asks_again = bool(answers) and not (outcome.answered or leads_to_an_order)


def take_texts(
    layout: Layout,
    prose_orders: Sequence[int],
    context: Context,
    views: Mapping[int, Any],
    budget: Budget,
    outcome: Outcome,
) -> None:
    """`prose_orders` are the lines of the orders that were read from sentences."""
    for index, text in enumerate(layout.texts):
        lines = [at + 1 for at in text.lines]
        line = None
        if not text.closed and (text.kind == ARMY_LIST or index >= MOST_TEXTS):
            line = lines[-1]
        elif not text.closed:
            later = (line for line in prose_orders if text.kind == LETTER and line > lines[-1])
            line = _order_in(layout, text, context, views, budget) or next(later, None)
        unclear = (
            f"It has no end line, and {quoted(layout.lines[line - 1])} may be an order."
            if line
            else ""
        )
        if text.kind in _NOT_ORDERS:
            outcome.notes.append(_NOT_ORDERS[text.kind])
            words = " ".join(layout.lines[at].strip() for at in text.lines)
            outcome.verdicts.append(Verdict(Fate.UNREAD, lines, words, holds=bool(unclear)))
            continue
        for one in _each_letter(text.text) if text.kind == LETTER else [text.text]:
            if text.kind != STORY or one.lower() != "none":
                _give(Command(text.kind, one, guess=unclear), lines, outcome, _PROPOSED[text.kind])


def _each_letter(text: str) -> Iterator[str]:
    """A YAML list holds several."""
    if text.startswith("- "):
        items = f"\n{text}".split("\n- ")[1:]
        yield from (item.replace("\n  ", "\n").strip() for item in items)
    elif text.lower() != "none":
        yield text


def _order_in(
    layout: Layout, text: OtherText, context: Context, views: Mapping[int, Any], budget: Budget
) -> int | None:
    """A later line that reads as an order, or in a later paragraph names the writer's forces."""
    numbers = [at for at in text.lines[1:] if layout.lines[at]]
    if layout.lines[text.lines[0]].endswith(":"):
        numbers = numbers[1:]
    cuts = (Cut.LINE if layout.lines[at - 1] else Cut.PARAGRAPH for at in numbers)
    rows = [
        Row(at + 1, layout.lines[at].strip(), cut) for at, cut in zip(numbers, cuts, strict=True)
    ]
    parsed = sentences.parse(rows, (), context, views, budget) if rows else None
    if parsed is None:
        return rows[-1].number if rows else None
    tokens, public = parsed.scan.tokens, {*context.names, *context.nicknames} - {*context.forces}
    later = next((at for at, token in enumerate(tokens) if token.cut is Cut.PARAGRAPH), len(tokens))
    found = [at for at, names in parsed.scan.names.items() if at >= later and names - public]
    for piece in parsed.pieces:
        match = piece.match if piece.is_order else None
        if match and not match.is_detail and (piece.span.start >= later or not match.left):
            found.append(piece.span.start)
    return tokens[min(found)].line if found else None
