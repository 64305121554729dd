"""Sentences for `hero:` and `transfer:`, and for the hero of an army that is given points."""

from collections.abc import Iterator

from adjudicator.core.phrasings import NEW_NAME, NUMBER, OneOf, Phrasings, Spelling
from adjudicator.rulesets.common.wording import verbs
from adjudicator.rulesets.sectors.phrasings.base import (
    BUYS,
    GOES,
    WANTS,
    Told,
    armies,
    heroes,
    tiles,
)

POINTS = "points point pts pt worth strong"
CALLED = "called|named|call|name|calling|naming|known_as|under_the_name|christened"
CALLED += "|name_of|by_the_name_of|name_is|its_name_is|their_names_are|dubbed|titled|christen|dub"
_HERO = "hero|character|leader|hq"
_RANK = (
    f"{_HERO}|commander|warlord|general|boss|warboss|captain|lord|archon|chaplain|farseer|overlord"
)
"""Straight before a name, most of these are part of it."""
_LED = "led_by|commanded_by|under|with|including|includes|include|incl|inc|containing"
_WORTH = "(|,|:|-? who|who_is? at|worth|for|costing|costs? (? {worth} points|pts|pt|point?"
_LEADS = "leading|in_charge|in_command|as_its_hero|as_hero|in_it"
A_HERO = (
    f"with|and? {_HERO}? is|:? {{hero}} {_WORTH} )|,?",
    f"with|and? {{hero}} as {{worth}} points|pts|pt|point? {_RANK}",
)
"""A name and its points, before words that say which of the new armies it is for."""
WITH_HERO = (
    f"{_LED} named|new? hero|character? {CALLED}? ,|:? {{hero}} {_WORTH}",
    f"{_LED} {{worth}} points|pts|pt|point? named? {_RANK} ,|:? {CALLED}? {{hero}} "
    f"{_LEADS}? it|them?",
    f"which? {_LED} {_RANK} {CALLED}? {{hero}} {_WORTH}",
    f"their|its {_RANK} is|be {CALLED}? {{hero}} {_WORTH}",
    f"with {{hero}} as its|their? {_RANK} {_WORTH}",
    "( {hero} {worth} points|pts? )",
    "with {hero} in_it ( {worth} )",
    f"{_LED} {_RANK} {{hero}} in_it {_WORTH}",
    f"{_LED} {_RANK}|boss in_it {CALLED} {{hero}} {_WORTH}",
    f"which {_LED} {{hero}} {_WORTH}",
    f"{_LED} {{hero}} as {{worth}} points|pts|pt|point? {_RANK}",
    f"of_which {{worth}} points|pts? is {_RANK} ,? {CALLED}? {{hero}}",
    "as_part? of|out_of|from that|it|those|them|total",
    "of_the|out_of_the|of_its|of_those {price} points|pts?",
    f"{_LED} {_RANK} {{hero}} {_WORTH} )? {_LEADS}",
    f"with|and? {{hero}} as {{worth}} points|pts|pt|point? {_RANK} $",
    "he|she|that|which? part_of|included_in|included|comes_out_of|out_of {price}? points|total?",
    f"with? {{hero}} {_WORTH} )|,? {_LEADS} it?",
    f"make|making|with? {{worth}} points|pts? of_which|of_that|of_it|of_them|of_those "
    f"as|for|goes_on|being? new|named? {_HERO}? ,|:? {CALLED}? {{hero}}",
)


def hero_of(told: Told, army: str) -> Iterator[Spelling]:
    if "hero" in told.slots:
        hero = told.one("hero").removesuffix(f" in the {army}").removesuffix(f" in {army}")
        yield told.spelt("{hero} {worth} in {army}", "hero", hero=[hero], army=[army])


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
                f"{_NAMES}? {_HERO} {CALLED}? {{hero}} {{worth}} {_JOINS} ARMY",
                f"{_NAMES}? {_RANK} {CALLED} {{hero}} {{worth}} {_JOINS} ARMY",
                f"{_NAMES} {{hero}} {{worth}} {_JOINS} ARMY",
                f"{{hero}} {{worth}} {_JOINS} ARMY",
                f"{_RANK}? {{hero}} ( {{worth}} ) is? {_JOINS} ARMY",
                "{hero} is in ARMY ,|and? he|she|they? {worth}",
                f"{{hero}} is {{worth}} point|pt|points|pts? {_RANK} {_JOINS} ARMY",
                f"{{hero}} {_HERO} {{worth}} pts|points? ,|and? he|she? {_JOINS} ARMY",
                f"{_NAMES}? {_HERO}? {CALLED}? {{hero}} {_JOINS} ARMY {{worth}}",
                f"{_NAMES}? {{worth}} {_RANK} {CALLED}? {{hero}} {_JOINS} ARMY",
                f"{_NAMES}? {{worth}} {_RANK} {_JOINS} ARMY {CALLED}? {{hero}}",
                f"{_HERO} {_JOINS} ARMY {CALLED}? {{hero}} {{worth}}",
                f"ARMY {_LED}|gets|has|{_HERO} {_HERO}? {CALLED}? {{hero}} {{worth}}",
                f"ARMY gets|has|{_LED} {{worth}} {_RANK} {CALLED}? {{hero}}",
            )
        ),
        f"{_NAMES}? hero|character {CALLED}? {{hero}} {{worth}}",
        f"{_NAMES}? {{worth}} {_RANK} {CALLED}? {{hero}}",
        f"{_NAMES}? {{hero}} {{worth}} hero|character",
        f"{_NAMES}? {{hero}} hero|character {{worth}}",
    ),
    harmless=f"{POINTS} {_JOINS} army as at new named hero goes give them who he she "
    "its those that which raise costs cost costing",
)

_SWAPS = (
    f"{GOES}|{verbs('transfer swap switch put attach reassign assign place hop lead add post')}"
)
_SWAPS += "|posted|reassigned|transferred|attached"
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
        "{hero} leave|leaves {old} and take_over|takes_over|take_command|takes_command {army}",
        "{hero} should_be with|in {army}",
        f"{WANTS} {{hero*}} transferred|moved|reassigned|attached|switched to|into|with {{army}}",
        "{hero} with {army} now|from_now_on",
    ),
    details=(
        "from|out_of|leaves|leave|leaving|instead_of|rather_than {old}",
        "at|in {tile}",
        "from_now_on",
    ),
    clues=(f"{{hero}} {{army}} {_SWAPS}", "{hero} {army} to|into|with"),
    harmless=f"{_SWAPS} changes army hero over across back with in into up charge command him her "
    "changing "
    "'d like",
)
