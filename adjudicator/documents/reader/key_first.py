"""Sentences for a kind that has no phrasings: its key, and then words that it can read itself."""

from collections.abc import Iterator, Sequence

from adjudicator.core.tree import Text
from adjudicator.documents.amendments import Kind
from adjudicator.documents.reader import english
from adjudicator.documents.reader.corrections import corrected
from adjudicator.documents.reader.matches import Match
from adjudicator.documents.reader.patterns import Hit
from adjudicator.documents.reader.scan import LONGEST_ORDER, WORD, Scan, stems
from adjudicator.documents.reader.tokens import Cut, as_typed, spelling_of

_STEPS_A_TRY = 150
_COST = 20


def key_first(scan: Scan, kind: Kind) -> Iterator[Match]:
    if kind.phrasings or kind not in scan.open:
        return
    openings = {tuple(spelling_of(key)) for key in (kind.key, *kind.aliases)}
    openings |= {(word,) for word in scan.places if kind.key in stems(word)}
    for words in sorted(openings):
        for at in scan.places.get(words[0], ()):
            if tuple(token.word for token in scan.tokens[at : at + len(words)]) == words:
                yield from _read_on(scan, kind, at, at + len(words))


def _read_on(scan: Scan, kind: Kind, key: int, after: int) -> Iterator[Match]:
    """The value may end with any clause of the sentence."""
    tokens, span = scan.tokens, scan.clauses(key, after)
    before = [at for at in range(span.start, key) if scan.weight(at)]
    before = [at for at in before if tokens[at].word not in english.IN_ANY_ORDER]
    if before[3:] or any(at in scan.rivals for at in before):
        return
    while len(span) <= LONGEST_ORDER and scan.budget.spend(_STEPS_A_TRY):
        yield from _match(scan, kind, span, before, after)
        following = tokens[span.stop] if span.stop < len(tokens) else None
        if following is None or following.cut >= Cut.SENTENCE or not following.word:
            return
        span = scan.clauses(span.start, span.stop + 1)


def _match(
    scan: Scan, kind: Kind, span: range, before: Sequence[int], after: int
) -> Iterator[Match]:
    tokens = scan.tokens
    said = [at for at in range(after, span.stop) if scan.weight(at)]
    words = as_typed(tokens[after : max(said, default=0) + 1]).lstrip(": ")
    spelt = corrected(
        kind, Text(tokens[span.start].line, words), scan.views[kind.stage], scan.context
    )
    is_short = len(said) <= 4 and all(tokens[at].cut <= Cut.WRAP for at in span[1:])
    is_plainly_meant = is_short and not before and any(tokens[at].is_capital for at in said)
    if (said or kind.bare) and (spelt.order or is_plainly_meant):
        own = spelling_of(str(spelt.order or ""))
        left = (*before, *(at for at in said if tokens[at].role and tokens[at].spelling not in own))
        unknown = spelt.left_over if spelt.order else len(said) - 1
        hit, guess = Hit(frozenset(span).difference(left)), scan.passed_over(left) or spelt.guess
        yield Match(kind, span, hit, left, _COST + WORD * (len(left) + unknown), guess, spelt=spelt)
