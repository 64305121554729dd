"""Following edits to campaign.yaml and map.yaml in mid-campaign."""

from dataclasses import replace

from adjudicator.core.gm_actions import Ruled
from adjudicator.core.names import listed
from adjudicator.core.problems import BadFiles
from adjudicator.core.setup import Setup
from adjudicator.rulesets.banners.pieces import Border
from adjudicator.rulesets.banners.play import Play
from adjudicator.rulesets.banners.setup import MAP_FILE, Parsed, read_setup
from adjudicator.rulesets.banners.setup.armies import army_list
from adjudicator.rulesets.banners.setup.realms import RealmEntry, change_race, found_realms
from adjudicator.rulesets.common import setup_edits as edits

_INSTEAD = {
    "gold": 'adjudicator rule "give {name} 100 gold"',
    "capital": 'adjudicator rule "give TERRITORY to {name}"',
    "territories": 'adjudicator rule "give TERRITORY to {name}"',
    "banners": 'adjudicator rule "add 20 UNIT to BANNER", or "remove" or "move"',
    "race": "adjudicator seat leave, and then seat join under a new name",
    "ally": 'the players\' own "alliance:" orders',
    "losses": 'the player\'s own "losses:" order',
}


def revise(play: Play, old_setup: Setup, new_setup: Setup) -> None:
    old, new, state = read_setup(old_setup), read_setup(new_setup), play.state
    _check(play, old, new, accepted=new_setup.accepted)
    if new.reader.problems:
        raise BadFiles(new.reader.problems)
    state.rules, state.officials = new.campaign.rules, new_setup.officials
    news = edits.changed_rules(old.campaign.rules, new.campaign.rules)
    if "scenarios" in edits.changed_keys(old.campaign, new.campaign):
        state.scenarios = new.campaign.scenarios
        news.append("The campaign's own scenarios have changed")
    news += [*_follow_races(play, new), *_follow_map(play, old, new)]
    play.announce(*news)
    _follow_lists(play, old, new)
    for realm in state.living if state.rules.in_points else ():
        realm.add_up()
    _change_races(play, new)
    _admit(play, new)


def _check(play: Play, old: Parsed, new: Parsed, *, accepted: bool) -> None:
    state, complain = play.state, new.reader.complain
    if "start" in edits.changed_keys(old.campaign, new.campaign):
        complain('The campaign has begun. Put "start" back as it was.', new.campaign.line("start"))
    edits.check_length(new.campaign.rules, "years", state.date.year, new.reader)
    rules = new.campaign.rules
    if state.rules.in_points and not rules.in_points:
        message = 'Troop points cannot be turned back into models. Put "armies: points" back.'
        complain(message, rules.line("armies"))
    elif rules.in_points and not state.rules.in_points and state.season:
        message = "Battles are waiting for their losses in models. Change this between seasons."
        complain(message, rules.line("armies"))
    before, now = ({entry.name: entry for entry in parsed.realms} for parsed in (old, new))
    fixed = edits.fixed_keys(_INSTEAD, begun=state.turn > 1 or state.season is not None)
    edits.check_players(state.scores, state.realms, before, now, fixed, new.reader)
    for entry in (e for e in new.realms if e.name not in before and e.name not in state.realms):
        for place in () if accepted else filter(state.owners.__contains__, entry.lands):
            complain(f"{state.owners[place]} holds {place}. Choose neutral land.", entry.line())
        if entry.ally:
            complain("A newcomer makes allies by orders. Leave this out.", entry.line("ally"))
    edits.check_places(old.territories.keys() - new.territories.keys(), new.reader, MAP_FILE)


def _follow_races(play: Play, new: Parsed) -> list[str]:
    """A realm loses a way of paying, or a half-dug tunnel, that its race no longer has."""
    state = play.state
    news, state.races = list(new.races.news(state.races)), new.races
    for realm in (realm for realm in state.living if new.races.is_own(realm.race)):
        race = state.race(realm.name)
        if realm.losses not in race.loss_choices:
            realm.losses = "gold"
        for host in () if race.tunnel else realm.hosts:
            if state.board.borders[host.at].get(host.crossing or "") is Border.MOUNTAIN:
                realm.put(replace(host, crossing=None))
    return news


def _follow_map(play: Play, old: Parsed, new: Parsed) -> list[str]:
    """Only what the edit changes is taken from the file: a castle built since still stands."""
    state, redrawn = play.state, []
    for place, land in new.territories.items():
        was = old.territories.get(place)
        if was is None:
            state.territories[place] = land
        elif was != land:
            edited = {key: value for key, value in vars(land).items() if value != vars(was)[key]}
            state.territories[place] = replace(state.territories[place], **edited)
        if was != land:
            redrawn.append(place)
    state.board = new.board
    for host in list(state.hosts()):
        if host.crossing and _border(old, host.at, host.crossing) != _border(
            new, host.at, host.crossing
        ):
            state.put(replace(host, crossing=None))
    news = [f"The map has changed at {listed(redrawn)}"] if redrawn else []
    return news or (["The map's borders or terrain have changed"] if old.board != new.board else [])


def _border(parsed: Parsed, one: str, other: str) -> str | None:
    return parsed.board.borders.get(one, {}).get(other)


def _follow_lists(play: Play, old: Parsed, new: Parsed) -> None:
    for entry in new.realms:
        if (realm := play.state.realms.get(entry.name)) and realm.race == entry.race:
            fielded = [unit.unit() for banner in entry.banners or () for unit in banner.units]
            was, now = (
                army_list(
                    realm.race, p.starters, p.lists.get(realm.race), fielded, p.campaign.rules
                )
                for p in (old, new)
            )
            if was != now:
                filed = {unit.name for unit in was.units}
                imported = (unit for unit in realm.army_list.units if unit.name not in filed)
                realm.army_list = now.with_new(imported)
                play.tell(
                    Ruled(f"The army list of {realm.name} has changed", seen_by=(realm.name,))
                )


def _change_races(play: Play, new: Parsed) -> None:
    for entry in new.realms:
        realm = play.state.realms.get(entry.name)
        if realm and realm.race != entry.race:
            change_race(play.state, entry, new.starters, new.lists.get(entry.race))
            play.announce(f"The race of {entry.name} is now {entry.race}")


def _admit(play: Play, new: Parsed) -> None:
    state = play.state
    newcomers = [entry for entry in new.realms if entry.name not in state.realms]
    if not newcomers:
        return
    taken = {entry.name: [p for p in entry.lands if p in state.owners] for entry in newcomers}
    placed = [_without(entry, taken[entry.name]) for entry in newcomers]
    found_realms(state, placed, new.starters, new.lists, play.dice, new.reader)
    if new.reader.problems:
        raise BadFiles(new.reader.problems)
    for entry in newcomers:
        realm, lost = state.realms[entry.name], taken[entry.name]
        capital = str(realm.capital)
        for host in (host for host in realm.hosts if host.at in lost):
            realm.put(replace(host, at=capital, garrison=False))
        play.announce(f"{entry.name} ({entry.race}) joins, and rules from {capital}")
        if lost:
            what = f"{entry.name} starts without {listed(lost)}, taken while they waited to join"
            play.tell(Ruled(what, seen_by=(entry.name,)))


def _without(entry: RealmEntry, places: list[str]) -> RealmEntry:
    capital = None if entry.capital in places else entry.capital
    territories = tuple(place for place in entry.territories if place not in places)
    return entry.model_copy(update={"capital": capital, "territories": territories})
