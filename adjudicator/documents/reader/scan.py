"""One text with the names in it found, ready to be matched against each kind's phrasings."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain, pairwise
from typing import Any

from adjudicator.core.names import listed, quoted
from adjudicator.core.phrasings import NEW_NAME, OneOf, Slots, per_view
from adjudicator.core.records import other_names
from adjudicator.documents.amendments import Kind
from adjudicator.documents.reader import courtesies, english, slips, unpunctuated
from adjudicator.documents.reader.context import Context
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.find_names import Finder
from adjudicator.documents.reader.mentions import Fit, Mention, Mentions
from adjudicator.documents.reader.patterns import Budget, words_of
from adjudicator.documents.reader.tokens import Cut, Token, spelling_of

WORD = 100
"""The cost of one word that is not accounted for. The cheapest reading of a text wins."""
LONGEST_ORDER = 70
"""In tokens."""


class Scan:
    def __init__(
        self,
        tokens: Sequence[Token],
        context: Context,
        views: Mapping[int, Any],
        budget: Budget,
        under_key: Mapping[int, Kind],
    ) -> None:
        """`views` has the view for each stage, and `under_key` the kind that a line is under."""
        self.tokens, self.context, self.views = tokens, context, views
        self.budget, self.under_key = budget, under_key
        self.open = [kind for kind in context.kinds if not kind.barred(views[kind.stage])]
        self.keys = {kind.key for kind in self.open} - english.PLAIN_KEYS
        known = _known(tuple(context.kinds))
        nicknames = {**other_names(views[max(views)]), **context.nicknames}
        wanted = {kind: _slots_of(kind)(views[kind.stage]) for kind in context.kinds}
        lists = [slot for it in wanted.values() for slot in it.values() if isinstance(slot, OneOf)]
        own = {*chain(context.names, *(it.names for it in lists))} - nicknames.keys()
        names = own.union(nicknames, *nicknames.values())
        everyday = known.union(*map(_words_in, {tuple(it.words) for it in lists}))
        slips.mend(tokens, everyday, {w for name in names for w in spelling_of(name)})
        self.places = defaultdict[str, list[int]](list)
        for at, token in enumerate(tokens):
            self.places[token.word].append(at)
        _place_in_time(tokens, context)
        plurals = {w.removesuffix("s") + "s" for name in own for w in spelling_of(name)}
        finder = Finder(tokens, nicknames, known, plurals)
        self.new_names = finder.find(NEW_NAME)
        self._uses = Counter(m.values for here in self.new_names.values() for m in here)
        self.slots: dict[Kind, dict[str, Mentions]] = {}
        self.choices: dict[Kind, dict[str, tuple[str, ...]]] = {}
        for kind, slots in wanted.items():
            self.slots[kind] = {name: finder.find(slot) for name, slot in slots.items()}
            self.choices[kind] = {
                n: tuple(s.names) for n, s in slots.items() if isinstance(s, OneOf)
            }
        players, public = (
            finder.find(OneOf([*context.nicknames])),
            finder.find(OneOf(context.names)),
        )
        self.in_names = _drop_fragments(
            [players, public, *(m for s in self.slots.values() for m in s.values())], tokens
        )
        people = (spelling_of(called[0])[:1] for called in context.nicknames.values() if called)
        self._first_names = {word for words in people for word in words} - known
        in_slots = (mentions for kind in self.open for mentions in self.slots[kind].values())
        self.names = self._named([public, players, *in_slots])
        """For each token that is part of a name in the game, what it names."""
        self._pass_over_own(finder)
        self._drop_placed_names()
        self.rivals = {at for at in self._named([players]) if not tokens[at].role}
        """The tokens that name another player."""
        in_phrasings = {at for at, token in enumerate(tokens) if token.word in known}
        meaningful = (self.names.keys() | in_phrasings) - self.rivals
        self.rivals.difference_update(courtesies.mark_addresses(tokens, meaningful))
        self._fits = {
            (mention.start, mention.end, mention.fit)
            for slots in self.slots.values()
            for mentions in slots.values()
            for here in mentions.values()
            for mention in here
        }
        unpunctuated.mark_clauses(text := self._by_token())
        courtesies.mark_corrections(text)
        self.unknown = {
            at: strange
            for at, mentions in self.new_names.items()
            if (strange := [mention for mention in mentions if self._is_strange(mention, known)])
        }
        """What may be a name that no slot knows, such as that of a banner yet to be formed."""

    def _by_token(self) -> unpunctuated.Named:
        starts = {start for start, _, fit in self._fits if fit <= Fit.MISSPELT}
        spans = (
            range(start, end) for start, end, fit in self._fits if Fit.NAME <= fit <= Fit.SHORT
        )
        armies, places = (
            {at for at, names in self.names.items() if not names.isdisjoint(group)}
            for group in (self.context.forces, self.context.names)
        )
        return unpunctuated.Named(
            self.tokens,
            self.names,
            spelt=self.names.keys() | chain.from_iterable(spans),
            things=(starts | self.names.keys()) - self.rivals,
            rivals=self.rivals,
            armies=armies,
            places=places,
        )

    def _named(self, found: Iterable[Mentions]) -> dict[int, set[str]]:
        """A shortened name counts only where it is written as a name, or is a person's."""
        names = defaultdict[int, set[str]](set)
        for mention in (m for mentions in found for here in mentions.values() for m in here):
            first = self.tokens[mention.start]
            marked = (
                first.is_capital or self.tokens[mention.start - 1].word in english.BEFORE_A_NAME
            )
            marked |= first.word in self._first_names
            is_short = mention.fit is Fit.SHORT and marked and first.role in (None, Role.COURTESY)
            for at in (
                range(mention.start, mention.end) if mention.fit is Fit.NAME or is_short else ()
            ):
                if not self.tokens[at].role or self.tokens[at].is_capital:
                    names[at].update(re.sub(r"^\d+ ", "", value) for value in mention.values)
        return dict(names)

    def _pass_over_own(self, finder: Finder) -> None:
        """The writer's own names and key are a signature, unless a phrasing wants them."""
        own = {self.context.reader, self.context.key}
        for mentions in finder.find(OneOf(sorted(own))).values():
            for mention in mentions:
                span = range(mention.start, mention.end)
                is_key = mention.values == (self.context.key,)
                sure = mention.fit is Fit.NAME or (mention.fit is Fit.SHORT and not is_key)
                if sure and all(self.names.get(at, own) <= own for at in span):
                    for at in span:
                        self.tokens[at].role = Role.COURTESY

    def _drop_placed_names(self) -> None:
        """In "Sword Brethren at Rictus", the new name ends before the place.

        Nor does one begin with an old name at the end of a line.
        """
        tokens = self.tokens
        placed = {at for at in self.names if tokens[at - 1].typed in ("at", "in", "to")}
        for start, here in self.new_names.items():
            if tokens[start].lead[-1:] not in ('"', "'"):
                ends_line = tokens[start].typed in self.context.names
                if start in self.names and tokens[start - 1].word == "from":
                    here.clear()  # It is where something comes from.
                here[:] = [
                    m
                    for m in here
                    if placed.isdisjoint(range(start + 2, m.end))
                    if not self._is_a_list(range(start, m.end))
                    if not (ends_line and m.end > start + 1 and tokens[start + 1].cut is Cut.WRAP)
                ]

    def _is_a_list(self, span: range) -> bool:
        """Three old names in a row are no new one."""
        return len({frozenset(self.names[at]) for at in span if at in self.names}) > 2

    def _is_strange(self, mention: Mention, known: frozenset[str]) -> bool:
        span = range(mention.start, mention.end)
        odd = [
            (token := self.tokens[at]).word.isalpha() and not (token.role or token.word in known)
            for at in span
        ]
        if (span.start, span.stop, Fit.WORD) in self._fits or not mention.values[0][1:]:
            return False
        unnamed = any(is_odd and at not in self.names for at, is_odd in zip(span, odd, strict=True))
        first = self.tokens[span.start]
        opens = not span[1:] and (first.cut >= Cut.SENTENCE or not span.start)
        if opens and first.word and not self.places[first.word][1:]:
            return False  # It may have its capital only because it begins the sentence.
        is_new = unnamed or (len(span) > 1 and self.names.keys().isdisjoint(span))
        if is_new and not mention.guess and self._uses[mention.values] > 1:
            return True  # It is given in one place and used in another, as "Second Cadre" may be.
        if (span.start, span.start + 2, Fit.MISSPELT) in self._fits and not span[2:]:
            return False
        is_plain = all(odd) and self.rivals.isdisjoint(span) and first.cut is not Cut.CLAUSE
        is_plain &= self.tokens[span.start - 1].word != "the"  # "For the irony" names nothing.
        return unnamed and odd[0] and (not mention.guess or (is_plain and len(span) <= 2))

    @cached_property
    def largest_count(self) -> int:
        """Of anything that the text counts, as in `20 Saurus`."""
        found = (
            here for kind in self.open for it in self.slots[kind].values() for here in it.values()
        )
        counts = (m.values[0].partition(" ")[0] for here in found for m in here if m.is_counted)
        return max((int(count) for count in counts if count.isdigit()), default=0)

    def clauses(self, start: int, end: int) -> range:
        """The whole clauses that some tokens are in."""
        tokens = self.tokens
        while start and not tokens[start].cut and end - start <= LONGEST_ORDER:
            start -= 1
        while end < len(tokens) and not tokens[end].cut and end - start <= LONGEST_ORDER:
            end += 1
        return range(start, end)

    def sentence_start(self, at: int) -> int:
        while at and self.tokens[at].cut < Cut.SENTENCE:
            at -= 1
        return at

    def weight(self, at: int) -> int:
        """The cost of leaving a token unread."""
        role, is_name = self.tokens[at].role, at in self.names
        if role is Role.COURTESY or (role in english.HARMLESS and not is_name):
            return 0
        return WORD * (1 + is_name)

    def could_be_an_order(self, at: int) -> bool:
        """Whether a token is a figure, a name old or new, a result, or a slot's everyday word."""
        token = self.tokens[at]
        is_everyday = any(start == at and fit < Fit.PRONOUN for start, _, fit in self._fits)
        is_new = token.typed.istitle() and bool(at) and token.cut < Cut.LINE
        is_told = token.word.isdigit() or token.word in english.RESULTS
        return is_told or at in self.names or is_everyday or is_new

    def names_a_kind(self, at: int) -> Kind | None:
        keys = stems(self.tokens[at].word) & self.keys
        return next((kind for kind in self.open if kind.key in keys), None)

    def passed_over(self, left: Sequence[int]) -> str:
        """Why a reading that leaves these tokens over is a guess."""
        if not left:
            return ""
        typed = self.tokens[left[0]].typed
        opens = not left[0] or self.tokens[left[0]].cut
        if opens and not left[1:] and (key := self.context.vocabulary.keys.nearest(typed)):
            return f'You wrote {quoted(typed)}. Did you mean "{key}"?'
        return f"I passed over {listed(quoted(self.tokens[at].typed) for at in left[:4])}."


def _drop_fragments(found: Sequence[Mentions], tokens: Sequence[Token]) -> set[int]:
    """Within Sun Host, `Sun` is no Sun Engine. Returns the tokens of names of several words.

    A shortened or former name is one of those if it has its capitals, as "Old Guard" does.
    """
    lists = [here for mentions in {id(m): m for m in found}.values() for here in mentions.values()]
    wholes = {
        (m.start, m.end)
        for here in lists
        for m in here
        if m.end - m.start > 1
        if not (m.is_counted and [t.word for t in tokens[m.end : m.end + 1]] == ["'s"])
        if m.fit is Fit.NAME
        or (m.fit is Fit.SHORT and all(token.is_capital for token in tokens[m.start : m.end]))
    }
    counted = {(m.start, m.end) for here in lists for m in here if m.is_counted}
    around = {at: (start, end) for start, end in wholes for at in range(start, end)}

    def is_fragment(mention: Mention) -> bool:
        start, end = around.get(mention.start, (0, 0))
        is_uncounted = (start, end) in counted and mention.fit is Fit.NAME and mention.end == end
        return (
            mention.fit is not Fit.UNKNOWN
            and not is_uncounted
            and mention.end <= end
            and mention.end - mention.start < end - start
        )

    for here in lists:
        here[:] = [mention for mention in here if not is_fragment(mention)]
    return set(around)


def stems(word: str) -> set[str]:
    """`storms` and `storming` may be `storm`, and `moving` may be `move`."""
    bare = {word, word.removesuffix("s"), word.removesuffix("ment")}
    return bare | ({word[:-3], f"{word[:-3]}e"} if word.endswith("ing") else set())


@cache
def _slots_of(kind: Kind) -> Callable[[Any], Slots]:
    return per_view(kind.phrasings.slots) if kind.phrasings else lambda view: {}


@cache
def harmless_words(kind: Kind) -> frozenset[str]:
    assert kind.phrasings
    own = english.words(
        " ".join([kind.phrasings.harmless, kind.key, *kind.aliases]).replace("|", " ")
    )
    return own if kind.phrasings.past else own | english.IN_ANY_ORDER


@cache
def _known(kinds: tuple[Kind, ...]) -> frozenset[str]:
    return frozenset[str]().union(*map(_vocabulary, kinds))


def _vocabulary(kind: Kind) -> frozenset[str]:
    if not (phrasings := kind.phrasings):
        return frozenset([kind.key])
    patterns = [*phrasings.patterns, *phrasings.details, *phrasings.guesses, *phrasings.clues]
    return harmless_words(kind).union(*map(words_of, patterns))


@lru_cache(maxsize=256)
def _words_in(spellings: tuple[str, ...]) -> frozenset[str]:
    return frozenset(re.findall("[a-z]+", "|".join(spellings)))


def _place_in_time(tokens: Sequence[Token], context: Context) -> None:
    """The open turn's title and number change nothing, and another turn's put an order in doubt."""
    title = spelling_of(context.title)
    for at, token in enumerate(tokens):
        is_this_season = token.word in title and token.word in english.SEASONS
        if is_this_season and not (at and tokens[at - 1].role is Role.OTHER_TURN):
            token.role = Role.FILLER
            if at and tokens[at - 1].word == "this":
                tokens[at - 1].role = Role.FILLER
    for token, number in pairwise(tokens):
        count = str(english.NUMBERS.get(number.word, number.word))
        if token.word in english.TURN_WORDS and count.isdigit() and not token.role:
            is_turn = token.word != "year" and count == str(context.turn)
            now = is_turn or (token.word, count) in pairwise(title)
            token.role = number.role = Role.FILLER if now else Role.OTHER_DAY
