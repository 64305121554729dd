"""Finding names and numbers among words: whole, shortened, misspelt, or as people are called."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cached_property, lru_cache

from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed, quoted
from adjudicator.core.phrasings import NUMBER, Free, OneOf
from adjudicator.documents.reader import english
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.tokens import Cut, Token, as_typed, spelling_of

Nicknames = Mapping[str, Sequence[str]]
"""For each player, what else they go by: their own name and their army's."""

_MOST_TOKENS = 14
_MOST_IN_A_NEW_NAME = 7
_SMALL = english.words("the of a an and to in on at s de von du")
_OBJECTS = english.words("a an my our me us some another up")
_TWO = {("couple", "of"), ("couple", "more"), ("pair", "of"), ("brace", "of")}
_SHARES = {"no": "0", "none": "0", "zero": "0", "half": "half"}
_NO_INITIALS = english.LINKS | english.words("vp vps wr gp pts hq xp")
_BEFORE_A_UNIT = english.words(
    """more extra new additional further fresh other x of my the his her their our shiny big brave
    poor precious lovely humble trusty stout good"""
)


class Fit(IntEnum):
    """How words came to mean something, the surest way first."""

    WORD = 0
    NAME = 1
    SHORT = 2
    MISSPELT = 3
    PRONOUN = 4
    UNKNOWN = 5


@frozen
class Mention:
    start: int
    end: int
    values: tuple[str, ...]
    """The one thing meant, or those that may be."""
    fit: Fit
    guess: str = ""
    every: bool = False
    """All of its values are meant."""
    uncounted: bool = False
    """It could have had a number, and has none."""
    initials: bool = False
    is_pet_name: bool = False  # As "krox" is, which is certain only after a count.

    @property
    def is_name(self) -> bool:
        return Fit.NAME <= self.fit <= Fit.MISSPELT


Mentions = Mapping[int, list[Mention]]
"""By the token that each begins at."""


class Finder:
    """Looks for each slot's things in one text."""

    def __init__(
        self, tokens: Sequence[Token], nicknames: Nicknames, known: frozenset[str]
    ) -> None:
        """`known` are the words of all phrasings, which are never taken for misspelt names."""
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
        self._strange = [
            run for run, spans in self._runs.items() if self._may_be_slip(run, *spans[0])
        ]
        self._found: dict[tuple[_Table | Free, bool, bool], Mentions] = {}

    def find(self, slot: OneOf | Free) -> Mentions:
        key = (
            (_table(slot, self._nicknames), slot.counted, slot.shares)
            if isinstance(slot, OneOf)
            else (slot, False, False)
        )
        if key not in self._found:
            found = self._found[key] = defaultdict[int, list[Mention]](list)
            for mention in self._all(*key):
                found[mention.start].append(mention)
        return self._found[key]

    def _all(self, slot: "_Table | Free", counted: bool, shares: bool) -> Iterator[Mention]:
        if slot == NUMBER:
            return numbers(self._tokens)
        if not isinstance(slot, _Table):
            # Of two that fit as well, "Da Boys" is the name and not "Da".
            return iter(sorted(self._new_names(), key=lambda m: (bool(m.guess), -m.end)))
        found = list(self._named(slot))
        return self._counted(found, shares) if counted else iter(found)

    def _named(self, slot: "_Table") -> Iterator[Mention]:
        table, covered = slot.meanings, set[int]()
        for run in sorted(table.keys() & self._runs.keys()):
            for start, end in self._runs[run]:
                if self._stands(table[run], start, end):
                    covered.update(range(start, end) if table[run].fit < Fit.SHORT else ())
                    yield replace(table[run], start=start, end=end)
        for run in self._strange:
            if run not in table and (near := slot.nearest(run)):
                for start, end in self._runs[run]:
                    if covered.isdisjoint(range(start, end)) and not self._is_chat(
                        run, start, slot.names
                    ):
                        typed = quoted(as_typed(self._tokens[start:end]))
                        guess = "" if near.fit is Fit.SHORT else _slip(typed, near.values)
                        yield replace(near, start=start, end=end, guess=guess)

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
        if meant.initials:
            return not span[1:] and span[0].typed.isupper() and not span[0].role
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
            elif shares and word(start - 1) in _SHARES and tokens[start].cut < Cut.LINE:
                yield counted(unit, _SHARES[word(start - 1)], start - 1, unit.end)
            elif word(start - 1) in ("a", "an", "another"):
                yield counted(unit, "1", start - 1, unit.end)
            else:
                yield replace(
                    unit,
                    start=start - 1 if word(start - 1) == "all" else unit.start,
                    uncounted=True,
                )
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
            if not in_quotes and any(t.word in ("'re", "'m") for t in tokens[start : start + 2]):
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
                is_glued = end > start + 1 and " " not in last.lead
                named = last.is_capital or is_glued or last.word[0].isdigit() or last.word == "'s"
                capitals &= named or (last.word in _SMALL and end > start + 1)
                closed = following is None or following.lead[:1] in ('"', "'")
                sure = (in_quotes and closed) or (
                    capitals and named and last.word not in english.LINKS | english.SUBJECTS
                )
                sure &= in_quotes or end > start + 1 or first.word not in english.NUMBERS
                sure &= in_quotes or end > start + 1 or not self._is_imperative(start)
                ends = (first, last)
                if sure or not any(t.role or t.word in self._known_or_numbers for t in ends):
                    text = as_typed(tokens[start:end]).strip("\"'")
                    guess = "" if sure else f"{quoted(text)} was taken for a name."
                    yield Mention(start, end, (text,), Fit.UNKNOWN, guess)

    def _is_imperative(self, at: int) -> bool:
        """In "Conjure a new army" and "Blow 20 tokens", the capital only begins the sentence."""
        after = [t.word for t in self._tokens[at + 1 : at + 3] if t.cut <= Cut.WRAP]
        has_object = bool(after) and (after[0] in _OBJECTS or after[1:] in (["tokens"], ["gold"]))
        return has_object and (not at or self._tokens[at].cut >= Cut.LINE)


def _slip(typed: str, names: Sequence[str]) -> str:
    """An either/or cannot be answered with yes or no."""
    meant = listed(map(quoted, names), "or")
    if not names[1:]:
        return f"You wrote {typed}. Did you mean {meant}?"
    return (
        f"You wrote {typed}, which could be {meant}. A yes takes the one in my question. "
        "For another, send it all again with the full name."
    )


def numbers(tokens: Sequence[Token]) -> Iterator[Mention]:
    """`1,500`, `ten`, `twenty-five`, `a dozen`, `two hundred`."""
    at = 0
    while at < len(tokens):
        start, total = at, None
        if re.fullmatch(r"[0-9,]{1,9}(?<!,)", tokens[at].word):
            total, at = int(tokens[at].word.replace(",", "")), at + 1
        if tuple(token.word for token in tokens[at : at + 2]) in _TWO:
            total, at = 2, at + 1
        while at < len(tokens) and (more := english.NUMBERS.get(tokens[at].word)) is not None:
            if at > start and tokens[at].cut > Cut.WRAP:
                break
            if tokens[at].word in ("dozen", "hundred", "thousand"):
                total = (total or 1) * more
            elif total is None or (
                total % 10 == 0 and more < total and not tokens[start].word.isdigit()
            ):
                total = (total or 0) + more
            else:
                break
            at += 1
        if total is None:
            at += 1
        elif tokens[start].role is not Role.FILLER:
            halved = [token.word for token in tokens[max(0, start - 2) : start]] == ["half", "a"]
            yield Mention(start - 2 * halved, at, (str(total // (1 + halved)),), Fit.WORD)


class _Table:
    """What each spelling means. Until a mention is placed, its `end` is how many words it has."""

    def __init__(self, meanings: Mapping[str, Mention]) -> None:
        self.meanings = meanings

    @cached_property
    def names(self) -> Mapping[str, Mention]:
        return {run: it for run, it in self.meanings.items() if it.is_name and not it.initials}

    @cached_property
    def nearest(self) -> Callable[[str], Mention | None]:
        """What a spelling that is not in the table may mean."""
        names, known = self.names, self.meanings.items()
        terms = {run: it for run, it in known if it.fit is Fit.WORD and it.end > 1 and run[8:]}
        return lru_cache(256)(lambda run: _nearest(run, names, terms) if names or terms else None)


def _table(slot: OneOf, nicknames: Nicknames) -> _Table:
    called = tuple((name, tuple(nicknames.get(name, ()))) for name in slot.names)
    return _spellings(called, tuple(slot.words.items()), slot.every, slot.pronouns)


@lru_cache(maxsize=256)
def _spellings(
    called: tuple[tuple[str, tuple[str, ...]], ...],
    everyday: tuple[tuple[str, str | tuple[str, ...]], ...],
    for_all: str,
    pronouns: str,
) -> _Table:
    nicknames = dict(called)
    table: dict[str, Mention] = {}

    def add(words: Sequence[str], values: Sequence[str], fit: Fit, every: bool = False) -> None:
        run, old = "".join(words), table.get("".join(words))
        if old and old.fit is fit:
            table[run] = replace(old, values=tuple(dict.fromkeys([*old.values, *values])))
        elif run and (
            not old
            or (fit is Fit.SHORT and old.values[1:] and old.fit is Fit.WORD and not old.every)
        ):
            table[run] = Mention(0, len(words), tuple(values), fit, every=every)

    names = {name: spelling_of(name) for name in nicknames}
    for name, words in names.items():
        add(words, [name], Fit.NAME)
    for spellings, meant in everyday:
        for spelling in spellings.split("|") if meant else ():
            add(spelling_of(spelling), [meant] if isinstance(meant, str) else meant, Fit.WORD)
    for spelling in for_all.split("|") if names else ():
        add(spelling_of(spelling), list(names), Fit.WORD, every=True)
    for spelling in pronouns.split("|"):
        add(spelling_of(spelling), (), Fit.PRONOUN)
    for name, words in names.items():
        for whole in filter(None, [words, *map(spelling_of, _with_slang(nicknames[name]))]):
            for short in _shortened(whole):
                for last in _singular_and_plural(short[-1]):
                    add([*short[:-1], last], [name], Fit.SHORT)
        for first, *_ in filter(None, map(spelling_of, nicknames[name])):
            if len(first) == 2 and first not in _SMALL:  # Di, Bo.
                add([first], [name], Fit.SHORT)
    for name, words in names.items():
        initials = "".join(word[0] for word in words)
        old = table.get(initials, Mention(0, 1, (), Fit.SHORT, initials=True))
        if words[1:] and initials.isalpha() and old.initials and initials not in _NO_INITIALS:
            table[initials] = replace(old, values=(*old.values, name))
    return _Table(table)


def _with_slang(nicknames: Sequence[str]) -> Iterator[str]:
    for nickname in nicknames:
        yield nickname
        for word in nickname.lower().split():
            yield from english.ARMY_SLANG.get(word.removesuffix("s"), ())


def _shortened(words: Sequence[str]) -> Iterator[Sequence[str]]:
    """Any run of a name's words that could be told from chat. `Lord of Host` is never `Host`."""
    for start in range(words.index("of") + 1 if "of" in words[1:] else len(words)):
        for end in range(start + 1, len(words) + 1):
            part = words[start:end]
            small = part[0] in _SMALL or part[-1] in _SMALL
            if len(part) == len(words) or (
                len(run := "".join(part)) > 2 and not (small or run.isdigit())
            ):
                yield part


def _singular_and_plural(word: str) -> set[str]:
    endings = ("s", ""), ("es", ""), ("men", "man"), ("ies", "y"), ("ves", "f"), ("ves", "fs")
    swaps = [pair for one, other in endings for pair in ((one, other), (other, one))]
    swapped = {word.removesuffix(old) + new for old, new in swaps if word.endswith(old)}
    return {word} | (swapped if len(word) > 2 and word.isalpha() else set())


def _nearest(
    run: str, names: Mapping[str, Mention], terms: Mapping[str, Mention]
) -> Mention | None:
    """A clipped plural such as "halberds" is a short name. Any other near miss is a guess."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    pet_name = re.fullmatch(r"(\w{2,}(\w))\2(?:o|y|ie)s?|(\w{4,})ies", run)  # Robbo, skellies.
    stem = pet_name[1] or pet_name[3] if pet_name else run.removesuffix("s")
    longer = [
        meant
        for spelling, meant in names.items()
        if (pet_name or stem[3:]) and spelling.startswith(stem)
    ]
    edits = 2 if len(run) > 7 else 1
    if term := process.extractOne(run, terms.keys(), scorer=OSA.distance, score_cutoff=1):
        return Mention(0, 0, terms[term[0]].values, Fit.MISSPELT)  # As in "force feild".
    near = process.extract(run, names.keys(), scorer=OSA.distance, score_cutoff=edits, limit=4)
    slips = [
        names[n]
        for n, away, _ in near
        if away == near[0][1] and len(n) > 3 and (n[0] == run[0] or run[5:])
    ]
    if not (slips or longer):
        return None
    values = tuple(dict.fromkeys(value for meant in slips or longer for value in meant.values))
    clipped = not (slips or pet_name) and stem != run and len(stem) > 4
    fit = Fit.SHORT if clipped else Fit.MISSPELT
    return Mention(0, 0, values, fit, is_pet_name=not (slips or values[1:]))
