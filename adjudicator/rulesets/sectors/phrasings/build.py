"""Sentences for `build:`."""

from collections.abc import Iterator

from adjudicator.core.phrasings import NUMBER, OneOf, Slots, Spelling
from adjudicator.rulesets.common.wording import BUILDS, PLACES, verbs
from adjudicator.rulesets.sectors.phrasings.base import (
    BUYS,
    COUNTS,
    IN_CASE,
    PRICE,
    InContext,
    Told,
    rivals,
    tiles,
)
from adjudicator.rulesets.sectors.pieces import BUILDING_WORDS, Building
from adjudicator.rulesets.sectors.views import View


class _Builds(InContext):
    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        count, places = int(told.one("count") or 1), told.clauses[0].named & view.state.tiles.keys()
        if "owned" in told.slots:
            yield from (told.spelt(self.exact, tile=[at]) for at in view.state.lands(view.reader))
        elif "tile" not in told.slots:
            yield from (told.spelt(self.exact) for _ in range(count))
        else:
            is_short = count > max(len(places), 1)
            yield told.spelt(self.exact, guess=f"You wrote of {count}." * is_short)


def _slots(view: View) -> Slots:
    words: dict[str, str | tuple[str, ...]] = {
        f"{word}|{word}s": building.value
        for word, building in BUILDING_WORDS.items()
        if word != "teleport"
    }
    words |= {
        "shield|shields|ff": Building.FIELD,
        "trenches|barricades|rough def": Building.DEFENCE,
    }
    words |= {"rocket batteries|rokkit battery|rokkits|missile battery": Building.BATTERY}
    shells = "bombardment|bombardments|artillery|artillery bombardment|orbital bombardment"
    return {
        "what": OneOf(words=words),
        "shells": OneOf(words={shells: "bombardment"}),
        "tile": tiles(view),
        "count": COUNTS,
        "price": NUMBER,
        "rival": rivals(view),
    }


_BUILDS = f"{BUYS}|{BUILDS}|{PLACES}|{verbs('place dig make consecrate need want')}|will_have|like"
_STOCKS = verbs("buy purchase build get order acquire stock stock_up stockpile bank")
_IN_HAND = "in_hand|in_reserve|for_later"
BUILD = _Builds(
    "[{shells}|{what} at {tile}|{what}]",
    _slots,
    patterns=(
        f"{_BUILDS}? {{count}}? {{what*}} at|in|on|for|onto|around|over {{tile*}}",
        f"{_BUILDS}? {{count}}? {{what*}} {{tile*}}",
        f"{_BUILDS} {{what*}}",
        "get|have|like|want {what*} built|placed|installed|erected|put_up|constructed at|in|on? "
        "{tile*}",
        f"{{tile*}} gets|get|:|-|{_BUILDS} {{what*}}",
        f"{verbs('give protect defend fortify shield upgrade')} {{tile*}} with? {{what*}}",
        f"{_STOCKS} {{count}}? {{shells}}",
        f"{_BUILDS} {{count}} {{shells}}",
        f"{_BUILDS} {{shells}} {_IN_HAND}",
        "{what} at|in|on both|all|each|every tiles|tile owned=yes",
        "^ {count} {shells}",
        "^ {shells} x {count}",
    ),
    details=(
        *PRICE,
        f"to? keep|hold|have|save it|them? {_IN_HAND}",
        _IN_HAND,
        IN_CASE,
        "{price} on|for",
        "ready|in_time? for next_season|next_turn",
        "with|using|out_of some_of? what|whatever 's|is? left over?",
    ),
    guesses={
        "^ {shells}": "You did not say to buy one, or which challenge it is for.",
        f"{_BUILDS} {{shells}}": "You did not say which challenge it is for.",
    },
    clues=(f"{{what}} {{tile}} {_BUILDS}", "{what} {tile}"),
    harmless=f"{_BUILDS} new another up down tile at in each both tokens spare extra some one "
    "go goes other rest remaining",
)
