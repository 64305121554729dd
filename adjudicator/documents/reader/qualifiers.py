"""Whether the unread words round an order may qualify it, so that it is only proposed."""

from collections.abc import Sequence
from itertools import takewhile

from adjudicator.core.names import quoted
from adjudicator.core.phrasings import FAINT
from adjudicator.documents.reader import english, framing, half_orders
from adjudicator.documents.reader.asides import is_a_sum, is_aside
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.piece_words import (
    Sentence,
    content,
    doubts_of,
    loose,
    names_in,
    roles_of,
    sentences_of,
    text_of,
)
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Token

_WITHHOLDING = {Role.NEGATION, Role.HEDGE, Role.RETRACTION}


def mark_guesses(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Give a `guess` to each order that can only be proposed."""
    framing.mark_framed(scan, pieces)
    for sentence in sentences_of(pieces):
        half_orders.mark_neighbours(scan, sentence)
        if unread := [piece for piece in sentence if piece.is_unread or _is_a_hunch(piece)]:
            _hold_back(scan, sentence, unread, pieces)
        unsure = [p for p in sentence if p.is_unread or (p.match and p.match.left)]
        if unsure and not any(is_aside(scan, unsure, p) for p in sentence if p not in unsure):
            _reconsider(scan, unsure, pieces)
    half_orders.mark_unfinished(scan, pieces)


def _is_a_hunch(piece: Piece) -> bool:
    """One name and no pattern, which may be only a remark on the order beside it."""
    match = piece.match
    return bool(
        match
        and match.guess is FAINT
        and not match.hit.mentions[1:]
        and not (match.has_verb and match.is_past)
    )


def _hold_back(
    scan: Scan, sentence: Sentence, unread: Sequence[Piece], pieces: Sequence[Piece]
) -> None:
    """Unread words make proposals of the orders in their sentence, and any they may qualify."""
    words = quoted(text_of(scan, unread))
    roles = set[Role]().union(*(roles_of(scan, piece) for piece in unread))
    opens_if = unread[0] is sentence[0] and any(
        t.role is Role.CONDITION for t in loose(scan, unread[0])[:2]
    )
    own = [piece for piece in sentence if piece.is_order and piece not in unread]
    is_explained = any(is_aside(scan, unread, order) for order in own)
    for order in pieces:
        if not order.is_order or order.guess:
            continue
        gap = order.sentence - sentence[0].sentence
        if gap == 0:
            is_remark = _is_beside_the_point(scan, unread, order, sentence) or (
                all(piece.asks for piece in unread) and not _qualifies(scan, unread, order, roles)
            )
            if not is_remark if order.match else roles - english.HARMLESS:
                order.guess = f"I could not read {words} beside it."
        elif is_explained:
            continue
        elif order.paragraph == sentence[0].paragraph or (gap == -1 and opens_if):
            touches = (
                gap == 1
                and scan.tokens[sentence[-1].span[-1]].is_word
                and unread[-1] is sentence[-1]
            )
            if _qualifies(scan, unread, order, roles) or (touches and roles & doubts_of(order)):
                order.guess = f"{words} may qualify it."


def _is_beside_the_point(
    scan: Scan, unread: Sequence[Piece], order: Piece, sentence: Sentence
) -> bool:
    """The reason for one order changes nothing in a whole order that comes after it."""
    match, words = order.match, (scan.tokens[at].word for piece in unread for at in piece.span)
    is_whole = match and match.has_verb and match.hit.mentions[1:] and not match.is_past
    is_clear = is_whole and unread[-1].span.stop <= order.span.start
    earlier = sentence[: sentence.index(order)] if is_clear else ()
    others = () if any(map(str.isdigit, words)) else (p for p in earlier if p.is_order)
    return any(is_aside(scan, unread, piece) for piece in (order, *others))


def _reconsider(scan: Scan, unread: Sequence[Piece], pieces: Sequence[Piece]) -> None:
    """A change of mind reaches back to the last paragraph of orders, however far below it is."""
    above = [p for p in pieces if p.is_order and p.sentence < unread[0].sentence]
    tokens = [token for piece in unread for token in loose(scan, piece) if token.is_word]
    roles, words = {token.role for token in tokens}, [token.word for token in tokens]
    named = names_in(scan, unread)
    turns_back = not english.TURNS_BACK.isdisjoint(words[:4]) or words[-2:] == ["but", "no"]
    points = not {*english.POINTERS, "anything"}.difference(["it", "them", "which"]).isdisjoint(
        words
    )
    withholds = points and bool(roles & _WITHHOLDING) and not _is_of_the_mail(tokens)
    retracts = any(token.role is Role.RETRACTION for token in tokens[:1])
    withholds &= not is_a_sum(scan, [at for piece in unread for at in piece.span])
    withholds |= retracts and english.EARLIER_MAIL.isdisjoint(words)
    kinds = any(scan.names_a_kind(at) for piece in unread for at in piece.span)
    if roles & {Role.RETRACTION, Role.NEGATION} and turns_back and (named or kinds):
        return  # It is a plain taking back, of just what it names.
    for order in (p for p in above if p.paragraph == above[-1].paragraph and not p.guess):
        shares = _shares(scan, order, named)
        denies = Role.NEGATION in roles and shares and not unread[0].asks
        is_near = order.paragraph + 1 >= unread[0].paragraph
        is_about_it = turns_back or (is_near and (denies or (withholds and not named)))
        if is_about_it and doubts_of(order) is english.DOUBTS_AN_ORDER:
            order.guess = f"{quoted(text_of(scan, unread))} may qualify it."


def _is_of_the_mail(tokens: Sequence[Token]) -> bool:
    """As in "shout if I have done it wrong"."""
    opening = list(takewhile(lambda token: token.role is not Role.CONDITION, tokens))
    return len(opening) < len(tokens) and any(token.word in english.TALK for token in opening)


def _shares(scan: Scan, order: Piece, names: set[str]) -> bool:
    typed = str(order.keyed.given.entry) if order.keyed else ""
    return bool(names & names_in(scan, [order])) or any(name in typed for name in names)


def _both_count(scan: Scan, *spans: Sequence[int]) -> bool:
    return all(any(scan.tokens[at].word.isdigit() for at in span) for span in spans)


def _qualifies(scan: Scan, unread: Sequence[Piece], order: Piece, roles: set[Role]) -> bool:
    span = [at for piece in unread for at in piece.span]
    tokens = [scan.tokens[at] for at in span]
    asks = any(piece.asks for piece in unread)
    is_apart = asks and unread[0].sentence != order.sentence
    pointers = english.POINTERS - {"it", "them"} if is_apart else english.POINTERS
    points = any(token.word in pointers and not token.role for token in tokens)
    refers = points or not any(content(scan, piece) for piece in unread)
    named = names_in(scan, unread)
    shares = _shares(scan, order, named)
    if doubts_of(order) is english.DOUBTS_A_RESULT:
        counts = (
            t.word.isdigit() or (named and t.word in english.NUMBERS) for t in tokens if not t.role
        )
        has_figures = any(counts) and not asks
        return has_figures or (refers and bool(roles & {Role.NEGATION, Role.HEDGE, Role.CONDITION}))
    if roles & {Role.OTHER_TURN, Role.PAST, Role.OTHER_DAY} and not refers:
        return False
    if (not named and _is_of_the_mail(tokens)) or is_a_sum(scan, span):
        return False
    follows = unread[0].span.start > order.span.start
    hedges = {token.word for token in tokens if token.role is Role.HEDGE}
    is_idle = hedges <= english.IDLE_HEDGES and unread[0].sentence < order.sentence
    if (Role.CONDITION in roles or (hedges and not is_idle)) and not (asks and not refers):
        return True
    # As in "That should annoy Dave" and "Dave has that look about him".
    is_a_forecast = [t.word for t in tokens[:2]] in (["that", "should"], ["that", "will"])
    is_a_forecast |= tokens[0].word in english.OTHERS or unread[0].span.start in scan.rivals
    is_a_forecast &= named <= scan.context.nicknames.keys()
    is_a_forecast &= not any(token.word.isdigit() for token in tokens)
    if is_a_forecast and not asks and roles.isdisjoint({Role.HEARSAY, Role.RETRACTION}):
        return False
    turns = (
        tokens[0].word in ("but", "however", "or")
        or (Role.NEGATION in roles and shares)
        or (points and bool(named) and not is_a_forecast)
        or (points and _both_count(scan, span, order.span))
    )
    return follows and (
        turns or (refers and (asks or bool(roles & doubts_of(order) - {Role.SOMEONE_ELSE})))
    )
