"""Orders that may be only half read, since the words beside them may be the other half."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from adjudicator.core.names import quoted
from adjudicator.documents.amendments import Kind
from adjudicator.documents.reader import english
from adjudicator.documents.reader.asides import is_a_sum
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.matches import Match
from adjudicator.documents.reader.mentions import Fit, Mentions
from adjudicator.documents.reader.patterns import parts_of
from adjudicator.documents.reader.piece_words import Sentence, names_in, text_of
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Cut


def mark_neighbours(scan: Scan, sentence: Sentence) -> None:
    """Give a `guess` to each of two orders in a sentence that may be one order."""
    for before, piece in pairwise(p for p in sentence if p.is_order):
        if _may_be_its_then(scan, before, piece):
            piece.guess = piece.guess or 'It may be part of the "if" before it.'
            if scan.tokens[piece.span.start - 1].is_word and not scan.tokens[piece.span.start].role:
                before.guess = before.guess or 'Its "if" may be about what follows.'
        if before.match and before.match.left and piece.match and not piece.match.has_verb:
            piece.guess = piece.guess or before.guess
        if (
            (piece.match and piece.match.left[1:] and _are_a_bare_list(before, piece))
            or _may_end_a_list(scan, before, piece)
            or _may_take_its_name(scan, before, piece)
        ):
            before.guess = before.guess or "It may go on in words that I am unsure of."


def mark_unfinished(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Give a `guess` to each order that other words of its paragraph may finish."""
    said = [piece for piece in pieces if not piece.skipped]
    for above, piece in pairwise(said):
        if above.is_unread and piece.is_order and _parts_a_name(scan, piece):
            piece.guess = piece.guess or "Its name may begin on the line above."
    for index, order in enumerate(said):
        if not (order.is_order and order.match) or order.match.is_past or order.guess:
            continue
        near = (p for p in said[max(index - 1, 0) : index + 2] if p is not order)
        rest = [p for p in said if p.paragraph == order.paragraph and p is not order]
        halves = [piece for piece in near if _may_add_to(scan, order, piece)]
        halves += (piece for piece in rest if _may_lengthen(scan, order, piece))
        if halves:
            order.guess = f"{quoted(text_of(scan, halves[:1]))} may be part of it."
        elif _is_a_bare_count(scan, order) and (
            any(_may_take(scan, piece, order) for piece in rest) or _is_amid_chat(scan, order, said)
        ):
            order.guess = "You wrote no verb."


def _may_be_its_then(scan: Scan, before: Piece, piece: Piece) -> bool:
    first, second = before.match, piece.match
    if not first or (second and (second.is_detail or first.kind is second.kind)):
        return False
    has_if = any(scan.tokens[at].role is Role.CONDITION for at in before.span)
    return has_if and not _starts_afresh(scan, piece)


def _lists(scan: Scan, match: Match) -> list[Mentions]:
    """What the text has for each slot of its kind that takes a list."""
    return [scan.slots[match.kind][slot] for slot in _list_slots(match.kind)]


@cache
def _list_slots(kind: Kind) -> list[str]:
    patterns = (*kind.phrasings.patterns, *kind.phrasings.details) if kind.phrasings else ()
    return sorted({p.slot for pattern in patterns for p in parts_of(pattern) if p.listed == "+"})


def _may_lengthen(scan: Scan, order: Piece, piece: Piece) -> bool:
    """Words next to a list, which were not read, name something that it could take."""
    assert order.match
    is_barred = piece.match and piece.match.kind not in scan.open
    is_next = order.span.start == piece.span.stop or order.span.stop == piece.span.start
    if not (is_next and (piece.is_unread or is_barred) and not piece.asks):
        return False
    own, filled = names_in(scan, [order]), {f.part.slot for f in order.match.hit.fillings}
    lists = (scan.slots[order.match.kind][s] for s in _list_slots(order.match.kind) if s in filled)
    here = (m for found in lists for at in piece.span for m in found.get(at, ()))
    named = [m for m in here if m.is_name or (m.fit is Fit.WORD and m.start in scan.names)]
    said = [at for at in piece.span if scan.weight(at)]
    is_an_item = len(said) <= 3 or not order.match.has_verb or order.match.is_detail
    opening = scan.tokens[order.span.start]
    is_an_item |= opening.role is Role.CONDITION or opening.word == "but"
    return is_an_item and any(own.isdisjoint(mention.values) for mention in named)


def _is_a_bare_count(scan: Scan, order: Piece) -> bool:
    """`130 Raiders` and `168 zombies in each banner`, with no word to ask for them."""
    assert order.match
    match, tokens = order.match, scan.tokens[order.span.start : order.span.stop]
    words = [token.word for token in tokens if token.is_word and token.role is not Role.JOINER]
    is_asked_for = any(t.role is Role.INTENT or t.word in english.WANTING for t in tokens)
    is_asked_for |= not {"for", "to", "into", "more"}.isdisjoint(words)
    return not (match.has_verb or match.is_detail or is_asked_for) and words[0].isdigit()


def _is_amid_chat(scan: Scan, count: Piece, said: Sequence[Piece]) -> bool:
    """As in `336 zombies!! I own 40`."""
    chat = (p for p in said if p.is_unread and p.paragraph == count.paragraph)
    is_alone = not any(piece.is_order for piece in said if piece is not count)
    return is_alone and any(not is_a_sum(scan, piece.span) for piece in chat)


def _may_take(scan: Scan, piece: Piece, count: Piece) -> bool:
    """An order above a bare count could list it, or is a guess about the army that it is for."""
    assert count.match
    match, start = piece.match, min(count.match.hit.used)
    if not (match and piece.is_order) or piece.span.start > start or match.kind is count.match.kind:
        return False
    is_for_it = piece.guess and not names_in(scan, [piece]).isdisjoint(scan.context.forces)
    return bool(is_for_it) or any(found.get(start) for found in _lists(scan, match))


def _parts_a_name(scan: Scan, order: Piece) -> bool:
    start, mentions = order.span.start, order.match.hit.mentions if order.match else ()
    opens = any(m.fit is Fit.UNKNOWN and m.start == start for m in mentions)
    return opens and scan.tokens[start].cut is Cut.WRAP and scan.tokens[start - 1].is_capital


def _may_add_to(scan: Scan, order: Piece, piece: Piece) -> bool:
    """Half an order is not obeyed while the words after it may be the other half."""
    match = order.match
    is_sure = piece.is_order and not piece.guess
    is_sure &= piece.sentence != order.sentence or bool(piece.match and piece.match.is_detail)
    if not match or is_sure or piece.asks or piece.command or piece.paragraph != order.paragraph:
        return False
    if (
        piece.match
        and piece.is_order
        and (piece.match.kind is match.kind or piece.match.hit.mentions[1:])
    ):
        return False
    filled = {f.part.slot for f in match.hit.fillings}
    return any(
        slot not in filled and scan.tokens[at].word in words
        for slot, words in _settings(match.kind)
        for at in piece.span
    )


@cache
def _settings(kind: Kind) -> list[tuple[str, frozenset[str]]]:
    """Each slot that a detail sets with no name, and the words for what it is set to."""
    details = kind.phrasings.details if kind.phrasings and not kind.phrasings.past else ()
    return [
        (setting.slot, frozenset(way[-1] for ways in part.words.values() for way in ways))
        for parts in map(parts_of, details)
        for setting in parts
        for part in parts
        if setting.value in part.words
    ]


def _may_end_a_list(scan: Scan, before: Piece, piece: Piece) -> bool:
    """In "A and B as my scorers", the words that are left over after B are about A too."""
    if not (before.match and piece.match and piece.match.left):
        return False
    ends_in_a_new_name = any(
        mention.fit is Fit.UNKNOWN and mention.end == piece.span.start
        for mention in before.match.hit.mentions
    )
    if ends_in_a_new_name and piece.match.left[0] == piece.span.start:
        return True  # A wrap may have parted the name.
    last = max(before.match.hit.fillings, key=lambda f: [m.end for m in f.mentions], default=None)
    goes_on = scan.tokens[piece.span.start].word == "and" and piece.span.start + 1 in scan.names
    return goes_on and last is not None and last.part.listed == "+"


def _are_a_bare_list(*pieces: Piece) -> bool:
    """With no verb in any of them, words left over after the last may be about them all."""
    matches = [piece.match for piece in pieces]
    return all(match and not (match.has_verb or match.is_detail) for match in matches)


def _may_take_its_name(scan: Scan, before: Piece, piece: Piece) -> bool:
    """In "30 Raiders, Red Company" and a doubtful next line, the name may end the first order."""
    match, start = before.match, piece.span.start
    if not (match and match.kind.phrasings and piece.match and piece.match.left):
        return False
    free = {*re.findall(r"\{(\w+)\}", match.kind.phrasings.exact)}
    free -= {filling.part.slot for filling in match.hit.fillings}
    return (
        match.kind is not piece.match.kind
        and scan.tokens[start - 1].word == ","
        and any(m.is_name for s in free for m in scan.slots[match.kind].get(s, {}).get(start, ()))
    )


def _starts_afresh(scan: Scan, piece: Piece) -> bool:
    """Its line begins with its key, and nothing joins it to the line above."""
    last, first = scan.tokens[piece.span.start - 1], scan.tokens[piece.span.start]
    has_key = piece.match is not None and first.word == piece.match.kind.key
    return has_key and first.line != last.line and last.is_word and not last.role
