"""How a warband's entry is put in sentences."""

from collections.abc import Iterator, Sequence
from string import capwords

from adjudicator.core.phrasings import NEW_NAME, NUMBER, Clause, OneOf, Phrasings, Spelling
from adjudicator.rulesets.warbands.orders.base import (
    BUT_NOT,
    FALLBACKS,
    WISHING,
    ListPhrasings,
    location_slots,
)
from adjudicator.rulesets.warbands.views import View

_BAND = "warband|band|gang|crew|team|mob"
_CALLED = "called|named|known_as|go_by|goes_by|go_by_the_name|goes_by_the_name|under_the_name"
_CALLED += "|name_of|by_the_name_of|going_by|dubbed|aka"
_PLAYING = "playing|play|running|run|taking|using|bringing|fielding|going_with|they_are|they_'re"
_PLAYING += (
    "|doing|bring|take|use|field|go_with|going_for|leading|lead|dusting_off|digging_out"
    "|rocking|picked|chosen|gone_with|gone_for|went_with|going_to_be"
)
_KEYS = {"name": "warband", "type": "type", "words": "type", "rating": "rating"}


def _types(view: View) -> OneOf:
    """A type may be any words. These are known for one with nothing said to show it."""
    usual = view.races.built_in
    own = [name for name in view.races.names.spellings if name not in usual]
    return OneOf(own, words={f"{name}|{name.removesuffix('s')}": name for name in usual})


class _WarbandPhrasings(Phrasings):
    """One clause may give several orders, as "Skaven called Clan Snikkit" does."""

    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        for clause in clauses:
            name = clause.one("name") or ""
            describes = "is" in clause.slots and name.isalpha() and name.islower()
            for slot, key in _KEYS.items():
                if slot in clause.slots and not describes:  # As in "My warband is painted".
                    tidies = slot == "name" and clause.is_guess and name.islower()
                    yield Spelling(
                        [clause], [capwords(name)] if tidies else clause.slots[slot], key
                    )


WARBAND = _WarbandPhrasings(
    "",
    lambda view: {"name": NEW_NAME, "type": _types(view), "words": NEW_NAME, "rating": NUMBER},
    patterns=(
        f"call|calling|name|naming|named|christened|dubbed "
        f"{_BAND}|lot|them|it|us|ourselves|themselves {{name}}",
        f"{_BAND}|they|it|are|'re|be {_CALLED} {{name}}",
        f"{_BAND}|its|their|our|the name {{name}}",
        "^ name :|-|=|'s {name}",
        "^ {name} is name $",
        "{type} is type $",
        f"{_PLAYING} {{type}} name|{_CALLED} {{name}}",
        "know us|them as {name}",
        f"{_BAND} is|are|be|:|- {{name}} is=yes",
        "enter|entering|register|introducing|presenting {name} ,|(|- {type}",
        f"{_PLAYING}|{_BAND}|type|as|enter|entering|enrol|register {{type}}",
        "^ {type}",
        f"{{type}} {_CALLED} {{name}}",
        "enter|entering {type} as {name}",
        "sign|put me|us up|down|in with {type}",
        "^ we_are|we_'re|my_lot_are|they_are|they_'re {name} ,|(|- {type}",
        "sign|put|write|book me|us|them up|down|in as {name} ,|(|-|and they? {type}",
        f"^ {{type}} {_BAND} ,? name {{name}}",
        "enter|entering|entered it|them as {words}",
        "type is|:|-|= {words}",
        "^ faction|race is|:|-|= {type}",
    ),
    details=(f"who? {_CALLED}|name_is {{name}}", "with rating {rating}", "rated at? {rating}"),
    guesses={
        "^ we_are|we_'re {name}": "I took that for its name.",
        "^ they_are|they_'re {name} is=yes": "I took that for its name.",
        "sign|put|write|book me|us|them up|down|in as {name}": "I took that for its name.",
        "enter|entering|register|introducing|presenting {name}": "I took that for its name.",
        "^ {name} ,|(|-|:|are|they {type}": "I took the first words for its name.",
        f"enter|entering|register {_BAND}|us? as {{name}}": "I took that for its name.",
        f"^ {_PLAYING}|enter|entering? {{type}} ,|-|:|( {{name}} $": "I took that for its name.",
        "^ {name} /|,|- {type} /|,|- {rating} $": "I took the first words for its name.",
        "^ {name} ( {type} , {rating} )": "I took the first words for its name.",
        "dug_out|dusted_off|painted|got {type}": "I took that for its type.",
        "playing|running|fielding {words} $": "I took that for its type.",
    },
    harmless=f"{_BAND} they who as enter with",
)

_STARTS = (
    "start|starts|starting|start_from|starting_from|lair|begin|begins|beginning|camp|make_camp"
    "|set_up|setting_up|base|based|starting_spot|starting_location"
    "|set_up_camp|set_up_shop|setting_up_shop|setting_up_camp"
    "|set_me_up|set_us_up|pitch_camp"
    "|pitch_up|hole_up|kick_off|settle|hideout|den|hq|move_in"
    "|deploy|put_me|put_us|drop_us|first_choice|1st_choice|home"
)
_BONUSES = (
    "bonus|bonuses|double|doubles|doubled|doublers|double_pointers|x_2|2_x|secret|objectives"
    "|multiplier"
)
_FOR_A_BONUS = f"secret|double|bonus|secret_double? {_BONUSES}"
"""None of these is harmless, or they would be passed over in a list of places to start."""


class _PlacePhrasings(ListPhrasings):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        """Locations with no word on what they are for are most often where to start."""
        names = [name for clause in clauses if (name := clause.one("names"))]
        if names and not any("key" in clause.slots for clause in clauses):
            yield Spelling(clauses, [", ".join(names)], "start", _UNSAID)
        else:
            yield from super().spell(clauses, view)


_UNSAID = "You did not say whether it is where to start, or for a bonus."
PLACES = _PlacePhrasings(
    "",
    location_slots,
    patterns=(
        f"{_FOR_A_BONUS} {{names+}} or {{names+}} key=bonus either=yes",
        f"{_FOR_A_BONUS} {{names+}} key=bonus",
        f"{{names+}} as|for|are {_FOR_A_BONUS} key=bonus",
        f"^ same|those|both two|ones? as|for|are {_FOR_A_BONUS} key=bonus same=yes",
        f"{_FOR_A_BONUS} : key=bonus heading=yes",
        f"{_STARTS} {{names+}} key=start",
        "{names+} first choice|pick? ,|and {names+} second key=start",
        "{names+} would_be spot|place to_start key=start",
        f"{_STARTS} would_be {{names+}} key=start",
        f"{_FOR_A_BONUS} would_be|picked|chosen {{names+}} key=bonus",
        "{names+} to_start|to_start_with|to_begin_with|for_my_start|as_my_start|for_start "
        "key=start",
        "{names+} as|for|is starting|start|home|base location|spot|place|base|point? key=start",
        f"{_FOR_A_BONUS} bit|part key=bonus heading=yes",
        f"{_STARTS} : key=start heading=yes",
        f"{_STARTS} {BUT_NOT}",
        "^ want|like {names+} $",
    ),
    details=(*FALLBACKS, "^ {names+} $", "keep it|that|them|those quiet|secret|to_yourself"),
    guesses={"^ {names+} $": _UNSAID},
    harmless=f"{WISHING} at in upon location locations spot spots place places point points them "
    "they "
    "off out with pick picks score scoring ones two 2 take make choose "
    "as put locs second third 1 3 4",
    clues=(f"{{names+}} {_STARTS} key=start", f"{{names+}} {_BONUSES} key=bonus"),
)
"""For `start` and `bonus`, so that a list goes with whichever was last spoken of."""
