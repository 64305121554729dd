"""Sentences for `challenge:`, `incursion:` and `fortify:`."""

from collections.abc import Iterator

from adjudicator.core.phrasings import NUMBER, OneOf, Phrasings, Slots, Spelling
from adjudicator.rulesets.common.wording import ASSAILS, SEIZES, SPENDS, verbs
from adjudicator.rulesets.sectors.phrasings.base import (
    AIDS,
    AIM,
    BUYS,
    CRY,
    GOES,
    LIKEWISE,
    ON_THE_WAY,
    SHELLS,
    TO,
    WAAAGH_WORDS,
    InContext,
    Told,
    armies,
    heroes,
    rivals,
)
from adjudicator.rulesets.sectors.phrasings.move import PATH, once_closed, path_slots
from adjudicator.rulesets.sectors.views import View

_STRIKES = f"{SEIZES}|{ASSAILS}|{verbs('challenge contest fight take_on go_for go_after')}"
_STRIKES += "|has_a_go|has_a_crack|has_a_pop"
ATTACKS = f"{_STRIKES}|vs|v|versus|against"
TARGET = "{rival}? {foe}? {tile}"
_UNCLEAN = "daemon|daemons|xenos|alien|aliens|heretic|heretics|unclean|witch|mutant|humies|umies"
ATTACK_WORDS = f"{ON_THE_WAY} at against with using launch launches make makes mount declare issue "
ATTACK_WORDS += f"{_UNCLEAN} enemy chuck throw add buy give fire call drop include bring try "
ATTACK_WORDS += "attempt lead leads"


def attack_slots(view: View) -> Slots:
    others = (player for player in view.state.players.values() if player.name != view.reader)
    foes = sorted({army for player in others for army in player.armies} - view.me.armies.keys())
    more = {"rival": rivals(view), "foe": OneOf(foes), "led": heroes(view), "partner": armies(view)}
    return {**path_slots(view), **more, "price": NUMBER}


class _Challenges(InContext):
    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        state, tile, army = view.state, told.one("tile"), view.me.armies.get(told.one("army"))
        named = told.slots.get("army", ())
        if "tile" not in told.slots:
            if lands := state.lands(told.one("rival")):
                yield told.spelt(self.exact, tile=lands)
            return
        if later := once_closed(told, view):
            yield later
            return
        here = [a.name for a in view.me.forces if a.at == tile and a.name in named]
        if tile in state.tiles and not state.owner(tile) and not here:
            way = "{army} to {tile}" if told.one("via") == tile else PATH
            yield told.spelt(way, "move")
            if "shells" in told.slots:
                yield told.spelt("{shells}", "build", "Only a challenge can use it.")
            return
        via = told.one("via") or told.one("start")
        if via not in ("", tile) and not named[1:] and not (army and army.at == via):
            yield told.spelt("{army} to {tile}", "move", tile=[via])
        apart = "I took the bombardment to be for it." * ("apart" in told.slots)
        yield told.spelt(self.exact, guess=apart)
        if "partner" in told.slots:
            yield told.spelt("{partner} to {tile}")


_WHO_AND_WHERE = f"{{army~}} {_STRIKES} {TARGET}", f"{_STRIKES} {TARGET} with|using {{army}}"
CHALLENGE = _Challenges(
    AIM,
    attack_slots,
    patterns=(
        f"{{army*~}} {_STRIKES} {TARGET}",
        f"{{army*}} vs|v|versus|against {TARGET}",
        f"{GOES}? {{army}} {GOES}? {TO} {{via}} ,|then|and it|they and {{partner}} both? "
        f"{ATTACKS} {TARGET}",
        f"{ATTACKS} {TARGET} with|using|by|:|-|, {{army*}}",
        f"{ATTACKS} with|using|:|-? {{army*}} {TO}|against {TARGET}",
        f"{GOES}|use|using|lead|leads {{army*}} {ATTACKS}|at {TARGET}",
        f"{{army*}} going|goes|go straight? at {TARGET}",
        f"{{led}} and {{army}} {ATTACKS} {TARGET}",
        f"{{led}} leads|takes {{army*}} {ATTACKS} {TARGET}",
        f"{GOES} {{army*}} {GOES}? {TO} {{rival}} at|in|on {{tile}}",
        f"{GOES}? {{army*}} {GOES}? {TO} {{via}} and|then|,|to {ATTACKS} {TARGET}",
        f"{{army*~}} {_STRIKES} {{rival}}",
        "{army*} vs|v|versus|against {rival}",
        f"{ATTACKS} {{rival}} with|using {{army*}}",
        f"^ {{army}} at {{tile}} ,|with? {SHELLS} them|it? first? shells=bombardment",
        f"{{army*~}} bombard|bombards and|then {ATTACKS} {TARGET} shells=bombardment",
        f"{{army*~}} pray|prays and|then {ATTACKS} {TARGET} prayer=prayer",
        f"bombard|shell {{tile}} and|then|, {{army*~}} {ATTACKS}|go_in|goes_in shells=bombardment",
        f"bombard|shell {{tile}} and|then|, {ATTACKS}|{GOES} with? {{army*}} in? after_it? "
        "shells=bombardment",
        f"{{army*}} {verbs('bombard shell')} {{tile}} and|then|, {ATTACKS} it? shells=bombardment",
        f"{BUYS} {SHELLS} for {{army}} {ATTACKS} {TARGET} shells=bombardment",
        *(
            f"{pattern} shells=bombardment"
            for attack in _WHO_AND_WHERE
            for pattern in (
                f"{BUYS} {SHELLS} and|then|, use_it? {attack} with_it?",
                f"{BUYS} {SHELLS} . {attack} apart=yes",
                f"{attack} . buy {SHELLS} $ apart=yes",
            )
        ),
    ),
    details=(
        *AIDS,
        "via|through|by_way_of {via}",
        "from|out_of {start}",
        "from|off {rival}",
        "from there",
        "with them|em",
        "using it shells=bombardment",
        "without him|her",
        *LIKEWISE,
        f"^ purge|burn|smash|crush|krump|death_to {_UNCLEAN} $",
    ),
    guesses={f"{WAAAGH_WORDS} . {{army}} {ATTACKS} {TARGET}": CRY},
    clues=(
        f"{{tile}} {ATTACKS} {{army~}}",
        "{tile} {army} {rival}",
        f"{{tile}} {{army}} {SHELLS} shells=bombardment",
    ),
    harmless=f"{ATTACK_WORDS} {GOES} {ATTACKS} both all use try unowned empty crack",
)

_WARPS = "incursion|incursions|incurse|incurses|" + verbs("warp invade_from_the_warp manifest")
_WARPS += "|deep_strike|deep_strikes|deepstrike|warp_rift|rift"
INCURSION = Phrasings(
    AIM,
    attack_slots,
    patterns=(
        f"{{army~}} {_WARPS} {TARGET}",
        f"{{price}}? tokens? {_WARPS} {{army}} {TARGET}",
        f"^ incursion time? . {{army}} {TARGET}",
        f"{_WARPS} {TARGET} and {GOES} {{army}} through|in",
        f"{_WARPS} {TARGET} with|using|by|:|-|, {{army}}",
        f"{{army}} {TARGET} by|via|with|as|using|through|(|,|- {_WARPS}",
    ),
    details=(*AIDS, "from|out_of {start}", "( {price} token incursion )"),
    clues=(f"{_WARPS} {{tile}} {{army~}}",),
    harmless=f"{ATTACK_WORDS} {GOES} {ATTACKS} upon daemonic demonic from through warp top "
    f"time {SPENDS} {verbs('use pay drop throw fling hurl open tear burst pour erupt')}",
)


class _Fortifies(InContext):
    def meanings(self, told: Told, view: View) -> Iterator[Spelling]:
        tile, named = told.one("tile"), told.slots.get("army", ())
        army = view.me.armies.get(told.one("army"))
        if tile and len(named) != 1:
            yield told.spelt("{tile}")
            return
        if tile and not (army and army.at == tile):
            yield told.spelt("{army} to {tile}", "move")
        yield told.spelt(self.exact)


_DIGS = verbs("make_fortification fortify dig_in entrench dig_trenches")
_WORKS = f"{verbs('build dig put_up throw_up')} {{works}}"
_DEFENCE = OneOf(words={"rough defence|rough defense|defence|defense|defences|defenses": "yes"})
FORTIFY = _Fortifies(
    "{army}",
    lambda view: {**path_slots(view), "works": _DEFENCE},
    patterns=(
        f"{{army*~}} {_DIGS} {{tile}}?",
        f"{_DIGS} with|using? {{army*}} {{tile}}?",
        f"{_DIGS} {{tile}} with|using {{army*}}",
        "dig {army*} in {tile}?",
        f"{{army*}} {_WORKS} {{tile}}?",
        f"{GOES}? {{army*}} {GOES}? {TO} {{tile}} and|then|,|to {_DIGS}",
    ),
    details=(
        "where|wherever|tile_that|tile it|they is|are|stands|stand|stops|stop|ends_up on?",
        "when|once it|they arrive|arrives|get_there|gets_there",
        "on arrival",
        "for|get free? {works}",
        "instead_of|rather_than attacking|moving anybody|anyone?",
    ),
    clues=(f"{_DIGS} {{army}}",),
    harmless="army tile at in on there start starts begin line position place free current its "
    "their them",
)
