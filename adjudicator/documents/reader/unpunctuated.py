"""Clause ends, corrections and forms of address that no punctuation shows."""

import re
from collections.abc import Container, Sequence
from itertools import takewhile

from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.tokens import Cut, Token

_SUBJECTS = english.words("i we he she they there")
_OPENS = english.words("i we he she they hes shes dont cant idk nobody hope btw")
_OPENINGS = {"no way", "worth a", "that me", "that 's"}
_BREAKS = english.words("lol haha btw")
_PLEASE = english.words("please pls plz")
_VERBS = english.words(
    """'m 's 've 're 'd will shall have had has havent did didnt do dont can cant was think reckon
    must guess know want need got forfeit concede won lost beat drew"""
)
_IMPERATIVES = {("call", "it"), ("call", "them"), ("give", "it"), ("let", "the"), ("roll", "me")}
_IMPERATIVES |= {("dont", "want"), ("also", "try")}
"""After a noun, each of these begins a clause."""
_VERDICTS = english.words("right wrong round around true correct")
"""As in `that is not right it was a draw`."""
_OPENS_A_PURPOSE = english.words("to before in which as since seeing on")
_OF_A_RIVAL = english.words("was had forgot never didnt wasnt must mustve")
_BEFORE_A_PAIR = english.words("between so but and as because since sadly unfortunately")
_GOES_ON_WITH = {
    "as": ("the ", "both ", "nobody ", "neither ", "it ", "its "),
    "in": ("case ",),
    "on": ("the off chance ",),
}
"""These open a reason only with such words after them."""
_TAILS = english.words("for them it him her please there as well too")
_DEMURS = english.words("no nah nope on wait")
_GOES_ON = english.words("'s is was the about for now then please")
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


def mark_pairs(tokens: Sequence[Token], rivals: Container[int]) -> None:
    """`Dave and I` and `me and Dave` are one subject, with no clause end in it."""
    for at, token in enumerate(tokens[1:-1], 1):
        if token.word != "and" or token.cut is not Cut.CLAUSE:
            continue
        start = at - 1
        while start and start - 1 in rivals and start in rivals and not tokens[start].cut:
            start -= 1
        is_pair = (start in rivals and tokens[at + 1].word in ("i", "me")) or (
            tokens[start].word == "me" and at + 1 in rivals
        )
        before = tokens[start - 1]
        if is_pair and (not start or tokens[start].cut or before.word in _BEFORE_A_PAIR):
            token.cut, token.role = Cut.NONE, Role.FILLER


def mark_rivals_news(tokens: Sequence[Token], rivals: Container[int]) -> None:
    """In `give it to Ann Dave was late`, a clause begins at "Dave"."""
    for at, token in enumerate(tokens[2:-1], 2):
        before, verb = tokens[at - 1], tokens[at + 1]
        is_free = (
            before.is_word and before.word not in _BINDS and before.role in (None, Role.FILLER)
        )
        is_free &= before.word not in english.BEFORE_AN_OBJECT | english.DANGLING
        is_told = verb.word in _OF_A_RIVAL and verb.cut <= Cut.WRAP
        if at in rivals and is_free and is_told and token.typed.islower() and token.cut <= Cut.WRAP:
            is_surname = (
                at - 1 in rivals and before.typed.islower() and tokens[at - 2].word not in _BINDS
            )
            token.cut = token.cut if is_surname else Cut.CLAUSE


def mark_armies(tokens: Sequence[Token], armies: Container[int], places: Container[int]) -> None:
    """In `Host Wick Guard Edge`, an order begins at each army."""
    for at, token in enumerate(tokens[2:], 2):
        ends_one = (at - 1 in places and at - 1 not in armies) or (
            tokens[at - 1].word == "there" and tokens[at - 2].word != "from"
        )
        if at in armies and ends_one and token.cut <= Cut.WRAP:
            token.cut = Cut.CLAUSE


def mark_contrasts(tokens: Sequence[Token], things: Container[int]) -> None:
    """In `to Wick not Edge` and `a draw not a win`, a clause begins at "not"."""
    for at, token in enumerate(tokens[1:], 1):
        if token.word == "not" and token.cut <= Cut.WRAP:
            is_thing = [
                n in things or tokens[n].word in english.OUTCOMES
                for n in (at - 1, *_rest_of_clause(tokens, at))
            ]
            if is_thing[0] and any(is_thing[1:4]) and len(is_thing) <= 6:
                token.cut = Cut.CLAUSE


def _rest_of_clause(tokens: Sequence[Token], at: int) -> list[int]:
    return [*takewhile(lambda n: tokens[n].cut <= Cut.WRAP, range(at + 1, len(tokens))[:20])]


def mark_purposes(tokens: Sequence[Token], names: Container[int], things: Container[int]) -> None:
    """In `Host to Wick to cover the road`, a clause that names none of `things` says only why."""
    for at, token in enumerate(tokens[1:], 1):
        if token.word in _OPENS_A_PURPOSE and token.cut <= Cut.WRAP and _follows(tokens, at, names):
            rest = _rest_of_clause(tokens, at)
            words = [tokens[n] for n in rest if tokens[n].is_word]
            if not words[1:] or any(n in things or tokens[n].word in english.HOBBY for n in rest):
                continue
            if any(word.role is Role.OTHER_TURN for word in words):
                continue  # It may be the order that is for then.
            if token.word in _GOES_ON_WITH:
                opens = " ".join(word.word for word in words).startswith(_GOES_ON_WITH[token.word])
                token.cut = Cut.CLAUSE if opens else token.cut
            elif token.word != "to" or (words[0].typed.islower() and not words[0].role):
                token.cut = Cut.CLAUSE
        elif token.word == "when" and not english.RESULTS.isdisjoint(
            t.word for t in tokens[:at][-4:]
        ):
            token.cut = max(token.cut, Cut.CLAUSE)


def _follows(tokens: Sequence[Token], at: int, names: Container[int]) -> bool:
    """Whether a name comes just before a token, or but for "for them" or "there"."""
    while at and tokens[at - 1].word in _TAILS and tokens[at - 1].cut <= Cut.WRAP:
        at -= 1
    return at - 1 in names


def mark_asides(tokens: Sequence[Token], names: Container[int]) -> None:
    """Part an apology from what it follows, and "forget it" from the words on each side."""
    for at, token in enumerate(tokens[1:], 1):
        before, following = tokens[at - 1], [t.word for t in tokens[at + 1 : at + 2]]
        apologises = token.word == "sorry" and not before.role and before.word not in _BINDS
        concedes = token.word == "yes" and following == ["i"] and at - 1 in names
        begins = token.role in (Role.RETRACTION, Role.ABSENCE) and before.role is not token.role
        takes_back = begins and token.role is Role.RETRACTION and before.word in _DEMURS
        confides = begins and token.word in ("dont", "cba")
        has_taken_back = at > 1 and tokens[at - 2].role is Role.RETRACTION
        has_taken_back &= before.word in ("that", "it") and token.word not in _GOES_ON
        digresses = token.word == "just" and not english.FOUND_OUT.isdisjoint(following)
        counts = token.typed.islower() and not token.role and "".join(following).isdigit()
        counts &= (
            at not in names and token.word not in english.LINKS and _is_placed(tokens, at, names)
        )
        rethinks = token.role is Role.SECOND_THOUGHT and before.role is not token.role
        rethinks &= (
            at - 1 in names
            or (token.word == "make" and not before.role)
            or token.word in ("jk", "kidding", "joking", "nvm")
        )
        requests = token.word in ("can", "could") and following in (["i"], ["we"], ["you"])
        requests &= not before.role and before.word not in _BINDS
        if (digresses and at - 1 in names) or rethinks or requests or counts:
            token.cut = max(token.cut, Cut.CLAUSE)
        if apologises or concedes or takes_back or confides or (has_taken_back and token.role):
            token.cut = max(token.cut, Cut.CLAUSE) if token.is_word else token.cut


def _is_placed(tokens: Sequence[Token], at: int, names: Container[int]) -> bool:
    """Whether the words before a token are such as "to Oakvale"."""
    return at > 1 and at - 1 in names and tokens[at - 2].word in ("to", "at", "into")


def mark_corrections(tokens: Sequence[Token], things: Container[int]) -> None:
    """In `2 bats... sorry, 1 bat` and `to Wick, oops, Edge`, the apology is a second thought."""
    for at, token in enumerate(tokens[1:-2], 1):
        is_plain = token.cut is Cut.PARAGRAPH or tokens[at + 1].word == "than"
        if token.word not in english.STUMBLES or is_plain:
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


def mark_clauses(tokens: Sequence[Token], names: Container[int], things: Container[int]) -> None:
    """In `take Oakvale I need it` a clause begins at "I", but not in `no way I will take it`."""
    is_governed = False
    for at, token in enumerate(tokens[1:], 1):
        before, following = tokens[at - 1], [t.word for t in tokens[at + 1 : at + 2]]
        is_governed = token.cut < Cut.LINE and (is_governed or before.role in _GOVERNS)
        ends_an_order = (at - 1 in names and not before.role) or before.word in _BREAKS
        ends_an_order |= before.word in _PLEASE and at - 2 in names
        may_open = token.word in _OPENS or " ".join([token.word, *following]) in _OPENINGS
        may_open |= before.word in _BREAKS and token.is_word and not token.role
        may_open |= token.word == "not" and "".join(following).endswith("ing")
        is_told = any(t.role is Role.PAST or t.word.endswith("ed") for t in tokens[at + 1 : at + 2])
        is_told |= not english.IRREGULAR_PAST.isdisjoint(following)
        is_statement = token.word in _SUBJECTS and (is_told or not _VERBS.isdisjoint(following))
        is_free = before.role in (None, Role.COURTESY) and before.word not in _BINDS
        is_free |= before.word == "that" and tokens[at - 2].word in ("dispute", "confirm")
        is_free |= before.word in ("please", "one")
        is_reason = token.word in ("as", "since") and not token.role
        is_reason &= at - 1 in names or at - 1 in things or before.word in english.OUTCOMES
        has_subject = not {*_SUBJECTS, "it", "that"}.isdisjoint(following)
        has_subject |= at + 1 in names and any(t.role is Role.PAST for t in tokens[at + 2 : at + 3])
        if is_reason and token.cut <= Cut.WRAP and has_subject:
            token.cut = Cut.CLAUSE
        is_paired = before.word.isdigit() and at - 2 in names and "".join(following).isdigit()
        if is_paired and before.word[1:] and at in names and token.cut <= Cut.WRAP:
            token.cut = Cut.CLAUSE  # As in "Vanguard 400 Reserve 450".
        if before.word in english.OUTCOMES and re.fullmatch(r"\d+\.\d+", token.word):
            token.cut = max(token.cut, Cut.CLAUSE)  # It is the number of another battle.
        is_a_noun = at > 1 and before.is_word and before.role in (None, Role.HEDGE)
        if (token.word, *following) in _IMPERATIVES and is_a_noun and not before.cut:
            token.cut = max(token.cut, Cut.CLAUSE)
        if before.word in _VERDICTS and token.word in {*_SUBJECTS, "it"} and not token.cut:
            token.cut = Cut.CLAUSE if _VERBS.intersection(following) else token.cut
        if (
            at not in names
            and token.cut < Cut.LINE
            and ((ends_an_order and may_open) or (is_statement and is_free and not is_governed))
        ):
            token.cut = Cut.CLAUSE
