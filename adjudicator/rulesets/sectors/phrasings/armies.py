"""Sentences for `raise:`, `reinforce:`, `hero:` and `transfer:`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from string import capwords
from typing import Any

from adjudicator.core.phrasings import NEW_NAME, NUMBER, Clause, OneOf, Phrasings, Slots, Spelling
from adjudicator.rulesets.common.wording import PLACES, SPENDS, verbs
from adjudicator.rulesets.sectors.phrasings.base import (
    BUYS,
    COUNTS,
    GOES,
    PRICE,
    UNITS,
    WANTS,
    InContext,
    Told,
    armies,
    grouped,
    heroes,
    tiles,
)
from adjudicator.rulesets.sectors.pieces import ORDINALS
from adjudicator.rulesets.sectors.settings import LARGEST_ARMY, POINTS_A_TOKEN, SMALLEST_ARMY
from adjudicator.rulesets.sectors.state import SET_UP
from adjudicator.rulesets.sectors.views import View

_CALLED = "called|named|call|name|calling|naming|known_as|under_the_name|christened"
_CALLED += "|name_of|by_the_name_of|name_is|its_name_is|their_names_are|dubbed|titled|christen|dub"
_HERO = "hero|character|leader|hq"
_RANK = f"{_HERO}|commander|warlord|general|boss|warboss|captain|lord|archon|chaplain|farseer"
"""Straight before a name, most of these are part of it."""
_LED = "led_by|commanded_by|under|with|including|includes|include|incl|inc|containing"
_WORTH = "(|,|:|-? who|who_is? at|worth|for|costing|costs? (? {worth} points|pts|pt|point?"
_LEADS = "leading|in_charge|in_command|as_its_hero|as_hero|in_it"
_WITH_HERO = (
    f"{_LED} named|new? hero|character? {_CALLED}? ,|:? {{hero}} {_WORTH}",
    f"{_LED} {{worth}} points|pts|pt|point? named? {_RANK} ,|:? {_CALLED}? {{hero}} "
    f"{_LEADS}? it|them?",
    f"{_LED} {_RANK} {_CALLED} {{hero}} {_WORTH}",
    "of|out_of|from that|it|those|them|total",
    "of_the|out_of_the|of_its|of_those {price} points|pts?",
    f"{_LED} {_RANK} {{hero}} {_WORTH} )? {_LEADS}",
    f"with|and? {{hero}} as {{worth}} points|pts|pt|point? {_RANK} $",
    "he|she|that|which? part_of|included_in|included|comes_out_of|out_of {price}? points|total?",
    f"with? {{hero}} {_WORTH} )|,? {_LEADS} it?",
    f"make|making|with? {{worth}} points|pts? of_which|of_that|of_it|of_them|of_those "
    f"as|for|goes_on|being? new|named? {_HERO}? ,|:? {_CALLED}? {{hero}}",
)
_MOST_TOKENS = LARGEST_ARMY // POINTS_A_TOKEN
_POINTS = "points point pts pt worth strong"
_NO_NAME = "You gave no name."
_UNCLEAR = "I am not sure which words are its name."
_EACH = "each|apiece|a_pop|a_piece"
_AMOUNT = "{points} {unit}?"


def _hero_of(told: Told, army: str) -> Iterator[Spelling]:
    if "hero" in told.slots:
        yield told.spelt("{hero} {worth} in {army}", "hero", army=[army])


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
                    yield from _hero_of(told, told.one("name"))
                continue
            if "bare" in told.slots and view.state.turn != SET_UP and sentence not in raising:
                guess = "You did not say that it is a new army."
            for spelling in self.meanings(told, view):
                yield replace(spelling, guess=spelling.guess or guess)

    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        names, guess = _names(told, view)
        points = told.one("points")
        if "bare" in told.slots and not SMALLEST_ARMY // 2 <= int(points) <= 2 * LARGEST_ARMY:
            return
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
        for hero in _hero_of(told, told.one("second") or names[-1]):
            yield replace(hero, guess="You did not say which army." * bool(several))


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
        names = re.split(", | and | & ", named) if several else [named]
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
        f"{_AMOUNT} for_the|in_the|to_the|as_the {{title}} bare=yes",
        f"^ the {{title}} {_AMOUNT} bare=yes",
        f"{_RAISES}? {_ARMY} {{name}} {_AMOUNT} first=yes",
        "{body} {numbered} :|-|. {name} " + _AMOUNT,
        f"armies_are|army_is|forces_are|force_is|forces_will_be|armies_will_be {{name}} {_AMOUNT}",
        f"{_WHICH_ONE} {{body}}? one|force? {_AMOUNT} {{body}}? one? {_CALLED}|(|: {{name}}",
        f"{_WHICH_ONE} {{body}}? one|force? is|'s|be|:|-|,|{_CALLED} {{name}} {_AMOUNT}",
        f"other|remaining {_AMOUNT} as|in|into|for {{name}}",
        f"other|remaining {_AMOUNT} is|are|go_to|goes_to {{name}}",
        f"{_RAISES}? {_ARMY} {_AMOUNT}",
        f"{_RAISES}? {{count}}? {{nth}}? {_AMOUNT} {{body}}",
        f"{_RAISES}|new|another {_ARMY}",
        f"{_RAISES} {{points}} {{unit}} force ,|:|-|(? {_CALLED}? {{name}}",
        f"split|divide down_the_middle|in_half|in_two|evenly|equally ,? {_AMOUNT} {_EACH} count=2",
        f"{SPENDS} other|remaining|last? {_AMOUNT} on {_ARMY}",
        f"{SPENDS} other|remaining|last? {{price}} tokens on {_ARMY} ,|:|-|( {{name}} {_AMOUNT}",
        f"{_RAISES}? {_ARMY} {_AMOUNT} {_EACH} ,|:|-|(|{_CALLED} {{name+}} each=yes",
        f"{_RAISES} {{name}} at|in {{home}} {_AMOUNT}",
        f"{_RAISES}? {{count}}? {{body}} {_AMOUNT} ,|:|-|( {{name+}}",
        f"{_RAISES}? {{nth}} {{body}} ( {_AMOUNT} ) and|, {{second}} ( {{size}}",
        f"{_RAISES}? {{nth}} army {_AMOUNT} ,|- {{name}}",
        f"{_RAISES}? {{count}}? {_AMOUNT} {{body}} ,|:|-|( {{name+}}",
        f"{_RAISES}? {_ARMY} {_CALLED} {{name+}} {{points}}? {{unit}}?",
        f"{_RAISES}? {_ARMY} {{name+}} {_AMOUNT} {_EACH} each=yes",
        f"{_RAISES}? {{count}} {{body}} ,|:|-|( {{name+}}",
        f"{_RAISES} {_AMOUNT} pointer ,|:|-|( {{name}}",
        f"{_RAISES}|new {_ARMY} {{name}}",
        f"{_RAISES} {{name}} {_AMOUNT}",
        f"{_RAISES} {_AMOUNT} {{name}}",
        f"{_RAISES}? {{count}}? {{name+}} {_AMOUNT} {_EACH} each=yes",
        f"{{name}} as|is {_ARMY} {_AMOUNT}",
        f"{{name}} {_AMOUNT} {{body}}",
        f"{{count}}? {{nth}}? {_AMOUNT} one? {_CALLED} {{name+}}",
        f"^ {{name}} gets|takes? {_AMOUNT} bare=yes",
        f"^ {_AMOUNT} in|into|for|as|to {{name}} bare=yes",
        "^ {name} gets|takes|with|has rest|remainder|balance rest=yes",
        "^ put? rest|remainder|balance in|into|for|as|to|go_to|goes_to {name} rest=yes",
        "going|go? {points} /|- {size} split? ,|:|-|( {name} and|, {second}",
        f"split|divide mine|points|it? into|as|between {{name}} {_AMOUNT}",
        f"split|divide {_AMOUNT} in|into|for|as|to {{name}}",
    ),
    details=(
        f"they|it? {_CALLED} it|them|em? :? {{name+}}",
        f"one|first 's|is|{_CALLED} {{name}} and|, other|second one? 's|is|{_CALLED}? {{second}}",
        f"^ make_it|with|at|worth? {_AMOUNT}",
        f"at|{verbs('spend')} {_AMOUNT}",
        "at|in {home}",
        *(price for price in PRICE if "tokens" in price),
        *_WITH_HERO,
    ),
    guesses={f"^ {{name}} {_AMOUNT} {{second}} {{size}} bare=yes": _UNCLEAR},
    harmless=f"{_POINTS} {_RAISES} {verbs('split divide put')} new fresh another other each with "
    "at in into as 1500 1,500 starting armies brand remaining rest up x "
    "all use mine of on single lots gimme",
)


class _Reinforces(InContext):
    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        if "unit" not in told.slots and 0 < int(told.one("points") or 0) <= _MOST_TOKENS:
            if told.clauses[0].is_guess:
                return  # As in "it takes two seasons".
            yield told.spelt(self.exact, guess="I took the figure for tokens.", unit=["tokens"])
        else:
            yield told.spelt(self.exact)
        if "same" in told.slots:
            yield told.spelt(
                self.exact, guess="I took it for the same amount.", army=told.slots["same"]
            )
        yield from _hero_of(told, told.one("army"))


_ADDS = verbs(
    "reinforce top top_up beef beef_up boost bump bring build_up bulk strengthen increase grow "
    "stick give put add buy spend get take raise pump recruit bolster upgrade fill refill "
    "receive gain pad flesh_out bulk_up swell expand enlarge augment replenish feed plough plow "
    "dump pour"
)
_ADDS += f"|{PLACES}|{SPENDS}|reinforcements|reinforcement|extra|more|another|plus"
_ADDED = "reinforced|topped_up|brought_up|built_up|beefed_up|bumped_up|increased|strengthened"
_FULL = "full|full_strength|max|maximum|cap|limit|max_out|maxed|fully"
REINFORCE = _Reinforces(
    "{army} [to {total}|{full}|{points} {unit}|{points}]",
    lambda view: {
        **dict.fromkeys(("points", "total", "worth", "price"), NUMBER),
        **dict.fromkeys(("army", "same"), armies(view)),
        "unit": UNITS,
        "hero": NEW_NAME,
    },
    patterns=(
        f"{_ADDS}? {{army*}} {_ADDS}? to|-> {{total}}",
        "make|makes {army*} {total} points|pts|pt|point $",
        f"{WANTS} {{army*}} {_ADDED} to {{total}}",
        f"{WANTS} {{army*}} {_ADDED} by|with {_AMOUNT}",
        f"{WANTS} {_AMOUNT} added|put|spent to|on|into {{army*}}",
        f"{_ADDS}? {{army*}} {_ADDS}? from {{price}} to|-> {{total}}",
        f"{_ADDS}? {{army*}} {_ADDS}? {_AMOUNT}",
        f"{_ADDS}? {_AMOUNT} {_ADDS}? to|for|on|into|onto|in|-> {{army*}}",
        f"{_ADDS} {_AMOUNT} {{army*}}",
        "^ {points} {unit} {army} $",
        f"^ {verbs('reinforce top_up')} {{army~}} by|with? {_AMOUNT} $",
        f"{_ADDS}? {{army*}} {_FULL} full=full",
        f"{_FULL}|fill_up|fill {{army*}} full=full",
    ),
    details=(
        *PRICE,
        *_WITH_HERO,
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
    harmless=f"{_POINTS} {_ADDS} army with by up out each back troops strength size total "
    "boyz models units remaining as lads men bodies round go goes",
)

_NAMES = f"{verbs('name add create make appoint recruit hire put stick include promote')}|{BUYS}"
_JOINS = "in|into|to|with|for|of|" + verbs("join lead command ride go fight serve accompany")
_WHICH = "{army}", "{raised}"
HERO = Phrasings(
    "{hero} {worth} [in {army}|in {raised}]",
    lambda view: {
        **dict.fromkeys(("hero", "raised"), NEW_NAME),
        "worth": NUMBER,
        "army": OneOf(sorted(view.me.armies)),
    },
    patterns=(
        *(
            pattern.replace("ARMY", army)
            for army in _WHICH
            for pattern in (
                f"{_NAMES}? {_HERO} {_CALLED}? {{hero}} {{worth}} {_JOINS} ARMY",
                f"{_NAMES}? {_RANK} {_CALLED} {{hero}} {{worth}} {_JOINS} ARMY",
                f"{_NAMES} {{hero}} {{worth}} {_JOINS} ARMY",
                f"{{hero}} {{worth}} {_JOINS} ARMY",
                f"{{hero}} {_HERO} {{worth}} pts|points? ,|and? he|she? {_JOINS} ARMY",
                f"{_NAMES}? {_HERO}? {_CALLED}? {{hero}} {_JOINS} ARMY {{worth}}",
                f"{_NAMES}? {{worth}} {_RANK} {_CALLED}? {{hero}} {_JOINS} ARMY",
                f"{_NAMES}? {{worth}} {_RANK} {_JOINS} ARMY {_CALLED}? {{hero}}",
                f"{_HERO} {_JOINS} ARMY {_CALLED}? {{hero}} {{worth}}",
                f"ARMY {_LED}|gets|has|{_HERO} {_HERO}? {_CALLED}? {{hero}} {{worth}}",
                f"ARMY gets|has|{_LED} {{worth}} {_RANK} {_CALLED}? {{hero}}",
            )
        ),
        f"{_NAMES}? hero|character {_CALLED}? {{hero}} {{worth}}",
        f"{_NAMES}? {{worth}} {_RANK} {_CALLED}? {{hero}}",
        f"{_NAMES}? {{hero}} {{worth}} hero|character",
        f"{_NAMES}? {{hero}} hero|character {{worth}}",
    ),
    harmless=f"{_POINTS} {_JOINS} army as at new named hero goes give them who he she "
    "its those that which raise",
)

_SWAPS = f"{GOES}|{verbs('transfer swap switch put attach reassign assign place hop lead add')}"
TRANSFER = Phrasings(
    "{hero} to {army}",
    lambda view: {
        **dict.fromkeys(("army", "old"), armies(view)),
        "hero": heroes(view),
        "tile": tiles(view),
    },
    patterns=(
        "{hero*} to|into|in|->|: {army}",
        f"{{hero*}} {_SWAPS}|takes_over|takes_command|takes_charge {{army}}",
        f"{_SWAPS}|take {{hero*}} to|into|in|with|-> {{army}}",
        f"{{army}} {verbs('get take gain pick_up')} {{hero*}}",
        "give {army} {hero*}",
        f"{WANTS} {{hero*}} transferred|moved|reassigned|attached|switched to|into|with {{army}}",
        "{hero} with {army} now|from_now_on",
    ),
    details=(
        "from|out_of|leaves|leave|leaving|instead_of|rather_than {old}",
        "at|in {tile}",
        "from_now_on",
    ),
    clues=(f"{{hero}} {{army}} {_SWAPS}", "{hero} {army} to|into|with"),
    harmless=f"{_SWAPS} army hero over across back with in into up charge command him her changing",
)
