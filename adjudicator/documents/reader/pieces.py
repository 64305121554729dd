"""Dividing a text into orders, commands and the rest, in the way that leaves least unread."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from itertools import combinations, pairwise

from adjudicator.core.phrasings import FAINT
from adjudicator.documents.amendments import Kind
from adjudicator.documents.reader import english
from adjudicator.documents.reader.answers import answer_by_name
from adjudicator.documents.reader.commands import NO, Command, alone_on_line, command_in
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.key_first import key_first
from adjudicator.documents.reader.layout import Keyed
from adjudicator.documents.reader.matches import Match, phrased
from adjudicator.documents.reader.mentions import Fit
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Cut, Token

_LONGEST_COMMAND = 4
"""In clauses."""


@dataclass(eq=False)
class Piece:
    """Some clauses, with what they are. One that is nothing here is unread."""

    span: range
    cost: int = 0
    match: Match | None = None
    keyed: Keyed | None = None
    command: Command | None = None
    skipped: bool = False
    sentence: int = 0
    paragraph: int = 0
    guess: str = ""
    """Why it can be no more than proposed."""
    doubted: bool = False
    """It has the shape of an order, and is negated, asked about or set in another turn."""
    asks: bool = False
    otherwise: Match | None = None
    """What a command's words may mean, if the words round it spoil it."""

    @property
    def is_order(self) -> bool:
        return bool(self.match or self.keyed) and not self.doubted

    @property
    def is_unread(self) -> bool:
        return not (self.is_order or self.command or self.skipped)


def pieces_of(scan: Scan, keyed: Mapping[int, Keyed], signature: set[int]) -> list[Piece]:
    """`keyed` has each keyed order by the token that stands for it, and `signature` those lines."""
    tokens = scan.tokens
    bounds = [at for at, token in enumerate(tokens) if token.cut or not at] + [len(tokens)]
    ending = defaultdict[int, list[Piece]](list)
    for piece in _candidates(scan, keyed, signature, bounds):
        ending[piece.span.stop].append(piece)
    apart, joined = (_cheapest(tokens, ending, wrap) for wrap in (3, -3))
    others = {piece.span for piece in apart if not (piece.match and piece.match.is_detail)}
    for piece in (piece for piece in joined if piece.match and piece.span not in others):
        rivals = [
            p for p in apart if p.span.start < piece.span.stop and piece.span.start < p.span.stop
        ]
        overlaps = sum(p.span in others and p.is_order for p in rivals) > 1
        if piece.match and overlaps and not _is_list(piece.match, rivals):
            piece.guess = "Its lines could be divided in more than one way."
    first_order = next((piece.span.start for piece in joined if piece.is_order), len(tokens))
    for piece in joined:
        if piece.command == Command(NO) and piece.span.start > first_order:
            piece.command = None  # After an order, a bare no is about that order.
            piece.skipped = tokens[piece.span.start].role is Role.SECOND_THOUGHT
    joined = _unwrapped(tokens, joined)
    _number(scan, joined)
    return joined


def _unwrapped(tokens: Sequence[Token], pieces: Sequence[Piece]) -> list[Piece]:
    """A clause that is no order is one piece, wherever it was wrapped."""
    result = list(pieces[:1])
    for piece in pieces[1:]:
        above, first = result[-1], tokens[piece.span.start]
        is_chat = all(it.is_unread or it.skipped for it in (above, piece))
        if is_chat and piece.is_unread and first.cut is Cut.WRAP and first.typed.islower():
            result[-1] = Piece(range(above.span.start, piece.span.stop))
        else:
            result.append(piece)
    return result


def _is_list(match: Match, parts: Sequence[Piece]) -> bool:
    """Whether joining the lines only runs orders of one kind together."""
    return all(part.match and part.match.kind is match.kind for part in parts) and any(
        len(filling.mentions) > 1 for filling in match.hit.fillings
    )


def _candidates(
    scan: Scan, keyed: Mapping[int, Keyed], signature: set[int], bounds: Sequence[int]
) -> Iterator[Piece]:
    tokens = scan.tokens
    best: dict[range, Match] = {}
    matches = [
        m for kind in scan.context.kinds for m in (*phrased(scan, kind), *key_first(scan, kind))
    ]
    matches = [m for m in matches if m.is_detail or not _opens_a_purpose(scan, m.span.start)]
    clean = {m.span for m in matches if not (m.guess or m.is_detail) and m.hit.fillings}
    matches = [m for m in matches if not (m.guess is FAINT and _swallows(tokens, m.span, clean))]
    matches = _unspoilt(tokens, matches, set(bounds))
    heads = sorted((m for m in matches if not m.is_detail), key=lambda m: (-m.cost, len(m.span)))
    ending, headed = {m.span.stop: m.kind for m in heads}, defaultdict[Kind, set[range]](set)
    for head in heads:
        headed[head.kind].add(head.span)
    for match in matches:
        if match.is_detail and not _may_have_a_head(match, headed[match.kind]):
            continue
        rival = best.setdefault(match.span, match)
        is_tied = match.cost == rival.cost and match.is_detail and rival.is_detail
        is_tied &= match.kind is not rival.kind
        if match.cost < rival.cost or (is_tied and match.kind is ending.get(match.span.start)):
            best[match.span] = match  # A detail that two kinds share goes with the order before it.
        elif (
            match.cost == rival.cost
            and match.kind is not rival.kind
            and not rival.is_detail
            and not (match.is_detail and match.is_past)
            and not any(mention.fit is Fit.UNKNOWN for mention in match.hit.mentions)
        ):
            best[match.span] = replace(
                rival, guess=rival.guess or f'It could be a "{match.kind.key}" order too.'
            )
    yield from (Piece(span, match.cost, match, guess=match.guess) for span, match in best.items())
    signed = False
    for index, (start, end) in enumerate(pairwise(bounds)):
        span = range(start, end)
        if start in keyed:
            yield Piece(span, keyed=keyed[start])
        elif signed := _is_courtesy(
            scan,
            span,
            signature,
            signed=signed and tokens[start].cut > Cut.NONE and start > bounds[1],
        ):
            yield Piece(span, 5, skipped=True)
        else:
            yield Piece(span, 15 + sum(map(scan.weight, span)))
        for stop in bounds[index + 1 : index + 1 + _LONGEST_COMMAND]:
            said = tokens[start:stop]
            if len(said) > 30 or any(
                not t.word or (t.cut >= Cut.SENTENCE and t is not said[0]) for t in said
            ):
                break
            if command := answer_by_name(scan, start, stop) or _command(tokens, start, stop):
                span = range(start, stop)
                yield Piece(
                    span,
                    1,
                    command=command,
                    guess=command.guess,
                    otherwise=best.get(range(start, end)),
                )


def _may_have_a_head(detail: Match, heads: Set[range]) -> bool:
    """A detail needs an order in other words than its own. Figures may be for an earlier result."""
    start, stop, phrasings = detail.span.start, detail.span.stop, detail.kind.phrasings
    is_past = bool(phrasings and phrasings.past)
    return is_past or any(head.stop <= start or stop <= head.start for head in heads)


def _opens_a_purpose(scan: Scan, at: int) -> bool:
    """In "10 Saurus to hold the line", no army is told to hold."""
    token = scan.tokens[at]
    return token.word in ("to", "before") and token.cut is Cut.CLAUSE and at - 1 in scan.names


def _swallows(tokens: Sequence[Token], span: range, clean: Set[range]) -> bool:
    """Whether a faint reading runs over a whole clause that is plainly an order by itself."""
    ends = [at for at in span if at == span.start or tokens[at].cut is Cut.CLAUSE] + [span.stop]
    return any(range(start, stop) in clean for start, stop in combinations(ends, 2))


def _unspoilt(tokens: Sequence[Token], matches: Sequence[Match], bounds: Set[int]) -> list[Match]:
    sure = defaultdict[int, list[Match]](list)
    for match in matches:
        is_whole = {match.span.start, match.span.stop} <= bounds
        if is_whole and match.hit.mentions and not (match.guess or match.is_detail):
            sure[match.span.start].append(match)
    return [
        match
        for match in matches
        if not (
            match.left and any(_spoils(tokens, match, it) for at in match.span for it in sure[at])
        )
    ]


def _spoils(tokens: Sequence[Token], match: Match, sure: Match) -> bool:
    """Whether a reading runs on past a plain order, and drops a word of it or adds none."""
    is_within = match.span.start <= sure.span.start and sure.span.stop <= match.span.stop
    if not is_within or match.span == sure.span:
        return False
    is_a_clause = match.kind is sure.kind and sure.has_verb and not sure.is_past
    is_a_clause &= all(
        tokens[at].cut is Cut.CLAUSE
        for at in {sure.span.start, sure.span.stop}
        if at in match.span[1:]
    )
    adds = any(
        filling.part.value or any(m.is_name and m.start not in sure.span for m in filling.mentions)
        for filling in match.hit.fillings
        if filling not in sure.hit.fillings
    )
    adds |= any(tokens[at].role is Role.CONDITION for at in match.hit.used - sure.hit.used)
    return not sure.hit.used.isdisjoint(match.left) or (is_a_clause and not adds)


def _command(tokens: Sequence[Token], start: int, stop: int) -> Command | None:
    said, line = tokens[start:stop], tokens[start].line
    around = [*tokens[max(start - 1, 0) : start], *tokens[stop : stop + 1]]
    fills_line = said[-1].line == line and all(token.line != line for token in around)
    command = (alone_on_line(said) if fills_line else None) or command_in(said)
    is_one_clause = all(token.cut <= Cut.WRAP for token in said[1:])
    return command if command and (is_one_clause or command.name != "more time") else None


def _is_courtesy(scan: Scan, span: range, signature: set[int], *, signed: bool) -> bool:
    """A greeting, a sign-off, a signature, or words that say nothing."""
    tokens = [scan.tokens[at] for at in span]
    if _is_a_salutation(scan, span):
        return True
    if any(at in scan.names and not scan.tokens[at].role for at in span):
        return False
    words = [t for t in tokens if t.role not in english.HARMLESS and t.word not in english.LINKS]
    if [t.word for t in tokens if t.is_word][-2:] in (["'m", "in"], ["am", "in"]):
        return False
    if not words or tokens[0].line in signature:
        return any(token.typed.isascii() or token.is_word for token in tokens)
    is_line = tokens[0].line != scan.tokens[span.start - 1].line and tokens[-1].is_word
    if (
        signed
        and is_line
        and not words[5:]
        and all(t.is_capital and not t.role for t in words)
        and len(words) > 1
    ):
        return True
    if any(token.role for token in words) or words[2:] or not all(t.word.isalpha() for t in words):
        return False
    if scan.context.vocabulary.keys.get(words[0].word) or any(t.word == "now" for t in tokens):
        return False
    before = [token for token in scan.tokens[max(span.start - 2, 0) : span.start] if token.is_word]
    greeted = tokens[0].role is Role.COURTESY or (before[-1:] and before[-1].role is Role.COURTESY)
    greeted = greeted and not any(t.word == "'s" or t.role is Role.SECOND_THOUGHT for t in tokens)
    is_last = span.stop == len(scan.tokens) or scan.tokens[span.stop].line in signature
    signs = is_last and tokens[0].cut and not (before and before[-1].word in english.DANGLING)
    signs = signs and (tokens[0].cut is not Cut.CLAUSE or not words[1:])  # Or it may name an army.
    is_name = all(token.is_capital for token in words) and tokens[-1].word != "?"
    return bool(is_name and (greeted or (signs and span.start and len(tokens) == len(words))))


def _is_a_salutation(scan: Scan, span: range) -> bool:
    """A first line such as `Hello all-seeing GM,`."""
    first, last, following = scan.tokens[0], scan.tokens[span[-1]], scan.tokens[span.stop :][:1]
    is_a_line = not span.start and last.word == "," and all(t.line > last.line for t in following)
    is_plain = all(
        (at in scan.rivals or at not in scan.names) and scan.tokens[at].role not in english.LEADS_ON
        for at in span
    )
    return is_a_line and is_plain and len(span) <= 6 and first.word in english.GREETINGS


def _cheapest(
    tokens: Sequence[Token], ending: Mapping[int, Sequence[Piece]], wrap: int
) -> list[Piece]:
    """`wrap` is the cost of reading on across a line break that may be a wrap."""
    costs = {Cut.WRAP: wrap, Cut.LINE: 6}
    totals, last = {0: 0}, dict[int, Piece]()
    for stop in sorted(ending):
        for piece in (piece for piece in ending[stop] if piece.span.start in totals):
            joins = sum(costs.get(tokens[at].cut, 0) for at in piece.span[1:])
            total = totals[piece.span.start] + piece.cost + joins + 1
            if stop not in totals or total < totals[stop]:
                totals[stop], last[stop] = total, piece
    chosen, stop = [], len(tokens)
    while stop:
        chosen.append(last[stop])
        stop = last[stop].span.start
    return chosen[::-1]


def _number(scan: Scan, pieces: Sequence[Piece]) -> None:
    for above, piece in pairwise(pieces):
        piece.paragraph = above.paragraph + (scan.tokens[piece.span.start].cut is Cut.PARAGRAPH)
        piece.sentence = above.sentence + (not _runs_on(scan, above, piece))


def _runs_on(scan: Scan, above: Piece, piece: Piece) -> bool:
    """Whether two pieces may be one sentence. A heading is a sentence of its own."""
    last, first = scan.tokens[above.span[-1]], scan.tokens[piece.span.start]
    if first.cut >= Cut.SENTENCE or above.keyed or (last.word == ":" and first.cut <= Cut.LINE):
        return False
    if first.cut in (Cut.NONE, Cut.CLAUSE):
        return True
    if above.is_unread and (last.word in english.DANGLING or last.role in english.LEADS_ON):
        return True
    if above.skipped and last.role is Role.INTENT:
        return True
    is_name = piece.span.start in scan.names or first.word == "i"
    sets_aside = any(scan.tokens[at].role is Role.OTHER_TURN for at in above.span)
    return first.cut is Cut.WRAP and (is_name or sets_aside or not first.is_capital)
