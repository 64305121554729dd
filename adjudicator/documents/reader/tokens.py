"""Cutting typed lines into words, with the places where a clause or a sentence may end."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import islice, pairwise, product, zip_longest

from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold
from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role

_TOKEN = re.compile(
    r"(?<!\S)[:;]-?[()](?!\S)|\d{1,3}(?:,\d{3})+(?!\d)|\d+\.\d+|-+>|=>|\d+(?=(?:x|pts?|points|gp?|gold|(?<=00)s)\b)|x(?=\d+\b)"
    r"|[^\W_]+?(?=n't\b)|n't\b|(?<=\w)'(?:s|ll|d|m|re|ve)\b|[^\W_]+|[.!?]+|\S",
    re.I,
)
_FIELD = re.compile(r"\w+(?: \w+){0,2}: +\S")
"""Two such lines together are a list, and no wrapped sentence."""
_SAME = {
    "n't": "not",
    "'ll": "will",
    "&": "and",
    "@": "at",
    "+": "and",
    "\u00d7": "x",
    "\u2026": ".",
}
_SAME |= dict.fromkeys(["=>", ">", "\u2192", "\u27a1", "\u279c"], "->")
_SAME |= dict.fromkeys("-\u2013\u2014", "-") | {"\U0001f44d": "yes"} | english.INFORMAL
_ORDINALS = {"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth"}
_SAME |= _ORDINALS
_CLIPPED = {"wo": "will", "ca": "can", "sha": "shall"}
_UNSEEN = frozenset("\"'*_`~#\ufe0f")
_WISHING = frozenset(product(("would", "'d", "should"), ("like", "love", "prefer", "rather")))
_ACTORS = frozenset(["i", "we", "they", "he", "she", "which"])
_SEPARATORS = frozenset(",;-()[]/")


class Cut(IntEnum):
    """What comes between a token and the one before it."""

    NONE = 0
    WRAP = 1
    """A line break that a mail program could have made."""
    LINE = 2
    CLAUSE = 3
    SENTENCE = 4
    PARAGRAPH = 5


@frozen
class Row:
    """A line of text, without its bullet. An empty one stands for a keyed order."""

    number: int
    text: str
    cut: Cut
    is_signature: bool = False
    exact: bool = False
    """It is from a YAML file, so it is never read as a sentence."""


@dataclass(slots=True)
class Token:
    word: str
    """Folded, with contractions spelt out. Empty where it stands for a keyed order."""
    typed: str
    lead: str
    """The spaces and quotation marks that were typed before it."""
    line: int
    cut: Cut
    role: Role | None = None
    is_slip: bool = False
    """`word` is what it was probably meant to be."""

    @property
    def is_word(self) -> bool:
        return self.word[-1:].isalnum()

    @property
    def is_capital(self) -> bool:
        return self.typed[:1].isupper()

    @property
    def spelling(self) -> str:
        """What it adds to a name. Spaces and punctuation add nothing."""
        if self.is_slip or self.word in _ORDINALS.values():
            return self.word
        return fold(self.typed).replace("'", "").replace(",", "") if self.is_word else ""


def tokens_of(rows: Iterable[Row]) -> list[Token]:
    tokens, tail, above = list[Token](), "", ""
    for row in rows:
        cut, end, text = row.cut, 0, unicodedata.normalize("NFC", row.text)
        is_a_field, above = _FIELD.match(above) and _FIELD.match(text), text
        if tokens and (is_a_field or not tokens[-1].word):
            cut = max(cut, Cut.LINE)
        if not text:
            tokens.append(Token("", "", " ", row.number, cut))
        for found in _TOKEN.finditer(text):
            typed = found[0]
            if typed in _UNSEEN or (typed == "-" and _is_hyphen(text, found.start())):
                continue
            if typed == "." and tokens and _is_clipped(tokens[-1], text[found.end() :]):
                continue
            lead = (f"{tail} " if end == 0 else "") + text[end : found.start()]
            token = Token(_word(typed), typed, lead, row.number, cut)
            if tokens:
                token.cut = max(cut, _cut_between(tokens, token))
                if token.word == "not":
                    tokens[-1].word = _CLIPPED.get(tokens[-1].word, tokens[-1].word)
            tokens.append(token)
            cut, end = Cut.NONE, found.end()
        tail = text[end:].strip() if end else ""
    _respell(tokens)
    _unnumber(tokens)
    give_roles(tokens)
    _join_wraps(tokens)
    return tokens


def _respell(tokens: Sequence[Token]) -> None:
    """Short forms that only their neighbours explain, as "were" is "we" before "going"."""
    for at, (token, following) in enumerate(pairwise(tokens)):
        opens = not at or token.cut >= Cut.CLAUSE or tokens[at - 1].word == "and"
        if token.word == "da" and following.typed.islower():
            token.word = "the"
        elif token.word == "were" and opens and following.word.endswith(("ing", "called")):
            token.word = "we"
    for before, token in pairwise(tokens):
        if token.typed == "ill" and before.word in ("'m", "am", "is", "'s", "was", "been"):
            token.word = "ill"
        elif token.typed.lower() == "w" and before.word in ("the", "a"):
            token.word = "win"
        elif token.typed == "\U0001f44d" and before.is_word and not token.cut:
            token.word = "thanks"
    for token, after in zip_longest(tokens[1:], tokens[2:]):
        if token.word == "x" and (after is None or after.cut is Cut.PARAGRAPH):
            token.word = "xx"  # A kiss, and no count.
    for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_clipped = token.typed == "n" and before.word.isalpha() and after.is_word
        if is_clipped or (token.word == "an" and _is_an_and(token, after)):
            token.word = "and"
        elif token.word == "also" and token.cut is Cut.WRAP:
            token.cut = Cut.CLAUSE


def _unnumber(tokens: Sequence[Token]) -> None:
    """In `1. Wick 2. Edge`, the numbers and their stops only part the items of a list."""
    marks: list[int] = []
    for at, (number, stop, item) in enumerate(zip(tokens, tokens[1:], tokens[2:], strict=False)):
        if number.typed == str(len(marks) + 1) and stop.typed in (".", ")") and item.is_word:
            marks.append(at)
    opens = bool(marks[1:]) and (not marks[0] or not tokens[marks[0] - 1].is_word)
    for at in marks if opens else ():
        tokens[at].word = tokens[at + 1].word = ","
        tokens[at + 2].cut = Cut.CLAUSE


def _join_wraps(tokens: Sequence[Token]) -> None:
    """No clause ends in "and" or "the", and none begins in lower case within a tidy sentence."""
    stops = [
        at
        for at, token in enumerate(tokens)
        if token.cut >= Cut.LINE and token.cut is not Cut.CLAUSE
    ]
    for start, stop in pairwise([0, *stops, len(tokens)]):
        sentence = tokens[start:stop]
        is_tidy = bool(sentence) and sentence[0].is_capital and sentence[-1].word in (".", "?")
        edges = (at for at in (start, stop) if 0 < at < len(tokens))
        is_wrapped = is_tidy and any(tokens[at - 1].line == tokens[at].line for at in edges)
        for before, token in pairwise(sentence):
            is_open = before.role is Role.JOINER or before.typed in english.NEVER_LAST
            goes_on = (is_open and before.is_word) or (is_tidy and not token.is_capital)
            # One who ends a sentence in mid-line seldom ends one with a break.
            goes_on |= is_wrapped and not (token.is_capital and token.role and token.word != "i")
            if token.cut is Cut.WRAP and token.word and goes_on:
                token.cut = Cut.NONE


@lru_cache(maxsize=8192)
def spelling_of(name: str) -> tuple[str, ...]:
    """A name's words, as the tokens of a sentence would spell them."""
    return tuple(t.spelling for t in tokens_of([Row(0, name, Cut.NONE)]) if t.spelling)


def as_typed(tokens: Sequence[Token]) -> str:
    return "".join(token.lead + token.typed for token in tokens).strip()


def _is_an_and(an: Token, after: Token) -> bool:
    """No article comes before a consonant, though one may before an initial or a name."""
    typed = after.typed.lower() if an.typed.isupper() else after.typed
    return bool(re.match("[b-df-gj-np-tv-z][a-z]", typed))


def _is_hyphen(text: str, at: int) -> bool:
    return text[at - 1 : at].isalpha() and (text[at + 1 : at + 2] or "a").isalpha()


def _is_clipped(word: Token, rest: str) -> bool:
    """Whether the full stop after a word only shortens it, as in `500 pts. (10 tokens)`."""
    goes_on = bool(rest.strip()) and not rest.strip()[0].isupper()
    if word.word == "st" and word.typed.islower():
        return goes_on  # It is a street, and no saint.
    return word.word in english.ABBREVIATIONS or (goes_on and word.word in english.CLIPPED)


def _word(typed: str) -> str:
    if typed[0] in ":;" and typed[1:]:
        return ","  # It is a face.
    if typed[0] in ".!?":
        return "?" if "?" in typed else "."
    if typed in ("da", "DA"):
        return "the"
    lower = typed.lower()
    if thousands := re.fullmatch(r"([1-9])k", lower):
        return f"{thousands[1]}000"
    return "->" if typed.endswith("->") else _SAME.get(lower) or fold(lower) or lower


def _cut_between(tokens: Sequence[Token], token: Token) -> Cut:
    last = tokens[-1]
    if last.word in (".", "?"):
        if token.word == ")":
            return Cut.NONE
        trails_off = last.typed.startswith("..") and not token.is_capital
        return Cut.CLAUSE if trails_off else Cut.SENTENCE
    if unicodedata.category(last.typed[:1] or " ") == "So" and last.word != "->" and token.is_word:
        return Cut.SENTENCE if token.is_capital else Cut.CLAUSE  # An emoji stands for a stop.
    is_closed = last.line != token.line or tokens[-2:][0].word in (".", "?")
    if last.word == ")" and is_closed and token.is_capital:
        return Cut.SENTENCE
    is_yes = last.word in ("yes", "yep", "yeah", "yup", "aye") and token.word.isalpha()
    is_no = last.word in ("no", "nope", "nah") and token.word in (
        "i",
        "we",
        "it",
        "he",
        "she",
        "that",
    )
    if (is_yes or is_no) and (last.cut or not tokens[1:] or tokens[-2].word in ("eh", "er", "oh")):
        return Cut.CLAUSE  # Its comma is often left out.
    opens = token.word in ("(", "[") or (last.word in _SEPARATORS - {"(", "["} and token.is_word)
    return Cut.CLAUSE if opens else Cut.NONE


_PROTESTS = re.compile("(hang|hold) on (that|this|it)")


def give_roles(tokens: Sequence[Token]) -> None:
    for span, role in _phrases(tokens):
        for token in span:
            token.role = role
    opening = [*islice((t for t in tokens if t.is_word and t.role is not Role.COURTESY), 3)]
    if _PROTESTS.fullmatch(" ".join(token.word for token in opening)):
        for token in opening[:2]:
            token.role = Role.FILLER  # Nothing has come before it that it could hold back.
    for token, following in pairwise(tokens):
        if (token.word, following.word) == ("yeah", "no") and following.role is not Role.COURTESY:
            token.word, token.role = "well", Role.FILLER  # The two together are a no.
        elif token.word == "could" and following.word in ("i", "we"):
            token.role = None  # It is a question or a request, and supposes nothing.
        elif token.word == "love" and following.word in ("the", "your", "that", "those"):
            token.role = None  # It is praise, and no sign-off.
        elif following.word == "then" and (token.role is Role.INTENT or token.word in _ACTORS):
            following.role = Role.FILLER
        elif following.word == "else" and token.word in english.INDEFINITES:
            following.role = None
        elif token.word == "face" and not following.role and following.word.endswith("ing"):
            token.role = Role.NEGATION  # As in "I cannot face marching to Oakvale".
    for token, after in zip_longest(tokens, tokens[1:]):
        if token.word == "hopefully" and not (token.cut or (after and after.is_word)):
            token.role = Role.FILLER  # At the end of a clause it is a wish.
    for token, subject, verb in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if token.word == "when" and subject.word in _ACTORS and verb.word.endswith("ed"):
            token.role = None  # It tells what happened, and is no condition.
    for at, token in enumerate(tokens):
        if token.word == "|" and token.cut and token.cut is not Cut.CLAUSE:
            token.role = Role.HEARSAY  # The judge puts a bar before the words of others.
        elif not token.is_word:
            token.role = Role.FILLER
        elif token.role is Role.JOINER and not (at and tokens[at - 1].role is Role.JOINER):
            token.cut = max(token.cut, Cut.CLAUSE)


def _runs_on(phrase: Sequence[Token], role: Role, following: Token) -> bool:
    """`Hmm, no recruits`, `sorry, no story` and `hold that position` take nothing back."""
    if role is Role.SECOND_THOUGHT and phrase[-1].word == "no":
        return following.word in english.HEADINGS or (
            phrase[0].word == "sorry" and following.is_word
        )
    has_an_object = any(token.word in english.POINTERS for token in phrase[1:])
    is_a_noun = following.is_word and following.word not in english.AFTER_A_RETRACTION
    return role is Role.RETRACTION and has_an_object and is_a_noun


def _phrases(tokens: Sequence[Token]) -> Iterator[tuple[Sequence[Token], Role]]:
    """The longest wins. A phrase may have a comma in it, as "no, wait" has."""
    spoken = [token for token in tokens if token.word != ","]
    for before, adverb, verb in [*zip(spoken, spoken[1:], spoken[2:], strict=False)]:
        if adverb.word in english.ADVERBS and (before.word, verb.word) in _WISHING:
            spoken = [token for token in spoken if token is not adverb]
            yield [adverb], Role.FILLER
    words, at = [token.word for token in spoken], 0
    while at < len(words):
        sizes = range(min(english.LONGEST_PHRASE, len(words) - at), 0, -1)
        for size in sizes:
            if role := english.ROLES.get(tuple(words[at : at + size])):
                span, following = spoken[at : at + size], spoken[at + size : at + size + 1]
                if following and not following[0].cut and _runs_on(span, role, following[0]):
                    continue
                if role is Role.SECOND_THOUGHT or all(t.cut < Cut.CLAUSE for t in span[1:]):
                    yield span, role
                    break
        at += size
