"""Importing an army list into a race's list or a banner."""

from collections.abc import Mapping
from typing import Any

from adjudicator.core.names import Names, fold, quoted
from adjudicator.core.new_campaign import Destination, Edit, Imported, Named
from adjudicator.core.problems import BadFiles, Refusal
from adjudicator.core.rosters import Roster
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Pairs
from adjudicator.documents.compose import compose_file
from adjudicator.documents.models import Entry, Reader, child
from adjudicator.documents.yaml_writer import Inline, inline
from adjudicator.rulesets.banners.gm.army_changes import ArmyChange
from adjudicator.rulesets.banners.new_campaign.roster_units import converted, evened_up, worth
from adjudicator.rulesets.banners.orders.troops import new_name
from adjudicator.rulesets.banners.pieces import Realm
from adjudicator.rulesets.banners.races import Races
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.banners.setup import read_setup
from adjudicator.rulesets.banners.setup.armies import UnitEntry
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.units import CHARACTERS, Units


class _RulesAlone(Entry):
    others_keys = None

    rules: Rules


def _rules(setup: Setup) -> Rules:
    reader = Reader(CAMPAIGN_FILE, [])
    campaign = reader.read(setup.files[CAMPAIGN_FILE], _RulesAlone, setup.defaults)
    if campaign is None:
        raise BadFiles(reader.problems)
    return campaign.rules


def starting_points(setup: Setup) -> int:
    return _rules(setup).starting_points


def check_starting_army(roster: Roster, setup: Setup) -> list[str]:
    return _within_the_points(roster, _rules(setup))[1]


def starting_army(roster: Roster, player: Mapping[str, Any], setup: Setup) -> Mapping[str, Any]:
    """One banner at the capital. The points that it leaves unspent are gold."""
    rules = _rules(setup)
    units, _ = _within_the_points(roster, rules)
    banner = {"name": f"{player.get('capital', 'First')} Host", "units": units}
    return {**player, "gold": rules.starting_points - worth(units), "banners": [banner]}


def _within_the_points(roster: Roster, rules: Rules) -> tuple[list[Inline], list[str]]:
    (units, notes), most = _army(roster, rules), rules.starting_points
    if (points := max(roster.points, worth(units))) > most:
        raise Refusal(
            f"This list comes to {points:,} points, and a starting army may have {most:,}. "
            f"Take out {points - most:,} or more, and send it again."
        )
    return units, notes


def _army(roster: Roster, rules: Rules) -> tuple[list[Inline], list[str]]:
    _refuse_if_free(roster)
    return evened_up(roster.units, roster.points, in_points=rules.in_points)


def _units(roster: Roster) -> list[Inline]:
    _refuse_if_free(roster)
    return converted(roster.units)


def _refuse_if_free(roster: Roster) -> None:
    if not any(unit.points > 0 for unit in roster.units):
        raise Refusal("No unit in this list costs any points, so there is nothing to bring in.")


def enlist(roster: Roster, where: Destination, setup: Setup, state: State, begun: bool) -> Imported:
    into = where.into or _largest_banner(state.realms[str(where.player)])
    if where.player is None and (race := _races(setup).get(into)):
        if where.replaces:
            raise Refusal(f"--replace is for a banner, and {race} is a race. Leave it out.")
        return _into_list(_units(roster), race, setup)
    realm = _realm(into, where.player, state)
    banner = next((name for name in realm.banners if fold(name) == fold(into)), None)
    units, notes = _army(roster, state.rules)
    if state.rules.in_points:
        notes.append("Armies are kept in points here, so all but the characters are added up.")
    name = banner or into
    if begun:
        if where.replaces and banner is None:
            raise Refusal(
                f"{realm.name} has no banner called {quoted(into)}. Check the name with its "
                "player, or leave out --replace to raise a new one."
            )
        adds = banner is not None and not where.replaces
        if adds:
            notes.append(f"{name} keeps what it had. For this list alone, repeat with --replace.")
        change = ArmyChange(realm.name, _in_play(units), banner or new_name(into), adds)
        return Imported([*map(_described, units), *notes], change=change.recorded())
    notes.append(f"{name} of {realm.name} now has these units, worth {worth(units):,} points.")
    path = ("players", Named(realm.name), "banners", Named(name))
    stated = next(entry for entry in read_setup(setup).realms if entry.name == realm.name)
    if stated.banners is None:
        notes.append("It takes the place of the army that the judge would have chosen.")
    edits = [Edit((*path, "units"), units)]
    if banner is None or stated.banners is None:
        edits.insert(0, Edit((*path, "at"), realm.capital))
    if stated.capital is None:
        edits.append(Edit((*path[:2], "capital"), realm.capital))
    return Imported([*map(_described, units), *notes], edits)


def _largest_banner(realm: Realm) -> str:
    if not realm.hosts:
        raise Refusal("Name the banner, with --into NAME.")
    return max(realm.hosts, key=lambda host: host.points).name


def _races(setup: Setup) -> Names[str]:
    """As the files have them, since an edit may still be waiting for the turn to end."""
    return Races.read(setup.files[CAMPAIGN_FILE], Reader(CAMPAIGN_FILE, [])).names


def offer(roster: Roster, player: str, state: State) -> Imported:
    prices = {fold(unit.name): unit.each for unit in state.realms[player].army_list.units}
    units, left_out = _one_of_each(_units(roster)), []
    if state.rules.in_points and any(unit["kind"] not in CHARACTERS for unit in units):
        units = [unit for unit in units if unit["kind"] in CHARACTERS]
        left_out.append("Troops are recruited as points here, so only characters are offered.")
    for unit in units:
        if (price := prices.get(fold(unit["name"]), unit["each"])) != unit["each"]:
            left_out.append(
                f"{unit['name']} is on the realm's list already, and still costs {price:,}, not "
                f"{unit['each']:,}. Under another name it would be a new unit."
            )
    new = [unit for unit in units if fold(unit["name"]) not in prices]
    change = ArmyChange(player, _in_play(new)).recorded() if new else None
    return Imported([*map(_described, new)], change=change, left_out=left_out)


def _in_play(units: list[Inline]) -> Units:
    """Just what they would be if campaign.yaml listed them."""
    reader = Reader("The army list", [])
    entries = [reader.read(compose_file(inline(unit)), UnitEntry) for unit in units]
    if reader.problems:
        raise Refusal(f"A unit in this list cannot be used. {reader.problems[0].message}")
    return tuple(entry.unit() for entry in entries if entry)


def _realm(into: str, player: str | None, state: State) -> Realm:
    """No complaint names a banner, as the GM may be playing."""
    if player is not None:
        return Names("a player", {realm.name: realm for realm in state.living}).find(player)
    owners = [host.realm for host in state.hosts() if fold(host.name) == fold(into)]
    if len(owners) == 1:
        return state.realms[owners[0]]
    hint = f' Did you mean "{near}"?' if (near := state.races.names.nearest(into)) else ""
    raise Refusal(
        f"{quoted(into)} is not a race, or the name of one banner.{hint} For a new banner, or a "
        "name that two players use, add --player NAME."
    )


def _into_list(units: list[Inline], race: str, setup: Setup) -> Imported:
    lists = child(setup.files[CAMPAIGN_FILE], "army lists")
    keys = [key.text for key, _ in lists.pairs] if isinstance(lists, Pairs) else []
    key = next((key for key in keys if _races(setup).get(key) == race), race)
    units = _one_of_each(units)
    edits = [Edit(("army lists", key, "units", Named(unit["name"])), unit) for unit in units]
    return Imported([*map(_described, units), f"The army list for {race} now has these."], edits)


def _one_of_each(units: list[Inline]) -> list[Inline]:
    firsts: dict[str, Inline] = {}
    for unit in units:
        # A second unit of the same troops has a number after its name.
        stem, _, number = unit["name"].rpartition(" ")
        if not (number.isdecimal() and stem in firsts):
            firsts[unit["name"]] = Inline({k: v for k, v in unit.items() if k != "models"})
    return list(firsts.values())


def _described(unit: Inline) -> str:
    number = f"{unit['models']} " if "models" in unit else ""
    sort = ", ".join([unit["kind"], *unit.get("tags", ())])
    return f"  {number}{unit['name']} ({sort}) at {unit['each']} each"
