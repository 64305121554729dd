"""Importing an army list into a race's list or a banner."""

from collections.abc import Mapping
from typing import Any

from adjudicator.core.names import Names, fold, listed, quoted
from adjudicator.core.new_campaign import Edit, Imported, Named
from adjudicator.core.problems import BadFiles, Refusal
from adjudicator.core.rosters import Roster
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Pairs
from adjudicator.documents.models import Entry, Reader, child
from adjudicator.documents.yaml_writer import Inline
from adjudicator.rulesets.banners.new_campaign.roster_units import converted, even_up, worth
from adjudicator.rulesets.banners.pieces import Realm
from adjudicator.rulesets.banners.races import Races
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.banners.setup import read_setup
from adjudicator.rulesets.banners.state import State


class _RulesAlone(Entry):
    others_keys = None

    rules: Rules


def check_starting_army(roster: Roster, setup: Setup) -> None:
    starting_army(roster, {"capital": ""}, setup)


def starting_army(roster: Roster, player: Mapping[str, Any], setup: Setup) -> Mapping[str, Any]:
    """One banner at the capital. The points that it leaves unspent are gold."""
    reader = Reader(CAMPAIGN_FILE, [])
    campaign = reader.read(setup.files[CAMPAIGN_FILE], _RulesAlone, setup.defaults)
    if campaign is None:
        raise BadFiles(reader.problems)
    units, most, at = _units(roster), campaign.rules.starting_points, player["capital"]
    even_up(units, roster.points)
    if (points := max(roster.points, worth(units))) > most:
        raise Refusal(
            f"This list comes to {points:,} points, and a starting army may have {most:,}. "
            f"Take out {points - most:,} or more, and send it again."
        )
    banner = {"name": f"{at} Host", "at": at, "units": units}
    return {**player, "gold": most - worth(units), "banners": [banner]}


def _units(roster: Roster) -> list[Inline]:
    if not (units := converted(roster.units)):
        raise Refusal("No unit in this list costs any points, so there is nothing to bring in.")
    return units


def enlist(
    roster: Roster, into: str, player: str | None, setup: Setup, state: State, begun: bool
) -> Imported:
    units = _units(roster)
    if player is None and (race := _races(setup).get(into)):
        return _into_list(units, race, setup)
    realm = _realm(into, player, state)
    banner = next((name for name in realm.banners if fold(name) == fold(into)), None)
    notes = list(filter(None, [even_up(units, roster.points)]))
    if state.rules.in_points:
        notes.append("Armies are kept in points here, so all but the characters are added up.")
    if begun:
        return _by_ruling(units, realm, banner, notes)
    name = banner or into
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


def _races(setup: Setup) -> Names[str]:
    """As the files have them, since an edit may still be waiting for the turn to end."""
    return Races.read(setup.files[CAMPAIGN_FILE], Reader(CAMPAIGN_FILE, [])).names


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
    firsts: dict[str, Inline] = {}
    for unit in units:
        # A second unit of the same troops has a number after its name.
        stem, _, number = unit["name"].rpartition(" ")
        if not (number.isdecimal() and stem in firsts):
            firsts[unit["name"]] = Inline({k: v for k, v in unit.items() if k != "models"})
    edits = [Edit(("army lists", key, "units", Named(name)), unit) for name, unit in firsts.items()]
    notes = [*map(_described, firsts.values()), f"The army list for {race} now has these."]
    return Imported(notes, edits)


def _by_ruling(units: list[Inline], realm: Realm, banner: str | None, notes: list[str]) -> Imported:
    whom = f"{banner} of {realm.name}" if banner else f"{realm.name} in {realm.capital}"
    notes.append(
        "The campaign is under way, so nothing was changed: an army changes only by a ruling. "
        f"These add {worth(units):,} points to {whom}, with standard profiles, and remove none:"
    )
    reason = ("--reason", "From the player's army list")
    return Imported(notes, commands=[("rule", _ruling(unit, whom), *reason) for unit in units])


def _ruling(unit: Inline, whom: str) -> str:
    traits = [*unit.get("tags", ()), *([f"minimum {unit['minimum']}"] if "minimum" in unit else [])]
    return (
        f"add {unit.get('models', 1)} {unit['name']} to {whom} as {unit['kind']} "
        f"at {unit['each']} each{f' with {listed(traits)}' if traits else ''}"
    )


def _described(unit: Inline) -> str:
    number = f"{unit['models']} " if "models" in unit else ""
    sort = ", ".join([unit["kind"], *unit.get("tags", ())])
    return f"  {number}{unit['name']} ({sort}) at {unit['each']} each"
