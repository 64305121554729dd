"""The base class of a plug-in ruleset, with defaults for all that a small game can do without.

These commands need no code in the ruleset:

- `init` writes the players and the schedule. If `start` needs more, set `starter_files`: the text
  of each of `files` by its path, and any to add to `state/campaign.yaml`. It gives no end date, and
  `turns` and `finish` are null in its JSON.
- `finish`, or `ends` under `schedule:`, ends the campaign as it stands. The first of the
  `standings` who is still in wins, with anyone on the same score.
- `seat leave` asks the player for nothing more, lists them as out, and never lets them win. To the
  ruleset they are a player who does not write, so what they hold stays until another takes it.
"""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from pydantic_core import to_jsonable_python

from adjudicator.core.charts import HoldingsChart
from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.frozen import frozen
from adjudicator.core.new_campaign import Draft, Entrant, Initializer
from adjudicator.core.orders import Document, Documents
from adjudicator.core.ruleset import CAMPAIGN_FILE, Json, Ruleset
from adjudicator.core.upgrades import Upgrades
from adjudicator.rulesets.common.starter_files import BaseStarter

S = TypeVar("S")
V = TypeVar("V")


class BasicRuleset(Ruleset[S, V]):
    """One step a turn, with no rulings. Its state and views must be dataclasses."""

    files: Sequence[str] = ()
    army_keys: Sequence[str] = ()
    schedule = {"orders": "7 days"}
    starter_files: Mapping[str, str] = {}
    """What `init` writes in each of `files`, and adds to campaign.yaml, by path."""

    @abstractmethod
    def chart(self, view: V, events: Sequence[Json]) -> HoldingsChart: ...

    def alerts(self, state: S, sender: str, before: Documents, after: Documents) -> Sequence[Event]:
        return ()

    def cautions(self, view: V, document: Document) -> Iterable[str]:
        return ()

    def describe(self, view: V) -> Json:
        return dict(to_jsonable_python(view))

    def show(self, state: S) -> Json:
        return dict(to_jsonable_python(state))

    def upgrades(self) -> Upgrades:
        return Upgrades()

    def rulebook(self, state: S) -> Json:
        return {}

    def initializer(self) -> Initializer:
        return _BasicStarter(self)


@frozen
class _BasicStarter(BaseStarter):
    ruleset: BasicRuleset[Any, Any]

    def draft(self, entrants: Sequence[Entrant], answers: Mapping[str, str], dice: Dice) -> Draft:
        ruleset = self.ruleset
        return Draft(
            players=[
                dict.fromkeys(ruleset.army_keys[:1], e.army) if e.army else {} for e in entrants
            ],
            sections=ruleset.starter_files.get(CAMPAIGN_FILE, ""),
            turns=None,
            turn_word="turns",
            steps=list(ruleset.schedule),
            files={file: ruleset.starter_files.get(file, "") for file in ruleset.files},
        )
