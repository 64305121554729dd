"""Orders that leave their army unsaid, because a heading or the sentence beside them names it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from adjudicator.core.names import quoted
from adjudicator.core.phrasings import FAINT
from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.matches import Match, adds_to
from adjudicator.documents.reader.mentions import Fit
from adjudicator.documents.reader.patterns import Filling, Hit, Part
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan, harmless_words
from adjudicator.documents.reader.tokens import Cut, as_typed


def lend_names(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Under `For Sun Host:`, a recruit is for Sun Host. Beside a remark about it, one may be."""
    for heading, below in _headings(scan):
        own = [p for p in pieces if p.span.start >= heading.start and p.span.stop <= heading.stop]
        if any(piece.match and not piece.match.is_detail for piece in own):
            continue
        orders = [p for p in pieces if p.span.start in below and _is_wish(p)]
        detail = own[0].match if len(own) == 1 else None
        is_read = [_add(detail, order) or _put_under(scan, heading, order) for order in orders]
        for piece in own if is_read and all(is_read) else ():
            piece.match, piece.skipped = None, True
        for order in orders if _is_another_list(scan, heading, own) else ():
            if order.match and not (order.match.has_verb or order.match.hit.mentions[1:]):
                _guess(scan, order, heading)
    for before, order in pairwise(pieces):
        if before.match and before.sentence == order.sentence and shares_its_subject(scan, order):
            _lend(scan, before.span, order)
    for remark in (piece for piece in reversed(pieces) if piece.is_unread or piece.guess is FAINT):
        for order in pieces:
            is_near = order.paragraph == remark.paragraph and order.sentence <= remark.sentence + 1
            is_near &= remark.span.start < order.span.start
            if is_near and _has_a_choice(scan, order) and _lend(scan, remark.span, order):
                _guess(scan, order, remark.span)


def _headings(scan: Scan) -> Iterator[tuple[range, range]]:
    """Each line that ends in a colon or is only an army's name, with the paragraph below it."""
    tokens, found = scan.tokens, list[range]()
    start = 0
    for at, (token, following) in enumerate(pairwise(tokens)):
        start = at if token.cut >= Cut.LINE and token.cut is not Cut.CLAUSE else start
        line = range(start, at + 1)
        if token.line != following.line and (
            token.word == ":" or (following.cut >= Cut.LINE and _is_an_army(scan, line))
        ):
            found.append(line)
    for heading, stop in zip(found, [*(it.start for it in found[1:]), len(tokens)], strict=False):
        below = range(heading.stop + 1, stop)
        end = next((at for at in below if tokens[at].cut is Cut.PARAGRAPH), stop)
        yield heading, range(heading.stop, end)


def _is_another_list(scan: Scan, heading: range, own: Sequence[Piece]) -> bool:
    """Under `Lifts to the club:`, a bare name is no order."""
    words = {scan.tokens[at].word for at in heading if scan.weight(at)}
    is_unread = any(piece.is_unread for piece in own)
    return is_unread and not (words & english.HEADINGS or any(map(scan.names_a_kind, heading)))


def _is_an_army(scan: Scan, line: range) -> bool:
    said = [scan.names.get(at, set()) for at in line if scan.weight(at)]
    return bool(said) and all(not names.isdisjoint(scan.context.forces) for names in said)


def _is_wish(piece: Piece) -> bool:
    if piece.keyed:
        phrasings = piece.keyed.given.kind.phrasings
        return not (phrasings and phrasings.past)
    return piece.match is not None and not (piece.match.is_past or piece.match.is_detail)


def shares_its_subject(scan: Scan, order: Piece) -> bool:
    """As in `Sun Host holds and recruits 10 Saurus`."""
    if not (order.match and _is_wish(order)):
        return False
    words = [scan.tokens[at].word for at in order.span]
    verb = next((word for word in words if word not in ("and", "then", "but")), "")
    return verb != words[0] and verb.endswith("s") and verb in order.match.hit.verbs


def _add(detail: Match | None, order: Piece) -> bool:
    """A heading such as `At Ashford:` is a detail of each order of its kind."""
    match = order.match
    if not (detail and match and detail.kind is match.kind and adds_to(detail.hit, match.hit)):
        return False
    order.match = replace(match, hit=match.hit + Hit(fillings=detail.hit.fillings))
    order.guess = order.guess or detail.guess
    return True


def _put_under(scan: Scan, heading: range, order: Piece) -> bool:
    """Whether the order accounts for all of a heading that names something."""
    named = [at for at in heading if at in scan.names and scan.weight(at)]
    lent = _lend(scan, heading, order)
    said = {name for at in order.span for name in scan.names.get(at, ())}
    typed = str(order.keyed.given.entry) if order.keyed else ""
    used = {*lent, *(at for at in named if any(n in said or n in typed for n in scan.names[at]))}
    harmless = harmless_words(order.match.kind) if order.match else frozenset()
    left = [
        at
        for at in heading
        if scan.weight(at)
        and at not in used
        and scan.tokens[at].word not in harmless | english.LINKS | english.HEADINGS
    ]
    if left and (lent or not used.issuperset(named)):
        _guess(scan, order, heading)
    return bool(named) and not left


def _guess(scan: Scan, order: Piece, words: range) -> None:
    text = as_typed(scan.tokens[words.start : words.stop])
    order.guess = order.guess or f"It follows {quoted(text)}."


def _has_a_choice(scan: Scan, order: Piece) -> bool:
    """An only army that goes unsaid needs no naming."""
    if not ((match := order.match) and _is_wish(order)):
        return False
    unsaid = (f.part.slot for f in match.hit.fillings if f.part.may_go_unsaid and not f.mentions)
    return all(scan.choices[match.kind].get(slot, ())[1:] for slot in unsaid)


def _lend(scan: Scan, words: range, order: Piece) -> range:
    """Give an order that names no army the one that these words name. Returns its tokens."""
    match, forces = order.match, set(scan.context.forces)
    if not (match and match.kind.phrasings) or any(
        m.fit is Fit.PRONOUN or forces.intersection(m.values) for m in match.hit.mentions
    ):
        return range(0)
    filled = {
        f.part.slot for f in match.hit.fillings if f.mentions or f.part.value not in (None, "*")
    }
    for slot, found in scan.slots[match.kind].items():
        armies = [
            mention
            for at in words
            for mention in found.get(at, ())
            if mention.is_name and forces.issuperset(mention.values)
            if scan.tokens[at].role is not Role.COURTESY
        ]
        is_free = slot not in filled and f"{{{slot}}}" in match.kind.phrasings.exact
        if is_free and len({mention.values for mention in armies}) == 1:
            army = max(armies, key=lambda mention: mention.end - mention.start)
            order.match = replace(
                match, hit=match.hit + Hit(fillings=(Filling(Part(slot=slot), (army,)),))
            )
            return range(army.start, army.end)
    return range(0)
