"""Finding the things of each slot among the words of a text."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import replace

from adjudicator.core.names import listed, quoted
from adjudicator.core.phrasings import NUMBER, Free, OneOf
from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.mentions import Fit, Mention, Mentions, numbers
from adjudicator.documents.reader.spellings import SMALL, Nicknames, Table, table_of
from adjudicator.documents.reader.tokens import Cut, Token, as_typed, spelling_of

_MOST_TOKENS = 14
_MOST_IN_A_NEW_NAME = 7
_OBJECTS = english.words("a an my our me us some another up")
ONE_OF_SEVERAL = (
    "A yes takes the one in my question. For another, send it all again with the full name."
)
_ROUGHLY = english.words("about roughly around approx approximately")
_SHARES = {"no": "0", "none": "0", "zero": "0", "half": "half"}
_BEFORE_A_UNIT = english.words(
    """more extra new additional further fresh other x of my the his her their our shiny brave
    its those these whole entire old poor precious lovely humble trusty stout good"""
)


class Finder:
    """Looks for each slot's things in one text."""

    def __init__(
        self,
        tokens: Sequence[Token],
        nicknames: Nicknames,
        known: frozenset[str],
        things: Container[str] = (),
    ) -> None:
        """`known` are the words of all phrasings, which are never taken for misspelt names.

        `things` are the words of all names but the players'.
        """
        self._things = things
        self._tokens, self._nicknames, self._known = tokens, nicknames, known
        self._known_or_numbers = known.union(english.NUMBERS)
        self._runs = defaultdict[str, list[tuple[int, int]]](list)
        spellings = [token.spelling for token in tokens]
        for start, first in enumerate(spellings):
            run = ""
            for end in range(start, min(start + _MOST_TOKENS, len(tokens)) if first else 0):
                if end > start and (tokens[end].cut is Cut.PARAGRAPH or not tokens[end].word):
                    break
                if spellings[end]:
                    run += spellings[end]
                    self._runs[run].append((start, end + 1))
        people = {
            word for it in nicknames.values() for name in it[:1] for word in spelling_of(name)
        }
        self._strange = [
            run
            for run, spans in self._runs.items()
            if run not in people and self._may_be_slip(run, *spans[0])
        ]
        self._tables: dict[object, Table] = {}
        self._found: dict[tuple[Table | Free, bool, bool], Mentions] = {}

    def find(self, slot: OneOf | Free) -> Mentions:
        key = (
            (self._table(slot), slot.counted, slot.shares)
            if isinstance(slot, OneOf)
            else (slot, False, False)
        )
        if key not in self._found:
            found = self._found[key] = defaultdict[int, list[Mention]](list)
            for mention in self._all(*key):
                found[mention.start].append(mention)
        return self._found[key]

    def _table(self, slot: OneOf) -> Table:
        key = tuple(slot.names), tuple(slot.words.items()), slot.every, slot.pronouns
        if key not in self._tables:
            self._tables[key] = table_of(slot, self._nicknames)
        return self._tables[key]

    def _all(self, slot: Table | Free, counted: bool, shares: bool) -> Iterator[Mention]:
        if slot == NUMBER:
            return numbers(self._tokens)
        if not isinstance(slot, Table):
            # Of two that fit as well, "Da Boys" is the name and not "Da".
            return iter(sorted(self._new_names(), key=lambda m: (bool(m.guess), -m.end)))
        found = list(self._named(slot))
        return self._counted(found, shares) if counted else iter(found)

    def _named(self, slot: Table) -> Iterator[Mention]:
        table, covered = slot.meanings, set[int]()
        for run in sorted(table.keys() & self._runs.keys()):
            for start, end in self._runs[run]:
                if self._stands(table[run], start, end):
                    covered.update(range(start, end) if table[run].fit < Fit.SHORT else ())
                    yield replace(table[run], start=start, end=end)
                    if self._owns_troops(table[run], end, table):
                        yield replace(table[run], start=start, end=end + 2)
        for run in self._strange:
            if run not in table and (near := slot.nearest(run)):
                for start, end in self._runs[run]:
                    if covered.isdisjoint(range(start, end)) and not self._is_chat(
                        run, start, slot.names
                    ):
                        typed = quoted(as_typed(self._tokens[start:end]))
                        guess = "" if near.fit is Fit.SHORT else _slip(typed, near.values)
                        yield replace(near, start=start, end=end, guess=guess)

    def _owns_troops(self, meant: Mention, end: int, table: Mapping[str, Mention]) -> bool:
        """`Ann's orcs` and `Dave's nuns` are Ann and Dave, where `Ann's ruins` are not."""
        following = self._tokens[end : end + 2]
        if not (following[1:] and following[0].word == "'s" and meant.is_name):
            return False
        word = following[1].spelling
        is_troops = word.endswith("s") and not (following[1].role or word in self._known)
        is_troops &= following[1].typed.islower() and word not in english.REAL_LIFE
        is_own = word in table and meant.values[0] in table[word].values
        is_troops = is_own or (is_troops and word not in self._things)
        return is_troops and meant.values[0] in self._nicknames

    def _is_chat(self, run: str, start: int, names: Mapping[str, Mention]) -> bool:
        """In "too cold to march" there is no Coldvine, though there is in "march to cold"."""
        token, before = self._tokens[start], self._tokens[start - 1].word if start else ""
        is_placed = before in ("", "a", "the", *english.LINKS) or before.isdigit() or token.cut
        is_counted = before in _BEFORE_A_UNIT or before in english.NUMBERS
        is_half_a_name = any(name.startswith(run) and name[len(run) + 1 :] for name in names)
        return is_half_a_name and not (
            is_placed or is_counted or token.is_capital or run.endswith("s")
        )

    def _stands(self, meant: Mention, start: int, end: int) -> bool:
        """An everyday word is a short name only with a capital, and "to me" is no Tome."""
        span = self._tokens[start:end]
        if meant.every and span[0].role is Role.COURTESY:
            return False  # As in "hi all" and "that's all".
        if meant.fit is Fit.PRONOUN and span[0].word == "it" and span[0].role:
            return False  # As in "leave it with me" and "sod it".
        if meant.initials:
            return not (span[1:] or span[0].role) and (
                span[0].typed.isupper() or _is_no_word(span[0])
            )
        if meant.fit is Fit.SHORT:
            plain = all(token.role and not token.is_capital for token in span if token.is_word)
            return not plain and all(token.cut < Cut.CLAUSE for token in span[1:])
        return not meant.is_name or len(span) <= meant.end or not all(t.role for t in span)

    def _may_be_slip(self, run: str, start: int, end: int) -> bool:
        span = self._tokens[start:end]
        if not (3 <= len(run) <= 40 and len(span) <= 4 and run.isalpha()):
            return False
        odd = any(not token.role and token.word not in self._known for token in span)
        ends = not any(end.role or end.word in english.LINKS for end in (span[0], span[-1]))
        return odd and ends and all(token.cut < Cut.CLAUSE for token in span[1:])

    def _counted(self, units: Sequence[Mention], shares: bool) -> Iterator[Mention]:
        tokens, counts = self._tokens, list(numbers(self._tokens))
        ending, starting = {n.end: n for n in counts}, {n.start: n for n in counts}
        between = _BEFORE_A_UNIT | ({"model", "models", "from"} if shares else set())

        def word(at: int) -> str:
            return tokens[at].word if 0 <= at < len(tokens) else ""

        def counted(unit: Mention, count: str, start: int, end: int) -> Mention:
            values = tuple(f"{count} {name}" for name in unit.values)
            return replace(unit, start=start, end=end, values=values)

        for unit in units:
            start = unit.start
            while word(start - 1) in between and start not in ending:
                start -= 1
            before = ending.get(start) if tokens[start].cut < Cut.LINE else None
            if before:
                start = before.start - (word(before.start - 1) == "all")
                sure = replace(unit, fit=Fit.SHORT, guess="") if unit.is_pet_name else unit
                yield counted(sure, before.values[0], start, unit.end)
                if shares and word(start - 1) in _ROUGHLY:
                    rough = replace(sure, guess=f'You wrote "{word(start - 1)}" before a figure.')
                    yield counted(rough, before.values[0], start - 1, unit.end)
            elif shares and word(start - 1) in _SHARES and tokens[start].cut < Cut.LINE:
                yield counted(unit, _SHARES[word(start - 1)], start - 1, unit.end)
            elif word(start - 1) in ("a", "an", "another"):
                yield counted(unit, "1", start - 1, unit.end)
            else:
                whole = start if word(unit.start - 1) in ("whole", "entire") else unit.start
                first = start - 1 if word(start - 1) == "all" else whole
                yield replace(unit, start=first, uncounted=True)
            at = unit.end + (word(unit.end) in ("x", ":", "-", "(", "="))
            at += word(at) == "x"
            if (after := starting.get(at)) and not before and tokens[unit.end].cut is not Cut.LINE:
                priced = word(after.end) in ("pts", "pt", "points", "gold", "g")
                if not priced and (at > unit.end or tokens[at].cut < Cut.LINE):
                    yield counted(unit, after.values[0], unit.start, after.end)

    def _new_names(self) -> Iterator[Mention]:
        """Words in quotes or with capitals are a name. Any other words only may be."""
        tokens = self._tokens
        for start, first in enumerate(tokens):
            in_quotes, capitals = first.lead[-1:] in "\"'" and bool(first.lead), True
            if first.role in english.DOUBTS_AN_ORDER and (first.cut or not start) and not in_quotes:
                continue  # "Never" has its capital because it begins the clause.
            if first.word in ("so", "and", "but", "then", "also") and not in_quotes:
                continue
            is_a_verb = any(t.word in ("'re", "'m") for t in tokens[start : start + 2])
            if not in_quotes and (is_a_verb or first.word == "'s"):
                continue
            for end in range(start + 1, min(start + _MOST_IN_A_NEW_NAME, len(tokens)) + 1):
                last, following = tokens[end - 1], tokens[end] if end < len(tokens) else None
                joined = last.cut <= Cut.WRAP or (last.word == "and" and not last.cut > Cut.CLAUSE)
                if not last.is_word or (end > start + 1 and not joined):
                    break
                if not in_quotes and re.fullmatch(r"[0-9,]{3,}", last.word):
                    break  # It is a size or a price.
                if in_quotes and end > start + 1 and last.lead[:1] == first.lead[-1]:
                    break
                if not in_quotes and last.role is Role.NEGATION and last.typed.islower():
                    break  # As in "the Reavers instead of the Guard".
                is_glued = end > start + 1 and " " not in last.lead and tokens[end - 2].word != "i"
                named = last.is_capital or is_glued or last.word[0].isdigit() or last.word == "'s"
                capitals &= named or (last.word in SMALL and end > start + 1)
                closed = following is None or following.lead[:1] in ('"', "'")
                sure = (in_quotes and closed) or (
                    capitals and named and last.word not in english.LINKS | english.SUBJECTS
                )
                sure &= in_quotes or end > start + 1 or first.word not in english.NUMBERS
                sure &= in_quotes or end > start + 1 or not self._is_imperative(start)
                sure &= in_quotes or not self._follows_an_owner(start)
                ends = (first, last)
                if sure or not any(t.role or t.word in self._known_or_numbers for t in ends):
                    text = as_typed(tokens[start:end]).strip("\"'")
                    guess = "" if sure else f"{quoted(text)} was taken for a name."
                    yield Mention(start, end, (text,), Fit.UNKNOWN, guess)

    def _follows_an_owner(self, at: int) -> bool:
        """In "Bowen's Burners" and "Sisters of the Ash", the last word is only part of a name."""
        for link in ["'s"], ["of"], ["of", "the"]:
            start = at - len(link) - 1
            if start >= 0 and [token.word for token in self._tokens[start + 1 : at]] == link:
                opens = not start or self._tokens[start].cut
                return self._tokens[start].is_capital and not (opens and link == ["'s"])
        return False

    def _is_imperative(self, at: int) -> bool:
        """In "Conjure a new army" and "Blow 20 tokens", the capital only begins the sentence."""
        after = [t.word for t in self._tokens[at + 1 : at + 3] if t.cut <= Cut.WRAP]
        has_object = bool(after) and (after[0] in _OBJECTS or after[1:] in (["tokens"], ["gold"]))
        return has_object and (not at or self._tokens[at].cut >= Cut.LINE)


def _is_no_word(token: Token) -> bool:
    """`bg` and `og` can only be initials."""
    return not token.word[2:] and token.word not in english.TWO_LETTERS


def _slip(typed: str, names: Sequence[str]) -> str:
    """An either/or cannot be answered with yes or no."""
    meant = listed(map(quoted, names), "or")
    if not names[1:]:
        return f"You wrote {typed}. Did you mean {meant}?"
    return f"You wrote {typed}, which could be {meant}. {ONE_OF_SEVERAL}"
