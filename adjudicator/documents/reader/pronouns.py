"""What a pronoun, a "both" or a name that goes unsaid stands for."""

from collections import Counter
from collections.abc import Mapping, Sequence

from adjudicator.core.names import quoted
from adjudicator.core.phrasings import FAINT
from adjudicator.documents.reader.asides import is_the_subject
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.headings import shares_its_subject
from adjudicator.documents.reader.matches import Match
from adjudicator.documents.reader.mentions import Fit, Mention, Mentions
from adjudicator.documents.reader.patterns import Filling
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan

_LOOKED_BACK = 40


def values_meant(
    scan: Scan,
    piece: Piece,
    match: Match,
    filling: Filling,
    mention: Mention,
    pieces: Sequence[Piece],
) -> list[tuple[str, ...]]:
    found = scan.slots[match.kind][filling.part.slot]
    if mention.every:
        is_told = match.kind.phrasings and match.kind.phrasings.past
        meant = mention.values if is_told else _all_meant(scan, piece, mention, found)
        return [(value,) for value in meant]
    if mention.fit is not Fit.PRONOUN:
        is_other = scan.tokens[mention.start].word == "other"
        return [(is_other and tuple(_all_meant(scan, piece, mention, found))) or mention.values]
    near = range(max(0, mention.start - _LOOKED_BACK), mention.start)
    free = {at: [m for m in found.get(at, ()) if not _is_taken(m, pieces)] for at in near}
    earlier = _last_named(free, near)
    is_a_place = scan.tokens[mention.start].word == "there"
    if not is_a_place and (coined := _just_named(scan, piece, pieces, earlier)):
        return [coined.values]
    if (
        earlier
        and earlier.start in scan.rivals
        and (people := _named_with(scan, found, earlier))[1:]
    ):
        return [_in_good_standing(scan, piece, found, earlier) or people]
    is_plural = scan.tokens[mention.start].word in ("them", "they", "em")
    if earlier and is_plural and _gives_to_another(scan, found, earlier):
        piece.guess = piece.guess or f'I took "them" to mean {earlier.values[0]}.'
    if earlier and is_plural and _is_last_of_a_list(scan, found, earlier, pieces):
        piece.guess = piece.guess or f'I took "them" to mean only {earlier.values[0]}.'
    if earlier is None or not (
        any(_is_read(earlier, p) for p in pieces)
        or is_the_subject(scan, found, earlier, mention, piece)
    ):
        piece.guess = (
            piece.guess or f"I had to guess what {quoted(scan.tokens[mention.start].typed)} means."
        )
    return [earlier.values if earlier else scan.choices[match.kind][filling.part.slot]]


def _gives_to_another(scan: Scan, found: Mentions, last: Mention) -> bool:
    """After "give A 40 of B's zombies", "them" need not be B, though it was named last."""
    is_a_source = last.start and scan.tokens[last.start - 1].word in ("of", "from", "off")
    return bool(is_a_source and _named_with(scan, found, last)[1:])


def _is_read(name: Mention, piece: Piece) -> bool:
    return name.start in piece.span and not (piece.match and name.start in piece.match.left)


def _in_good_standing(scan: Scan, piece: Piece, found: Mentions, last: Mention) -> tuple[str, ...]:
    """After "Ann came and Sue never did", it is likely Ann who is "she". Else it may be either."""
    names = (
        m for at in range(scan.sentence_start(last.start), last.end) for m in found.get(at, ())
    )
    kept = {
        mention.values
        for mention in names
        if mention.is_name
        if all(
            scan.tokens[at].role is not Role.NEGATION
            for at in scan.clauses(mention.start, mention.end)
        )
    }
    if len(kept) != 1:
        return ()
    piece.guess = piece.guess or "I had to guess whom you mean."
    return kept.pop()


def _is_taken(mention: Mention, pieces: Sequence[Piece]) -> bool:
    """In "kill their lord and give him a cloak", the lord is not the writer's own."""
    used = (m for p in pieces if p.match and mention.start in p.span for m in p.match.hit.mentions)
    return not mention.is_name and any(
        m.start == mention.start and {*m.values}.isdisjoint(mention.values) for m in used
    )


def _is_last_of_a_list(scan: Scan, found: Mentions, last: Mention, pieces: Sequence[Piece]) -> bool:
    """After "reinforce A and B", "them" may be both. After "merge A into B", it is B."""
    start = scan.sentence_start(last.start)
    given = (
        (filling.part.slot, piece.match.kind, mention.values)
        for piece in pieces
        if piece.match and start <= piece.span.start <= last.start
        for filling in piece.match.hit.fillings
        for mention in filling.mentions
        if mention.is_name and found.get(mention.start)
    )
    roles = Counter((slot, kind) for slot, kind, _ in dict.fromkeys(given))
    return any(count > 1 for count in roles.values())


def _named_with(scan: Scan, found: Mentions, last: Mention) -> tuple[str, ...]:
    """All that a slot has in one sentence, up to its `last` name."""
    return _all_named(found, range(scan.sentence_start(last.start), last.end))


def _all_named(found: Mentions, span: range) -> tuple[str, ...]:
    return tuple({v: 0 for at in span for m in found.get(at, ()) if m.is_name for v in m.values})


def _all_meant(scan: Scan, piece: Piece, mention: Mention, found: Mentions) -> Sequence[str]:
    """Of three or more, "both" are the two that were last named, and "the others" the rest."""
    words = {token.word for token in scan.tokens[mention.start : mention.end]}
    named = [m.values[0] for at in range(mention.start) for m in found.get(at, ()) if m.is_name]
    if words & {"other", "others", "else", "rest"}:
        return [value for value in mention.values if value not in named]
    if "both" not in words or not mention.values[2:]:
        return mention.values
    if len(two := list(dict.fromkeys(named))[-2:]) == 2:
        return two
    piece.guess = piece.guess or f'You wrote "both", and there are {len(mention.values)}.'
    apart = {m.values[0] for here in found.values() for m in here if m.is_name}
    rest = [value for value in mention.values if value not in apart]
    return rest if len(rest) == 2 else mention.values


def unsaid_values(
    scan: Scan, piece: Piece, match: Match, slot: str, pieces: Sequence[Piece]
) -> tuple[str, ...]:
    """The last one named by an order in the same sentence, or else any that the slot has."""
    before = [p for p in pieces if p.sentence == piece.sentence and p.span.start < piece.span.start]
    found = scan.slots[match.kind][slot]
    if any(at < min(match.hit.used) and at not in scan.names for at in match.left[1:]):
        before = []  # As in "and the other lot to Wick", it has a subject of its own.
    named = _last_named(found, range(before[0].span.start, piece.span.start)) if before else None
    if coined := _just_named(scan, piece, before, named):
        return coined.values
    if named and shares_its_subject(scan, piece):
        return _all_named(found, before[-1].span) or named.values  # A absorbs B and goes.
    choices = scan.choices[match.kind][slot]
    is_loose = match.guess is FAINT or any(f.part.slot == "earlier" for f in match.hit.fillings)
    if not named and choices[1:] and (is_loose or {*choices} - {*scan.context.forces}):
        start = piece.span.start  # It may have been named in unread words.
        if named := _last_named(found, range(max(0, start - _LOOKED_BACK), start)):
            piece.guess = piece.guess or f"I took it to be about {named.values[0]}."
    return named.values if named else choices


def _just_named(
    scan: Scan, piece: Piece, pieces: Sequence[Piece], rival: Mention | None
) -> Mention | None:
    """The new name that the order before gave to something, unless `rival` was named since."""
    before = [p.match for p in pieces if p.match and p.span.start < piece.span.start]
    names = (
        filling.mentions[-1]
        for match in before[-1:]
        if rival is None or rival.end <= match.span.stop
        for filling in match.hit.fillings
        if filling.mentions and scan.slots[match.kind][filling.part.slot] is scan.new_names
    )
    return next(names, None)


def _last_named(found: Mapping[int, Sequence[Mention]], span: range) -> Mention | None:
    named = [m for at in span for m in found.get(at, ()) if m.fit < Fit.PRONOUN and not m.every]
    return max(named, key=lambda m: (m.end, -m.start), default=None)
