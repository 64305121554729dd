"""Whether an order is negated, asked about or set in another turn."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile, zip_longest

from adjudicator.core.phrasings import FAINT
from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.piece_words import (
    Sentence,
    content,
    doubts_of,
    loose,
    names_in,
    roles_of,
    sentences_of,
)
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.question_marks import mark_questions
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Cut, Token

_OWN_DOUBTS = english.SUBORDINATES | {"instead", "rather"}
"""After an order, a doubt that follows one of these is not about the order."""
_ALL_BUT = english.words("anywhere anything anyone anybody everywhere everything")
_CARRIED = {Role.OTHER_TURN, Role.HEARSAY, Role.CONDITION}
"""These reach from one clause to those after it."""


def mark_doubts(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Mark each order that is doubted, so that it is not even proposed."""
    sentences = sentences_of(pieces)
    for sentence in sentences:
        _part_second_thoughts(scan, sentence)
        _drop_hunches_after_a_retraction(scan, sentence)
        _skip_repeated_names(scan, sentence)
        mark_questions(scan, sentence)
        for index, piece in enumerate(sentence):
            if piece.is_order and (piece.asks or _is_doubted(scan, sentence, index)):
                piece.doubted = True
        _share_along_a_list(scan, sentence)
    for index, sentence in enumerate(sentences):
        _carry(scan, sentence, sentences[index + 1 :], sentences[index - 1] if index else ())
    for sentence in (part for whole in sentences for part in _apart_from_reasons(scan, whole)):
        words = [
            token.word
            for piece, following in zip_longest(sentence, sentence[1:])
            if not (piece.skipped and following and following.match and following.match.is_detail)
            for token in loose(scan, piece)
        ]
        words = [*takewhile(lambda word: word != "whether", words)]
        for piece in sentence if "or" in words else ():
            piece.doubted |= piece.is_order  # The judge does not choose for the player.


def _apart_from_reasons(scan: Scan, sentence: Sentence) -> Iterator[Sentence]:
    """In "I trust neither Dave or Sue, so I hold", the "or" offers no choice of orders."""
    turns = ("so", *english.REASONS)
    starts = [n for n, p in enumerate(sentence) if n and scan.tokens[p.span.start].word in turns]
    return (sentence[start:stop] for start, stop in pairwise([0, *starts, len(sentence)]))


def _share_along_a_list(scan: Scan, sentence: Sentence) -> None:
    """In "Host Wick Guard Edge next turn", nothing parts one order from the next."""
    for pair in pairwise(sentence):
        is_bare = pair[0].match and pair[1].match and not pair[1].match.has_verb
        edge = scan.tokens[pair[1].span.start - 1 : pair[1].span.start + 1]
        if is_bare and all(token.is_word and not token.role for token in edge):
            pair[0].doubted = pair[1].doubted = pair[0].doubted or pair[1].doubted


def _part_second_thoughts(scan: Scan, sentence: Sentence) -> None:
    """In "at Wick, no wait, Edge", the second name adds nothing to the first."""
    rethinks = False
    for piece in sentence[1:]:
        rethinks |= Role.SECOND_THOUGHT in roles_of(scan, piece)
        if rethinks and piece.match and piece.match.is_detail:
            piece.match = None


def _drop_hunches_after_a_retraction(scan: Scan, sentence: Sentence) -> None:
    """In "ignore that, I need to talk to Dave", the name is no new order."""
    retracts = False
    for piece in sentence:
        if retracts and piece.guess is FAINT and piece.match and not piece.match.hit.mentions[1:]:
            piece.match, piece.guess = None, ""
        retracts |= piece.is_unread and Role.RETRACTION in roles_of(scan, piece)


def _skip_repeated_names(scan: Scan, sentence: Sentence) -> None:
    """In "ally with Redmark (Ann)", the brackets only say it again."""
    for order, piece in pairwise(sentence):
        words = [at for at in piece.span if scan.tokens[at].is_word]
        if order.is_order and piece.is_unread and scan.tokens[piece.span.start].word == "(":
            meant = names_in(scan, [order])
            piece.skipped = all(meant & scan.names.get(at, set()) for at in words)


def _is_doubted(scan: Scan, sentence: Sentence, index: int) -> bool:
    order, tokens = sentence[index], scan.tokens
    doubts = doubts_of(order)
    last = max(order.match.hit.used) if order.match else order.span.stop
    remark = next(
        (at for at in order.span if at > last and tokens[at].word in _OWN_DOUBTS),
        order.span.stop,
    )
    own = roles_of(scan, replace(order, span=range(order.span.start, remark)))
    subject = range(order.span.start, min(order.match.hit.used) if order.match else remark)
    if Role.SOMEONE_ELSE not in roles_of(scan, replace(order, span=subject)):
        own.discard(Role.SOMEONE_ELSE)  # Within an order, "he" is whoever it has named.
    elif _follows_own_name(scan, order):
        own.discard(Role.SOMEONE_ELSE)
        order.guess = order.guess or 'I took "he" or "she" for one of your own.'
    if (order.match and order.guess and _turns_to_the_future(scan, order)) or _wants_it_done(
        scan, order
    ):
        own.discard(Role.PAST)
    if doubts & (own | (roles_of(scan, order) & {Role.OTHER_TURN})):
        return True
    if order.match:
        before = range(order.span.start, min(order.match.hit.used, default=0))
        if any(tokens[at].role is Role.CONDITION or _is_unsure(tokens[at]) for at in before):
            return True
    is_a_daydream = any(t.role is Role.WISH and t.word == "be" for t in loose(scan, order))
    if is_a_daydream and any(_regrets(scan, piece) for piece in sentence[index + 1 :]):
        return True
    after, is_fragment = (
        order,
        tokens[order.span.start].word in ("at", "in")
        or (order.match and not (order.match.has_verb or order.match.hit.mentions[1:])),
    )
    is_one_clause = is_next = True
    for piece in reversed(sentence[:index]):
        joint = tokens[after.span.start]
        is_all_but = tokens[after.span.start - 1].word in _ALL_BUT
        if joint.word == "but" and is_all_but and tokens[after.span.start + 1].word != "if":
            return True
        if (joint.word in ("but", "so") and not piece.asks) or _is_now(scan, after):
            break
        if [tokens[at].word for at in piece.span] == ["but", "no", ","]:
            break  # It turns down what came before it.
        roles = roles_of(scan, piece)
        shares_verb = piece.doubted and (joint.word in ("or", "nor", "and") or is_fragment)
        shares_verb = shares_verb or (
            is_fragment and joint.word in ("and", "then") and piece.is_unread
        )
        is_one_clause = is_one_clause and (joint.cut <= Cut.LINE or not content(scan, piece))
        wholly = is_one_clause or shares_verb or (is_next and not content(scan, piece))
        is_next = is_next and (piece.is_order or not content(scan, piece))
        is_reason = tokens[piece.span.start].word in ("as", *english.REASONS)
        is_apart = (
            is_reason or _speaks_afresh(scan, piece, after) or _only_muses(scan, piece, after)
        )
        carried = (
            set() if piece.is_order else roles & _CARRIED - ({Role.HEARSAY} if is_apart else set())
        )
        if not piece.skipped and (carried or (wholly and not piece.is_order and roles & doubts)):
            return True
        after = piece
    is_one_clause = True
    for at, piece in enumerate(sentence[index + 1 :], index + 1):
        wrapped = takewhile(lambda p: tokens[p.span.start].cut is Cut.WRAP, sentence[at + 1 :])
        is_bare = not any(content(scan, part) for part in (piece, *wrapped))
        is_one_clause = is_one_clause and tokens[piece.span.start].cut <= Cut.LINE
        wholly = is_one_clause or is_bare
        is_detail = piece.match is not None and piece.match.is_detail
        is_detail &= tokens[piece.span.start].word not in ("although", "though", "but")
        shared = doubts & doubts_of(piece) if is_detail else doubts - {Role.SOMEONE_ELSE}
        if (is_detail or (piece.is_unread and wholly)) and shared & roles_of(scan, piece):
            return True
        if _puts_in_another_turn(scan, piece) and not _objects(order):
            return True
        if not (piece.skipped or wholly or is_detail):
            break
    return False


def _is_unsure(token: Token) -> bool:
    return token.role is Role.HEDGE and token.word in ("sure", "unsure")


def _regrets(scan: Scan, piece: Piece) -> bool:
    """As after "Ashford would be nice"."""
    return scan.tokens[piece.span.start].word == "but" or Role.NEGATION in roles_of(scan, piece)


def _follows_own_name(scan: Scan, order: Piece) -> bool:
    """Whether "he" may be a character: something was named before, and no rival was."""
    named = [at for at in scan.names if at < order.span.start and not scan.tokens[at].role]
    is_anyone = any(
        t.role is Role.SOMEONE_ELSE and t.word not in ("he", "she") for t in loose(scan, order)
    )
    return bool(named and order.match) and scan.rivals.isdisjoint(named) and not is_anyone


def _speaks_afresh(scan: Scan, piece: Piece, after: Piece) -> bool:
    """In "Dave says he is coming, I will hold", the second clause is not what Dave says."""
    words = [scan.tokens[at] for at in piece.span if scan.tokens[at].is_word]
    opening = [token.word for token in scan.tokens[after.span.start : after.span.start + 2]]
    is_reported = all(t.word in english.REPORTING for t in words if t.role is Role.HEARSAY)
    joint, last = scan.tokens[after.span.start], scan.tokens[after.span.start - 1]
    is_whole = (
        len(words) > 3 and joint.cut is Cut.CLAUSE and not (joint.word == "i" and last.is_word)
    )
    corrects = doubts_of(after) is english.DOUBTS_A_RESULT and any(
        token.word in english.MISTAKEN for token in words
    )  # As in "he typed it backwards, it was my win".
    return is_whole and (corrects or (is_reported and opening[0] in ("i", "we", "please")))


def _only_muses(scan: Scan, piece: Piece, after: Piece) -> bool:
    """In "Dave would have won, give it to him", the "would" stays in its own clause."""
    supposing = {token.word for token in loose(scan, piece) if token.role is Role.HEARSAY}
    is_anothers = all(token.word not in ("i", "we", "you") for token in loose(scan, piece)[:2])
    is_apart = scan.tokens[after.span.start - 1].word == "," and bool(content(scan, piece)[2:])
    return supposing <= english.MODALS and is_anothers and is_apart


def _turns_to_the_future(scan: Scan, order: Piece) -> bool:
    """In "we had a chat and we will be allies", only the first clause is past."""
    assert order.match
    last = max(
        at for at in order.span if at == order.span.start or scan.tokens[at].cut is Cut.CLAUSE
    )
    roles = {scan.tokens[at].role for at in range(last, order.span.stop)}
    verbs = (scan.tokens[at].word in order.match.hit.verbs for at in range(last, order.span.stop))
    return (Role.INTENT in roles or any(verbs)) and Role.PAST not in roles


def _wants_it_done(scan: Scan, order: Piece) -> bool:
    """In "I would like a castle built", nothing is past."""
    tenses = [t for t in loose(scan, order) if t.role in (Role.INTENT, Role.PAST)]
    is_done = all(t.role is Role.INTENT or t.word in english.PARTICIPLES for t in tenses)
    return bool(tenses) and tenses[0].role is Role.INTENT and is_done


def _puts_in_another_turn(scan: Scan, piece: Piece) -> bool:
    """As in "I won, but that was a practice game"."""
    if not (piece.is_unread and Role.OTHER_TURN in roles_of(scan, piece)):
        return False
    spoken = dropwhile(
        lambda t: t.role is not None or t.word in english.PAUSES,
        (scan.tokens[at] for at in piece.span),
    )
    return bool(re.match(r"(that|this|it) (is|'s|was)\b", " ".join(t.word for t in spoken)))


def _is_now(scan: Scan, piece: Piece) -> bool:
    words = [scan.tokens[at].word for at in piece.span if scan.tokens[at].role is Role.FILLER]
    return "now" in words or ("this" in words and not english.TURN_WORDS.isdisjoint(words))


def _carry(scan: Scan, sentence: Sentence, later: Sequence[Sentence], before: Sentence) -> None:
    """A heading such as "Next turn:" doubts what is below, and "That was last turn" above."""
    if not all(piece.is_unread or piece.skipped for piece in sentence):
        return
    last, roles = (
        scan.tokens[sentence[-1].span[-1]],
        set[Role]().union(*(roles_of(scan, p) for p in sentence)),
    )
    bare = not any(content(scan, piece) for piece in sentence)
    leads_on = last.word == ":" or (last.is_word and (bare or last.role in english.LEADS_ON))
    asks = any(piece.asks for piece in sentence)
    points_down = any(
        scan.tokens[at].word in ("this", "these", "following", "below", "which")
        for p in sentence
        for at in p.span
    )
    if later and (leads_on or (asks and points_down)):
        for piece in _under_heading(scan, later):
            if piece.is_order and (asks or roles & (doubts_of(piece) | {Role.CONDITION})):
                piece.doubted = True
    told = [p for p in before if p.is_order and doubts_of(p) is english.DOUBTS_A_RESULT]
    if told and any(_puts_in_another_turn(scan, piece) for piece in sentence[:3]):
        for piece in before:
            piece.doubted |= piece.is_order and not _objects(piece)
    words = {token.word for piece in sentence for token in loose(scan, piece)}
    supposes = bool(words & english.MODALS) and words.isdisjoint(english.POINTERS)
    for piece in before if bare and last.word != ":" and not supposes else ():
        if piece.is_order and piece.paragraph == sentence[0].paragraph:
            piece.doubted |= (
                bool(roles & doubts_of(piece) & {Role.OTHER_TURN, Role.NEGATION})
                and Role.HEDGE not in roles
            )


def _objects(piece: Piece) -> bool:
    """That the game did not count is a reason for a dispute, and no doubt of it."""
    return any(f.part.value == "dispute" for f in (piece.match.hit.fillings if piece.match else ()))


def _under_heading(scan: Scan, later: Sequence[Sentence]) -> Iterator[Piece]:
    for sentence in later:
        is_heading = not sentence[-1].is_order and scan.tokens[sentence[-1].span[-1]].word == ":"
        if sentence[0].paragraph != later[0][0].paragraph or (is_heading and sentence[-1].skipped):
            return
        if any(_is_now(scan, piece) for piece in sentence):
            return
        yield from sentence
