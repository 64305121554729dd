"""The factions: each is an entry of factions.yaml or of campaign.yaml, which the base rules ask."""

from functools import cached_property

from adjudicator.core.frozen import frozen
from adjudicator.rulesets.common.races import RaceList, read_built_in
from adjudicator.rulesets.sectors.factions.entry import FactionEntry
from adjudicator.rulesets.sectors.factions.faction import Faction

__all__ = ["ALL", "Faction", "Factions"]

_ENTRIES = read_built_in(__package__, "factions.yaml", FactionEntry)
ALL = tuple(entry.faction(entry.rule) for entry in _ENTRIES.values())
_NONE = Faction()


@frozen
class Factions(RaceList[FactionEntry]):
    own: tuple[FactionEntry, ...] = ()

    word = "faction"
    entry_type = FactionEntry
    built_in = _ENTRIES

    def __getitem__(self, name: str) -> Faction:
        """An official has the faction with no rules."""
        return self._factions.get(name, _NONE)

    @property
    def all(self) -> list[Faction]:
        return list(self._factions.values())

    @cached_property
    def _factions(self) -> dict[str, Faction]:
        own = (self.entries[entry.name].faction(self.rule(entry.name)) for entry in self.own)
        return {faction.name: faction for faction in (*ALL, *own)}
