"""The names and everyday words that all of a season's phrasings share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, product
from typing import Any

from adjudicator.core.frozen import frozen
from adjudicator.core.phrasings import (
    MOST_OPTIONS,
    Clause,
    OneOf,
    Phrasings,
    Spelling,
    filled,
    per_view,
)
from adjudicator.rulesets.common.wording import HALTS, PLACES, PURCHASES, SPENDS, TRAVELS, verbs
from adjudicator.rulesets.sectors.views import View

GOES = f"{TRAVELS}|{verbs('come step spread explore scout join settle')}"
STAYS = f"{HALTS}|" + verbs(
    "wait leave hold_position hold_still hold_fast stay_put stand_still garrison"
)
STAYS += (
    "|stops|stayz|does_nothing|do_nothing|not_moving|not_going_anywhere|going_nowhere"
    "|as_they_were|as_it_was"
)
WANTS = "want|like|have|get|need"
"""Before a participle, as in "I want Vanguard moved to Lethe"."""
TO = "to|into|onto|in|on|at|for|towards|toward|ta|->|:|-|="
ON_THE_WAY = (
    "army tile up over across back down out forward forwards along on in into onto off "
    "iz w forth onward onwards upon north south east west"
)
IN_CASE = "just? in_case {rival} gets_ideas|gets_any_ideas|attacks|tries_anything|comes|tries_it"
LIKEWISE = (
    "^ same|likewise|ditto for|with|goes_for? {also} $",
    "^ {also} too|as_well|likewise|follows|follow|tags_along|does_the_same $",
    "^ {also} goes|go|comes|come along? with_it|with_them $",
)
"""Details that give a second army the order of the first."""
BUYS = f"{PURCHASES}|{SPENDS}|{verbs('pay take')}"
_PAYS = f"{SPENDS}|{verbs('pay use cost')}"
PRICE = (
    "for|at|costs|cost|costing|that_'s? {price} tokens|token",
    f"{_PAYS} other|remaining|last|spare? {{price}} tokens|token?",
    "all|other|remaining|last {price} tokens|token? on|for",
    f"{SPENDS}|{verbs('pay use')} other|remaining|last|spare? tokens|rest",
    "( {price} )",
)
"""What an order costs is the judge's to work out, so the figure changes nothing."""
BARE_PRICE = (
    "for|at|costs|cost|costing|that_'s|( {price} tokens|token",
    f"{_PAYS}? {{price}} tokens|token $",
    f"{_PAYS} {{price}} tokens|token? and|to|,",
    "( {price} )",
)
"""A price with anything else after it may be a reinforcement, as "6 tokens into Vanguard" is."""
AIM = "{army} to {tile} [with {shells} and {prayer}|with {shells}|with {prayer}]"
SHELLS = "bombardment|bombardments|bombard|bombarding|artillery|barrage|shelling|bomb|big_guns"
BACKING = (
    f"with|using|use|plus|add|after|behind|backed_by|supported_by? artillery|orbital? {SHELLS} "
    "support|first? shells=bombardment",
    "with|using|use|plus|add? prayer|prayers|pray|prays|praying first? prayer=prayer",
)
AIDS = (
    *BACKING,
    f"i_will|i_'d? {BUYS}|{PLACES}|{verbs('use throw_in chuck_in include like need call_in')} "
    f"{{price}}? tokens? for|on? some? artillery|orbital? {SHELLS} support? for_that|for_it"
    "|with_that|with_it|on_that|on_it|to_that|to_it|on_top|in? shells=bombardment",
    f"{verbs('bombard shell soften pound bomb')} it|them|him|her|em|place up? first|beforehand? "
    "shells=bombardment",
    f"i_will? {BUYS}|let|with? orbital? {SHELLS} to? help|soften|cover|support|precede|herald|open "
    "it|them|him|her? {rival}? up|through|break_through|get_through|along? first? "
    "shells=bombardment",
    f"{BUYS} and_1 {SHELLS} shells=bombardment",
    "at|from|using shrine",
    "to give|improve|help it|them? better? chance|chances|odds of_getting_through|of_success?",
    "no|without|skip bombardment|artillery|prayer needed?",
    *BARE_PRICE,
)
WAAAGH_WORDS = "|".join(f"w{'a' * length}gh{end}" for length in range(1, 8) for end in ("", "s"))
CRY = "I took the Waaagh for a war cry."
UNITS = OneOf(words={"token|tokens": "tokens", "points|point|pts|pt|p": "points"})
COUNTS = OneOf(
    words={
        f"{word}|{count}": str(count)
        for count, word in enumerate(("one", "two", "three", "four", "five"), 1)
    }
)
_BODIES = ("army", "force", "lads", "boyz", "troops", "lot")
_ALL = (
    "all|both|everyone|everybody|everything|armies|all armies|all my armies|both armies"
    "|both my armies|both of them|all of them|all three|all three armies|all 3|all 3 armies"
    "|others|other two|other two both|other armies|everyone else|everybody else|everything else"
)


@per_view
def armies(view: View) -> OneOf:
    """An army also goes by its initials, its hero and the tile that it is on."""
    words: dict[str, str | tuple[str, ...]] = {
        "army|force|troops|lads|boyz|boys": tuple(sorted(view.me.armies))
    }
    called: dict[str, list[str]] = {}
    for army in view.me.forces:
        initials = "".join(word[0] for word in army.name.lower().split())
        names = {name for hero in army.heroes for name in (hero.name, hero.name.split()[-1])}
        ways = [f"{it} {link} {army.at}" for it in _BODIES for link in ("at", "in", "on")]
        ways += [f"{army.at} army"]
        ways += [initials] * (len(initials) > 1 and set(initials).isdisjoint("aeiouy"))
        ways += [
            f"{name}{link} {body}"
            for name in sorted(names)
            for link in ("'s", " and his", " and her")
            for body in (
                "army",
                "lot",
                "force",
                "boys",
                "boyz",
                "lads",
                "men",
                "troops",
                "mob",
                "crowd",
                view.faction.army_word,
                army.name,
            )
        ]
        ways += [f"{name}'s" for name in sorted(names)]
        ways += [f"{name} and {rest}" for name in sorted(names) for rest in ("co", "friends")]
        for way in ways:
            called.setdefault(way, []).append(army.name)
    words |= {way: tuple(names) for way, names in called.items()}
    return OneOf(
        sorted(view.me.armies),
        words,
        every=_ALL,
        pronouns="it|them|they|em|which|who|that army|this army",
    )


def tiles(view: View) -> OneOf:
    home = {"capital|home|base": view.me.capital or ()}
    return OneOf(sorted(view.state.tiles), home, pronouns="there|it")


def named_tiles(view: View) -> OneOf:
    """In "attack Brand from there", the last word is not Brand."""
    return replace(tiles(view), pronouns="")


def heroes(view: View) -> OneOf:
    return OneOf(sorted((*view.me.heroes, *view.me.dead)), pronouns="him|her|he|she")


def rivals(view: View) -> OneOf:
    return OneOf([name for name in view.state.players if name != view.reader])


@frozen
class Told:
    """The clauses of one order."""

    clauses: Sequence[Clause]
    army: tuple[str, ...] = ()
    """Another that the same words are for, as after "and Vanguard too"."""

    @property
    def slots(self) -> dict[str, tuple[str, ...]]:
        said = {slot: values for clause in self.clauses for slot, values in clause.slots.items()}
        return said | {"army": self.army} if self.army else said

    def one(self, slot: str) -> str:
        values = self.slots.get(slot, ())
        return values[0] if len(values) == 1 else ""

    def spelt(
        self, exact: str, key: str | None = None, guess: str = "", **more: Iterable[str]
    ) -> Spelling:
        """`more` are slots to set, or to set anew."""
        slots: Mapping[str, Iterable[str]] = self.slots | more
        ways = islice(product(*slots.values()), MOST_OPTIONS)
        options = [filled(exact, dict(zip(slots, way, strict=True))) for way in ways]
        return Spelling(self.clauses, options, key, guess)


@frozen
class InContext(Phrasings, ABC):
    """Phrasings whose meaning rests on the position: "take Lethe" is a move or a challenge."""

    def spell(self, clauses: Sequence[Clause], view: Any) -> Iterator[Spelling]:
        for told in grouped(clauses):
            yield from self.meanings(told, view)
            if "also" in told.slots:
                guess = "" if "also" in told.clauses[0].slots else "I took it for the same order."
                for spelling in self.meanings(replace(told, army=told.slots["also"]), view):
                    yield replace(spelling, guess=spelling.guess or guess)

    @abstractmethod
    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        """The orders that some clauses give, of this kind or another."""


def grouped(clauses: Sequence[Clause]) -> list[Told]:
    """A detail goes with the order above it. "Pray, and" may go with the one below."""
    groups: list[list[Clause]] = []
    spare: list[Clause] = []
    for clause in clauses:
        if not clause.is_detail:
            groups.append([clause, *(it for it in spare if _leads_to(it, clause))])
            spare = []
        elif groups and _adds_to(groups[-1], clause):
            groups[-1].append(clause)
        else:
            spare.append(clause)
    return [*map(Told, groups)]


def _leads_to(detail: Clause, head: Clause) -> bool:
    reach = int(not detail.slots.keys().isdisjoint(("shells", "prayer")))
    return head.slots.keys().isdisjoint(detail.slots) and head.sentence - detail.sentence <= reach


def _adds_to(group: Sequence[Clause], detail: Clause) -> bool:
    is_new = Told(group).slots.keys().isdisjoint(detail.slots)
    return is_new and detail.sentence - group[-1].sentence <= 1
