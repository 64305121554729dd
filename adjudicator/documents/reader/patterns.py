"""Fitting one pattern to a run of words. `core.phrasings` describes the notation."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import pairwise

from adjudicator.core.frozen import frozen
from adjudicator.documents.reader import english
from adjudicator.documents.reader.mentions import Fit, Mention, Mentions
from adjudicator.documents.reader.tokens import Cut, Token

_SLOT = re.compile(r"\{(\w+)([*+]?)(~?)\}(\??)")
_LONGEST_GAP = 7
_LONGEST_LIST = 12
_TURNS = ("but", "so", "because")
"""No pattern runs on past one of these."""


@frozen
class Part:
    words: Mapping[str, Sequence[tuple[str, ...]]] = field(default_factory=dict)
    """Its choices by their first words, the longest first."""
    slot: str = ""
    value: str | None = None
    """What it sets its slot to, with no word."""
    listed: str = ""
    may_go_unsaid: bool = False
    optional: bool = False
    is_start: bool = False
    is_end: bool = False


@cache
def parts_of(pattern: str) -> tuple[Part, ...]:
    return tuple(map(_part, pattern.split()))


@cache
def _part(text: str) -> Part:
    if slot := _SLOT.fullmatch(text):
        return Part({}, slot[1], None, slot[2], bool(slot[3]), bool(slot[3] or slot[4]))
    if setting := re.fullmatch(r"(\w+)=(\w+|\*)", text):
        return Part(slot=setting[1], value=setting[2].replace("_", " "))
    if text in ("^", "$"):
        return Part(is_start=text == "^", is_end=text == "$")
    choices = {tuple(choice.split("_")): 0 for choice in text.removesuffix("?").split("|")}
    words: dict[str, list[tuple[str, ...]]] = {}
    for choice in sorted(choices, key=len, reverse=True):
        words.setdefault(choice[0], []).append(choice)
    return Part(words, optional=text.endswith("?"))


@cache
def _needed(pattern: str) -> tuple[Set[str], ...]:
    """A text that fits has a word from each of these."""
    parts = (part for part in parts_of(pattern) if part.words and not part.optional)
    return tuple(frozenset(part.words) for part in parts)


@cache
def _needed_slots(pattern: str) -> frozenset[str]:
    parts = (part for part in parts_of(pattern) if part.value is None and not part.optional)
    return frozenset(part.slot for part in parts if part.slot)


@cache
def words_of(pattern: str) -> frozenset[str]:
    return frozenset[str]().union(*map(_words_in, pattern.split()))


@cache
def _words_in(part: str) -> frozenset[str]:
    return frozenset(word for ways in _part(part).words.values() for way in ways for word in way)


@frozen
class Filling:
    part: Part
    mentions: tuple[Mention, ...] = ()
    """Empty where it went unsaid, or was set with no word."""


@frozen
class Hit:
    """The tokens that a pattern accounts for."""

    used: frozenset[int] = frozenset()
    fillings: tuple[Filling, ...] = ()
    verbs: tuple[str, ...] = ()
    """Those of the pattern's own words that do more than join two names."""

    def __add__(self, other: "Hit") -> "Hit":
        return Hit(self.used | other.used, self.fillings + other.fillings, self.verbs + other.verbs)

    @property
    def mentions(self) -> list[Mention]:
        return [mention for filling in self.fillings for mention in filling.mentions]

    @cached_property
    def has_unknown(self) -> bool:
        return any(mention.fit is Fit.UNKNOWN for mention in self.mentions)


@dataclass
class Budget:
    """Steps of work left for one text, so that no text is slow and none depends on a clock."""

    steps: int

    def spend(self, steps: int = 1) -> bool:
        self.steps -= steps
        return self.steps > 0


@frozen
class Matcher:
    tokens: Sequence[Token]
    places: Mapping[str, Sequence[int]]
    """Where each word is."""
    slots: Mapping[str, Mentions]
    unknown: Mentions
    """Words that may be a name which no slot knows, such as that of a banner yet to be formed."""
    in_names: Container[int]
    """Tokens within a longer name, as Guard is in Black Guard, which are no verbs."""
    budget: Budget
    leads: set[int] = field(default_factory=set)
    """Tokens beside fillers that may come before the `^` of a clause."""
    _reaches: dict[tuple[int, bool], list[int]] = field(default_factory=dict)

    def clues(self, pattern: str) -> Iterator[Hit]:
        """Wherever its first part is, with the nearest of each other part in the sentence."""
        first, *others = parts_of(pattern)
        for start in sorted(set(self._starts(first))):
            if not (self.budget.spend(2) and (hit := self._nearest(first, [start], Hit()))):
                continue
            around = sorted(self._sentence(start), key=lambda at: abs(at - start))
            for part in others:
                hit = hit and self._nearest(part, around, hit)
            yield from [hit] if hit else []

    def _sentence(self, at: int) -> range:
        tokens, start, end = self.tokens, at, at + 1
        while (
            start
            and tokens[start].cut < Cut.SENTENCE
            and tokens[start].cut is not Cut.LINE
            and tokens[start - 1].word
            and tokens[start].word not in _TURNS
            and at - start < 30
        ):
            start -= 1
        while (
            end < len(tokens)
            and tokens[end].cut < Cut.SENTENCE
            and tokens[end].cut is not Cut.LINE
            and tokens[end].word not in ("", *_TURNS)
            and end - at < 30
        ):
            end += 1
        return range(start, end)

    def _nearest(self, part: Part, places: Sequence[int], hit: Hit) -> Hit | None:
        if part.value is not None:
            return hit + Hit(fillings=(Filling(part),))
        if not self.budget.spend(len(places) // 4):
            return None
        found = [
            more
            for at in places
            for more in (self._words(part, at) if part.words else self._things(part, at, hit))
        ]
        sure = [
            more
            for more in found
            if more.used.isdisjoint(hit.used) and all(m.fit <= Fit.MISSPELT for m in more.mentions)
        ]
        if sure:
            return hit + max(
                (more for more in sure if more.used & sure[0].used), key=lambda more: len(more.used)
            )
        return hit + Hit(fillings=(Filling(part),) * part.may_go_unsaid) if part.optional else None

    def hits(self, pattern: str, *, tight: bool) -> Iterator[Hit]:
        """With `tight`, only fillers may stand between the pattern's parts."""
        parts, starts = parts_of(pattern), set[int]()
        for part in parts:
            starts.update(self._starts(part))
            if not (part.optional or part.is_start or part.value):
                break
        for start in sorted(starts):
            yield from self._walk(parts, start, Hit(), tight)

    def possible(self, patterns: Iterable[str]) -> list[str]:
        """Those whose words are in the text, and whose slots may be filled."""
        lacks, empty = frozenset(self.places).isdisjoint, self._empty_slots
        return [
            pattern
            for pattern in patterns
            if not any(map(lacks, _needed(pattern))) and empty.isdisjoint(_needed_slots(pattern))
        ]

    @cached_property
    def _empty_slots(self) -> frozenset[str]:
        slots = () if self.unknown else self.slots.items()
        return frozenset(name for name, found in slots if not any(found.values()))

    def _starts(self, part: Part) -> Iterator[int]:
        for word in part.words.keys() & self.places.keys():
            yield from self.places[word]
        if part.slot and part.value is None:
            yield from self.slots[part.slot]
            yield from (at for at, found in self.unknown.items() if not found[0].guess)

    def _walk(self, parts: Sequence[Part], at: int, hit: Hit, tight: bool) -> Iterator[Hit]:
        if not self.budget.spend():
            return
        if not parts:
            yield from [hit] if hit.used else []
            return
        part, rest = parts[0], parts[1:]
        if part.is_start:
            opens = at < len(self.tokens) and self._opens_clause(at)
            yield from self._walk(rest, at, hit, tight) if opens else ()
            return
        if part.is_end:
            yield from self._walk(rest, at, hit, tight) if self._ends_clause(at) else ()
            return
        if part.value is not None:
            yield from self._walk(rest, at, hit + Hit(fillings=(Filling(part),)), tight)
            return
        if (at, tight) not in self._reaches:
            self._reaches[at, tight] = list(self._reach(at, tight))
        starts = self._reaches[at, tight] if hit.used else [at]
        self.budget.spend(len(starts) // 8)
        for start in starts:
            for more in self._words(part, start) if part.words else self._things(part, start, hit):
                if not self._is_far_pronoun(more, at):
                    yield from self._walk(rest, max(more.used) + 1, hit + more, tight)
        if part.optional:
            unsaid = Hit(fillings=(Filling(part),) if part.may_go_unsaid else ())
            yield from self._walk(rest, at, hit + unsaid, tight)

    def _is_far_pronoun(self, more: Hit, at: int) -> bool:
        """In "back to Wick, too risky out there", the last word belongs to the remark."""
        if not any(
            m.fit is Fit.PRONOUN or (m.fit is Fit.UNKNOWN and m.guess) for m in more.mentions
        ):
            return False
        between = self.tokens[at : min(more.used)]
        is_another_clause = any(
            token.cut is Cut.CLAUSE and token.word != "and"
            for token in self.tokens[at : min(more.used) + 1]
        )
        skipped = sum(token.role not in english.HARMLESS for token in between)
        is_new = more.has_unknown and any(t.cut is Cut.CLAUSE for t in between)
        return is_new or skipped + is_another_clause > 1

    def _opens_clause(self, at: int) -> bool:
        tokens = self.tokens
        while at and tokens[at].cut < Cut.LINE and tokens[at - 1].word != ":":
            if not (tokens[at - 1].role in english.HARMLESS or at - 1 in self.leads):
                follows_a_name = tokens[at - 1].is_capital or tokens[at - 1].word.isdigit()
                here = (m for mentions in self.slots.values() for m in mentions.get(at, ()))
                is_name = any(mention.fit is not Fit.UNKNOWN for mention in here)
                afresh = follows_a_name or (tokens[at].is_capital and not is_name)
                return tokens[at].cut is Cut.WRAP and afresh
            at -= 1
        return True

    def _ends_clause(self, at: int) -> bool:
        for before, token in pairwise(self.tokens[max(at - 1, 0) : at + 3 * _LONGEST_GAP]):
            if token.cut >= Cut.LINE or (token.cut is Cut.WRAP and token.is_capital):
                is_apart = token.cut >= Cut.SENTENCE or (before.word, token.word) == (",", "and")
                return is_apart or token.role is not english.Role.JOINER
            if token.role not in english.HARMLESS:
                return False
        return True

    def _reach(self, at: int, tight: bool) -> Iterator[int]:
        """Where the next part may begin."""
        skipped, in_next_clause = 0, False
        for start in range(at, min(at + 3 * _LONGEST_GAP, len(self.tokens))):
            token = self.tokens[start]
            stop_is_used = start == at and self.tokens[at - 1].word == "."
            if token.cut >= (Cut.PARAGRAPH if stop_is_used else Cut.SENTENCE) or not token.word:
                return
            if tight and token.cut is Cut.CLAUSE and token.word in ("i", "we"):
                return  # In "a win for Dave I lost 20 Saurus", the losses are not Dave's.
            yield start
            skipped += token.role not in english.HARMLESS
            in_next_clause |= token.cut is Cut.CLAUSE
            if in_next_clause and token.role is english.Role.NEGATION:
                return
            divides = token.role is english.Role.JOINER or not token.is_word
            if token.word == "and" and [t.word for t in self.tokens[start + 1 : start + 2]] == [
                "if"
            ]:
                return
            if token.word in _TURNS or token.role is english.Role.SECOND_THOUGHT:
                return
            if skipped > _LONGEST_GAP or (tight and (skipped or divides)):
                return

    def _words(self, part: Part, start: int) -> Iterator[Hit]:
        for words in () if start in self.in_names else part.words.get(self.tokens[start].word, ()):
            if tuple(token.word for token in self.tokens[start : start + len(words)]) == words:
                verbs = (w for w in words if w.isalpha() and w not in english.SMALL_TALK)
                yield Hit(frozenset(range(start, start + len(words))), (), tuple(verbs))

    def _things(self, part: Part, start: int, hit: Hit) -> Iterator[Hit]:
        known = self.slots[part.slot]
        for mention in known.get(start, ()):
            for items in self._lists(known, (mention,), part) if part.listed else [(mention,)]:
                used = frozenset(range(start, items[-1].end))
                yield Hit(used, (Filling(part, items),))
        if start in self.unknown and not hit.has_unknown:
            for mention in self.unknown[start]:
                if all(mention.end > other.end for other in known.get(start, ())):
                    yield Hit(frozenset(range(start, mention.end)), (Filling(part, (mention,)),))

    def _lists(
        self, known: Mentions, items: tuple[Mention, ...], part: Part
    ) -> Iterator[tuple[Mention, ...]]:
        yield items
        at, joined = items[-1].end, False
        while at < len(self.tokens) and len(items) < _LONGEST_LIST and self.budget.spend():
            token = self.tokens[at]
            joined |= part.listed == "+" and token.cut is Cut.LINE
            joined |= token.word.isdigit() and self.tokens[items[-1].start].word.isdigit()
            if joined and (following := known.get(at)):
                yield from self._lists(known, (*items, max(following, key=lambda m: m.end)), part)
                return
            repeats = joined and token.word in english.AGAIN
            if not (repeats or token.role in english.HARMLESS) or token.cut >= Cut.SENTENCE:
                return
            if token.role is english.Role.SECOND_THOUGHT or token.word == "actually":
                return
            if token.word in ("to", "but", "nor") or (
                token.word in ("or", "then") and part.listed == "*"
            ):
                return
            joined |= token.word in (",", "and", "plus", "/", "then", "or", "->")
            at += 1
