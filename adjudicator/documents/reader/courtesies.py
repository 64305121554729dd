"""Courtesies that the words round them give another role: a form of address, or a correction."""

from collections.abc import Container, Sequence

from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.tokens import Cut, Token
from adjudicator.documents.reader.unpunctuated import Named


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


def mark_corrections(text: Named) -> None:
    """In `2 bats... sorry, 1 bat` and `to Wick, oops, Edge`, the apology is a second thought."""
    tokens, things = text.tokens, text.things
    for at, token in enumerate(tokens[1:-2], 1):
        is_plain = token.cut is Cut.PARAGRAPH or tokens[at + 1].word == "than"
        if token.word not in english.STUMBLES or is_plain:
            continue
        start = at + 1 + (not tokens[at + 1].is_word)
        is_near = any(n in things for n in range(at - 4, at)) or tokens[at - 2].word.isdigit()
        said = [n for n in (start, *text.rest_of_clause(start)) if tokens[n].is_word]
        own = [
            n in things or tokens[n].word.isdigit() or tokens[n].word in english.NUMBERS
            for n in said
            if not (tokens[n].role or tokens[n].word in english.LINKS)
        ]
        if is_near and own and all(own) and tokens[start].cut < Cut.SENTENCE:
            token.role = Role.SECOND_THOUGHT
