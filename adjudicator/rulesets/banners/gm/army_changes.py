"""What an army list changes once the campaign is under way: a banner, or a realm's own list."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.frozen import frozen
from adjudicator.core.gm_actions import Ruled
from adjudicator.core.names import listed
from adjudicator.core.problems import Refusal
from adjudicator.rulesets.banners.phases import recruitment
from adjudicator.rulesets.banners.pieces import Banner, Realm
from adjudicator.rulesets.banners.play import Play
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.units import Units, added_up, joined, points


@frozen
class ArmyChange:
    """It is recorded as these units, so a replay never reads the builder's file again."""

    realm: str
    units: Units
    banner: str | None = None
    """With none, the units are for the realm to recruit."""
    adds: bool = False
    """The banner keeps what it has."""

    def recorded(self) -> str:
        return TypeAdapter(ArmyChange).dump_json(self, exclude_defaults=True).decode()


def carry_out(state: State, recorded: str) -> tuple[State, Sequence[Event]]:
    change, play = TypeAdapter(ArmyChange).validate_json(recorded), Play(state.copy(), Dice(b""))
    realm = play.state.realms[change.realm]
    if change.banner is None:
        names = listed(unit.name for unit in change.units)
        play.tell(Ruled(f"{realm.name} can now recruit {names}", seen_by=(realm.name,)))
        realm.army_list = realm.army_list.with_new(change.units)
    elif state.season:
        raise Refusal("An army cannot change while battles wait. Import it when the season ends.")
    else:
        _field(play, realm, change.banner, change)
    return play.state, play.events


def _field(play: Play, realm: Realm, name: str, change: ArmyChange) -> None:
    """As at the start, its troops join the realm's list, and it costs no gold."""
    realm.army_list = realm.army_list.with_new(u for u in change.units if not u.is_character)
    units = added_up(change.units) if play.rules.in_points else joined((), change.units)
    old, worth = realm.banners.get(name), f"{points(units):,} points"
    if old is None:
        realm.put(Banner(realm.name, name, str(realm.capital), units))
        what = f"{name} is raised in {realm.capital}, with {worth}"
    elif change.adds:
        realm.reinforce(old, units)
        what = f"{name} gains {worth}"
    else:
        records = {unit.name: unit.record for unit in old.characters}
        units = tuple(
            replace(u, record=records.pop(u.name, None)) if u.is_character else u for u in units
        )
        for character in (unit for unit in old.characters if unit.name in records):
            realm.retire(character)
        realm.put(replace(old, units=units, scrolls=()))
        what = f"{name} has a new army of {worth}, in place of one of {old.points:,}"
    play.tell(Ruled(what, seen_by=(realm.name,)))
    recruitment.raise_banners(play)
