"""The races, and the starting territory that a few of them must have."""

from typing import Annotated

from pydantic import BeforeValidator

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.problems import Refusal
from adjudicator.rulesets.common import races
from adjudicator.rulesets.common.races import RaceList, means_none, trait
from adjudicator.rulesets.ladder.territories import TERRITORIES

_Need = Annotated[
    str, BeforeValidator(lambda it: "" if not it or means_none(it) else TERRITORIES.find(str(it)))
]


class RaceEntry(races.RaceEntry):
    needs: _Need | None = trait("One of your starting territories is a {}.")


@frozen
class Races(RaceList[RaceEntry]):
    own: tuple[RaceEntry, ...] = ()

    entry_type = RaceEntry
    built_in = races.read_built_in(__package__, "races.yaml", RaceEntry)

    @property
    def needs(self) -> dict[str, str]:
        return {name: entry.needs for name, entry in self.entries.items() if entry.needs}

    def need(self, race: str) -> str | None:
        return self.needs.get(self.names.get(race) or "")


class AnyRace(Names[str]):
    """Any army may play, but a slip of the pen must not lift a restriction."""

    def __init__(self, races: Races) -> None:
        super().__init__(races.names.what, {name: name for name in races.names.spellings})
        self._races = races

    def find(self, text: str, line: int | None = None) -> str:
        """A club's race is kept as typed, so that describing it later changes nobody's entry."""
        if race := self._races.names.get(text):
            return race if race in Races.built_in else text
        if self._races.need(self.nearest(text) or ""):
            raise Refusal(self.complaint(text))
        return text


RACES = tuple(Races.built_in)
