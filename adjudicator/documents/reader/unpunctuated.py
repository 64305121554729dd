"""Clause ends and forms of address in text that was dictated, or typed with no punctuation."""

from collections.abc import Container, Sequence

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
        if is_reason and not token.cut and not {*_SUBJECTS, "it"}.isdisjoint(following):
            token.cut = Cut.CLAUSE
        if before.word in _VERDICTS and token.word in {*_SUBJECTS, "it"} and not token.cut:
            token.cut = Cut.CLAUSE if _VERBS.intersection(following) else token.cut
        if (
            at not in names
            and token.cut < Cut.LINE
            and ((ends_an_order and may_open) or (is_statement and is_free and not is_governed))
        ):
            token.cut = Cut.CLAUSE
