"""Second thoughts: "actually, scrap that", "forget the recruits", "make that Blackfen"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from adjudicator.core.names import fold, quoted
from adjudicator.core.orders import Order, Refused
from adjudicator.core.tree import Text
from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.matches import Match
from adjudicator.documents.reader.mentions import Fit, numbers
from adjudicator.documents.reader.piece_words import (
    Sentence,
    content,
    loose,
    names_in,
    sentences_of,
    text_of,
)
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.readings import Reading
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Token

_SAY_NOTHING = (Role.FILLER, Role.INTENT, Role.COURTESY, Role.JOINER)
_THINKS_AGAIN = (Role.SECOND_THOUGHT, Role.RETRACTION)
_NO_OBJECT = english.EVERYTHING | english.EARLIER_MAIL | {"bother"}
_A_MAIL = english.words("mail email message")
_AMENDS = re.compile("(?:no )?make (?:that|it)|i meant?")
_BETTER_NOT = re.compile(
    r"(?:no |nah |nope )?(?:dont|(?:do|better|best) not)(?: bother| do (?:that|it))?"
)


@dataclass
class TakenBack:
    cancelled: list[Reading] = field(default_factory=list)
    """Those of this mail."""
    in_force: list[tuple[Order[Any], Piece]] = field(default_factory=list)
    """Those of an earlier one, each with the words that point at it."""
    given_up: list[Refused] | None = None
    """Those of an earlier one that were refused, if they are not to be put right."""
    corrections: list[Reading] = field(default_factory=list)
    understood: list[Piece] = field(default_factory=list)
    replaced: list[Reading] = field(default_factory=list)
    """What the words of a correction would have meant by themselves."""
    unsure: list[Reading] = field(default_factory=list)
    """Those that may be part of a correction."""


def is_take_back(scan: Scan, piece: Piece) -> bool:
    """The words must open their clause, so that "I can't make it on Friday" takes nothing back."""
    said = " ".join(t.word for t in loose(scan, piece) if t.is_word and t.role not in _SAY_NOTHING)
    if piece.is_unread and piece.span.start and _BETTER_NOT.fullmatch(said):
        return True
    opening = next(
        (
            t
            for t in loose(scan, piece)
            if t.role not in _SAY_NOTHING and t.word not in english.PAUSES
        ),
        None,
    )
    return opening is not None and opening.role in (Role.RETRACTION, Role.SECOND_THOUGHT)


def take_back(scan: Scan, pieces: Sequence[Piece], readings: Sequence[Reading]) -> TakenBack:
    result = TakenBack()
    for sentence in sentences_of(pieces):
        tokens = [token for piece in sentence for token in loose(scan, piece)]
        rethinks = any(map(_is_rethink, tokens))
        marker = next((piece for piece in sentence if is_take_back(scan, piece)), None)
        denial = (
            next((p for p in sentence if p.is_unread and _denies(scan, p)), None)
            if rethinks
            else None
        )
        orders = [p for p in sentence if rethinks and p.match and p.is_order]
        turn = next((at for p in sentence for at in p.span if _is_rethink(scan.tokens[at])), 0)
        revised = [p for p in orders if p.span.stop > turn] or orders
        start = marker or denial or next(iter(revised), None)
        if start is None or (start.asks and not marker):
            continue
        rest = sentence[sentence.index(start) :]
        earlier = [
            r
            for r in readings
            if r.pieces[0].span.start < start.span.start and r not in result.cancelled
        ]
        later = [r for r in readings if r.pieces[0].span.start > start.span.start]
        if marker and not any(t.role is Role.RETRACTION for t in loose(scan, marker)):
            earlier = [
                r for r in earlier if any(_share_a_name(scan, r, it) for it in later)
            ] or earlier
        change = rest[1] if rest[1:] and not content(scan, start) else start
        if marker and _only_amends(scan, rest, change):
            result.understood += [start] if change is not start else []
            _amend(scan, change, earlier, readings, result)
        elif _swaps_a_name(scan, start, earlier):
            _amend(scan, start, earlier, readings, result)
        else:
            _carry_out(scan, rest, earlier, result, plainly=bool(marker or denial))
    return result


def _only_amends(scan: Scan, sentence: Sentence, change: Piece) -> bool:
    """`Make that 12` changes part of an order, and cancels nothing that it does not fit."""
    tokens = [token for piece in sentence for token in loose(scan, piece)]
    said = " ".join(token.word for token in tokens if token.role in _THINKS_AGAIN)
    is_whole = any(sum(m.is_name for m in p.match.hit.mentions) > 1 for p in sentence if p.match)
    return bool(_AMENDS.fullmatch(said)) and bool(content(scan, change)) and not is_whole


def _swaps_a_name(scan: Scan, piece: Piece, earlier: Sequence[Reading]) -> bool:
    """As in "10 Saurus, actually Skinks instead"."""
    match, last = piece.match, earlier[-1] if earlier else None
    if not (match and last and last.kind is match.kind and last.sentence == piece.sentence):
        return False
    is_bare = not (match.has_verb or match.hit.mentions[1:])
    return is_bare and any(_is_rethink(scan.tokens[at]) for at in piece.span)


def _amend(
    scan: Scan,
    piece: Piece,
    earlier: Sequence[Reading],
    readings: Sequence[Reading],
    result: TakenBack,
) -> None:
    """The last order that it fits is proposed anew. With none, it is an order by itself."""
    own = [reading for reading in readings if piece in reading.pieces]
    if any(scan.tokens[at].word in english.ADDING for at in piece.span):
        return
    named = names_in(scan, [piece])
    sharing = [old for old in earlier if named & names_in(scan, old.pieces)]
    for old in reversed(sharing or earlier):
        if corrections := _corrected(scan, old, piece):
            result.cancelled.append(old)
            result.replaced += own
            result.corrections += corrections
            return
    kinds = {reading.kind for reading in own}
    result.cancelled += [old for old in sharing or earlier if old.kind in kinds][-1:]
    result.unsure += own or earlier[-1:]


def _is_rethink(token: Token) -> bool:
    return token.word in ("actually", "instead")


def _share_a_name(scan: Scan, *readings: Reading) -> bool:
    """After a second thought, a new order for an army shows which one it was about."""
    spans = ([at for piece in reading.pieces for at in piece.span] for reading in readings)
    names = ({name for at in span for name in scan.names.get(at, ())} for span in spans)
    return bool(set(scan.context.forces).intersection(*names))


def _is_a_pause(match: Match) -> bool:
    """In "wait, ignore that", nothing is told to wait."""
    return (
        bool(match.hit.verbs)
        and english.PAUSES.issuperset(match.hit.verbs)
        and not any(mention.is_name for mention in match.hit.mentions)
    )


def _denies(scan: Scan, piece: Piece) -> bool:
    return any(token.role is Role.NEGATION for token in loose(scan, piece))


def _carry_out(
    scan: Scan, sentence: Sentence, earlier: Sequence[Reading], result: TakenBack, *, plainly: bool
) -> None:
    first = sentence[0]
    retracts = any(token.role in (Role.RETRACTION, Role.NEGATION) for token in loose(scan, first))
    about = [first] if retracts else sentence
    spans = [at for piece in about for at in piece.span]
    names = {fold(name) for at in spans for name in scan.names.get(at, ())}
    filled = (m for piece in about if piece.match for m in piece.match.hit.mentions if m.is_name)
    names |= {fold(mention.values[0].lstrip("0123456789 ")) for mention in filled}
    keys = {kind.key for at in spans if plainly and (kind := scan.names_a_kind(at))}
    keys |= {
        piece.match.kind.key for piece in about if piece.match and not _is_a_pause(piece.match)
    }
    words = {scan.tokens[at].word for at in spans if at not in scan.names}
    words -= {t.word for t in loose(scan, first) if t.role is Role.RETRACTION}
    if any(token.role is Role.RETRACTION for piece in sentence for token in loose(scan, piece)):
        words -= english.ADDING  # As in "no, scrap that, it costs too much".
    is_bare = not [t for t in content(scan, first) if t.word not in _NO_OBJECT]
    is_bare |= not (names or keys) and _only_points_back(scan, first)

    adds = words & {"also", "add"} or scan.tokens[_last_word(scan, sentence)].word == "too"
    people = {fold(player) for player in scan.context.nicknames}
    only_rethinks = not (names - people or keys) and any(
        token.role is Role.SECOND_THOUGHT for token in loose(scan, first)
    )

    def score(key: str, text: str) -> int:
        shared = sum(name in fold(text) for name in names)
        if not plainly:
            return shared * (key in keys) * words.isdisjoint(english.ADDING)
        return 0 if keys and key not in keys else shared + (key in keys) * (shared > 0 or not names)

    scores = [score(reading.kind.key, str(reading.options[0])) for reading in earlier]
    if any(scores):
        best = [r for r, points in zip(earlier, scores, strict=True) if points == max(scores)]
        cancelled = best if retracts else best[-1:]
    elif not plainly or (adds and not retracts):
        return
    elif retracts and (
        (given_up := _refused_orders(scan, words, keys, names))
        or "refused" in words
        or (is_bare and not earlier and _undoes_a_failure(scan, words))
    ):
        result.given_up = [*(result.given_up or ()), *given_up]
        result.understood.append(first)
        return
    elif (
        earlier
        and (is_bare or not retracts or only_rethinks)
        and not _is_of_an_earlier_mail(scan, sentence)
    ):
        cancelled = _all_it_follows(scan, first, earlier)
    else:
        cancelled = []
        orders = scan.context.standing.orders
        scores = [score(order.key, str(order)) for order in orders]
        meant = [o for o, points in zip(orders, scores, strict=True) if points == max(scores) > 0]
        if is_bare and not any(piece.is_order for piece in sentence):
            meant = list(orders if words & english.EVERYTHING else scan.context.latest or orders)
        if retracts or is_bare:
            result.in_force += [(order, first) for order in meant if not order.idle]
        if not (is_bare and any(piece.is_order for piece in sentence)) and not meant:
            return
    result.cancelled += cancelled
    says_more = not any(scores) and bool(names - people or [*numbers(content(scan, first))])
    if first.is_unread and (is_bare or (retracts and not says_more)):
        result.understood.append(first)
    for piece in sentence:
        if piece.is_unread and not retracts and not content(scan, piece):
            result.understood.append(piece)
        elif piece.is_unread and len(cancelled) == 1 and not (piece is first and retracts):
            result.corrections += _corrected(scan, cancelled[0], piece)


def _refused_orders(scan: Scan, words: set[str], keys: set[str], names: set[str]) -> list[Refused]:
    """Those that `forget the scouts` or `forget the refused order` points at."""
    return [
        old
        for old in scan.context.standing.refused
        if "refused" in words
        or ((names or keys) and keys <= {old.key} and all(n in fold(old.order) for n in names))
    ]


def _undoes_a_failure(scan: Scan, words: set[str]) -> bool:
    """`Ignore my last mail` is not about the good orders of the mail before it."""
    return scan.context.last_mail_failed and words.isdisjoint(english.EVERYTHING)


def _only_points_back(scan: Scan, piece: Piece) -> bool:
    """`Ignore that till I have looked` has no object of its own, where `ignore the typos` has."""
    tokens = [token for token in loose(scan, piece) if token.is_word]
    verb = [at for at, token in enumerate(tokens) if token.role is Role.RETRACTION]
    said = [token.word for token in tokens[verb[0] :]] if verb else []
    pointing = english.POINTERS | english.EVERYTHING | {"anything"}
    at = next((n for n, word in enumerate(said[: len(verb) + 1]) if word in pointing), None)
    if at is None or (said[0] == "delete" and not _A_MAIL.isdisjoint(said)):
        return False
    rest = said[max(at + 1, len(verb)) :]
    return not rest or rest[0] in english.AFTER_A_RETRACTION


def _all_it_follows(scan: Scan, marker: Piece, earlier: Sequence[Reading]) -> list[Reading]:
    """The sentence before it, or from a later paragraph the paragraph, unless it says "all"."""
    words = {scan.tokens[at].word for at in marker.span}
    is_astray = any(t.word == "wrong" and t.role is Role.RETRACTION for t in scan.tokens)
    if is_astray or words & {*english.EVERYTHING, *_A_MAIL, "anything", "none"}:
        return list(earlier)
    if "last" in words:
        return [earlier[-1]]
    last = earlier[-1].pieces[0]
    if last.paragraph < marker.paragraph:
        return [r for r in earlier if r.pieces[0].paragraph == last.paragraph]
    return [r for r in earlier if r.sentence == last.sentence]


def _last_word(scan: Scan, sentence: Sentence) -> int:
    spoken = [at for piece in sentence for at in piece.span if scan.tokens[at].is_word]
    return next((at for at in reversed(spoken) if scan.tokens[at].word != "please"), spoken[0])


def _is_of_an_earlier_mail(scan: Scan, sentence: Sentence) -> bool:
    """`Ignore my last mail` is, and `scrap that, I will mail you later` is not."""
    said = (loose(scan, piece) for piece in sentence if is_take_back(scan, piece))
    own = {token.word for tokens in said for token in tokens if token.role is not Role.RETRACTION}
    own -= _A_MAIL if "this" in own else {"last"} if {"that", "one"} <= own else set()
    return bool(own & english.EARLIER_MAIL)


def _corrected(scan: Scan, old: Reading, piece: Piece) -> list[Reading]:
    """The order again with one name or number changed, if that is all that the piece says."""
    ends = (at for at in piece.span if scan.tokens[at].word in ("rather", "instead", "not"))
    whole, piece = piece, replace(piece, span=range(piece.span.start, next(ends, piece.span.stop)))
    said: list[Token] = content(scan, piece)
    match, text = old.pieces[0].match, str(old.options[0])
    is_for_later = any(token.role is Role.CONDITION for token in loose(scan, piece))
    is_a_clause = any(t.role in (Role.INTENT, Role.PAST) for t in loose(scan, piece)) and said[1:]
    if _denies(scan, piece) or piece.asks or is_for_later or is_a_clause or not said:
        return []
    changed = None
    counts = list(numbers(said))
    others = [scan.names.get(at, set()) for at in piece.span if scan.tokens[at] in said]
    repeats = sum(any(name in text for name in names) for names in others)
    if len(counts) == 1 and counts[0].end - counts[0].start + repeats == len(said):
        changed = re.sub(r"\b\d+\b", counts[0].values[0], text, count=1)
    for filling in reversed(match.hit.fillings) if match and not changed else ():
        found = (
            m
            for at in piece.span
            for m in scan.slots[old.kind].get(filling.part.slot, {}).get(at, ())
        )
        worst = Fit.MISSPELT if all(t.word != "i" for t in loose(scan, piece)) else Fit.SHORT
        new = next((m for m in found if m.fit <= worst and m.end - m.start >= len(said)), None)
        if new and len(filling.mentions) == 1 and not changed:
            was = filling.mentions[0]
            name = (
                was.values[0].partition(" ")[2]
                if was.is_counted and new.uncounted
                else was.values[0]
            )
            changed = text.replace(name, new.values[0])
    if changed in (None, text):
        return []
    guess = f"I took {quoted(text_of(scan, [whole]))} as a correction."
    entry = Text(scan.tokens[piece.span.start].line, str(changed))
    return [replace(old, options=(entry,), pieces=[whole], guess=guess, keyed=None)]
