"""What a text's writer seems to want: each order in it, and how sure that is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any

from adjudicator.core.names import quoted
from adjudicator.core.orders import Order, Refused
from adjudicator.core.phrasings import Said
from adjudicator.core.problems import Problem
from adjudicator.documents.amendments import Amended, Given, Kind
from adjudicator.documents.reader import game_lines, requests, sentences, unkeyed_commands
from adjudicator.documents.reader.context import Context
from adjudicator.documents.reader.keyless import Block, with_keys
from adjudicator.documents.reader.layout import Keyed, Layout
from adjudicator.documents.reader.other_texts import LETTER
from adjudicator.documents.reader.outcome import Fate, Outcome, Verdict
from adjudicator.documents.reader.piece_words import sentences_of
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.readings import Reading, readings_of
from adjudicator.documents.reader.sentences import Parsed
from adjudicator.documents.reader.take_backs import take_back
from adjudicator.documents.reader.tokens import Row
from adjudicator.documents.vocabulary import labelled

_ENDS_IN_ANOTHER_TURN = re.compile(r"\bnext (?:turn|season|month|year)\W*$")
"""A new name would otherwise take these words in."""
_LABEL = re.compile(r"\s*(\w[\w ]{0,30}?) ?(?::|[-=] )")
_MAY_CORRECT = "It may be part of a correction."
TOO_LONG = "Your mail was too long for its sentences to be read. Send your orders by themselves."


@dataclass(eq=False)
class Intention:
    options: Sequence[Given]
    """The order, or several of which the legal one is meant."""
    lines: Sequence[int]
    text: str
    guess: str = ""
    """What it takes on trust. With nothing, it is certain."""
    is_keyed: bool = False
    """It is just as it was typed."""
    instead_of: Keyed | None = None
    """The keyed order that it was made from, which would not read as it stood."""
    said: Said | None = None
    exact: bool = False
    """It is from a YAML file, so it is refused sooner than guessed at."""

    @staticmethod
    def of(keyed: Keyed, guess: str = "") -> "Intention":
        return Intention(
            [keyed.given],
            keyed.lines,
            keyed.text,
            "" if keyed.exact else guess,
            True,
            exact=keyed.exact,
        )


@dataclass
class Intentions:
    orders: list[Intention] = field(default_factory=list)
    cancels: list[tuple[Order[Any], str]] = field(default_factory=list)
    """Orders in force that it may take back, each with the words that point at it."""
    given_up: list[Refused] | None = None
    unread: list[Said] = field(default_factory=list)


def intentions(layout: Layout, context: Context, keyed: Amended, outcome: Outcome) -> Intentions:
    """`keyed` is what the keyed orders come to alone. All but the orders goes into `outcome`."""
    failed = list(_failed(layout, keyed, context.kinds))
    if not (failed or layout.texts or len(layout.keyed) < len(layout.blocks)):
        return Intentions([*map(Intention.of, layout.keyed)])
    blocks = game_lines.take(layout, context, outcome)
    blocks = unkeyed_commands.take_letters(blocks, context, outcome)
    blocks, budget = with_keys(blocks, context.kinds, keyed.views), sentences.new_budget()
    outcome.malformed += _stray_lines(blocks, context)
    blocks = [block for block in blocks if isinstance(block, Keyed) or not block.exact]
    parsed = sentences.parse(blocks, failed, context, keyed.views, budget)
    if parsed is None:
        found = _keyed_alone(blocks, context, outcome)
    else:
        found = _Sentences(parsed, failed, context, outcome).read()
    found.unread = game_lines.without_chat(found.unread, context, outcome)
    found.unread = unkeyed_commands.take_dates(found.unread, context, outcome)
    in_prose = [order for order in found.orders if not (order.is_keyed or order.instead_of)]
    requests.take_texts(
        layout, [order.lines[0] for order in in_prose], context, keyed.views, budget, outcome
    )
    unended = [text.lines.stop for text in layout.texts if text.kind == LETTER and not text.closed]
    for order in in_prose:
        if any(end < order.lines[0] for end in unended):
            order.guess = order.guess or "It may be part of your letter."
    return found


def _failed(layout: Layout, keyed: Amended, kinds: Sequence[Kind]) -> Iterator[Keyed]:
    """Keyed orders that did not read, and those that may be fields: `stake:` beside `for:`."""
    rows = (_LABEL.match(block.text) for block in layout.blocks if isinstance(block, Row))
    labels = {found[1].casefold() for found in filter(None, rows)}
    unfinished = {order.given.kind for order in layout.keyed if order.given not in keyed.read}
    unfinished |= {kind for kind in kinds if labels.intersection(kind.fields)}
    fields = {field for kind in unfinished for field in kind.fields if field != kind.key}
    for order in layout.keyed:
        is_field = order.given.kind.key in fields and not (order.exact or order.in_form)
        is_for_later = _ENDS_IN_ANOTHER_TURN.search(order.text) and not order.exact
        if order.pieces and (is_field or is_for_later or order.given not in keyed.read):
            yield order


def _stray_lines(blocks: Sequence[Block], context: Context) -> Iterator[Problem]:
    """A YAML file may have a title above its orders and a name below, and nothing else."""
    vocabulary = context.vocabulary
    keyed = [block.number for block in blocks if isinstance(block, Keyed)]
    names = [name.casefold() for name in context.names]
    for row in (block for block in blocks if isinstance(block, Row) and block.exact):
        label, value = labelled(row.text) or ("", "")
        is_among = bool(keyed) and keyed[0] < row.number < keyed[-1]
        if label and (value or vocabulary.keys.nearest(label)):
            yield Problem(vocabulary.keys.complaint(label), row.number)
        elif (
            is_among
            or vocabulary.hinted(row.text)
            or any(name in row.text.casefold() for name in names)
        ):
            fix = "Begin an order with its kind and a colon, and a comment with #."
            yield Problem(f"{quoted(row.text)} was not read as an order. {fix}", row.number)


def _keyed_alone(blocks: Sequence[Block], context: Context, outcome: Outcome) -> Intentions:
    """What can be made of a text that is past the limits of the sentence reader."""
    rows = [block for block in blocks if isinstance(block, Row)]
    everything = " ".join(row.text for row in rows).casefold()
    holds = any(name.casefold() in everything for name in context.names)
    outcome.verdicts += [Verdict(Fate.UNREAD, [row.number], row.text, holds) for row in rows]
    outcome.notes += [TOO_LONG] if rows else []
    guess = "I could not read the words round it." if rows else ""
    keyed = (block for block in blocks if isinstance(block, Keyed))
    return Intentions([Intention.of(order, "" if order.in_form else guess) for order in keyed])


@dataclass
class _Sentences:
    parsed: Parsed
    failed: Sequence[Keyed]
    context: Context
    outcome: Outcome

    def read(self) -> Intentions:
        parsed, outcome = self.parsed, self.outcome
        requests.take_commands(parsed, self.context, outcome)
        readings = readings_of(parsed.scan, parsed.pieces, outcome.answered)
        taken = take_back(parsed.scan, parsed.pieces, readings)
        for reading in taken.cancelled:
            outcome.notes.append(
                f"You took back {quoted(parsed.text(reading.pieces).rstrip('.!'))}."
            )
        outcome.verdicts += [Verdict(Fate.OBEYED, parsed.lines([p])) for p in taken.understood]
        done = {*taken.understood, *(p for r in [*readings, *taken.corrections] for p in r.pieces)}
        stray = [p for p in parsed.pieces if p not in done and (p.is_unread or p.is_order)]
        live = [
            replace(r, guess=r.guess or _MAY_CORRECT) if r in taken.unsure else r
            for r in readings
            if r not in (*taken.cancelled, *taken.replaced)
        ]
        found = Intentions([self._intention(r, stray) for r in [*live, *taken.corrections]])
        found.given_up = taken.given_up
        found.cancels = [(order, parsed.text([piece])) for order, piece in taken.in_force]
        starts = {piece: parsed.lines([piece])[0] for piece in parsed.pieces if not piece.keyed}
        for keyed in self.failed:
            own = [piece for piece, line in starts.items() if line in keyed.lines]
            is_read = any(piece in done or piece.doubted for piece in own)
            if not is_read or (keyed.exact and any(piece in stray or piece.guess for piece in own)):
                found.orders = [order for order in found.orders if order.instead_of is not keyed]
                is_field = any(p.match and p.match.kind is not keyed.given.kind for p in own)
                guess = "It may be part of the order above it." * is_field
                found.orders.append(Intention.of(keyed, guess))
                stray = [piece for piece in stray if piece not in own]
        found.orders.sort(key=lambda order: order.lines[0])
        found.unread = list(self._unread(stray))
        return found

    def _intention(self, reading: Reading, stray: Sequence[Piece]) -> Intention:
        parsed, last = self.parsed, reading.pieces[-1]
        guess = reading.guess
        details = (p for p in stray if p.is_order and 0 <= p.sentence - last.sentence <= 1)
        if detail := next((p for p in details if p.span.start >= last.span.stop), None):
            guess = guess or f"{quoted(parsed.text([detail]))} may qualify it."
        if reading.keyed:
            intention = Intention.of(reading.keyed, guess)
        else:
            lines = parsed.lines(reading.pieces)
            options = [Given(reading.kind, option, reading.adds) for option in reading.options]
            source = next((keyed for keyed in self.failed if lines[0] in keyed.lines), None)
            intention = Intention(options, lines, parsed.text(reading.pieces), guess, False, source)
            intention.exact = source is not None and source.exact
        for piece in reading.pieces:
            left = piece.match.left if piece.match else ()
            if left[1:] or any(map(parsed.scan.could_be_an_order, left)):
                words = parsed.text([piece])
                self.outcome.verdicts.append(Verdict(Fate.UNREAD, intention.lines, words, True))
        numbers = [piece.sentence for piece in reading.pieces]  # They may be in any order.
        sentence = [p for p in parsed.pieces if min(numbers) <= p.sentence <= max(numbers)]
        intention.said = self._said([piece for piece in sentence if not piece.skipped])
        return intention

    def _unread(self, stray: Sequence[Piece]) -> Iterator[Said]:
        """A sentence is quoted whole, unless part of it was read."""
        parsed = self.parsed
        for sentence in sentences_of(parsed.pieces):
            for is_unread, group in groupby(
                sentence, lambda piece: piece in stray or piece.skipped
            ):
                run = list(group)
                if is_unread and (own := [piece for piece in run if piece in stray]):
                    start, stop = run.index(own[0]), run.index(own[-1]) + 1
                    start -= bool(start) and self._is_joined_on(run[start])
                    stop += stop < len(run) and self._is_joined_on(run[stop])
                    run = run[start:stop]
                    holds = parsed.names_something(own)
                    self.outcome.verdicts.append(
                        Verdict(Fate.UNREAD, parsed.lines(run), parsed.text(run), holds)
                    )
                    yield self._said(run)

    def _is_joined_on(self, piece: Piece) -> bool:
        """In "Me and Cat are playing", the first word says nothing alone but is no greeting."""
        last, first = self.parsed.scan.tokens[piece.span.start - 1 : piece.span.start + 1]
        return last.is_word and first.word in ("and", "or")

    def _said(self, pieces: Sequence[Piece]) -> Said:
        scan = self.parsed.scan
        span = range(pieces[0].span.start, pieces[-1].span.stop)
        names = frozenset(name for at in span for name in scan.names.get(at, ()))
        words = tuple(scan.tokens[at].word for at in span)
        to_come = any(scan.tokens[at].role in sentences.TO_COME for at in span)
        asks, on_the_map = any(p.asks for p in pieces), names.intersection(self.context.names)
        return Said(self.parsed.text(pieces), words, names, asks, to_come, on_the_map)
