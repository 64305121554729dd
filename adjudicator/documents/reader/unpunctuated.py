"""Clause ends, corrections and forms of address that no punctuation shows."""

from collections.abc import Container, Sequence
from itertools import takewhile

from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.tokens import Cut, Token

_SUBJECTS = english.words("i we he she they there")
_VERBS = english.words(
    """'m 's 've 're 'd will shall have had has havent did didnt do dont can cant was think reckon
    guess know want need got won lost beat drew"""
)
_VERDICTS = english.words("right wrong round around true correct")
"""As in `that is not right it was a draw`."""
_RESULTS = english.words("won lost beat drew drawn tied")
_GOVERNS = english.LEADS_ON - {Role.PAST}
_BINDS = english.LINKS | english.SUBORDINATES | english.ASKING | english.AUXILIARIES | {"that"}
"""After one of these, a subject goes on with the same clause."""


def mark_addresses(tokens: Sequence[Token], has_a_meaning: Container[int]) -> list[int]:
    """The word after "thanks" or "hi" is whatever the writer calls the reader. Returns where."""
    found = [
        at
        for at, token in enumerate(tokens[1:], 1)
        if tokens[at - 1].role is Role.COURTESY and tokens[at - 1].word in english.ADDRESSING
        if token.word.isalpha() and not (token.cut or token.role or at in has_a_meaning)
        if all(following.cut or following.role for following in tokens[at + 1 : at + 2])
    ]
    for at in found:
        tokens[at].role = Role.COURTESY
    return found


def _rest_of_clause(tokens: Sequence[Token], at: int) -> list[int]:
    return [*takewhile(lambda n: tokens[n].cut <= Cut.WRAP, range(at + 1, len(tokens))[:20])]


def mark_purposes(tokens: Sequence[Token], names: Container[int], things: Container[int]) -> None:
    """In `Host to Wick to cover the road`, a clause that names none of `things` says only why."""
    for at, token in enumerate(tokens[1:], 1):
        if token.word in ("to", "before") and at - 1 in names and token.cut <= Cut.WRAP:
            rest = _rest_of_clause(tokens, at)
            words = [tokens[n] for n in rest if tokens[n].is_word]
            if not words[1:] or any(n in things or tokens[n].word in english.HOBBY for n in rest):
                continue
            if token.word == "before" or (words[0].typed.islower() and not words[0].role):
                token.cut = Cut.CLAUSE
        elif token.word == "when" and not _RESULTS.isdisjoint(t.word for t in tokens[:at][-4:]):
            token.cut = max(token.cut, Cut.CLAUSE)


def mark_corrections(tokens: Sequence[Token], things: Container[int]) -> None:
    """In `2 bats... sorry, 1 bat` and `to Wick, oops, Edge`, the apology is a second thought."""
    for at, token in enumerate(tokens[1:-2], 1):
        if token.word not in english.STUMBLES or token.cut is Cut.PARAGRAPH:
            continue
        start = at + 1 + (not tokens[at + 1].is_word)
        is_near = any(n in things for n in range(at - 4, at)) or tokens[at - 2].word.isdigit()
        said = [n for n in (start, *_rest_of_clause(tokens, start)) if tokens[n].is_word]
        own = [
            n in things or tokens[n].word.isdigit() or tokens[n].word in english.NUMBERS
            for n in said
            if not (tokens[n].role or tokens[n].word in english.LINKS)
        ]
        if is_near and own and all(own) and tokens[start].cut < Cut.SENTENCE:
            token.role = Role.SECOND_THOUGHT


def mark_clauses(tokens: Sequence[Token], names: Container[int]) -> None:
    """In `take Oakvale I need it` a clause begins at "I", but not in `no way I will take it`."""
    is_governed = False
    for at, token in enumerate(tokens[1:], 1):
        before, following = tokens[at - 1], [t.word for t in tokens[at + 1 : at + 2]]
        is_governed = token.cut < Cut.LINE and (is_governed or before.role in _GOVERNS)
        ends_an_order = (at - 1 in names and not before.role) or before.word in ("lol", "haha")
        may_open = token.word in {*_SUBJECTS, "dont", "idk"} - {"there"} or [
            token.word,
            *following,
        ] == [
            "no",
            "way",
        ]
        is_statement = token.word in _SUBJECTS and not _VERBS.isdisjoint(following)
        is_free = before.role in (None, Role.COURTESY) and before.word not in _BINDS
        is_free |= before.word in ("please", "one")
        is_reason = token.word in ("as", "since") and not token.role and at - 1 in names
        if is_reason and not token.cut and not {*_SUBJECTS, "it", "that"}.isdisjoint(following):
            token.cut = Cut.CLAUSE
        if before.word in _VERDICTS and token.word in {*_SUBJECTS, "it"} and not token.cut:
            token.cut = Cut.CLAUSE if _VERBS.intersection(following) else token.cut
        if (
            at not in names
            and token.cut < Cut.LINE
            and ((ends_an_order and may_open) or (is_statement and is_free and not is_governed))
        ):
            token.cut = Cut.CLAUSE
