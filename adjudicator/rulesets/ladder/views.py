"""All that one reader may know. Holdings and fixtures are public, and orders are not."""

from dataclasses import replace

from adjudicator.core.frozen import frozen
from adjudicator.core.orders import Documents
from adjudicator.rulesets.common.table.fixtures import Fixture, Table, table_for
from adjudicator.rulesets.ladder.offers import Offer
from adjudicator.rulesets.ladder.state import Bout, General, State


@frozen
class View:
    reader: str
    public: State
    """The state with its secrets taken out."""
    table: Table
    offers: tuple[Offer, ...] = ()
    """What others have said of further battles with the reader."""
    stake: str | None = None
    """What the orders read so far put up."""
    further: int = 0
    """How many further battles they report."""

    @property
    def general(self) -> General | None:
        """None for anyone who is not in the campaign, or no longer."""
        general = self.public.generals.get(self.reader)
        return general if general and not general.out else None

    @property
    def own(self) -> General:
        return self.public.generals[self.reader]

    @property
    def rivals(self) -> list[General]:
        return [general for general in self.public.living if general.name != self.reader]

    @property
    def bouts(self) -> list[Bout]:
        return self.public.month.in_order if self.public.month else []

    @property
    def to_vote(self) -> list[Fixture]:
        return self.public.before(self.reader)


def view_of(
    state: State, reader: str, documents: Documents, offers: tuple[Offer, ...] = ()
) -> View:
    month = state.month
    if month:
        judged = {player for fixture in state.before(reader) for player in fixture.players}
        excuses = {player: words for player, words in month.excuses.items() if player in judged}
        month = replace(month, waiting=[], rolling={}, excuses=excuses)
    public = replace(state, month=month)
    table = table_for(reader, state.fixtures, documents)
    return View(reader, public, table, tuple(o for o in offers if o.opponent == reader))
