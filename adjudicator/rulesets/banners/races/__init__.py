"""The races: each is an entry of races.yaml or of campaign.yaml, or a subclass of Race."""

from functools import cached_property

from adjudicator.core.frozen import frozen
from adjudicator.core.names import slug
from adjudicator.core.problems import JudgeError
from adjudicator.rulesets.banners.races.entry import RaceEntry
from adjudicator.rulesets.banners.races.race import Race
from adjudicator.rulesets.common.races import RaceList, read_built_in

__all__ = ["ALL", "PLAIN", "Race", "Races"]

PLAIN = "plain"
"""The starter list of a club's race that is like none."""

_ENTRIES = read_built_in(__package__, "races.yaml", RaceEntry)

ALL: tuple[Race, ...] = (
    *(
        entry.applied_to(
            Race(),
            **entry.model_dump(include={"name", "other_names", "rule", "rule_in_points"}),
            starter_list=f"{slug(entry.name).replace('-', '_')}.yaml",
        )
        for entry in _ENTRIES.values()
    ),
)

_BUILT_IN = {"": Race()} | {race.name: race for race in ALL}


@frozen
class Races(RaceList[RaceEntry]):
    own: tuple[RaceEntry, ...] = ()

    entry_type = RaceEntry
    built_in = {
        race.name: _ENTRIES.get(race.name)
        or RaceEntry(name=race.name, other_names=race.other_names, rule=race.rule)
        for race in ALL
    }

    def __getitem__(self, name: str) -> Race:
        """An official's empty realm has the race with no name and no rules."""
        try:
            return self._races[name]
        except KeyError:
            raise JudgeError(
                f"A realm plays {name}, a race that this copy of the judge does not have. "
                "Install the copy that has it."
            ) from None

    def giving(self, order: str) -> list[str]:
        return [name for name, race in self._races.items() if order in race.orders]

    def starter_list(self, name: str) -> str:
        """The built-in race whose list it starts from, or PLAIN."""
        root = self.lineage(name)[-1]
        return root if root in self.built_in else PLAIN

    @cached_property
    def _races(self) -> dict[str, Race]:
        return _BUILT_IN | {entry.name: self._made(entry.name) for entry in self.own}

    def _made(self, name: str) -> Race:
        return self.entries[name].applied_to(
            _BUILT_IN.get(self.lineage(name)[-1]) or Race(),
            name=name,
            rule=self.rule(name),
            rule_in_points=self.rule(name, lambda entry: entry.rule_in_points or entry.rule),
        )
