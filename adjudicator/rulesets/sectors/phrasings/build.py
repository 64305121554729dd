"""Sentences for `build:`."""

from collections.abc import Iterator

from adjudicator.core.phrasings import NUMBER, OneOf, Slots, Spelling
from adjudicator.rulesets.common.wording import BUILDS, PLACES, verbs
from adjudicator.rulesets.sectors.phrasings.base import (
    BUYS,
    COUNTS,
    PRICE,
    InContext,
    Told,
    tiles,
)
from adjudicator.rulesets.sectors.pieces import BUILDING_WORDS, Building
from adjudicator.rulesets.sectors.views import View


class _Builds(InContext):
    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        for _ in range(int(told.one("count") or 1) if "tile" not in told.slots else 1):
            yield told.spelt(self.exact)


def _slots(view: View) -> Slots:
    words: dict[str, str | tuple[str, ...]] = {
        f"{word}|{word}s": building.value
        for word, building in BUILDING_WORDS.items()
        if word != "teleport"
    }
    words |= {"shield|shields|ff": Building.FIELD, "trenches|barricades": Building.DEFENCE}
    shells = "bombardment|bombardments|artillery|artillery bombardment|orbital bombardment"
    return {
        "what": OneOf(words=words),
        "shells": OneOf(words={shells: "bombardment"}),
        "tile": tiles(view),
        "count": COUNTS,
        "price": NUMBER,
    }


_BUILDS = f"{BUYS}|{BUILDS}|{PLACES}|{verbs('place dig make consecrate need want')}|will_have|like"
BUILD = _Builds(
    "[{shells}|{what} at {tile}|{what}]",
    _slots,
    patterns=(
        f"{_BUILDS}? {{count}}? {{what*}} at|in|on|for|onto|around|over {{tile*}}",
        f"{_BUILDS}? {{count}}? {{what*}} {{tile*}}",
        f"{_BUILDS} {{what*}}",
        "get|have|like|want {what*} built|placed|installed|erected|put_up|constructed at|in|on "
        "{tile*}",
        f"{{tile*}} gets|get|:|-|{_BUILDS} {{what*}}",
        f"{verbs('give protect defend fortify shield upgrade')} {{tile*}} with? {{what*}}",
        f"{_BUILDS}|{verbs('stock stock_up stockpile bank')} {{count}}? {{shells}}",
        "^ {count} {shells}",
        "^ {shells} x {count}",
    ),
    details=(
        *PRICE,
        "to? keep|hold|have|save it|them? in_hand|in_reserve|for_later",
        "in_hand|in_reserve|for_later",
    ),
    guesses={"^ {shells}": "You did not say to buy one, or which challenge it is for."},
    clues=(f"{{what}} {{tile}} {_BUILDS}", "{what} {tile}"),
    harmless=f"{_BUILDS} new another up down tile at in each both tokens spare extra some one "
    "go goes",
)
