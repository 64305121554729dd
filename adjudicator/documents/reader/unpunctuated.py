"""Clause ends that no punctuation shows. Each rule says whether a clause begins at a word."""

import re
from collections.abc import Callable, Container, Sequence
from itertools import takewhile

from adjudicator.core.frozen import frozen
from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.tokens import Cut, Token

_SUBJECTS = english.words("i we he she they there")
_OPENS = english.words("i we he she they hes shes dont cant idk nobody hope btw")
_OPENINGS = {("no", "way"), ("worth", "a"), ("that", "me"), ("that", "'s")}
_BREAKS = english.words("lol haha btw")
_PLEASE = english.words("please pls plz")
_VERBS = english.words(
    """'m 's 've 're 'd will shall have had has havent did didnt do dont can cant was think reckon
    must guess know want need got forfeit concede won lost beat drew"""
)
_IMPERATIVES = {("call", "it"), ("call", "them"), ("give", "it"), ("let", "the"), ("roll", "me")}
_IMPERATIVES |= {("dont", "want"), ("also", "try")}
_VERDICTS = english.words("right wrong round around true correct")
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
_JESTS = english.words("jk kidding joking nvm")
_GOES_ON = english.words("'s is was the about for now then please")
_GOVERNS = english.LEADS_ON - {Role.PAST}
_BINDS = english.LINKS | english.SUBORDINATES | english.ASKING | english.AUXILIARIES | {"that"}
"""After one of these, a subject goes on with the same clause."""


@frozen
class Named:
    """A text's tokens, and which of them name what."""

    tokens: Sequence[Token]
    names: Container[int]
    """Those that are plainly in a name of the game."""
    spelt: Container[int]
    """Those too, and any that spell part of one."""
    things: Container[int]
    """Where anything begins that a slot could take, but for a rival."""
    rivals: Container[int]
    armies: Container[int]
    """The writer's own."""
    places: Container[int]

    def word(self, at: int) -> str:
        return self.tokens[at].word if 0 <= at < len(self.tokens) else ""

    def is_past(self, at: int) -> bool:
        return any(token.role is Role.PAST for token in self.tokens[at : at + 1])

    def rest_of_clause(self, at: int) -> list[int]:
        following = range(at + 1, len(self.tokens))[:20]
        return [*takewhile(lambda n: self.tokens[n].cut <= Cut.WRAP, following)]


def mark_clauses(text: Named) -> None:
    """Each rule sees the clause ends that those before it found."""
    _join_pairs(text)
    _begin_statements(text)
    for begins in _RULES:
        for at, token in enumerate(text.tokens[1:], 1):
            if token.cut <= Cut.WRAP and token.is_word and begins(text, at):
                token.cut = Cut.CLAUSE


def _join_pairs(text: Named) -> None:
    """`Dave and I` and `me and Dave` are one subject, with no clause end in it."""
    tokens, rivals = text.tokens, text.rivals
    for at, token in enumerate(tokens[1:-1], 1):
        if token.word != "and" or token.cut is not Cut.CLAUSE:
            continue
        start = at - 1
        while start - 1 in rivals and start in rivals and not tokens[start].cut:
            start -= 1
        is_pair = start in rivals and tokens[at + 1].word in ("i", "me")
        is_pair |= tokens[start].word == "me" and at + 1 in rivals
        if is_pair and (not start or tokens[start].cut or text.word(start - 1) in _BEFORE_A_PAIR):
            token.cut, token.role = Cut.NONE, Role.FILLER


def _begin_statements(text: Named) -> None:
    """In `take Oakvale I need it` a clause begins at "I", but not in `no way I will take it`."""
    is_governed = False
    for at, token in enumerate(text.tokens[1:], 1):
        before, verb = text.tokens[at - 1], text.word(at + 1)
        is_governed = token.cut < Cut.LINE and (is_governed or before.role in _GOVERNS)
        is_told = text.is_past(at + 1) or verb.endswith("ed") or verb in english.IRREGULAR_PAST
        is_statement = token.word in _SUBJECTS and (is_told or verb in _VERBS)
        is_free = before.role in (None, Role.COURTESY) and before.word not in _BINDS
        is_free |= before.word == "that" and text.word(at - 2) in ("dispute", "confirm")
        is_free |= before.word in ("please", "one")
        begins = is_statement and is_free and not is_governed
        if at not in text.names and token.cut <= Cut.WRAP and (begins or _is_chat(text, at)):
            token.cut = Cut.CLAUSE


def _is_chat(text: Named, at: int) -> bool:
    """`to Wick hope that works`, `lol whatever`."""
    before, token = text.tokens[at - 1], text.tokens[at]
    ends_an_order = (at - 1 in text.names and not before.role) or before.word in _BREAKS
    ends_an_order |= before.word in _PLEASE and at - 2 in text.names
    may_open = token.word in _OPENS or (token.word, text.word(at + 1)) in _OPENINGS
    may_open |= before.word in _BREAKS and token.is_word and not token.role
    may_open |= token.word == "not" and text.word(at + 1).endswith("ing")
    return ends_an_order and may_open


def _is_a_reason(text: Named, at: int) -> bool:
    """`to Wick as it is empty`, `a draw as Dave had to go`."""
    follows = at - 1 in text.names or at - 1 in text.things or text.word(at - 1) in english.OUTCOMES
    has_subject = text.word(at + 1) in {*_SUBJECTS, "it", "that"}
    has_subject |= at + 1 in text.names and text.is_past(at + 2)
    return text.word(at) in ("as", "since") and not text.tokens[at].role and follows and has_subject


def _is_the_next_figure(text: Named, at: int) -> bool:
    """`Vanguard 400 Reserve 450`, `1.1 was a draw 1.2 I won`."""
    before = text.word(at - 1)
    if before in english.OUTCOMES:
        return bool(re.fullmatch(r"\d+\.\d+", text.word(at)))
    has_figures = before.isdigit() and bool(before[1:]) and text.word(at + 1).isdigit()
    return has_figures and at in text.names and at - 2 in text.names


def _is_an_imperative(text: Named, at: int) -> bool:
    """`neither will budge call it a draw`."""
    before = text.tokens[at - 1]
    is_a_noun = at > 1 and before.is_word and before.role in (None, Role.HEDGE) and not before.cut
    return is_a_noun and (text.word(at), text.word(at + 1)) in _IMPERATIVES


def _follows_a_verdict(text: Named, at: int) -> bool:
    """`that is not right it was a draw`."""
    is_a_subject = text.word(at) in {*_SUBJECTS, "it"} and not text.tokens[at].cut
    return text.word(at - 1) in _VERDICTS and is_a_subject and text.word(at + 1) in _VERBS


def _is_the_next_army(text: Named, at: int) -> bool:
    """`Host Wick Guard Edge`."""
    ends_one = at - 1 in text.places and at - 1 not in text.armies
    ends_one |= text.word(at - 1) == "there" and text.word(at - 2) != "from"
    return at > 1 and at in text.armies and ends_one


def _is_news_of_a_rival(text: Named, at: int) -> bool:
    """`give it to ann dave was late`."""
    if at < 2 or at not in text.rivals or text.word(at + 1) not in _OF_A_RIVAL:
        return False
    before, is_careless = text.tokens[at - 1], text.tokens[at].typed.islower()
    is_free = before.is_word and before.role in (None, Role.FILLER)
    is_free &= before.word not in _BINDS | english.BEFORE_AN_OBJECT | english.DANGLING
    is_a_surname = at - 1 in text.rivals and text.word(at - 2) not in _BINDS
    return is_free and is_careless and not is_a_surname


def _is_a_contrast(text: Named, at: int) -> bool:
    """`to Wick not Edge`, `a draw not a win`."""
    if text.word(at) != "not":
        return False
    is_named = [
        n in text.things or n in text.rivals or text.word(n) in english.OUTCOMES
        for n in (at - 1, *text.rest_of_clause(at))
    ]
    return is_named[0] and any(is_named[1:4]) and len(is_named) <= 6


def _is_an_aside(text: Named, at: int) -> bool:
    """`to Wick sorry Dave`, `to Wick yes I know`, `to Wick just checked`, `to Wick dont tell`."""
    before, token, following = text.tokens[at - 1], text.tokens[at], text.word(at + 1)
    if token.word == "sorry":
        return not before.role and before.word not in _BINDS
    if token.role is Role.ABSENCE and before.role is not Role.ABSENCE:
        return token.word in ("dont", "cba")
    digresses = token.word == "just" and following in english.FOUND_OUT
    return at - 1 in text.spelt and (digresses or (token.word, following) == ("yes", "i"))


def _is_a_second_thought(text: Named, at: int) -> bool:
    """`to Wick no wait`, `nah scrap that`, and what follows `forget it`."""
    before, token = text.tokens[at - 1], text.tokens[at]
    if token.role is Role.SECOND_THOUGHT and before.role is not token.role:
        amends = token.word == "make" and not before.role
        if at - 1 in text.spelt or amends or token.word in _JESTS:
            return True
    if token.role is Role.RETRACTION and before.role is not token.role and before.word in _DEMURS:
        return True
    has_taken_back = at > 1 and text.tokens[at - 2].role is Role.RETRACTION
    has_taken_back &= before.word in ("that", "it")
    return has_taken_back and token.role is not None and token.word not in _GOES_ON


def _is_a_request(text: Named, at: int) -> bool:
    """`to Wick can I have 10 Saurus`, `to Wick buy 10 Saurus`."""
    before, token, following = text.tokens[at - 1], text.tokens[at], text.word(at + 1)
    if token.word in ("can", "could") and following in ("i", "we", "you"):
        return not before.role and before.word not in _BINDS
    is_a_verb = token.typed.islower() and not token.role and token.word not in english.LINKS
    is_placed = at - 1 in text.spelt and text.word(at - 2) in ("to", "at", "into")
    return is_a_verb and at not in text.spelt and is_placed and following.isdigit()


def _is_a_purpose(text: Named, at: int) -> bool:
    """In `Host to Wick to cover the road`, a clause that names nothing says only why."""
    word = text.word(at)
    if word == "when":
        return not english.RESULTS.isdisjoint(map(text.word, range(at - 4, at)))
    if word not in _OPENS_A_PURPOSE or not _follows_a_thing(text, at):
        return False
    rest = text.rest_of_clause(at)
    words = [text.tokens[n] for n in rest if text.tokens[n].is_word]
    if not words[1:] or any(n in text.things or text.word(n) in english.HOBBY for n in rest):
        return False
    if any(token.role is Role.OTHER_TURN for token in words):
        return False  # It may be the order that is for then.
    if word in _GOES_ON_WITH:
        return " ".join(token.word for token in words).startswith(_GOES_ON_WITH[word])
    return word != "to" or (words[0].typed.islower() and not words[0].role)


def _follows_a_thing(text: Named, at: int) -> bool:
    """A name that is no rival's comes just before, or but for "for them" or "there"."""
    while text.word(at - 1) in _TAILS and text.tokens[at - 1].cut <= Cut.WRAP:
        at -= 1
    return at - 1 in text.spelt and at - 1 not in text.rivals


_RULES: Sequence[Callable[[Named, int], bool]] = (
    _is_a_reason,
    _is_the_next_figure,
    _is_an_imperative,
    _follows_a_verdict,
    _is_the_next_army,
    _is_news_of_a_rival,
    _is_a_contrast,
    _is_an_aside,
    _is_a_second_thought,
    _is_a_request,
    _is_a_purpose,
)
