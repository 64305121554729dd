"""Whether the words round an order put it in doubt, or may qualify it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, takewhile, zip_longest

from adjudicator.core.names import quoted
from adjudicator.documents.reader import english
from adjudicator.documents.reader.asides import is_aside
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.mentions import Fit
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Cut, Token, as_typed

Sentence = Sequence[Piece]
_CARRIED = {Role.OTHER_TURN, Role.HEARSAY, Role.CONDITION}
"""These reach from one clause to those after it."""


def sentences_of(pieces: Sequence[Piece]) -> list[Sentence]:
    return [list(group) for _, group in groupby(pieces, lambda piece: piece.sentence)]


def text_of(scan: Scan, pieces: Sequence[Piece]) -> str:
    return as_typed(scan.tokens[pieces[0].span.start : pieces[-1].span.stop])


def loose(scan: Scan, piece: Piece) -> list[Token]:
    """Its tokens that no phrasing accounts for. A phrasing's own "no" or "if" is no doubt."""
    used = piece.span if piece.command else piece.match.hit.used if piece.match else ()
    return [scan.tokens[at] for at in piece.span if at not in used]


def content(scan: Scan, piece: Piece) -> list[Token]:
    """Its tokens that are about something, and do not only say whether or when."""
    small = english.POINTERS | english.IN_ANY_ORDER | english.LINKS | english.ASKING
    tokens = (scan.tokens[at] for at in piece.span)
    return [t for t in tokens if t.role in (None, Role.ABSENCE) and t.word not in small]


def weigh(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Mark each order that is doubted, and give a `guess` to each that can only be proposed."""
    sentences = sentences_of(pieces)
    for sentence in sentences:
        _part_second_thoughts(scan, sentence)
        _skip_repeated_names(scan, sentence)
        _mark_questions(scan, sentence)
        for index, piece in enumerate(sentence):
            if piece.is_order and (piece.asks or _is_doubted(scan, sentence, index)):
                piece.doubted = True
    for index, sentence in enumerate(sentences):
        _carry(scan, sentence, sentences[index + 1 :], sentences[index - 1] if index else ())
    for sentence in sentences:
        words = [
            token.word
            for piece, following in zip_longest(sentence, sentence[1:])
            if not (piece.skipped and following and following.match and following.match.is_detail)
            for token in loose(scan, piece)
        ]
        for piece in sentence if "or" in words else ():
            piece.doubted |= piece.is_order  # The judge does not choose for the player.
        for before, piece in pairwise(p for p in sentence if p.is_order):
            words_before = scan.tokens[before.span.start : before.span.stop]
            goes_on = piece.match and (
                piece.match.is_detail or (before.match and before.match.kind is piece.match.kind)
            )
            if (
                before.match
                and not (goes_on or _starts_afresh(scan, piece))
                and any(token.role is Role.CONDITION for token in words_before)
            ):
                piece.guess = piece.guess or 'It may be part of the "if" before it.'
        for before, piece in pairwise(p for p in sentence if p.is_order):
            if before.match and before.match.left and piece.match and not piece.match.has_verb:
                piece.guess = piece.guess or before.guess
            if _may_end_a_list(scan, before, piece):
                before.guess = before.guess or "It may go on in words that I am unsure of."
        if unread := [piece for piece in sentence if piece.is_unread]:
            _hold_back(scan, sentence, unread, pieces)
        if unsure := [p for p in sentence if p.is_unread or (p.match and p.match.left)]:
            _reconsider(scan, unsure, pieces)


def _part_second_thoughts(scan: Scan, sentence: Sentence) -> None:
    """In "at Wick, no wait, Edge", the second name adds nothing to the first."""
    rethinks = False
    for piece in sentence[1:]:
        rethinks |= Role.SECOND_THOUGHT in _roles(scan, piece)
        if rethinks and piece.match and piece.match.is_detail:
            piece.match = None


def _skip_repeated_names(scan: Scan, sentence: Sentence) -> None:
    """In "ally with Redmark (Ann)", the brackets only say it again."""
    for order, piece in pairwise(sentence):
        words = [at for at in piece.span if scan.tokens[at].is_word]
        if order.is_order and piece.is_unread and scan.tokens[piece.span.start].word == "(":
            meant = _names(scan, [order])
            piece.skipped = all(meant & scan.names.get(at, set()) for at in words)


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


def _starts_afresh(scan: Scan, piece: Piece) -> bool:
    """Its line begins with its key, and nothing joins it to the line above."""
    last, first = scan.tokens[piece.span.start - 1], scan.tokens[piece.span.start]
    has_key = piece.match is not None and first.word == piece.match.kind.key
    return has_key and first.line != last.line and last.is_word and not last.role


def _doubts(order: Piece) -> frozenset[Role]:
    phrasings = order.keyed.given.kind.phrasings if order.keyed else None
    past = order.match.is_past if order.match else phrasings and phrasings.past
    return english.DOUBTS_A_RESULT if past else english.DOUBTS_AN_ORDER


def _roles(scan: Scan, piece: Piece) -> set[Role]:
    return {token.role for token in loose(scan, piece) if token.role}


def _is_doubted(scan: Scan, sentence: Sentence, index: int) -> bool:
    order, tokens = sentence[index], scan.tokens
    doubts = _doubts(order)
    last = max(order.match.hit.used) if order.match else order.span.stop
    remark = next(
        (at for at in order.span if at > last and tokens[at].word in english.SUBORDINATES),
        order.span.stop,
    )
    own = _roles(scan, replace(order, span=range(order.span.start, remark)))
    subject = range(order.span.start, min(order.match.hit.used) if order.match else remark)
    if Role.SOMEONE_ELSE not in _roles(scan, replace(order, span=subject)):
        own.discard(Role.SOMEONE_ELSE)  # Within an order, "he" is whoever it has named.
    if doubts & (own | (_roles(scan, order) & {Role.OTHER_TURN})):
        return True
    if order.match:
        before = range(order.span.start, min(order.match.hit.used, default=0))
        if any(tokens[at].role is Role.CONDITION for at in before):
            return True
    after, is_fragment = (
        order,
        order.match and not (order.match.has_verb or order.match.hit.mentions[1:]),
    )
    is_one_clause = True
    for piece in reversed(sentence[:index]):
        joint = tokens[after.span.start]
        if (joint.word in ("but", "so") and not piece.asks) or _is_now(scan, after):
            break
        roles = _roles(scan, piece)
        shares_verb = piece.doubted and (joint.word in ("or", "nor", "and") or is_fragment)
        is_one_clause = is_one_clause and (joint.cut <= Cut.LINE or not content(scan, piece))
        wholly = is_one_clause or shares_verb or not content(scan, piece)
        is_reason = tokens[piece.span.start].word in ("as", *english.REASONS)
        carried = (
            set() if piece.is_order else roles & _CARRIED - ({Role.HEARSAY} if is_reason else set())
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
        shared = doubts & _doubts(piece) if is_detail else doubts
        if (is_detail or (piece.is_unread and wholly)) and shared & _roles(scan, piece):
            return True
        if not (piece.skipped or wholly or is_detail):
            break
    return False


def _is_now(scan: Scan, piece: Piece) -> bool:
    words = [scan.tokens[at].word for at in piece.span if scan.tokens[at].role is Role.FILLER]
    return "now" in words or ("this" in words and not english.TURN_WORDS.isdisjoint(words))


def _mark_questions(scan: Scan, sentence: Sentence) -> None:
    tokens = [scan.tokens[at] for piece in sentence for at in piece.span]
    marked = any(token.word == "?" for token in tokens)
    pleads = any(token.word in ("please", "pls", "plz", "kindly") for token in tokens)
    following = scan.tokens[sentence[-1].span.stop : sentence[-1].span.stop + 1]
    thanks = any(token.word in ("thanks", "thank", "ta") for token in following)
    begs = pleads or (thanks and any(token.word in ("have", "could") for token in tokens))
    first = next((n for n, p in enumerate(sentence) if _asks(scan, p, marked, begs)), None)
    if first is None and marked:
        requests = any(
            t.word in english.AUXILIARIES
            and (t.role is Role.FILLER or t.word == "could")
            and t.word not in ("is", "are", "am")
            and following.word in ("you", "i", "we")
            for t, following in pairwise(tokens)
        )
        is_tag = len(sentence) > 1 and sentence[-1].skipped
        if not (pleads or requests or is_tag):
            first = 0
        elif not pleads and (is_tag or _asks_leave(tokens)):
            for piece in sentence:
                piece.guess = piece.guess or "It ends in a question mark."
    for piece in sentence[first:] if first is not None else ():
        piece.asks = True


def _asks_leave(tokens: Sequence[Token]) -> bool:
    """`Could I...?` may ask what the rules allow, where `Could you...?` does not."""
    pairs = pairwise(token.word for token in tokens)
    return any(first == "can" or (first, second) == ("could", "i") for first, second in pairs)


def _asks(scan: Scan, piece: Piece, marked: bool, pleads: bool) -> bool:
    """Whether a clause begins as a question does. "Can I have..., please" is a request."""
    tokens = [scan.tokens[at] for at in piece.span]
    used = piece.match.hit.used if piece.match else frozenset()
    runs_on = tokens[0].cut is Cut.WRAP and not tokens[0].is_capital and not marked
    for index, token in enumerate(tokens[:-1]):
        before = [t for t in tokens[:index] if t.is_word]
        if runs_on and not before and token.word in ("is", "was", "are", "were", "has"):
            continue
        opens = all(t.role in english.HARMLESS and t.word not in english.SUBJECTS for t in before)
        following = tokens[index + 1]
        inverts = token.word in english.AUXILIARIES and following.word in ("i", "we")
        if not (opens or inverts or tokens[index - 1].word == ":"):
            continue
        if token.word in english.ASKING and piece.span[index] not in used:
            return following.word not in ("a", "an") and (
                marked or token.word not in ("when", "which")
            )
        if token.word in english.AUXILIARIES and not (following.word == "you" and following.role):
            named = piece.span[index + 1] in scan.names or following.word in ("the", "my", "a")
            inverted = following.word in english.SUBJECTS - {"the", "my", "a"} or (
                named and token.word != "do"
            )
            verb = [t.word for t in tokens[index + 2 : index + 3]]
            wants = verb == ["get"] or (verb == ["have"] and (not marked or token.word != "can"))
            requests = (pleads or wants) and token.word in ("can", "could", "may")
            if (inverted or marked) and not requests and following.role is not Role.NEGATION:
                return not (
                    token.word == "do" and following.word in ("it", "this", "that") and not marked
                )
    return False


def _carry(scan: Scan, sentence: Sentence, later: Sequence[Sentence], before: Sentence) -> None:
    """A heading such as "Next turn:" doubts what is below, and "That was last turn" above."""
    if not all(piece.is_unread or piece.skipped for piece in sentence):
        return
    last, roles = (
        scan.tokens[sentence[-1].span[-1]],
        set[Role]().union(*(_roles(scan, p) for p in sentence)),
    )
    bare = not any(content(scan, piece) for piece in sentence)
    leads_on = last.word == ":" or (last.is_word and (bare or last.role in english.LEADS_ON))
    asks = any(piece.asks for piece in sentence)
    points_down = any(
        scan.tokens[at].word in ("this", "these", "following", "below")
        for p in sentence
        for at in p.span
    )
    if later and (leads_on or (asks and points_down)):
        for piece in _under_heading(scan, later):
            if piece.is_order and (asks or roles & (_doubts(piece) | {Role.CONDITION})):
                piece.doubted = True
    for piece in before if bare and last.word != ":" else ():
        if piece.is_order and piece.paragraph == sentence[0].paragraph:
            piece.doubted |= (
                bool(roles & _doubts(piece) & {Role.OTHER_TURN, Role.NEGATION})
                and Role.HEDGE not in roles
            )


def _under_heading(scan: Scan, later: Sequence[Sentence]) -> Iterator[Piece]:
    for sentence in later:
        is_heading = not sentence[-1].is_order and scan.tokens[sentence[-1].span[-1]].word == ":"
        if sentence[0].paragraph != later[0][0].paragraph or (is_heading and sentence[-1].skipped):
            return
        if any(_is_now(scan, piece) for piece in sentence):
            return
        yield from sentence


def _hold_back(
    scan: Scan, sentence: Sentence, unread: Sequence[Piece], pieces: Sequence[Piece]
) -> None:
    """Unread words make proposals of the orders in their sentence, and any they may qualify."""
    words = quoted(text_of(scan, unread))
    roles = set[Role]().union(*(_roles(scan, piece) for piece in unread))
    opens_if = unread[0] is sentence[0] and any(
        t.role is Role.CONDITION for t in loose(scan, unread[0])[:2]
    )
    for order in pieces:
        if not order.is_order or order.guess:
            continue
        gap = order.sentence - sentence[0].sentence
        if gap == 0:
            is_remark = is_aside(scan, unread, order) or (
                all(piece.asks for piece in unread) and not _qualifies(scan, unread, order, roles)
            )
            if not is_remark if order.match else roles - english.HARMLESS:
                order.guess = f"I could not read {words} beside it."
        elif order.paragraph == sentence[0].paragraph or (gap == -1 and opens_if):
            touches = (
                gap == 1
                and scan.tokens[sentence[-1].span[-1]].is_word
                and unread[-1] is sentence[-1]
            )
            if _qualifies(scan, unread, order, roles) or (touches and roles & _doubts(order)):
                order.guess = f"{words} may qualify it."


def _reconsider(scan: Scan, unread: Sequence[Piece], pieces: Sequence[Piece]) -> None:
    """A change of mind reaches back to the last paragraph of orders, however far below it is."""
    above = [p for p in pieces if p.is_order and p.sentence < unread[0].sentence]
    tokens = [token for piece in unread for token in loose(scan, piece) if token.is_word]
    roles, words = {token.role for token in tokens}, [token.word for token in tokens]
    named = _names(scan, unread)
    turns_back = not english.TURNS_BACK.isdisjoint(words[:4]) or words[-2:] == ["but", "no"]
    points = not english.POINTERS.difference(["it", "them", "which"]).isdisjoint(words)
    withholds = points and bool(roles & {Role.NEGATION, Role.HEDGE})
    kinds = any(scan.names_a_kind(at) for piece in unread for at in piece.span)
    if roles & {Role.RETRACTION, Role.NEGATION} and turns_back and (named or kinds):
        return  # It is a plain taking back, of just what it names.
    for order in (p for p in above if p.paragraph == above[-1].paragraph and not p.guess):
        shares = _shares(scan, order, named)
        denies = Role.NEGATION in roles and shares and not unread[0].asks
        is_near = order.paragraph + 1 >= unread[0].paragraph
        is_about_it = turns_back or (is_near and (denies or (withholds and not named)))
        if is_about_it and _doubts(order) is english.DOUBTS_AN_ORDER:
            order.guess = f"{quoted(text_of(scan, unread))} may qualify it."


def _names(scan: Scan, pieces: Sequence[Piece]) -> set[str]:
    return {name for piece in pieces for at in piece.span for name in scan.names.get(at, ())}


def _shares(scan: Scan, order: Piece, names: set[str]) -> bool:
    typed = str(order.keyed.given.entry) if order.keyed else ""
    return bool(names & _names(scan, [order])) or any(name in typed for name in names)


def _qualifies(scan: Scan, unread: Sequence[Piece], order: Piece, roles: set[Role]) -> bool:
    tokens = [scan.tokens[at] for piece in unread for at in piece.span]
    asks = any(piece.asks for piece in unread)
    pointers = english.POINTERS - {"it", "them"} if asks else english.POINTERS
    points = any(token.word in pointers and not token.role for token in tokens)
    refers = points or not any(content(scan, piece) for piece in unread)
    named = _names(scan, unread)
    shares = _shares(scan, order, named)
    if _doubts(order) is english.DOUBTS_A_RESULT:
        has_figures = any(token.word.isdigit() and not token.role for token in tokens) and not asks
        return has_figures or (refers and bool(roles & {Role.NEGATION, Role.HEDGE, Role.CONDITION}))
    if roles & {Role.OTHER_TURN, Role.PAST, Role.OTHER_DAY} and not refers:
        return False
    opening = takewhile(lambda token: token.role is not Role.CONDITION, tokens)
    if Role.CONDITION in roles and not named and any(t.word in english.TALK for t in opening):
        return False  # As in "shout if I have done it wrong".
    if roles & {Role.CONDITION, Role.HEDGE} and not (asks and not refers):
        return True
    follows = unread[0].sentence > order.sentence
    turns = (
        tokens[0].word in ("but", "or")
        or (Role.NEGATION in roles and shares)
        or (points and bool(named))
    )
    return follows and (turns or (refers and (asks or bool(roles & _doubts(order)))))
