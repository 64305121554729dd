"""Everyday words that were mistyped or inflected: `chnage`, `atacks`, `offers`, `startin`."""

import re
from collections.abc import Sequence, Set

from adjudicator.documents.reader import commands, english
from adjudicator.documents.reader.tokens import Token, give_roles

_LONG = 7
"""A word of this many letters is still plain with one left out, or with a wrong vowel."""
_ENGLISH = frozenset(word for phrase in english.ROLES for word in phrase) | english.REAL_LIFE


def mend(tokens: Sequence[Token], vocabulary: Set[str], names: Set[str]) -> None:
    """Give each unknown word the one known word that it can be. `names` are left as they are."""
    known = vocabulary | _ENGLISH
    strange = [
        token
        for token in tokens
        if token.word.isalpha() and token.word not in known and token.spelling not in names
        if token.word not in commands.WORDS
        if token.cut or token is tokens[0] or not token.typed.istitle()
    ]
    meant = {word: _meant(word, known) for word in {token.word for token in strange}}
    for token in strange:
        forms = vocabulary & {token.word.removesuffix("s"), f"{token.word}s", f"{token.word}g"}
        if forms and token.word[3:]:
            token.word = min(forms)
        elif word := meant[token.word]:
            token.word, token.is_slip = word, True
    if any(token.is_slip for token in strange):
        give_roles(tokens)


def _meant(typed: str, known: Set[str]) -> str:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    near = process.extract(typed, known, scorer=OSA.distance, score_cutoff=1, limit=None)
    words = [word for word, _, _ in near if _is_slip(typed, word)]
    words = [word for word in words if sorted(word) == sorted(typed)] or words
    return words[0] if len(words) == 1 else ""


def _is_slip(typed: str, word: str) -> bool:
    """Of words one edit apart. Most such pairs, as "match" and "march", are two real words."""
    if sorted(typed) == sorted(word):
        return len(word) > 4 or typed == "teh"
    if re.sub(r"(.)\1", r"\1", typed) == re.sub(r"(.)\1", r"\1", word):
        return len(word) > 5
    is_within = len(word) >= _LONG and (typed[:2], typed[-1]) == (word[:2], word[-1])
    consonants = {re.sub("[aeiou]", "", spelling) for spelling in (typed, word)}
    return is_within and (len(typed) < len(word) or len(consonants) == 1)
