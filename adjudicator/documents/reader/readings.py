"""From the pieces of a text to the exact values that they spell."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from adjudicator.core.phrasings import MOST_OPTIONS, Clause
from adjudicator.core.tree import Node, Text
from adjudicator.documents.amendments import Kind
from adjudicator.documents.reader import english
from adjudicator.documents.reader.layout import Keyed
from adjudicator.documents.reader.matches import Match
from adjudicator.documents.reader.mentions import Fit
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.pronouns import unsaid_values, values_meant
from adjudicator.documents.reader.scan import Scan


@dataclass(frozen=True, eq=False)
class Reading:
    kind: Kind
    options: tuple[Node, ...]
    """Its value, or several of which the legal one is meant."""
    pieces: Sequence[Piece]
    guess: str = ""
    """What it takes on trust. With nothing, it is certain."""
    adds: bool = False
    keyed: Keyed | None = None

    @property
    def sentence(self) -> int:
        return self.pieces[0].sentence


def readings_of(scan: Scan, pieces: Sequence[Piece], answered: Mapping[int, bool]) -> list[Reading]:
    """`answered` has the yes or no that this mail gives to each question."""
    orders = [piece for piece in pieces if piece.is_order]
    readings = [
        reading for kind in scan.context.kinds for reading in _phrased(scan, kind, orders, answered)
    ]
    spelt = {piece for reading in readings for piece in reading.pieces}
    for piece in orders:
        if piece.keyed and piece not in spelt:
            given = piece.keyed.given
            readings.append(
                Reading(given.kind, (given.entry,), [piece], piece.guess, keyed=piece.keyed)
            )
        elif piece.match and piece.match.spelt:
            options, adds = piece.match.spelt.options, _adds(scan, [piece])
            readings.append(Reading(piece.match.kind, options, [piece], piece.guess, adds))
    return _without_echoes(sorted(readings, key=lambda reading: reading.pieces[0].span.start))


def _without_echoes(readings: Sequence[Reading]) -> list[Reading]:
    """In "Vex wants a cloak, get him that", the second clause only repeats the first."""
    kept: list[Reading] = []
    for reading in readings:
        told = [m for piece in reading.pieces if piece.match for m in piece.match.hit.mentions]
        only_points = told and all(m.fit is Fit.PRONOUN for m in told) and not reading.adds
        if kept and only_points and [*map(str, kept[-1].options)] == [*map(str, reading.options)]:
            kept[-1] = replace(kept[-1], pieces=[*kept[-1].pieces, *reading.pieces])
        else:
            kept.append(reading)
    return kept


def _phrased(
    scan: Scan, kind: Kind, pieces: Sequence[Piece], answered: Mapping[int, bool]
) -> Iterator[Reading]:
    phrasings, sources = kind.phrasings, dict[Clause, Piece]()
    if not phrasings or not any(piece.match and piece.match.kind is kind for piece in pieces):
        return
    named = frozenset[str]().union(*scan.names.values())
    words, said = frozenset(scan.places), dict[str, tuple[str, ...]]()
    for number, question in scan.context.questions.items():
        subjects = tuple(subject for key, subject in question.slots if key == kind.key and subject)
        named |= {*subjects} if not question.lapsed else set()
        if subjects and number in answered:
            said |= {"answers": said.get("answers", ()) + subjects} | (
                {"assent": subjects} if answered[number] else {}
            )
    for piece in pieces:
        if piece.match and piece.match.kind is kind:
            whole = Clause({}, piece.sentence, named=named, words=words)
            clause = _with_facts(scan, piece, piece.match, whole)
            for slots in _slots(scan, piece, piece.match, pieces):
                sources[replace(clause, slots=slots | said)] = piece
        elif piece.keyed and phrasings.past and piece.keyed.pieces:
            typed = {"key": (piece.keyed.given.kind.key,), "typed": (str(piece.keyed.given.entry),)}
            sources[Clause(typed, piece.sentence)] = piece
    kinds = {other.key: other for other in scan.context.kinds}
    spellings = phrasings.spell(list(sources), scan.views[kind.stage])
    for spelling in (spelling for spelling in spellings if spelling.options):
        own = list(dict.fromkeys(sources[clause] for clause in spelling.clauses))
        line = scan.tokens[own[0].span.start].line
        options = tuple(Text(line, option) for option in dict.fromkeys(spelling.options))
        needed = [sources[clause] for clause in spelling.clauses if clause not in spelling.spare]
        guess = spelling.guess or next((piece.guess for piece in needed or own if piece.guess), "")
        yield Reading(kinds[spelling.key or kind.key], options, own, guess, _adds(scan, own))


def _with_facts(scan: Scan, piece: Piece, match: Match, clause: Clause) -> Clause:
    counted = (m.start for m in match.hit.mentions if m.is_counted and m.start)
    before = (names for at, names in scan.names.items() if at < piece.span.stop)
    return replace(
        clause,
        is_detail=match.is_detail,
        is_keyed=scan.tokens[piece.span.start].line in scan.under_key,
        is_guess=bool(piece.guess),
        named_before=frozenset[str]().union(*before),
        is_definite=any(scan.tokens[at - 1].word == "the" for at in counted),
    )


def _adds(scan: Scan, pieces: Sequence[Piece]) -> bool:
    return any(scan.tokens[at].word in english.ADDING for piece in pieces for at in piece.span)


def _slots(
    scan: Scan, piece: Piece, match: Match, pieces: Sequence[Piece]
) -> Iterator[dict[str, tuple[str, ...]]]:
    """One for each order that the piece gives."""
    ways: dict[str, list[tuple[str, ...]]] = {}
    for filling in sorted(match.hit.fillings, key=lambda f: [m.start for m in f.mentions]):
        part = filling.part
        items = [
            values
            for m in filling.mentions
            for values in values_meant(scan, piece, match, filling, m, pieces)
        ]
        if part.value == "*":
            ways[part.slot] = [(name,) for name in scan.choices[match.kind][part.slot]]
        elif part.value is not None:
            ways[part.slot] = [(part.value,)]
        elif not filling.mentions:
            if not any(
                other.mentions and other.part.slot == part.slot for other in match.hit.fillings
            ):
                ways[part.slot] = [unsaid_values(scan, piece, match, part.slot, pieces)]
        elif part.listed == "+":
            lists = islice(product(*ways.get(part.slot, []), *items), MOST_OPTIONS)
            ways[part.slot] = [tuple(map(", ".join, lists))]
        else:
            ways[part.slot] = items
    for way in product(*ways.values()):
        yield {slot: values for slot, values in zip(ways, way, strict=True) if values}
