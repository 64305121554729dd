"""Every way in which some clauses of a text fit a kind's phrasings, and how well each does."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from adjudicator.core.frozen import frozen
from adjudicator.core.names import quoted
from adjudicator.core.phrasings import FAINT
from adjudicator.documents.amendments import Kind
from adjudicator.documents.reader import english
from adjudicator.documents.reader.corrections import Corrected
from adjudicator.documents.reader.english import Role
from adjudicator.documents.reader.hunches import (
    is_hobby_talk,
    may_be_meant,
    only_states,
    tells_of_the_past,
)
from adjudicator.documents.reader.mentions import Fit, Mention
from adjudicator.documents.reader.patterns import Hit, Matcher
from adjudicator.documents.reader.scan import LONGEST_ORDER, Scan, harmless_words
from adjudicator.documents.reader.tokens import Cut

# What each doubtful thing costs, beside 100 for a word that is left over.
_FITS = {Fit.SHORT: 4, Fit.MISSPELT: 30, Fit.UNKNOWN: 60}
_NO_VERB, _UNDER_OTHER_KEY, _UNSAID, _BARRED, _GUESS, _CROSSING = 2, 3, 5, 8, 10, 20
_OR, _CUT_SHORT, _OWN_NAME, _UNPUNCTUATED, _CLUE = 1, 1, 5, 15, 60
_APART = 6
_MOST_LEFT_OVER, _TOPIC_REACH = 8, 8


@frozen
class Match:
    kind: Kind
    span: range
    """Whole clauses."""
    hit: Hit
    left: tuple[int, ...]
    """The tokens that it does not account for."""
    cost: int
    guess: str = ""
    is_detail: bool = False
    has_verb: bool = True
    spelt: Corrected | None = None
    """Its value, where that was simply the words after the order's key."""

    @property
    def is_past(self) -> bool:
        is_wish = any(filling.part.slot == "tense" for filling in self.hit.fillings)
        return bool(self.kind.phrasings and self.kind.phrasings.past) and not is_wish


def phrased(scan: Scan, kind: Kind) -> Iterator[Match]:
    """A barred order is still recognised, so that its writer hears why. A barred result is chat.

    Phrasings that several kinds share are tried once, as those of the first that is open.
    """
    sharing = [other for other in scan.open if other.phrasings is kind.phrasings]
    if kind.phrasings and (kind is sharing[0] if sharing else not kind.phrasings.past):
        yield from _Matches(scan, kind).all()


class _Matches:
    def __init__(self, scan: Scan, kind: Kind) -> None:
        assert kind.phrasings
        self.scan, self.tokens, self.kind, self.phrasings = scan, scan.tokens, kind, kind.phrasings
        self.harmless, self.past = harmless_words(kind), kind.phrasings.past
        self.details = defaultdict[int, list[Hit]](list)

    def all(self) -> Iterator[Match]:
        scan, phrasings, is_open = self.scan, self.phrasings, self.kind in self.scan.open
        unknown = scan.unknown if is_open and not self.past else {}
        matcher = Matcher(
            self.tokens, scan.places, scan.slots[self.kind], unknown, scan.in_names, scan.budget
        )
        if self.past:
            self._find_details(matcher)
            matcher.leads.update(
                at
                for hits in self.details.values()
                for hit in hits
                for at in hit.used
                if not any(f.part.listed for f in hit.fillings)
            )
            matcher.leads.update(at for word in self.harmless for at in scan.places.get(word, ()))
        patterns = {**dict.fromkeys(phrasings.patterns, ""), **phrasings.guesses}
        heads = [
            (hit, "" if patterns[p] and self._is_on_topic(hit) else patterns[p])
            for p in matcher.possible(patterns)
            for hit in matcher.hits(p, tight=self.past)
        ]
        clues = matcher.possible(phrasings.clues) if is_open else ()
        heads += [(hit, FAINT) for pattern in clues for hit in matcher.clues(pattern)]
        if heads and not self.past:
            self._find_details(matcher)
        for hit, guess in heads:
            own = hit.used.difference(m.start for m in hit.mentions if m.fit is Fit.PRONOUN)
            is_courtesy = all(self.tokens[at].role is Role.COURTESY for at in own or hit.used)
            if not is_courtesy or any(mention.is_name for mention in hit.mentions):
                yield from self._matches(hit, guess, is_detail=False)
        for hit in (hit for hits in self.details.values() for hit in hits):
            if any(self.tokens[at].role is not Role.COURTESY for at in hit.used):
                yield from self._matches(hit, "", is_detail=True)

    def _is_on_topic(self, hit: Hit) -> bool:
        first, topic = min(hit.used), self.phrasings.topic.split("|")
        places = (at for word in topic if word for at in self.scan.places.get(word, ()))
        return any(first - _TOPIC_REACH <= at < first for at in places)

    def _find_details(self, matcher: Matcher) -> None:
        for pattern in matcher.possible(self.phrasings.details):
            for hit in matcher.hits(pattern, tight=True):
                self.details[min(hit.used)].append(hit)
        for hits in self.details.values():
            hits.sort(key=lambda hit: (_guesses_a_name(hit), -len(hit.used), _doubtfulness(hit)))

    def _matches(self, core: Hit, guess: str, *, is_detail: bool) -> Iterator[Match]:
        """A hit with the details round it, in its whole clauses or up against another order."""
        scan = self.scan
        clauses = scan.clauses(min(core.used), max(core.used) + 1)
        if len(clauses) > LONGEST_ORDER or not scan.budget.spend(1 + len(clauses) // 4):
            return
        hit, clauses = self._with_details(core, clauses)
        if match := self._match(core, hit, clauses, guess, is_detail=is_detail):
            yield match
            yield from () if self.past or is_detail else self._run_on(core, match, guess)
        start = min(hit.used)
        while start > clauses.start and not scan.weight(start - 1):
            start -= 1
        if guess is not FAINT and not (is_detail or self.past) and (match is None or match.left):
            for span in {
                range(a, b)
                for a in (clauses.start, start)
                for b in (max(hit.used) + 1, clauses.stop)
            } - {clauses}:
                part = self._match(core, hit, span, guess, is_detail=False)
                if part and not part.left and not any(m.fit is Fit.UNKNOWN for m in hit.mentions):
                    yield replace(part, cost=part.cost + _UNPUNCTUATED)

    def _run_on(self, core: Hit, match: Match, guess: str) -> Iterator[Match]:
        """It takes in the details that follow it, which another kind of order might claim."""
        stop = match.span.stop
        if stop < len(self.tokens) and self.tokens[stop].cut is Cut.CLAUSE:
            span = self.scan.clauses(match.span.start, stop + 1)
            hit, span = self._with_details(match.hit, span)
            adds = hit.used > match.hit.used or self.tokens[stop].word == "("
            if len(span) <= LONGEST_ORDER and adds:
                longer = self._match(core, hit, span, guess, is_detail=False)
                if longer and longer.left == match.left:
                    yield longer
                    yield from self._run_on(core, longer, guess)

    def _match(
        self, core: Hit, hit: Hit, span: range, guess: str, *, is_detail: bool
    ) -> Match | None:
        """None if too much is left over."""
        scan = self.scan
        if not scan.budget.spend(3 + len(span) // 4) or self._leaves_brackets(core):
            return None
        meant = {value for mention in hit.mentions for value in mention.values}
        # In "Priya's dwarfs", the second name only repeats the first.
        again = {at for at in span if at in scan.rivals and at - 2 in hit.used}
        again = {at for at in again if self.tokens[at - 1].word == "'s" and scan.names[at] <= meant}
        spare = [at for at in span if at not in hit.used | again and scan.weight(at)]
        left = tuple(
            at for at in spare if at in scan.names or self.tokens[at].word not in self.harmless
        )
        if not (core.verbs or is_detail or self.past or hit.mentions[1:]) and any(
            m.uncounted for m in hit.mentions
        ):
            guess = guess or "You wrote no verb and no number."
        if not (core.verbs or is_detail or self.past) and self._only_places(core):
            guess = guess or "You wrote no verb."
        if not self._is_likely(core, hit, span, left, guess, is_detail=is_detail):
            return None
        under = scan.under_key.get(self.tokens[span.start].line, self.kind)
        crossings = sum(self.tokens[at].cut >= Cut.LINE for at in span[1:])
        cost = (
            sum(map(scan.weight, left))
            + _doubtfulness(hit)
            + _OWN_NAME * sum(self._is_own_name(at) for at in span if at not in hit.used)
            + _CUT_SHORT * sum(map(self._is_cut_short, hit.mentions))
            + _OR * sum(self.tokens[at].word == "or" for at in span if at not in hit.used)
            + _CROSSING * crossings * (bool(left) or guess is FAINT)
            + (_CLUE if guess is FAINT else _GUESS * bool(guess))
            + _APART * bool(is_detail and spare and not self.past and self._opens_sentence(span))
            + _BARRED * (self.kind not in scan.open)
            + _UNDER_OTHER_KEY * (under is not self.kind and under.key not in self.kind.fields)
            + _NO_VERB * (not (core.verbs or is_detail or (self.past and core.mentions[1:])))
        )
        slips = [t for t in self.tokens[span.start : span.stop] if t.is_slip and not t.role]
        named = (m for m in hit.mentions if not (self.past and m.fit is Fit.UNKNOWN))
        reasons = [scan.passed_over(left), *(m.guess for m in named), guess]
        reasons += ("Its name may go on." for m in hit.mentions if self._runs_into_a_name(m))
        reasons += (f'You wrote {quoted(t.typed)}. Did you mean "{t.word}"?' for t in slips)
        reason = FAINT if guess is FAINT or left[3:] else next(filter(None, reasons), "")
        match = Match(self.kind, span, hit, left, cost, reason, is_detail, bool(core.verbs))
        # Of a result and a wish that fit "I'll have her Forest" equally, it is the wish.
        is_to_come = any(self.tokens[at].role is Role.INTENT for at in span)
        return replace(match, cost=cost + 1) if match.is_past and is_to_come else match

    def _with_details(self, hit: Hit, span: range) -> tuple[Hit, range]:
        at = span.start
        while at < span.stop and self.scan.budget.spend(len(here := self.details.get(at, ())) // 4):
            if detail := next((d for d in here if adds_to(d, hit)), None):
                hit += detail
                span = self.scan.clauses(span.start, max(span.stop, max(detail.used) + 1))
            at += 1
        return hit, span

    def _is_likely(
        self, core: Hit, hit: Hit, span: range, left: Sequence[int], guess: str, *, is_detail: bool
    ) -> bool:
        scan, first = self.scan, min(core.used)
        names = sum(mention.is_name for mention in hit.mentions)
        under_own_key = scan.under_key.get(self.tokens[first].line) is self.kind
        has_verb = bool(core.verbs) or under_own_key or self.past
        if not (core.verbs or self.past) and {m.fit for m in hit.mentions} == {Fit.PRONOUN}:
            return is_detail and not left  # "I meant it" sends no army to "it".
        if self.kind not in scan.open:
            return not left and names > 0 and (has_verb or names > 1)
        for filling in hit.fillings:
            is_for_a_new_name = scan.slots[self.kind].get(filling.part.slot) is scan.new_names
            if is_for_a_new_name and guess and any(map(self._is_old_name, filling.mentions)):
                return False
            for mention in () if is_for_a_new_name else filling.mentions:
                if mention.fit is Fit.UNKNOWN:
                    commas = any(self.tokens[at].word == "," for at in range(first, max(core.used)))
                    named = names > 0 and ((has_verb and not commas) or not mention.guess)
                    if not has_verb and any(
                        t.word == "now" for t in self.tokens[first : mention.start]
                    ):
                        return False  # "Sun Host is now the Dawn Legion" sends it nowhere.
                    has_names = bool(scan.choices[self.kind].get(filling.part.slot))
                    return has_names and not left and (named or self.kind.key in core.verbs)
        if any(self._changes_sense(at, hit, first) for at in left):
            return False
        is_for_all = any(filling.part.value == "*" for filling in hit.fillings)
        is_for_all |= any(mention.every for mention in hit.mentions)
        if is_for_all and not names and first + 1 in left:
            return False  # "A hold canon" and "stay dry" tell no army to stay.
        if is_detail:
            return len(left) <= min(names, 2)
        if (guess or not self.past) and is_hobby_talk(scan, left):
            return False
        if guess is FAINT and not self.past and self._leaves_a_rival_name(core, left):
            return False
        if guess is FAINT:
            return self.past or under_own_key or may_be_meant(scan, core, span, left)
        if self.past and not self._stands_clear(core, hit, span, left):
            return False
        is_names_alone = len(core.used) == sum(m.end - m.start for m in core.mentions)
        if guess and is_names_alone and not has_verb:
            return not (left or only_states(scan, hit, span))
        if not has_verb and (self._is_greeted(core) or tells_of_the_past(scan, hit, left)):
            return False
        if not has_verb:
            most = (0, 2, 5)[min(names, 2)] if any(m.is_name for m in core.mentions) else 0
            return not only_states(scan, hit, span) and len(left) <= most
        return len(left) <= min(_MOST_LEFT_OVER, 2 + 3 * len(hit.mentions))

    def _changes_sense(self, at: int, hit: Hit, first: int) -> bool:
        """Whether a word that is left over makes the clause another order, or someone else's."""
        word = self.tokens[at].word
        turns_round = word in english.REVERSES and bool(hit.used & {at + 1, at + 2})
        meant = {value for mention in hit.mentions for value in mention.values}
        is_rival = (
            at in self.scan.rivals
            and (self.past or not self._is_a_partner(at))
            and (at < first or self.past or first in self.scan.rivals)
            and (self.past or self.tokens[at - 1].word not in english.AT_SOMEONE or not at)
            and not meant & self.scan.names[at]
        )
        is_said_of_them = (
            at - 1 in self.scan.rivals & hit.used and self.tokens[at - 1].cut is Cut.CLAUSE
        )  # As in "I reckon, Rob made the challenge".
        is_spared = self.past and word in english.SURVIVED and at - 1 in hit.used
        return (
            turns_round
            or is_spared
            or is_rival
            or is_said_of_them
            or (word in self.scan.keys and self.kind.key not in (word, *hit.verbs))
        )

    def _leaves_a_rival_name(self, core: Hit, left: Sequence[int]) -> bool:
        """With two players named and one slot, nothing shows which of them is meant."""
        slots = (self.scan.slots[self.kind][f.part.slot] for f in core.fillings if f.mentions)
        meant = {value for mention in core.mentions for value in mention.values}
        others = [at for at in left if at in self.scan.rivals and not self.scan.names[at] & meant]
        return any(found.get(at) for found in slots for at in others)

    def _opens_sentence(self, span: range) -> bool:
        """After a full stop, "go for Wick" is an order before it is a detail of the last one."""
        start = span.start
        while start and not self.scan.weight(start - 1) and self.tokens[start].cut < Cut.SENTENCE:
            start -= 1
        return self.tokens[start].cut is Cut.SENTENCE

    def _is_a_partner(self, at: int) -> bool:
        """As Dave is in "Dave and I will attack"."""
        return any(t.word == "and" and t.role is Role.FILLER for t in self.tokens[at + 1 : at + 2])

    def _leaves_brackets(self, core: Hit) -> bool:
        """What begins within brackets ends there."""
        within = (at for at in range(min(core.used), max(core.used)) if at not in core.used)
        marks = [word for at in within if (word := self.tokens[at].word) in ("(", ")")]
        opens = any(self.tokens[at].word == "(" for at in core.used)
        return marks[:1] == [")"] and not (
            opens or any(self.tokens[at].word == ":" for at in core.used)
        )

    def _is_greeted(self, core: Hit) -> bool:
        """`Thanks, Tom` is no vote for Tom."""
        first, line = min(core.used), self.tokens[min(core.used)].line
        before = [t for t in self.tokens[max(first - 2, 0) : first] if t.is_word and t.line == line]
        is_person = core.used <= self.scan.rivals
        return is_person and any(token.role is Role.COURTESY for token in before)

    def _is_old_name(self, mention: Mention) -> bool:
        span = range(mention.start, mention.end)
        is_a_figure = all(self.tokens[at].word.isdigit() for at in span)
        return is_a_figure or all(at in self.scan.names and self.scan.weight(at) for at in span)

    def _is_own_name(self, at: int) -> bool:
        """It may be passed over as a signature, but a pattern that uses it fits better."""
        return at in self.scan.names and self.tokens[at].role is Role.COURTESY

    def _is_cut_short(self, mention: Mention) -> bool:
        """A new name with another capital straight after it, as `Dawn` is in `Dawn Cadre`."""
        following = self.tokens[mention.end : mention.end + 1]
        return mention.fit is Fit.UNKNOWN and any(
            token.is_capital and token.cut <= Cut.WRAP for token in following
        )

    def _runs_into_a_name(self, mention: Mention) -> bool:
        """It is cut short by a word that begins no order and no other name."""
        after = mention.end
        is_cut = self._is_cut_short(mention) and self.tokens[after].cut is Cut.NONE
        return is_cut and not (self.tokens[after].role or after in self.scan.names)

    def _only_places(self, core: Hit) -> bool:
        """`Iron Fist in Lethe` may only say where it is, and `A mountain` what there is."""
        first = min(core.used)
        if len(core.mentions) == 1 and core.mentions[0].is_name and first:
            is_indefinite = self.tokens[first - 1].typed in ("A", "An")
            return is_indefinite and not self.tokens[first].cut
        between = set(range(min(core.used), max(core.used))) - core.used
        is_placed = any(self.tokens[at].word in ("in", "at", "on") for at in between)
        is_placed &= not any(self.tokens[at].word.isdigit() for at in core.used)
        return is_placed and len(core.used) == sum(m.end - m.start for m in core.mentions)

    def _stands_clear(self, core: Hit, hit: Hit, span: range, left: Sequence[int]) -> bool:
        """`I lost` is a result. `I lost my way` is none, nor is the end of `played Dave, lost`."""
        first = min(core.used)
        if first in self.scan.rivals and self.tokens[first - 1].word in english.BEFORE_AN_OBJECT:
            return first == 0
        after = range(max(core.used) + 1, span.stop)
        if core.mentions[1:] and after and self.tokens[after[0]].word in ("to", "at"):
            named = (at for at in after[1:] if self.scan.weight(at))
            if next(named, None) in left:
                return False  # "Dave beat me to the bar" and "Dave beat me at chess".
        for at in after:
            token = self.tokens[at]
            if (
                at in hit.used
                or token.word in english.LINKS - {"of"}
                or token.role in (Role.OTHER_DAY, Role.ABSENCE)
            ):
                break
            if at in left:
                return False
        return True


def _guesses_a_name(hit: Hit) -> bool:
    return any(mention.guess and mention.fit is Fit.UNKNOWN for mention in hit.mentions)


def _doubtfulness(hit: Hit) -> int:
    unsaid = sum(f.part.value == "*" or not (f.mentions or f.part.value) for f in hit.fillings)
    guessed = sum(m.end - m.start - 1 for m in hit.mentions if m.guess)
    fits = sum(_FITS.get(m.fit, 0) for m in hit.mentions) + _guesses_a_name(hit)
    return fits + 40 * guessed + _UNSAID * unsaid


def adds_to(detail: Hit, hit: Hit) -> bool:
    """Only a list takes more: an army that has a name takes no second one."""
    filled = {f.part.slot: f.part.listed for f in hit.fillings if f.mentions}
    fresh = all(
        f.part.slot not in filled or f.part.listed == filled[f.part.slot] == "+"
        for f in detail.fillings
    )
    return fresh and detail.used.isdisjoint(hit.used)
