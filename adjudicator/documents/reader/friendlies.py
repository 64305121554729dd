"""Reading who won a friendly, and keeping its sentences from being taken for a battle's result."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, takewhile

from adjudicator.core.friendlies import Friendly
from adjudicator.core.frozen import frozen
from adjudicator.documents.reader import english
from adjudicator.documents.reader.commands import FRIENDLY, NO, YES, Command
from adjudicator.documents.reader.context import Context
from adjudicator.documents.reader.english import Role, words
from adjudicator.documents.reader.piece_words import sentences_of, text_of
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Cut, Token, spelling_of

WITHDRAWN = "none"

_WINS = words(
    """beat beats beaten defeated defeats won wins win victory thrashed massacred smashed crushed
    hammered trounced tabled routed stomped battered slaughtered edged"""
)
_LOSES = words("lost loses loss defeat conceded")
_DRAWS = words("drew draws draw drawn tied tie")
_VERBS = _WINS | _LOSES | _DRAWS
_WRITER, _THEM = words("i me we us my myself"), words("he she they him her them")
_PASSIVE = words("was were got been")
_GAMES = words("game match battle bash skirmish result")
_DETERMINERS = words("a the our my that this your one another")
_AFTER = words("v versus between last yesterday today tonight which where that")
_NOT_YET = words("fancy fancies anyone up shall arrange arranging arranged")
_UNSURE = frozenset({Role.NEGATION, Role.HEARSAY, Role.CONDITION, Role.RETRACTION})
_ANSWERS = {
    YES: words("yes confirm confirmed agreed correct true"),
    NO: words("no dispute disputed deny denied wrong false"),
    WITHDRAWN: words("none cancel withdraw withdrawn scrap"),
}


@frozen
class _Person:
    at: int
    player: str | None
    """None for "he" or "them": the writer's opponent."""


def meaning(tokens: Sequence[Token], context: Context) -> str | None:
    """A result as `Friendly` words it, or a yes, a no or a withdrawal. None if it is not clear."""
    said = {t.word for t in tokens if t.is_word and t.role not in english.HARMLESS}
    said -= {FRIENDLY, *english.POINTERS, *_GAMES}
    for answer, spellings in _ANSWERS.items():
        if said and said <= spellings:
            return answer
    people = list(_people(tokens, context))
    named = {person.player for person in people if person.player}
    players = sorted(named if len(named) > 1 else named | {context.reader})
    if len(players) != 2 or any(token.role in _UNSURE for token in tokens):
        return None
    results = {_result(tokens, at, people, players, context.reader) for at in _verbs(tokens)}
    return str(results.pop()) if len(results) == 1 and None not in results else None


def tells_result(said: Iterable[str]) -> bool:
    return not _VERBS.isdisjoint(said)


def may_be_about(friendly: str, tokens: Sequence[Token], context: Context) -> bool:
    """Whether words beside a friendly name no battle, and nobody who did not play in it."""
    named = (person.player for person in _people(tokens, context) if person.player)
    return not _has_battle(tokens, context) and all(player in friendly for player in named)


def _has_battle(tokens: Sequence[Token], context: Context) -> bool:
    """By its number, or as the campaign's."""
    return any(t.word.startswith(f"{context.turn}.") or t.word == "campaign" for t in tokens)


def _verbs(tokens: Sequence[Token]) -> Iterator[int]:
    """In "lost 12 Saurus" and "lost my general" it is no result."""
    for at, token in enumerate(tokens):
        after = tokens[at + 1] if tokens[at + 1 :] else None
        has_object = after and not after.cut and (after.word.isdigit() or after.word == "my")
        if token.word in _VERBS and not (token.word == "lost" and has_object):
            yield at


def _people(tokens: Sequence[Token], context: Context) -> Iterator[_Person]:
    """Each by a player's name, or by a person's or an army's that only one goes by."""
    bearers = defaultdict[tuple[str, ...], set[str]](set)
    for player, nicknames in context.nicknames.items():
        for name in chain(nicknames, *(name.split() for name in (player, *nicknames))):
            bearers[tuple(spelling_of(name))].add(player)
    bearers.update({tuple(spelling_of(player)): {player} for player in context.nicknames})
    spelt, at, longest = [token.spelling for token in tokens], 0, max(map(len, bearers), default=0)
    while at < len(tokens):
        token = tokens[at]
        runs = (tuple(spelt[at : at + size]) for size in range(longest, 0, -1))
        run = next((run for run in runs if len(bearers.get(run, ())) == 1), ())
        if run and (run[1:] or not token.role or (token.is_capital and token.word != "the")):
            yield _Person(at, next(iter(bearers[run])))
            at += len(run) - 1
        elif token.word in _WRITER | _THEM:
            yield _Person(at, context.reader if token.word in _WRITER else None)
        at += 1


def _result(
    tokens: Sequence[Token], at: int, people: Sequence[_Person], players: Sequence[str], writer: str
) -> Friendly | None:
    """What the verb at `at` says. Its subject is the writer unless another is named."""
    verb, first, second = tokens[at].word, *players
    if verb in _DRAWS:
        return Friendly.of(first, second, drawn=True)
    before, after = (
        [t.word for t in tokens[max(at - 2, 0) : at]],
        [t.word for t in tokens[at + 1 :]],
    )
    subjects = [
        person
        for person in people
        if person.at < at
        and not (person.at and tokens[person.at - 1].word in english.BEFORE_AN_OBJECT | {"to"})
        and not any(t.cut >= Cut.SENTENCE for t in tokens[person.at + 1 : at + 1])
    ]
    if after[:1] == ["for"]:
        subjects += [person for person in people if person.at == at + 2]
    if not subjects and any(person.at == at - 1 for person in people) and verb in _WINS:
        return None  # "Friendly against Dave won": by whom?
    subject = subjects[-1].player if subjects else writer
    if writer in players:
        subject = subject or players[players[0] == writer]
    if subject not in players:
        return None
    is_passive = verb not in ("won", "win", "victory") and (
        not _PASSIVE.isdisjoint(before) or (after[:1] == ["by"] and verb != "lost")
    )
    wins = verb in _WINS and not is_passive
    return Friendly((first, second) if (subject == first) == wins else (second, first))


def claim_sentences(scan: Scan, pieces: Sequence[Piece]) -> None:
    """Make a command of the sentences that tell of a friendly, whether or not they are clear."""
    sentences = sentences_of(pieces)
    for index, sentence in enumerate(sentences):
        anchor = next((p for p in sentence if not p.command and _mentions(scan, p)), None)
        if anchor is None or _is_to_come(scan, sentence) or _names_battle(scan, [anchor]):
            continue
        if _names_battle(scan, sentence):
            own = _told(scan, sentence[sentence.index(anchor) :])
        else:
            own = _told(scan, sentence)
            for neighbours in sentences[index + 1 :], sentences[:index][::-1]:
                own = _with_neighbours(scan, own, neighbours, anchor.paragraph)
        text = meaning(_tokens(scan, own), scan.context)
        command = Command(FRIENDLY, text or " ".join(text_of(scan, [piece]) for piece in own))
        for piece in own:
            piece.command, piece.match, piece.guess, piece.doubted = command, None, "", True
    _quiet_answers(scan, pieces)


def _quiet_answers(scan: Scan, pieces: Sequence[Piece]) -> None:
    """In answer to a friendly, the second half of "No, I won" is not read as a battle's result."""
    asked = [
        question.command for question in scan.context.questions.values() if not question.lapsed
    ]
    if not (len(asked) == 1 and asked[0] and asked[0].name == FRIENDLY):
        return
    answers = {p.paragraph for p in pieces if p.command and p.command.name in (YES, NO)}
    for piece in pieces:
        is_result = piece.match and piece.match.is_past and piece.paragraph in answers
        if is_result and may_be_about(asked[0].text, _tokens(scan, [piece]), scan.context):
            piece.match, piece.guess = None, ""


def _tokens(scan: Scan, pieces: Sequence[Piece]) -> list[Token]:
    return [scan.tokens[at] for piece in pieces for at in piece.span]


def _mentions(scan: Scan, piece: Piece) -> bool:
    """Whether it has "friendly" as a game, and not as in "a friendly territory" or "not a"."""
    tokens = scan.tokens
    for at in (at for at in piece.span if tokens[at].word == FRIENDLY):
        before = [token for token in tokens[max(at - 3, 0) : at] if token.is_word]
        after = tokens[at + 1] if tokens[at + 1 :] else None
        if any(token.role is Role.NEGATION for token in before[-2:]) and before[-1].word == "a":
            continue
        if any(token.word in ("thinking", "confusing", "mixing", "means") for token in before):
            continue  # As in "she must be thinking of our friendly".
        if after and after.word in _GAMES:
            return True
        is_noun = (
            bool(tokens[at].cut) or not before or any(t.word in _DETERMINERS for t in before[-2:])
        )
        is_noun |= tokens[at - 1].word == "("
        is_noun |= bool(before) and before[-1].word in {*_VERBS, "in", *chain(*_ANSWERS.values())}
        ends = not after or after.cut or after.role or at + 1 in scan.rivals
        if is_noun and (ends or (after and after.word in english.SMALL_TALK | _VERBS | _AFTER)):
            return True
    return False


def _is_to_come(scan: Scan, sentence: Sequence[Piece]) -> bool:
    """A question, or an invitation, is no report."""
    tokens = _tokens(scan, [piece for piece in sentence if not _is_other_order(scan, piece)])
    wishes = any(t.role is Role.INTENT or t.word in _NOT_YET for t in tokens)
    tokens += takewhile(lambda t: t.cut <= Cut.WRAP, scan.tokens[sentence[-1].span.stop :])
    return any(t.word == "?" for t in tokens) or (wishes and not any(True for _ in _verbs(tokens)))


def _names_battle(scan: Scan, pieces: Sequence[Piece]) -> bool:
    return _has_battle(_tokens(scan, pieces), scan.context)


def _is_other_order(scan: Scan, piece: Piece) -> bool:
    said = {token.word for token in _tokens(scan, [piece])}
    is_own = piece.match and not piece.match.is_past and said.isdisjoint({FRIENDLY, *_VERBS})
    return bool(piece.keyed or piece.command or piece.skipped or is_own)


def _told(scan: Scan, sentence: Sequence[Piece]) -> list[Piece]:
    """Its clauses that tell of the game. The rest are read as they would have been."""
    told = []
    for piece in sentence:
        tokens = _tokens(scan, [piece])
        tells = any(t.word in _VERBS or t.word == FRIENDLY or t.role in _UNSURE for t in tokens)
        named = any(p.player != scan.context.reader for p in _people(tokens, scan.context))
        if _names_battle(scan, [piece]):
            break
        if _mentions(scan, piece) or (
            not _is_other_order(scan, piece) and (piece.match or tells or named)
        ):
            told.append(piece)
    return told


def _with_neighbours(
    scan: Scan, own: list[Piece], sentences: Sequence[Sequence[Piece]], paragraph: int
) -> list[Piece]:
    """Add the sentences beside it that go on about the same game, as "I won, solid" does."""

    def rivals(pieces: Sequence[Piece]) -> set[str | None]:
        people = _people(_tokens(scan, pieces), scan.context)
        return {person.player for person in people} - {None, scan.context.reader}

    for sentence in sentences:
        more, is_clear = _told(scan, sentence), meaning(_tokens(scan, own), scan.context)
        tokens = _tokens(scan, more)
        is_result = any(p.match for p in more) or any(t.word in _VERBS for t in tokens)
        is_apart = sentence[0].paragraph != paragraph or any(_mentions(scan, p) for p in more)
        is_other = rivals(own) and rivals(more) - rivals(own)
        if _names_battle(scan, sentence) or is_other or (is_clear and is_apart):
            break
        if is_result or (not is_clear and rivals(more) and not is_apart):
            own = sorted([*own, *more], key=lambda piece: piece.span.start)
        elif is_apart:
            break
    return own
