"""Telling a question from a polite request."""

import re
from collections.abc import Sequence
from itertools import pairwise, takewhile

from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.piece_words import Sentence
from adjudicator.documents.reader.pieces import Piece
from adjudicator.documents.reader.scan import Scan
from adjudicator.documents.reader.tokens import Cut, Token

_PLEASE = ("please", "pls", "plz", "kindly")
_SUPPOSING = english.words("say suppose supposing imagine if hypothetically")
_SHUT = ["?", ")"]
_ASKED_FOR = english.words(
    "get have buy recruit hire add order purchase grab bag put pick choose start book swap "
    "rename change switch call spend"
)


def mark_questions(scan: Scan, sentence: Sentence) -> None:
    tokens = [scan.tokens[at] for piece in sentence for at in piece.span]
    marked = any(token.word == "?" for token in tokens)
    pleads = any(token.word in _PLEASE for token in tokens)
    following = scan.tokens[sentence[-1].span.stop : sentence[-1].span.stop + 1]
    thanks = any(token.word in ("thanks", "thank", "ta", "cheers") for token in following)
    is_polite = thanks or any(word in scan.places for word in (*_PLEASE, "thanks"))
    of_rules = any(token.word in english.OF_THE_RULES for token in tokens)
    is_a_favour = _is_a_favour(tokens, thanks=thanks)
    is_a_favour |= any(_coins_a_name(scan, piece) for piece in sentence) and any(
        token.word in ("can", "could", "may") for token in tokens
    )
    is_request = _is_request(tokens, is_polite=is_polite)
    if not is_request and (thanks or not marked) and _sends_some(scan, sentence):
        is_request, sentence[0].guess = True, "It may be only a question."
    begs = pleads or (not of_rules and (is_a_favour or is_request))
    for token in tokens if begs else ():
        if token.word == "could" and token.role is Role.HEARSAY and _opens(tokens, token):
            token.role = None
    first = next((n for n, p in enumerate(sentence) if _asks(scan, p, marked, begs)), None)
    opening = next((token for token in tokens if token.role not in english.HARMLESS), tokens[0])
    if marked and first and opening.word in _SUPPOSING:
        first = 0
    if first is None and marked:
        requests = any(
            t.word in english.AUXILIARIES
            and (t.role is Role.FILLER or t.word == "could")
            and t.word not in ("is", "are", "am")
            and following.word in ("you", "i", "we")
            for t, following in pairwise(tokens)
        )
        is_tag = len(sentence) > 1 and sentence[-1].skipped
        if not (begs or requests or is_tag):
            first = _bracketed(scan, sentence)
        elif not (pleads or (begs and is_a_favour)) and (
            is_tag or not requests or _asks_leave(tokens)
        ):
            for piece in sentence:
                piece.guess = piece.guess or "It ends in a question mark."
    for piece in sentence[first:] if first is not None else ():
        piece.asks = True
        if [token.word for token in scan.tokens[piece.span.start : piece.span.stop]][-2:] == _SHUT:
            break


def _bracketed(scan: Scan, sentence: Sentence) -> int:
    """Where a question begins that is all within brackets. Any other is the whole sentence."""
    for index, piece in enumerate(sentence):
        words = [scan.tokens[at].word for at in piece.span]
        if words[0] == "(" and words[-2:] == _SHUT and words[4:]:
            return index
    return 0


def _opens(tokens: Sequence[Token], token: Token) -> bool:
    before = [*takewhile(lambda other: other is not token, tokens)]
    opens = token.cut is Cut.CLAUSE or (before[-1:] and before[-1].role is Role.JOINER)
    if opens and all(other.role is not Role.CONDITION for other in before):
        return True
    return all(other.role in english.HARMLESS and other.word != "i" for other in before)


def _is_request(tokens: Sequence[Token], *, is_polite: bool) -> bool:
    """`Can I buy...?` is how one asks in a shop. Other verbs need a please or a thank-you near."""
    for token, subject, verb in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if (token.word, subject.word, verb.word) == ("may", "i", "have"):
            return True
        if token.word in ("can", "could", "may") and _opens(tokens, token):
            is_own = subject.word in ("i", "we") and ("get", "to") not in pairwise(
                t.word for t in tokens
            )
            is_gentle = token.word == "could" or any(t.word in ("have", "get") for t in tokens)
            is_favour = ("for", "me") in pairwise(t.word for t in tokens) and subject.word != "you"
            is_plain = is_polite and tokens[-1].word != "?"
            return (
                (is_own and (verb.word in _ASKED_FOR or is_plain))
                or (is_polite and is_gentle)
                or is_favour
            )
    return False


def _is_a_favour(tokens: Sequence[Token], *, thanks: bool) -> bool:
    """`Could I have...? Thanks` leaves no doubt that it is wanted."""
    said = " ".join(token.word for token in tokens)
    return thanks and bool(
        re.search(r"\b(could (i|we|you)|can you|(can|may) (i|we) (have|get))\b", said)
    )


def _coins_a_name(scan: Scan, piece: Piece) -> bool:
    """Nobody thinks up a name only to ask what the rules allow."""
    match = piece.match
    fillings = match.hit.fillings if match and not match.guess else ()
    return any(
        scan.slots[match.kind][f.part.slot] is scan.new_names
        for f in fillings
        if match and f.mentions
    )


def _sends_some(scan: Scan, sentence: Sentence) -> bool:
    """`Can 5 Skinks scout Wick for troops` has chosen too much to be about the rules."""
    match, opening = sentence[0].match, sentence[0].span[:2]
    words = [scan.tokens[at].word for at in opening]
    is_whole = bool(match and not match.guess and match.hit.mentions[2:])
    return is_whole and words[0] in ("can", "could") and words[-1].isdigit()


def _asks_leave(tokens: Sequence[Token]) -> bool:
    """`Could I...?` may ask what the rules allow, where `Could you...?` does not."""
    pairs = pairwise(token.word for token in tokens)
    return any(first == "can" or (first == "could" and second != "you") for first, second in pairs)


def _asks(scan: Scan, piece: Piece, marked: bool, pleads: bool) -> bool:
    """Whether a clause begins as a question does. "Can I have..., please" is a request."""
    tokens = [scan.tokens[at] for at in piece.span]
    used = piece.match.hit.used if piece.match else frozenset()
    runs_on = tokens[0].cut is Cut.WRAP and not tokens[0].is_capital and not marked
    for index, token in enumerate(tokens[:-1]):
        if token.word not in english.ASKING and token.word not in english.AUXILIARIES:
            continue
        before = [t for t in tokens[:index] if t.is_word]
        if runs_on and not before and token.word in ("is", "was", "are", "were", "has"):
            continue
        if token.word in english.ASKING and token.role is Role.FILLER:
            continue  # As in "with what is left".
        opens = all(t.role in english.HARMLESS and t.word not in english.SUBJECTS for t in before)
        opens &= piece.span[index] - 1 not in scan.names or not before
        following = tokens[index + 1]
        inverts = token.word in english.AUXILIARIES and following.word in ("i", "we")
        if (
            before
            and before[-1].word == "so"
            and token.word in ("did", "was", "were")
            and not marked
        ):
            continue  # As in "and so did the Squires".
        if token.word == "should" and not (marked or (inverts and piece.span[index] not in used)):
            continue  # It is an "if".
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
            wants = verb in (["get"], ["have"]) and not marked
            requests = (pleads or wants) and token.word in ("can", "could", "may")
            if (inverted or marked) and not requests and following.role is not Role.NEGATION:
                return not (
                    token.word == "do" and following.word in ("it", "this", "that") and not marked
                )
    return False
