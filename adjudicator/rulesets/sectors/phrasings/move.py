"""Sentences for `move:` and `teleport:`."""

from collections.abc import Iterator
from dataclasses import replace

from adjudicator.core.phrasings import NUMBER, OneOf, Slots, Spelling
from adjudicator.rulesets.common.wording import PLACES, verbs
from adjudicator.rulesets.sectors.phrasings.base import (
    AIM,
    BACKING,
    CRY,
    GOES,
    IN_CASE,
    LIKEWISE,
    ON_THE_WAY,
    SHELLS,
    STAYS,
    TO,
    WAAAGH_WORDS,
    WANTS,
    InContext,
    Told,
    armies,
    heroes,
    named_tiles,
    rivals,
    tiles,
)
from adjudicator.rulesets.sectors.views import View

PATH = "{army} to [{via} then] {tile}"


def path_slots(view: View) -> Slots:
    return {
        **dict.fromkeys(("army", "also", "host"), armies(view)),
        "tile": tiles(view),
        **dict.fromkeys(("via", "start"), named_tiles(view)),
    }


def once_closed(told: Told, view: View) -> Spelling | None:
    """While battles are fought, the only way to a tile is to consolidate or to call a Waaagh."""
    season, tile = view.state.season, told.one("tile")
    if not season.waiting or season.consolidated or tile in season.fronts:
        return None
    key = "consolidate" if view.owns(tile) else "waaagh" if tile in view.state.tiles else ""
    if key in ("consolidate", *view.faction.orders):
        return told.spelt(PATH, key, "Moves are over, so I took it for after the fighting.")
    return None


class _Moves(InContext):
    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        tile, guess = told.one("tile"), ""
        if "led" in told.slots:
            yield told.spelt("{led} to {tile}", guess="A hero moves with the whole army.")
            return
        if "gathers" in told.slots and view.me.armies[told.one("army")].at != told.one("start"):
            return
        if "leaves" in told.slots:
            return  # It does not say where to.
        if "host" in told.slots and "tile" not in told.slots:
            if host := view.me.armies.get(told.one("host")):
                guess = f"{host.name} is in {host.at} now."
                yield told.spelt("{army} to {tile}", guess=guess, tile=[host.at])
            return
        if "tile" not in told.slots:
            yield told.spelt("{army} holds")
            return
        led = [a.name for a in view.me.forces if told.one("leader") in (h.name for h in a.heroes)]
        if led and told.slots.get("army", ())[1:]:
            told = replace(told, army=(led[0],))  # It is "his army".
        army = view.me.armies.get(told.one("army"))
        if army and told.one("leader") not in ("", *(hero.name for hero in army.heroes)):
            guess = f"{told.one('leader')} is not with {army.name}."
        if "stays" in told.slots:
            there = [it.name for it in view.me.forces if it.at == tile]
            if here := [name for name in told.slots.get("army", ()) if name in there]:
                yield told.spelt("{army} holds", army=here[:1])
                return
            guess = f"It is not in {tile} yet."
        if later := once_closed(told, view):
            yield later
        elif tile in view.state.tiles and view.state.owner(tile) not in (None, view.reader):
            if via := told.one("via"):
                yield told.spelt("{army} to {tile}", guess=guess, tile=[via])
            guess = f"{tile} is held by {view.state.owner(tile)}, so it takes a challenge."
            yield told.spelt(AIM, "challenge", guess)
        elif "shells" in told.slots:
            yield told.spelt(self.exact, guess=guess)
            yield told.spelt("{shells}", "build", "Only a challenge can use it.")
        elif "prayer" in told.slots:
            yield told.spelt(AIM, "challenge", "Only a challenge can have such help.")
        else:
            yield told.spelt(self.exact, guess=guess)


def _slots(view: View) -> Slots:
    led = {hero.name: army.name for army in view.me.forces for hero in army.heroes}
    led |= {name.split()[-1]: army for name, army in led.items()}
    people = {"led": OneOf(words=led), "leader": heroes(view), "rival": rivals(view)}
    return {**path_slots(view), **people, "price": NUMBER}


_FOLLOWS = verbs("join follow meet link_up_with meet_up_with")
MOVE = _Moves(
    PATH,
    _slots,
    patterns=(
        f"{GOES}? {{army*}} {GOES}? out_of|away_from|off_of {{start}} leaves=yes",
        f"{GOES}? {{army}} and {{also}} {GOES}? {TO} {{tile}}",
        f"{GOES}? them|they {{army*}} {GOES}? {TO} {{tile}}",
        "{army*} to|into|onto|towards|toward|ta|for|->|:|-|= {tile}",
        f"{{army*~}} {GOES} {{tile}}",
        f"{GOES}|{PLACES}|{verbs('take get park station post')} {{army*}} {TO} {{tile}}",
        f"{{leader}} {verbs('take lead bring march')} his|her? {{army}} {TO} {{tile}}",
        "{army*} away|bound|headed|off|forward to|for {tile}",
        f"{GOES} {{army*}} {{tile}}",
        f"{GOES} {{tile}} with|using {{army*}}",
        "^ {tile} for|with|:|goes_to {army*}",
        "^ {army} {tile} $",
        f"{{army*}} leave|leaves {{start}} {GOES}? {TO} {{tile}}",
        f"{GOES}? {{army*}} {_FOLLOWS} {{host}} {TO} {{tile}}",
        f"{GOES}? {{army*}} {_FOLLOWS} {{host}} $",
        f"{WANTS} {{army*}} moved|sent|marched|pushed|pulled_back|shifted {TO} {{tile}}",
        "then|and {army~} off|on|out|onward|onwards to {tile}",
        f"{GOES}? everything|everyone|everybody|armies in|at|from {{start}} {GOES}? {TO} {{tile}} "
        "army=* gathers=yes",
        f"^ off|on|onward|onwards|forward {TO} {{tile}} with {{army*}}",
        f"{{army*~}} {GOES}? {TO} {{via}} then|and|->|, {GOES}? {{tile}}",
        f"{GOES} {{army*}} {TO} {{via}} then|and|-> {GOES}? {{tile}}",
        f"{GOES}? {{army*}} {GOES}? through|via {{via}} {TO} {{tile}}",
        f"{GOES}? {{led}} {GOES}? to|into|on|onto|-> {{tile}}",
        f"{{led}} {verbs('take lead bring march')} his|her {TO} {{tile}}",
        "{army*} does_not|do_not|will_not|doesnt|dont|wont move|budge $",
        f"{{army*}} {STAYS}",
        "^ {army*} :|- nothing|none $",
        "{army*} to? stop where it|they",
        f"{STAYS} {{army*}}",
        f"{{army*}} {STAYS} in|at|on? {{tile}} stays=yes",
        f"{{army*}} {STAYS} {{tile}} against|from {{rival}} stays=yes",
        f"{STAYS} {{army*}} in|at|on {{tile}} stays=yes",
        f"{STAYS} {{army*}} at_home to mind|guard|hold|defend {{start}}",
        f"rest {STAYS} army=*",
        f"{STAYS} rest army=*",
        "^ hold|holding|stay_put|staying_put|sit_tight|sitting_tight|no_moves|no_movement army=*",
    ),
    details=(
        *BACKING,
        f"{verbs('pay add use')} for? {SHELLS} shells=bombardment",
        "via|through|by_way_of {via}",
        "from|out_of|leaving {start}",
        "where|as it|they is|are|'s|'re|stands|stand at?",
        f"{verbs('defend hold guard')} it",
        "to|and|( claim|claims|claiming tile? $",
        "to help? defend|guard|cover|protect|support it|them?",
        "from there",
        "without him|her",
        IN_CASE,
        "with|under|led_by {leader}",
        *LIKEWISE,
        "in|as support|backup|back_up",
        "behind|after it|them",
        f"and|then {STAYS} there",
    ),
    guesses={
        f"{WAAAGH_WORDS} . {{army}} {GOES}? {TO} {{tile}}": CRY,
        "{army} {tile}": "You wrote no verb.",
        "{army} can_have|gets {tile}": "I took that for a move.",
        "{tile} gets {army}": "I took that for a move.",
        "let {army} have {tile}": "I took that for a move.",
    },
    clues=(
        "{tile} to|into|towards {army}",
        f"{{tile}} {GOES} {{army}}",
        "{tile} {army}",
        f"{{army}} {verbs('go march head advance move')} {{tile~}}",
        "{tile} {led} to|into|towards",
    ),
    harmless=f"{ON_THE_WAY} {GOES} both all each put still position ground with "
    "behind change switch unowned empty free own next door home ome",
)

_JUMPS = verbs("teleport tellyport beam jump port zap tp tele")
_BY_TELEPORTER = "by|via|through|using|with|use teleporter|teleport"


class _Teleports(InContext):
    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        army = view.me.armies.get(told.one("army"))
        if host := view.me.armies.get(told.one("host")):
            yield told.spelt("{army} to {tile}", tile=[host.at])
        elif army and any(
            it.at == army.at and told.one("hero") in (hero.name for hero in it.heroes)
            for it in view.me.forces
        ):
            yield told.spelt("{hero} to {army}", "transfer", "They are on the same tile.")
        else:
            yield told.spelt(self.exact)


TELEPORT = _Teleports(
    "[{hero} to {army}|{army} to {tile}]",
    lambda view: {**path_slots(view), "hero": heroes(view), "rival": rivals(view)},
    patterns=[
        pattern.replace("WHO", who).replace("WHERE", where)
        for who, where in (("{army~}", "{tile}"), ("{hero}", "{army}"), ("{army}", "join {host}"))
        for pattern in (
            f"{_JUMPS} WHO {TO}|join? WHERE",
            f"WHO {_JUMPS} WHERE",
            f"{WANTS} WHO teleported|beamed WHERE",
            "^ teleporter WHO to|-> WHERE",
            f"{_JUMPS} WHERE with WHO",
            f"WHO {TO} WHERE {_BY_TELEPORTER}",
            f"WHO {_BY_TELEPORTER}|uses_the_teleporter|takes_the_teleporter to? WHERE",
            f"{_BY_TELEPORTER} WHO WHERE",
            "WHO beamed|teleported in|over|across? to? WHERE",
        )
    ],
    guesses={f"{_JUMPS} {{army}} {{tile~}} over|across|in": "You did not say where to."},
    details=(
        IN_CASE,
        "from|out_of {start}",
        "to|and help? defend|hold|guard|cover|protect|look_after|mind it|the_shop|the_place?",
        "in|at {tile}",
    ),
    clues=(f"{_JUMPS}|teleporter {{tile}} {{army}}",),
    harmless=f"{ON_THE_WAY} {GOES} {_JUMPS} teleporter use defence defense put his its their own "
    "by itself",
)
