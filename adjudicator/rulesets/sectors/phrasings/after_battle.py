"""Sentences for `consolidate:`, `waaagh:` and `convert:`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from adjudicator.core.phrasings import FAINT, Clause, Phrasings, Slots, Spelling
from adjudicator.rulesets.common.wording import PLACES, SEIZES, SPENDS, verbs
from adjudicator.rulesets.sectors.phrasings.attacks import (
    ATTACK_WORDS,
    ATTACKS,
    TARGET,
    attack_slots,
)
from adjudicator.rulesets.sectors.phrasings.base import (
    AIDS,
    AIM,
    CRY,
    GOES,
    ON_THE_WAY,
    STAYS,
    TO,
    WAAAGH_WORDS,
    InContext,
    Told,
    armies,
    named_tiles,
    rivals,
    tiles,
)
from adjudicator.rulesets.sectors.views import View

_AFTER = (
    "afterwards|afterward|once_the_fighting_'s_done|once_the_fighting_is_over|post_battle"
    "|once_the_dust_settles|once_the_dust_has_settled|"
    + "|".join(
        f"{when}_{what}"
        for when in ("after", "after_the", "after_any")
        for what in (
            "fighting",
            "fight",
            "fights",
            "battle",
            "battles",
            "game",
            "combat",
            "challenge",
        )
    )
)
_AFTER += "|when_the_dust_settles|at_the_end_of_the_season|" + "|".join(
    f"{when}_the_{what}_{how}"
    for when in ("once", "when", "after", "now", "now_that")
    for what in (
        "fighting_is",
        "fighting_'s",
        "fightings",
        "battle_is",
        "battles_are",
        "shooting_'s",
        "games_are",
        "game_is",
        "game_'s",
    )
    for how in ("over", "done", "finished")
)
_AFTER += "|when_it_'s_all_over|once_it_'s_all_over|when_it_is_all_over|when_it_'s_over"
_AFTER += "|when_everything_is_finished|when_everything_is_done|once_everything_is_done"
_AFTER += "|when_it_'s_done|once_it_'s_done|when_it_is_done"
_EITHER_WAY = "whatever_happens|win_or_lose|either_way|regardless|whatever_the_result"
_SETTLES = f"{verbs('consolidate regroup')}|consolidation|consolidations|consol"
_ANOTHER = "and|,|; {second} to|into|at|-> {onto}"


class _Plans(InContext):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        """A war cry is not about the order after it, if a later one is plainly the Waaagh."""
        is_plain = any(not (clause.is_detail or "cry" in clause.slots) for clause in clauses)
        for spelling in super().spell(clauses, view):
            is_a_cry = is_plain and "cry" in spelling.clauses[0].slots
            yield replace(spelling, key="move", guess=CRY) if is_a_cry else spelling

    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        """In "consolidate A to X and B to Y", the verb is for both."""
        if "first" in told.slots:
            yield told.spelt("{army} to {first}", "move")
        yield told.spelt(self.exact)
        if "second" in told.slots:
            yield told.spelt("{second} to {onto}")


def _slots(view: View) -> Slots:
    return {
        **attack_slots(view),
        "second": armies(view),
        **dict.fromkeys(("onto", "first"), named_tiles(view)),
    }


_FIRST = f"{GOES}? {{army}} {GOES}|{SEIZES}? {TO}? {{first}} first? ,|and|then"
"""A move, which the same army follows up when the fighting is over."""
_THITHER = f"{GOES}? {{tile}}"
CONSOLIDATE = _Plans(
    "{army} [to {via} then {tile}|to {tile}|{hold}]",
    _slots,
    patterns=(
        f"{{army*~}} {GOES}? {_SETTLES} {_THITHER}",
        f"{_SETTLES} {GOES}? {{army*}} {_THITHER}",
        f"{_SETTLES} {{army}} {{tile}} {_ANOTHER}",
        f"{_SETTLES} {{tile}} with {{army*}}",
        f"{_FIRST} {_SETTLES} it|them? {_THITHER}",
        f"{_FIRST} {_AFTER} {GOES}? it|them? {TO} {{tile}}",
        f"{GOES}? {{army*~}} {GOES}? {TO} {{tile}} as|for|in|(|-? {_SETTLES}|afterwards",
        f"{GOES}? {{army*~}} {GOES}? {TO} {{tile}} after $",
        f"{GOES}? {{army*~}} {GOES}? {TO} {{tile}} (|-? {_AFTER} $",
        f"{_AFTER} {GOES}? {{army*~}} {GOES}? {TO} {{tile}}",
        f"{_AFTER} {{army*}} moved {TO} {{tile}}",
        f"{{army*}} {_AFTER} {_THITHER}",
        f"{GOES} {{tile}} with {{army*}} {_AFTER}",
        f"{{army*~}} {_SETTLES} {{via}} then|-> {{tile}}",
        f"{_SETTLES} {{army*}} {{via}} then|-> {{tile}}",
        f"{_SETTLES}|{_AFTER} {{army*}} {STAYS} hold=holds",
        f"{{army*}} {STAYS} {_AFTER}|where_the_fighting_leaves_it hold=holds",
        "{army*} does_not|do_not|will_not consolidate hold=holds",
        "do_not|no consolidate|consolidation for|with? {army*} hold=holds",
        f"{_EITHER_WAY} {_SETTLES} {{army*}} {{tile}}",
        f"{_EITHER_WAY} {{army*}} {_SETTLES} {{tile}}",
    ),
    details=(_AFTER, _EITHER_WAY, "at the end", "via|through {via}", "from|out_of {start}"),
    clues=(f"{_SETTLES} {{tile}} {{army~}}",),
    harmless=f"{ON_THE_WAY} {_SETTLES} change switch set new with put both",
)

_ONWARD = f"{GOES}|{PLACES}|{ATTACKS}|{verbs('carry')}?"
_CALL = f"{{price}}? tokens? {WAAAGH_WORDS}"
_CRIES = (
    f"{WAAAGH_WORDS} time",
    f"time_for|time_to {WAAAGH_WORDS}",
    f"{verbs('call declare')} {WAAAGH_WORDS}",
)
WAAAGH = _Plans(
    AIM,
    _slots,
    patterns=(
        f"{{army*~}} {WAAAGH_WORDS} {_ONWARD} {TARGET}",
        f"{_CALL} {_ONWARD} {{army*}} {_ONWARD} {TARGET}",
        f"{_CALL} so|so_that {{army*}} {_ONWARD} {TARGET}",
        f"{WAAAGH_WORDS} {GOES}? {{army}} {{tile}} {_ANOTHER}",
        f"{WAAAGH_WORDS} {_ONWARD} {TARGET} with|using {{army*}}",
        f"{GOES}? {{army*}} {_ONWARD} {TARGET} with|as|on|in|using|for {WAAAGH_WORDS}",
        f"{_FIRST} {_CALL} {_ONWARD} it|them|em? {TARGET}",
        f"{_FIRST} {_AFTER} {_CALL} it|them|em {SEIZES}|{ATTACKS} {TARGET}",
        f"{WAAAGH_WORDS} . {{army}} goes_for {{tile}}",
        *(f"{cry} . {GOES}? {{army*}} {_ONWARD} {TARGET} cry=yes" for cry in _CRIES),
    ),
    details=(
        *AIDS,
        _AFTER,
        _EITHER_WAY,
        "from|out_of {start}",
        "from there",
    ),
    clues=(f"{WAAAGH_WORDS} {{tile}} {{army}}",),
    harmless=f"{ATTACK_WORDS} {verbs('call declare use unleash pay')} {SPENDS} ta both after time",
)

_CONVERTS = (
    f"{verbs('convert sway sweet_talk charm court entice win_over persuade woo')}"
    "|conversion|diplomacy"
)
_ENVOYS = "envoy|envoys|diplomat|diplomats|emissary|emissaries|ambassador|ambassadors|water_caste"
CONVERT = Phrasings(
    "{tile}",
    lambda view: {"tile": tiles(view), "rival": rivals(view)},
    patterns=(
        f"{_CONVERTS}|{_ENVOYS} {{rival}}? {{tile}}",
        f"{{tile}} for|gets|: {_CONVERTS}|{_ENVOYS}",
        f"{_ENVOYS} {{tile}} {_CONVERTS}",
        "{tile} to|into|of greater_good",
        f"{verbs('talk win bring')} {{tile}} round|around|over $",
    ),
    details=(
        "for|to|of|in greater_good",
        "water_caste",
        "see_if they|it will? flip|turn|switch",
        "worth punt|try|go|shot",
        "from|off {rival}",
        "in_case|betting|hoping|reckon|bet {rival}? he|she|they? leaves|leave|left it? "
        "empty|open|unguarded|undefended",
        f"see_if? they? can? {verbs('talk win bring')} {{rival}}? it|them|people|locals? "
        "round|around|over",
    ),
    guesses={f"{GOES} {_ENVOYS} {{tile~}}": FAINT},
    clues=(f"{_CONVERTS}|{_ENVOYS} {{tile}}",),
    harmless=f"{GOES} {_CONVERTS} {_ENVOYS.rpartition('|')[0]} tile at in into with people "
    f"{verbs('try attempt use dispatch visit target work talk')} roll off over word call on round",
)
