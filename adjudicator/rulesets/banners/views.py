"""All that one realm may know. Orders, reports and bots are given this and never the state."""

from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache

from adjudicator.core.copying import replace
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.orders import Documents
from adjudicator.core.problems import Refusal
from adjudicator.core.records import Veteran
from adjudicator.rulesets.banners.battle_sheets import Sheet, sheet
from adjudicator.rulesets.banners.dates import Date
from adjudicator.rulesets.banners.fog_of_war import glimpse
from adjudicator.rulesets.banners.picks import Picks
from adjudicator.rulesets.banners.pieces import Banner, BannerSighting, Board, LandSighting, Realm
from adjudicator.rulesets.banners.purchases import deliver
from adjudicator.rulesets.banners.races import Race, Races
from adjudicator.rulesets.banners.season_state import Mission, Purchase
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.units import Tag
from adjudicator.rulesets.common.table.fixtures import Table, table_for


@frozen
class Neighbour:
    """Any realm, as others know it."""

    race: str
    capital: str | None
    gold: int | None = None
    ally: str | None = None


@frozen
class View:
    turn: int
    date: Date
    rules: Rules
    races: Races
    board: Board
    owners: Mapping[str, str]
    realms: Mapping[str, Neighbour]
    realm: Realm
    """The reader's own. An official's is empty."""
    lands: Mapping[str, LandSighting]
    castles: frozenset[str]
    others: tuple[BannerSighting, ...]
    """Other realms' banners, as last seen."""
    table: Table
    sheets: tuple[Sheet, ...]
    winners: tuple[str, ...] | None
    clear: bool
    """There is no fog."""
    away: tuple[Mission, ...] = ()
    """Scouts and assassins who have left their banners."""
    bought: tuple[Purchase, ...] = ()
    """Paid for, and not yet arrived."""
    gone: tuple[str, ...] = ()
    """Banners that this season's orders leave with no troops."""
    revealed: tuple[Veteran, ...] = ()
    """Other realms' records, where there is no fog."""

    @property
    def race(self) -> Race:
        return self.races[self.realm.race]

    def race_of(self, realm: str) -> Race:
        return self.races[self.realms[realm].race]

    @property
    def own_lands(self) -> list[str]:
        return sorted([place for place in self.lands if self.owners.get(place) == self.realm.name])

    @property
    def banners(self) -> list[Banner]:
        """The reader's own, without garrisons."""
        return [banner for banner in self.realm.hosts if not banner.garrison]

    @cached_property
    def territory_names(self) -> Names[str]:
        return Names.of("a territory", self.board.borders)

    @cached_property
    def host_names(self) -> Names[str]:
        return Names.of("one of your banners", sorted(self.realm.banners))

    @property
    def veterans(self) -> list[Veteran]:
        away = (unit for mission in self.away for unit in mission.units)
        return [*self.realm.veterans(away), *self.revealed]

    @property
    def other_names(self) -> dict[str, list[str]]:
        """A character is listed both alone and as `Name of Banner`."""
        return {
            label: names
            for host in self.realm.hosts
            for piece in host.pieces
            if piece.record and (names := piece.record.other_names(self.turn))
            for label in (piece.name, f"{piece.name} of {host.name}")
        }

    @cached_property
    def prospects(self) -> list[Banner]:
        """The realm's hosts once those away are back, and all that it has paid for has come."""
        realm = self.realm.copy()
        for mission in self.away:
            host = realm.banners.get(mission.banner[1]) or realm.garrison(mission.left_from)
            realm.reinforce(host, mission.units)
        for purchase in self.bought:
            deliver(realm, self.race, purchase)
        return realm.hosts

    @cached_property
    def picks(self) -> Picks:
        held = (self.lands[place].territory for place in self.own_lands)
        return self.race.picks(held, self.prospects)

    def is_friendly(self, place: str) -> bool:
        owner = self.owners.get(place)
        return owner is not None and owner in (self.realm.name, self.realm.ally)

    def has_gone(self, seen: BannerSighting) -> bool:
        """No season ends with a stranger in neutral land, or in the reader's or their ally's."""
        place = seen.banner.at
        barred = self.is_friendly(place) or place not in self.owners
        return bool(seen.date and barred and not self.table.fixtures)

    def host(self, name: str) -> Banner:
        if name not in self.realm.banners:
            raise Refusal(f"You will have no banner called {name} by then.")
        return self.realm.banners[name]

    def spending(self, gold: int, what: str) -> "View":
        if gold > self.realm.gold:
            raise Refusal(
                f"{what} costs {gold:,} gold, and you have {self.realm.gold:,} left for it."
            )
        return replace(self, realm=replace(self.realm, gold=self.realm.gold - gold))


def _onlooker(state: State, name: str) -> Realm:
    """An official knows of the castles that every realm does."""
    seen = (set(realm.castles_seen) for realm in state.realms.values())
    return Realm(name, "", castles_seen=tuple(sorted(set(state.territories).intersection(*seen))))


def _neighbour(realm: Realm, *, clear: bool) -> Neighbour:
    if clear:
        return Neighbour(realm.race, realm.capital, realm.gold, realm.ally)
    return _through_fog(realm.race, realm.capital)


_through_fog = lru_cache(maxsize=1024)(Neighbour)
"""Every view has one for every realm, and they seldom change."""


def _revealed(state: State, reader: str) -> Iterator[Veteran]:
    """Even with no fog, what assassins did and met with is secret until the campaign ends."""
    for name in sorted(state.realms.keys() - {reader}):
        for one in state.realms[name].veterans():
            if state.winners is not None or not one.is_character:
                yield one
            elif one.kind != Tag.ASSASSIN and (one.record.battles or one.record.fell_at):
                yield replace(one, record=replace(one.record, champions=0, turn=0))


def view_of(state: State, reader: str, documents: Documents) -> View:
    realm = state.realms[reader].copy() if reader in state.realms else _onlooker(state, reader)
    clear = not state.rules.fog or state.winners is not None
    in_sight = set(state.realms) if clear else {reader, realm.ally or reader}
    lands = realm.lands_seen | {
        place: LandSighting(None, territory)
        for place, territory in state.territories.items()
        if clear or state.owners.get(place) in in_sight
    }
    others = [seen for seen in realm.banners_seen if seen.banner.realm not in in_sight] + [
        BannerSighting(None, glimpse(banner))
        for name in sorted(in_sight - {reader})
        for banner in state.realms[name].hosts
    ]
    season = state.season
    waiting = season.waiting if season else []
    return View(
        turn=state.turn,
        date=state.date,
        rules=state.rules,
        races=state.races,
        board=state.board,
        owners=state.owners,
        realms={
            name: _neighbour(other, clear=clear) for name, other in sorted(state.realms.items())
        },
        realm=realm,
        lands=lands,
        castles=frozenset(realm.castles_seen).union(
            place for place, seen in lands.items() if seen.territory.castle
        ),
        others=tuple(seen for seen in others if state.realms[seen.banner.realm].capital),
        table=table_for(reader, state.fixtures, documents),
        sheets=tuple(
            sheet(state, battle, reader) for battle, _ in waiting if reader in battle.players
        ),
        winners=state.winners,
        clear=clear,
        away=tuple(m for m in (season.missions if season else ()) if m.banner[0] == reader),
        bought=tuple(p for p in (season.purchases if season else ()) if p.realm == reader),
        revealed=tuple(_revealed(state, reader)) if clear else (),
    )
