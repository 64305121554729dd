"""The game state, secrets included."""

from collections.abc import Iterable, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from adjudicator.core.copying import replace
from adjudicator.core.names import Names, fold
from adjudicator.core.setup import Official
from adjudicator.documents.models import Entry, Whole, one_of
from adjudicator.rulesets.banners.dates import SEASONS, Date
from adjudicator.rulesets.banners.pieces import Banner, Board, Realm, Ref, Territory
from adjudicator.rulesets.banners.races import Race, Races
from adjudicator.rulesets.banners.season_state import Season
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.common.scenarios import Scenario
from adjudicator.rulesets.common.table.fixtures import Fixture

SeasonName = Annotated[str, one_of(Names("a season", {s: s for s in SEASONS} | {"fall": "autumn"}))]


class When(Entry):
    """A GM's scenario is used when every condition that it states is met."""

    terrain: tuple[str, ...] = ()
    season: tuple[SeasonName, ...] = ()
    points: Whole = 0
    roll: Annotated[int, Field(ge=1, le=6)] = 1

    def holds(self, terrain: str, date: Date, points: int) -> bool:
        return (
            (not self.terrain or fold(terrain) in map(fold, self.terrain))
            and (not self.season or date.season in self.season)
            and points >= self.points
        )


class HouseScenario(Scenario):
    when: When


@dataclass
class State:
    rules: Rules
    board: Board
    territories: dict[str, Territory]
    owners: dict[str, str]
    """A territory that is missing is neutral."""
    realms: dict[str, Realm]
    turn: int = 1
    date: Date = Date()  # noqa: RUF009 (frozen)
    scenarios: tuple[HouseScenario, ...] = ()
    officials: tuple[Official, ...] = ()
    season: Season | None = None
    winners: tuple[str, ...] | None = None
    """Set when the campaign ends."""
    races: Races = field(default_factory=Races)

    def copy(self) -> "State":
        return replace(
            self,
            territories=dict(self.territories),
            owners=dict(self.owners),
            realms={name: self.realms[name].copy() for name in sorted(self.realms)},
            season=deepcopy(self.season),
        )

    @property
    def living(self) -> list[Realm]:
        return [realm for _, realm in sorted(self.realms.items()) if realm.capital]

    @property
    def scores(self) -> dict[str, int]:
        return {realm.name: self.size_of(realm.name) for realm in self.living}

    @property
    def fixtures(self) -> list[Fixture]:
        return self.season.fixtures if self.season else []

    def race(self, realm: str) -> Race:
        return self.races[self.realms[realm].race]

    def hosts(self) -> Iterator[Banner]:
        """Every banner and garrison, by realm and name."""
        for realm in self.living:
            yield from realm.hosts

    def banner(self, ref: Ref) -> Banner | None:
        return self.realms[ref[0]].banners.get(ref[1])

    def put(self, banner: Banner) -> None:
        self.realms[banner.realm].put(banner)

    def hosts_in(self, place: str) -> list[Banner]:
        """In the same order."""
        here = [b for r in self.realms.values() for b in r.banners.values() if b.at == place]
        living = [banner for banner in here if self.realms[banner.realm].capital]
        return sorted(living, key=lambda banner: (banner.realm, fold(banner.name)))

    def present(self, refs: Iterable[Ref]) -> list[Banner]:
        """Those of these banners that still exist."""
        return [banner for ref in refs if (banner := self.banner(ref))]

    def size_of(self, realm: str) -> int:
        return sum(self.territories[place].size for place in self.lands(realm))

    def lands(self, realm: str) -> list[str]:
        return sorted([place for place, owner in self.owners.items() if owner == realm])

    def friends(self, realm: str, other: str | None) -> bool:
        return other is not None and other in (realm, self.realms[realm].ally)

    def is_friendly(self, realm: str, place: str) -> bool:
        return self.friends(realm, self.owners.get(place))
