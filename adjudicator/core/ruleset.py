"""The Ruleset protocol: every method that the judge calls on a game."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.gm_actions import GmActions
from adjudicator.core.orders import Document, Documents, Order
from adjudicator.core.setup import Setup
from adjudicator.core.standings import Standing
from adjudicator.core.steps import Step
from adjudicator.core.upgrades import Upgrades

if TYPE_CHECKING:
    from adjudicator.core.charts import Chart
    from adjudicator.core.new_campaign import Initializer

S = TypeVar("S")
V = TypeVar("V")

Json = dict[str, Any]

RULESET_GROUP = "adjudicator.rulesets"
"""The entry points through which rulesets are found."""

CAMPAIGN_FILE = "state/campaign.yaml"

ONLOOKER = ""
"""The reader who knows only what everyone does."""


class Ruleset(Protocol[S, V]):
    """A game, as pure functions of its state `S`. `V` is a view: all that one reader may know.

    No method reads a clock, a network or a global random source, or changes its
    arguments. No result depends on the order in which players are listed.
    """

    @property
    def state_type(self) -> type[S]:
        """A dataclass. The ledger stores it as JSON, so a field added later needs a default."""

    @property
    def files(self) -> Sequence[str]:
        """The set-up files that it needs beside campaign.yaml."""

    @property
    def schedule(self) -> Mapping[str, str]:
        """Each thing that a step may ask for, and the time allowed unless the GM says otherwise."""

    @property
    def army_keys(self) -> Sequence[str]:
        """The keys of a player's entry that belong to their army, and not to their seat."""

    @property
    def orders(self) -> Sequence[type[Order[V]]]:
        """Every kind of order, as they come on the form."""

    def start(self, setup: Setup, dice: Dice) -> tuple[S, Sequence[Event]]:
        """The opening position. Raises BadFiles with every problem in the set-up."""

    def step(self, state: S) -> Step | None:
        """The open step, or None once the campaign is over."""

    def view(self, state: S, reader: str, documents: Documents) -> V:
        """What `reader` may know, including anything that others' documents have told them."""

    def awaited(self, state: S, documents: Documents) -> Sequence[str]:
        """Who has yet to write. With nobody, the step is ready."""
        step = self.step(state)
        return [name for name in step.participants if name not in documents] if step else []

    def alerts(self, state: S, sender: str, before: Documents, after: Documents) -> Sequence[Event]:
        """What others must be told at once about a submission."""

    def resolve(self, state: S, documents: Documents, dice: Dice, /) -> tuple[S, Sequence[Event]]:
        """Play the open step."""

    def cautions(self, view: V, document: Document) -> Iterable[str]:
        """What a receipt should point out in legal orders, such as a banner left without any."""

    def describe(self, view: V) -> Json:
        """The view, as the ruleset's templates read it."""

    def standings(self, view: V) -> Sequence[Standing]:
        """The leader first."""

    def standings_in(self, state: S, reader: str) -> Sequence[Standing]:
        """The standings as `reader` knows them. The judge asks for them through this."""
        return self.standings(self.view(state, reader, {}))

    def chart(self, view: V, events: Sequence[Json]) -> "Chart":
        """The picture for a report. `events` are the turn's, as far as the reader may see them."""

    def rulebook(self, state: S) -> Json:
        """The rules in force, as the ruleset's rulebook template reads them. All are public."""

    def bot(self, view: V, dice: Dice) -> Document | str:
        """Orders for the open step: checked and stage by stage, or as a player would type them."""

    def gm_actions(self) -> GmActions[S]:
        """What carries out the GM's rulings."""

    def initializer(self) -> "Initializer":
        """What writes the files of a new campaign."""

    def upgrades(self) -> Upgrades:
        """The defaults that a campaign stores, and the rules corrected since earlier releases."""

    def show(self, state: S) -> Json:
        """The whole state, secrets included, for the GM."""
