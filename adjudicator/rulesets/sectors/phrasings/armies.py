"""Sentences for `raise:` and `reinforce:`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from string import capwords
from typing import Any

from adjudicator.core.phrasings import NEW_NAME, NUMBER, Clause, OneOf, Slots, Spelling
from adjudicator.rulesets.common.wording import PLACES, SPENDS, verbs
from adjudicator.rulesets.sectors.phrasings.base import (
    BARE_PRICE,
    COUNTS,
    GOES,
    PRICE,
    TO,
    UNITS,
    WANTS,
    InContext,
    Told,
    armies,
    grouped,
    named_tiles,
)
from adjudicator.rulesets.sectors.phrasings.heroes import A_HERO, CALLED, POINTS, WITH_HERO, hero_of
from adjudicator.rulesets.sectors.pieces import ORDINALS
from adjudicator.rulesets.sectors.settings import LARGEST_ARMY, POINTS_A_TOKEN, SMALLEST_ARMY
from adjudicator.rulesets.sectors.state import SET_UP
from adjudicator.rulesets.sectors.views import View

_MOST_TOKENS = LARGEST_ARMY // POINTS_A_TOKEN
_NO_NAME = "You gave no name."
_TOKENS = "I took the figure for tokens."
_UNCLEAR = "I am not sure which words are its name."
_EACH = "each|apiece|a_pop|a_piece"
_WHICH = {
    "first|former": "first",
    "second|latter": "second",
    "big|bigger|larger|main": "big",
    "small|smaller": "small",
}
_AMOUNT = "{points} {unit}?"


class _Raises(InContext):
    def spell(self, clauses: Sequence[Clause], view: Any) -> Iterator[Spelling]:
        """`New army please!` only announces one that the next sentence describes."""
        armies = grouped(clauses)
        armies = [it for it, after in zip_longest(armies, armies[1:]) if not _announces(it, after)]
        spent = sum(int(it.one(slot) or 0) for it in armies for slot in ("points", "size"))
        nameless = {it.clauses[0].sentence for it in armies if _names(it, view)[1] == _NO_NAME}
        raising = {it.clauses[0].sentence for it in armies if "bare" not in it.slots}
        for told in armies:
            sentence = told.clauses[0].sentence
            guess = "" if nameless.isdisjoint((sentence, sentence + 1)) else _UNCLEAR
            if "rest" in told.slots:
                if view.state.turn == SET_UP and 0 < spent < view.me.unassigned:
                    yield told.spelt(self.exact, points=[str(view.me.unassigned - spent)])
                    yield from hero_of(told, told.one("name"))
                continue
            if "bare" in told.slots and view.state.turn != SET_UP and sentence not in raising:
                guess = "You did not say that it is a new army."
            for spelling in self.meanings(told, view):
                yield replace(spelling, guess=spelling.guess or guess)
            if army := _led(told, armies, view):
                yield from hero_of(told, army)

    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        names, guess = _names(told, view)
        points = told.one("points")
        if points in ("2", "3") and "body" in told.slots:
            if "home" in told.slots and "name" not in told.slots:
                return  # As in "the two armies in Bale", which are there already.
            points = ""  # It is how many armies there are.
        if "bare" in told.slots and not SMALLEST_ARMY // 2 <= int(points) <= 2 * LARGEST_ARMY:
            return
        if not points and 0 < (price := int(told.one("price") or 0)) <= _MOST_TOKENS:
            points = str(price * POINTS_A_TOKEN)
        if not points and view.state.turn == SET_UP and (names[1:] or "count" in told.slots):
            points, guess = str(view.me.unassigned // len(names)), "I split the points evenly."
        elif not points:
            points, guess = str(SMALLEST_ARMY), "You gave no size."
        if any(clause.is_guess for clause in told.clauses):
            names = [capwords(name) if name.islower() else name for name in names]
        for name in names:
            yield told.spelt(self.exact, guess=guess, name=[name], points=[points])
        if "second" in told.slots:
            yield told.spelt("{second} [{size}|{points}] [{unit}]")
        several = "second" in told.slots or names[1:]
        for hero in () if "which" in told.slots else hero_of(told, told.one("second") or names[-1]):
            yield replace(hero, guess="You did not say which army." * bool(several))


def _led(told: Told, armies: Sequence[Told], view: View) -> str:
    """The one of two new armies that is meant by "the first" or "the big one"."""
    sized = [(name, int(it.one("points") or 0)) for it in armies for name in _names(it, view)[0]]
    sized += [(it.one("second"), int(it.one("size") or 0)) for it in armies if it.one("second")]
    which = told.one("which")
    if not which or len(sized) != 2:
        return ""
    if which in ("big", "small"):
        sized.sort(key=lambda army: -army[1])
    return sized[which in ("second", "small")][0]


def _announces(told: Told, following: Told | None) -> bool:
    first = told.clauses[0]
    price = {"points", "unit"} if first.one("unit") == "tokens" else set()
    is_bare = not told.clauses[1:] and first.slots.keys() - price == {"body"}
    return bool(is_bare and following and following.clauses[0].sentence <= first.sentence + 1)


def _names(told: Told, view: View) -> tuple[list[str], str]:
    """What the new armies are called, and what had to be guessed."""
    count, named = int(told.one("count") or 1), told.one("name") or told.one("title")
    if named:
        if "second" in told.slots:
            return [named], ""
        several = count > 1 or "," in named or "each" in told.slots
        names = re.split("(?:,| and| &) (?:the )?", named) if several else [named]
        fits = len(names) == count or "count" not in told.slots or "first" in told.slots
        return names, "" if fits else f"You wrote of {count} armies."
    nth, body = told.one("nth"), told.one("body")
    if nth and (body != "Army" or body == view.faction.army_word):
        return [f"{nth} {body}"], ""
    return view.me.spare_names(view.faction.army_word)[:count], _NO_NAME


def _raise_slots(view: View) -> Slots:
    factions = view.state.factions.all
    bodies = {"army|armies|armys|detachment|detachments|new force|fresh force": "Army"}
    bodies |= {f"{f.army_word}|{f.army_word}s": f.army_word for f in factions}
    return {
        **dict.fromkeys(("name", "second", "hero"), NEW_NAME),
        **dict.fromkeys(("points", "size", "worth", "price"), NUMBER),
        "unit": UNITS,
        **dict.fromkeys(("count", "numbered"), COUNTS),
        "nth": OneOf(words={nth: nth for nth in ORDINALS}),
        "which": OneOf(words=dict(_WHICH)),
        "is": OneOf(words={"is|are|will be": "is"} if view.state.turn == SET_UP else {}),
        "body": OneOf(words=dict(bodies)),
        "title": OneOf(words={f.army_word: f.army_word for f in factions if f.army_word != "Army"}),
        "home": OneOf(words={f"{view.me.capital}|capital|home": view.me.capital or ()}),
    }


_RAISES = verbs("raise recruit muster form create found build buy start field make set_up stand_up")
_RAISES += "|" + verbs("assemble mobilise mobilize levy summon gather run establish commission add")
_ARMY = "{count}? {nth}? {body}"
_WHICH_ONE = "big|bigger|large|larger|main|small|smaller|little|wee|one|other|first|second|third"
"""These are not harmless, since they may begin a name, as in Big Mob."""
RAISE = _Raises(
    "{name} {points} [{unit}]",
    _raise_slots,
    patterns=(
        f"{_AMOUNT} for|in|to|as {{nth}} {{body}} bare=yes",
        f"^ {{nth}} {{body}} {_AMOUNT}",
        f"{_AMOUNT} for_the|in_the|to_the|as_the {{title}} bare=yes",
        f"{_RAISES} a|an|another|new {{nth}}? {{body}} {_AMOUNT}",
        f"{_RAISES} {{nth}} {{body}} {_AMOUNT}",
        f"^ raise {{title}} , with {_AMOUNT} $",
        f"^ the {{title}} {_AMOUNT} bare=yes",
        f"{_RAISES}? {_ARMY} {{name}} {_AMOUNT} first=yes",
        "{body} {numbered} :|-|. {name} " + _AMOUNT,
        f"armies_are|army_is|forces_are|force_is|forces_will_be|armies_will_be {{name}} {_AMOUNT}",
        f"armies_are|forces_are {{nth}} {{body}} {_AMOUNT}",
        f"{_WHICH_ONE} {{body}}? one|force? {_AMOUNT} {{body}}? one? {CALLED}|(|: {{name}}",
        f"{_WHICH_ONE} {{body}}? one|force? is|'s|be|:|-|,|{CALLED} {{name}} {_AMOUNT}",
        f"other|remaining {_AMOUNT} as|in|into|for {{name}}",
        f"other|remaining|leftover {_AMOUNT} is|are|will_be|go_to|goes_to {{name}}",
        f"{_RAISES}|will_have|and_have|to_have? {_ARMY} {_AMOUNT}",
        f"{_RAISES}? {{count}}? {{nth}}? {_AMOUNT} {{body}}",
        f"{_RAISES}|new|another {_ARMY}",
        f"{_RAISES} {{points}} {{unit}} force ,|:|-|(? {CALLED}? {{name}}",
        f"split|divide down_the_middle|in_half|in_two|evenly|equally ,? {_AMOUNT} {_EACH} count=2",
        f"{SPENDS} other|remaining|last? {_AMOUNT} on {_ARMY}",
        f"other|remaining|last {{price}} on {_AMOUNT} {{body}}",
        f"{_RAISES} new one ,|:|-|( {{name}}",
        f"{{count}} {{body}} {_AMOUNT} {_EACH}? {{name+}} each=yes",
        f"{SPENDS} other|remaining|last? {{price}} tokens on {_ARMY} ,|:|-|( {{name}} {_AMOUNT}",
        f"{_RAISES}? {_ARMY} {_AMOUNT} {_EACH} ,|:|-|(|{CALLED} {{name+}} each=yes",
        f"{_RAISES} {{name}} at|in {{home}} {_AMOUNT}",
        f"{_RAISES}|will_have|and_have|to_have? {{count}}? {{body}} {_AMOUNT} ,|:|-|( {{name+}}",
        f"{_RAISES}? {{nth}} {{body}} ( {_AMOUNT} ) and|, {{second}} ( {{size}}",
        f"{_RAISES}? {{nth}} army {_AMOUNT} ,|- {{name}}",
        f"{_RAISES}? {{count}}? {_AMOUNT} {{body}} ,|:|-|( {{name+}}",
        f"{_RAISES}? {_ARMY} {CALLED} {{name+}} {{points}}? {{unit}}?",
        f"{_RAISES}? {_ARMY} {{name+}} {_AMOUNT} {_EACH} each=yes",
        f"{_RAISES}? {{count}} {{body}} ,|:|-|( {{name+}}",
        f"{_RAISES} {_AMOUNT} pointer ,|:|-|( {{name}}",
        f"{_RAISES}|new {_ARMY} {{name}}",
        f"{_RAISES} {{name}} {_AMOUNT}",
        "{points} {unit} raising|mustering|forming|to_raise|to_muster|to_form {name} $",
        f"{_RAISES} {_AMOUNT} {{name}} $",
        f"{_RAISES}? {{count}}? {{name+}} {_AMOUNT} {_EACH} each=yes",
        f"{{name}} as|is {_ARMY} {_AMOUNT}",
        f"{{name}} {_AMOUNT} {{body}}",
        f"{{count}}? {{nth}}? {_AMOUNT} one? {CALLED} {{name+}}",
        f"^ {{name}} gets|takes? {_AMOUNT} bare=yes",
        f"^ {{name}} {{is}} {_AMOUNT} bare=yes",
        "{count} {points} s ,|:|-|( {name+} each=yes",
        f"{{hero}} {{worth}} leads|commands {{name}} {_AMOUNT} bare=yes",
        f"{{hero}} {{worth}} {_RAISES} {_ARMY} {_AMOUNT} {CALLED} {{name}}",
        f"^ {_AMOUNT} {_EACH} in|into|for|to {{name+}} each=yes",
        f"{{name}} as|is|be {_WHICH_ONE} {{body}}? one|force? with|at|of|,|( {_AMOUNT} bare=yes",
        f"^ {{name}} {_WHICH_ONE} one with|at|of|,|( {_AMOUNT} bare=yes",
        f"^ {{name}} has|gets|takes other|remaining {_AMOUNT} bare=yes",
        "split|divide evenly|equally between {name+} each=yes",
        "even|equal split ,|:|-|between {name+} each=yes",
        f"^ {_AMOUNT} in|into|for|as|to {{name}} bare=yes",
        f"put {_AMOUNT} in|into {{name}} bare=yes",
        "^ {name} gets|takes|with|has rest|remainder|balance rest=yes",
        "^ put? rest|remainder|balance in|into|for|as|to|go_to|goes_to {name} rest=yes",
        "going|go? {points} /|- {size} split? ,|:|-|( {name} and|, {second}",
        f"split|divide mine|points|it? into|as|between {{name}} {_AMOUNT}",
        f"split|divide {_AMOUNT} in|into|for|as|to {{name}}",
    ),
    details=(
        f"they|it? {CALLED} it|them|em? :? {{name+}}",
        f"one|first 's|is|{CALLED} {{name}} and|, other|second one? 's|is|{CALLED}? {{second}}",
        f"^ make_it|with|at|worth? {_AMOUNT}",
        f"at|{verbs('spend')} {_AMOUNT}",
        "at|in {home}",
        f"{_EACH} each=yes",
        "total|totalling|making|makes {price} in_all|in_total?",
        *(price for price in PRICE if "tokens" in price),
        *WITH_HERO,
        *(f"{hero} in|with|leads|leading|joins|goes_in {{which}} one|army? $" for hero in A_HERO),
        *(f"{hero} leads|lead|commands|command it|them $" for hero in A_HERO),
        f"have|has {_AMOUNT} $",
        f"at minimum|maximum {_AMOUNT}",
        f"full_size|full_sized|full_strength|biggest|max|maximum size? points={LARGEST_ARMY}",
        f"minimum|smallest|min size? points={SMALLEST_ARMY}",
    ),
    guesses={f"^ {{name}} {_AMOUNT} {{second}} {{size}} bare=yes": _UNCLEAR},
    harmless=f"{POINTS} {_RAISES} {verbs('split divide put')} new fresh another other with "
    "at in into as 1500 1,500 starting armies brand remaining rest up x "
    "goes spin all use mine of on single lots need size them going give gimme equal time",
)


class _Reinforces(InContext):
    def spell(self, clauses: Sequence[Clause], view: Any) -> Iterator[Spelling]:
        """In "4 tokens on A and 6 on B", the unit is for both."""
        counting = {clause.sentence for clause in clauses if clause.one("unit") == "tokens"}
        for spelling in super().spell(clauses, view):
            is_said = spelling.guess == _TOKENS and spelling.clauses[0].sentence in counting
            yield replace(spelling, guess="") if is_said else spelling

    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        army = view.me.armies.get(told.one("army"))
        if army and told.one("home") not in ("", army.at):
            return
        if army and "doubled" in told.slots:
            yield told.spelt(self.exact, points=[str(army.points)])
            return
        if "partner" in told.slots:
            half = [str(int(told.one("points")) // 2)]
            guess = "I shared it equally between them."
            for slot in ("army", "partner"):
                yield told.spelt(self.exact, guess=guess, points=half, army=told.slots[slot])
            return
        if "tile" in told.slots:
            yield told.spelt("{army} to {tile}", "move")
        points = int(told.one("points") or 0)
        if "unit" not in told.slots and 0 < points <= _MOST_TOKENS:
            if told.clauses[0].is_guess:
                return  # As in "it takes two seasons".
            yield told.spelt(self.exact, guess=_TOKENS, unit=["tokens"])
        elif "bare" in told.slots and army and points == army.points:
            yield told.spelt(self.exact, guess="You may only be saying how big it is.")
        else:
            yield told.spelt(self.exact)
        if "same" in told.slots:
            yield told.spelt(
                self.exact, guess="I took it for the same amount.", army=told.slots["same"]
            )
        yield from hero_of(told, told.one("army"))


_ADDS = verbs(
    "reinforce top top_up beef beef_up boost bump bring build_up bulk strengthen increase grow "
    "stick give put add buy spend get take raise pump recruit bolster upgrade fill refill "
    "receive gain pad flesh_out bulk_up swell expand enlarge augment replenish feed plough plow "
    "dump pour"
)
_ADDS += f"|{PLACES}|{SPENDS}|reinforcements|reinforcement|extra|more|another|plus"
_ADDED = "reinforced|topped_up|brought_up|built_up|beefed_up|bumped_up|increased|strengthened"
_FULL = "full|full_strength|max|maximum|cap|limit|max_out|maxed|fully|up_to_strength"
REINFORCE = _Reinforces(
    "{army} [to {total}|{full}|{points} {unit}|{points}]",
    lambda view: {
        **dict.fromkeys(("points", "total", "worth", "price"), NUMBER),
        **dict.fromkeys(("army", "same", "partner"), armies(view)),
        **dict.fromkeys(("tile", "home"), named_tiles(view)),
        "unit": UNITS,
        "hero": NEW_NAME,
    },
    patterns=(
        f"^ {{army}} and {_AMOUNT} $",
        f"^ {{army}} {_AMOUNT} bare=yes",
        "^ and|but {army~} gets another|extra|further {points} {unit} $",
        f"{_ADDS}? {_AMOUNT} {_EACH} to|for|on|into {{army*}}",
        f"split|share|divide? {_AMOUNT} between|across {{army}} and {{partner}}",
        f"{SPENDS} {_AMOUNT} on {{army}} and {{partner}} $",
        f"{GOES} {{army}} {TO} {{tile}} after {_ADDS} {_AMOUNT} to_it|to_them?",
        f"{GOES}? {{army}} {TO} {{tile}} with {{points}} extra|more {{unit}}",
        f"{SPENDS}|use {{price}} tokens {_ADDS}? {{points}} points|pts to|for|on|into {{army}}",
        f"{SPENDS}|use {{price}} tokens {_ADDS}|make {{army}} {{points}} points|pts",
        f"{SPENDS}|use {{price}} tokens {_ADDS} {{army}} to {{total}}",
        f"{_ADDS} {{army}} by {_AMOUNT} to {{price}}",
        f"{_ADDS}? both? {{army*}} {_ADDS}? to|until|-> {{total}}",
        f"{_ADDS} both|all? {{home}} armies {_ADDS}? to {{total}} army=*",
        f"{_ADDS} both|all? armies in|at {{home}} {_ADDS}? to {{total}} army=*",
        "double size? {army} doubled=yes",
        "double {army} to {total}",
        f"{SPENDS} {_AMOUNT} make|making {{army*}} bigger|stronger|larger",
        "make|making {army*} {points} {unit} bigger|stronger|larger",
        "make|makes {army*} {total} points|pts|pt|point $",
        f"{WANTS} {{army*}} {_ADDED} to {{total}}",
        f"{WANTS} {{army*}} {_ADDED} by|with {_AMOUNT}",
        f"{WANTS} {_AMOUNT} added|put|spent to|on|into {{army*}}",
        f"{_ADDS}? {{army*}} {_ADDS}? from {{price}} to|-> {{total}}",
        f"{_ADDS}? {{army*}} {_ADDS}? {_AMOUNT}",
        f"{_ADDS}? {_AMOUNT} {_ADDS}? to|for|on|into|onto|in|at|towards|-> {{army*}}",
        f"{_ADDS} {_AMOUNT} {{army*}}",
        "^ {points} {unit} {army} $",
        f"^ {verbs('reinforce top_up')} {{army~}} by|with? {_AMOUNT} $",
        f"{_ADDS}? {{army*}} {_FULL} full=full",
        f"{_AMOUNT} more? on {_ADDS} {{army}} {_FULL}",
        f"{_FULL}|fill_up|fill {{army*}} full=full",
    ),
    details=(
        *BARE_PRICE,
        "(|that_'s|which_is|for another|extra? {price} points|pts )? $",
        *WITH_HERO,
        f"before it|they? {GOES} {TO} {{tile}}",
        "before moving|they_move|it_moves",
        "same|likewise|ditto for|to|into|with? {same}",
        f"{verbs('take bring make')} it|them up? to? {{price}} points|pts?",
    ),
    guesses=dict.fromkeys(
        (
            f"{verbs('reinforce top_up top')} {{army*}} full=full",
            f"{SPENDS}|{PLACES} rest|remainder|what_'s_left on|into {{army}} full=full",
        ),
        "You gave no figure.",
    ),
    clues=(f"{{points}} {{unit}} {{army}} {_ADDS}", "{points} {unit} {army} into|to|for"),
    harmless=f"{POINTS} {_ADDS} army with by up out each back troops strength size total "
    "even off needs boyz models units remaining as lads men bodies round go goes",
)
