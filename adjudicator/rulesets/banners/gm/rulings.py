"""The rulings that `adjudicator rule` understands."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from adjudicator.core.gm_actions import Ruled
from adjudicator.core.names import Names, fold, listed, quoted
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Text
from adjudicator.documents.phrases import Anything, Count, Slot, each, match
from adjudicator.rulesets.banners.fog_of_war import learn_land
from adjudicator.rulesets.banners.orders.troops import counts, new_name, unit_names
from adjudicator.rulesets.banners.phases import conquest, recruitment
from adjudicator.rulesets.banners.phases.retreats import nearest_own, withdraw
from adjudicator.rulesets.banners.pieces import Banner
from adjudicator.rulesets.banners.play import Play
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.units import (
    MOST_MODELS,
    Kind,
    Tag,
    Unit,
    added_up,
    amount,
    without,
)
from adjudicator.rulesets.common.gm_actions import one_or_everyone
from adjudicator.rulesets.common.table.rulings import decree

EXAMPLES = (
    "give REALM 100 gold",
    "give everyone 100 gold",
    "take 100 gold from REALM",
    "give TERRITORY to REALM",
    "give TERRITORY to nobody",
    "add 20 UNIT to BANNER",
    "add 20 UNIT to REALM in TERRITORY",
    "add 1 NEW UNIT to BANNER as hero at 90 each with assassin",
    "add 10 NEW UNIT to BANNER as core at 9 each with scout and minimum 5",
    "add 300 points to BANNER",
    "add 300 points to everyone",
    "remove 5 UNIT from BANNER",
    "move BANNER to TERRITORY",
    "battle 3.1 REALM solid",
    "battle 3.1 uphold REALM",
)
_NOBODY = ""
_PRICE = "as a? {kind} at {gold} points? each?"
_TAGS = Names('a tag, or a size such as "minimum 5"', {tag.value: tag for tag in Tag})


class _Secret(Names[Banner]):
    def complaint(self, text: str) -> str:
        return f'{quoted(text)} is not one banner. Check the spelling, or write "BANNER of REALM".'


def rule(play: Play, words: Text) -> None:
    verb = fold(words.text).partition(" ")[0].rstrip(":")
    if verb == "battle":
        return _battle(play, Text(words.line, words.text.partition(" ")[2]))
    if verb in ("give", "take") and re.search(r"[0-9] ?gold\b", words.text, re.I):
        return _gold(play, words, 1 if verb == "give" else -1)
    others = {"give": _land, "add": _add, "remove": _remove, "move": _move}
    if verb not in others:
        raise Refusal(f"{quoted(words.text)} is not a ruling. `rule` alone lists them.")
    if play.state.season:
        raise Refusal(
            "Land and armies cannot change while battles wait. Rule when the season ends, "
            "or roll back to its orders."
        )
    others[verb](play, words)
    return recruitment.raise_banners(play)


def _example(start: str) -> str:
    return next(example for example in EXAMPLES if example.startswith(start))


def _slots(state: State) -> dict[str, Slot]:
    hosts = list(state.hosts())
    bearers = Counter(fold(host.name) for host in hosts)
    banners = {host.name: host for host in hosts if bearers[fold(host.name)] == 1}
    return {
        "realm": Names.of("a realm in the campaign", (realm.name for realm in state.living)),
        "whom": one_or_everyone("a realm in the campaign", state.scores),
        "place": Names.of("a territory", state.territories),
        "banner": _Secret("", banners | {f"{h.name} of {h.realm}": h for h in hosts}),
        "count": counts(state.rules),
        "gold": Count(most=1_000_000),
        "kind": Names("a kind of unit", {kind.value: kind for kind in Kind}),
        "unit": Anything(),
        "traits": Anything(),
    }


def _gold(play: Play, words: Text, sign: int) -> None:
    patterns = (
        "give {whom} {gold} gold",
        "give {gold} gold to {whom}",
        "take {gold} gold from {whom}",
    )
    found = match(words, patterns, _example("give" if sign > 0 else "take"), **_slots(play.state))
    whom, gold = found["whom"], found["gold"]
    what = f"{whom.name} {'gains' if sign > 0 else 'loses'} {gold:,} gold"
    for realm in map(play.state.realms.__getitem__, whom.players):
        if realm.gold + sign * gold < 0:
            raise Refusal(f"{realm.name} does not have that much.")
        realm.gold += sign * gold
        play.tell(Ruled(what, sign * gold, seen_by=(realm.name,)))


def _land(play: Play, words: Text) -> None:
    state = play.state
    owners = {realm.name: realm.name for realm in state.living} | {"nobody": _NOBODY}
    patterns = ("give {place} to {owner}", "give {owner} {place}")
    found = match(
        words, patterns, _example("give TERRITORY"), owner=Names("a realm", owners), **_slots(state)
    )
    place, owner, former = found["place"], found["owner"] or None, state.owners.get(found["place"])
    if owner == former:
        raise Refusal(f"{place} already belongs to {owner or 'nobody'}.")
    if former and state.lands(former) == [place]:
        raise Refusal(f"{place} is the last land of {former}. `seat leave` takes a player out.")
    play.announce(f"{place} now belongs to {owner or 'nobody'}")
    transfer(play, place, owner)
    conquest.change_hands(play)
    for host in state.hosts_in(place):
        if not state.is_friendly(host.realm, place) and (home := nearest_own(play, host)):
            withdraw(state, host, home)
            play.tell(Ruled(f"{host.name} leaves {place} for {home}", seen_by=(host.realm,)))


def transfer(play: Play, place: str, owner: str | None) -> None:
    """With no plunder. A castle that is being built is given up."""
    state = play.state
    state.territories[place] = replace(state.territories[place], building=0)
    if former := state.owners.pop(place, None):
        learn_land(state, former, place)
    if owner:
        state.owners[place] = owner


def _add(play: Play, words: Text) -> None:
    patterns = [
        f"add {what} to {whom} {price}"
        for price in ("", _PRICE, f"{_PRICE} ,? with {{traits}}")
        for whom in ("{banner}", "{realm} in|at {place}", "everyone|everybody")
        for what in ("{count} {unit}", "{unit}")
    ]
    found = match(words, patterns, _example("add"), **_slots(play.state))
    state = play.state
    if "banner" in found:
        _reinforce(play, found["banner"], found)
    elif "place" in found:
        _check_friendly(state, found["realm"], found["place"])
        _reinforce(play, state.realms[found["realm"]].garrison(found["place"]), found)
    else:
        for realm in state.living:
            _reinforce(play, realm.garrison(str(realm.capital)), found, "Each capital's garrison")


def _reinforce(play: Play, host: Banner, found: Mapping[str, Any], whom: str = "") -> None:
    realm = play.state.realms[host.realm]
    if "kind" in found:
        unit = Unit(new_name(found["unit"]), found["kind"], found["gold"])
        unit = _with_traits(unit, each(Text(1, found.get("traits", ""))))
    else:
        name = unit_names(f"on the army list of {realm.name}", realm.army_list.units).find(
            found["unit"]
        )
        unit = next(unit for unit in realm.army_list.units if unit.name == name)
    count = found.get("count", 1)
    if unit.is_character and count > 1:
        raise Refusal("Add characters one at a time.")
    unit, what = replace(unit, models=count), f"{count} {unit.name}"
    if play.rules.in_points:
        (unit,) = added_up([unit])
        what = amount(unit.name, unit.models)
    realm.reinforce(host, (unit,))
    play.tell(Ruled(f"{whom or host.name} gains {what}", seen_by=(realm.name,)))


def _with_traits(unit: Unit, traits: Iterable[Text]) -> Unit:
    for trait in traits:
        if size := re.fullmatch(r"min(?:imum)?(?: size)? (.+)", trait.text, re.I):
            unit = replace(unit, minimum=Count(most=MOST_MODELS).find(size[1]))
        else:
            unit = replace(unit, tags=tuple(sorted({*unit.tags, _TAGS.find(trait.text)})))
    if unit.is_character and unit.minimum > 1:
        raise Refusal("A character is one model, and has no minimum size.")
    if Tag.ASSASSIN in unit.tags and not unit.is_character:
        raise Refusal(f"Only a character can be an assassin. Make {unit.name} a hero.")
    return unit


def _remove(play: Play, words: Text) -> None:
    patterns = ("remove {count} {unit} from {banner}", "remove {unit} from {banner}")
    found = match(words, patterns, _example("remove"), **_slots(play.state))
    host: Banner = found["banner"]
    name = unit_names("", host.units).get(found["unit"])
    unit = next((unit for unit in host.units if unit.name == name), None)
    if unit is None or found.get("count", 0) > unit.models:
        raise Refusal(f"{host.name} does not have those troops. Check the name and the number.")
    count = found.get("count", unit.models)
    play.state.put(replace(host, units=without(host.units, [unit.part(count)])))
    play.tell(Ruled(f"{host.name} loses {count} {unit.name}", seen_by=(host.realm,)))


def _move(play: Play, words: Text) -> None:
    found = match(words, ["move {banner} to {place}"], _example("move"), **_slots(play.state))
    host, place = found["banner"], found["place"]
    _check_friendly(play.state, host.realm, place)
    withdraw(play.state, host, place)
    play.tell(Ruled(f"{host.name} now stands in {place}", seen_by=(host.realm,)))


def _check_friendly(state: State, realm: str, place: str) -> None:
    if not state.is_friendly(realm, place):
        lands = listed(state.lands(realm)[:12], "or")
        raise Refusal(
            f"{place} is not friendly to {realm}. Choose {lands}, or give it the land first."
        )


def _battle(play: Play, words: Text) -> None:
    season = play.season
    if not season.waiting:
        raise Refusal("No battle is waiting. To change one that is over, `rollback` to it first.")
    ruled, result = decree(season.fixtures, words)
    season.waiting = [(b, ruled if f.number == ruled.number else f) for b, f in season.waiting]
    play.tell(Ruled(f"Battle {ruled.number} is {result}", seen_by=ruled.players))
