"""A campaign is a series of steps, each asking its participants for one document."""

from adjudicator.core.frozen import frozen
from adjudicator.core.orders import Documents


@frozen
class Referral:
    """A battle that waits for a ruling."""

    battle: str
    players: tuple[str, ...]
    referee: str | None
    """Who is asked by mail. With nobody, it waits for the GM's `rule`."""
    rulings: tuple[str, ...]
    """The likely ones, in the words that `rule` takes."""


@frozen
class TableBattle:
    """A battle that waits to be played."""

    number: str
    place: str
    sides: tuple[tuple[str, ...], ...]

    @property
    def players(self) -> list[str]:
        return [player for side in self.sides for player in side]


@frozen
class Step:
    """Everything here is public: `status` prints it."""

    turn: int
    name: str
    """Unique within the turn. It names the step's dice and its folder of orders."""
    title: str
    """The turn in the players' words, such as "Spring, year 1"."""
    asks_for: str
    """What participants send, and the entry under `schedule:` that times it: "orders"."""
    participants: tuple[str, ...]
    lapses: bool = False
    """Whether the deadline resolves the step even if nobody has written."""
    meetings: tuple[tuple[str, ...], ...] = ()
    """Groups who must arrange a game, and so are given one another's addresses."""
    notes: tuple[str, ...] = ()
    """What else the step is waiting on, such as battles to be played."""
    onlookers: tuple[str, ...] = ()
    """Who is sent a report when the step opens, even if it asks nothing of them."""
    referrals: tuple[Referral, ...] = ()
    excused: tuple[str, ...] = ()
    """Participants who need not write, because the GM has settled all that they were asked."""
    battles: tuple[TableBattle, ...] = ()
    """Their players may fix a date, and agree on more time."""

    def silent(self, documents: Documents) -> list[str]:
        """Those who should have sent something, and have not. A proposed result is something."""
        sent = {name for name, document in documents.items() if document.sent or document.proposed}
        return [name for name in self.participants if name not in {*sent, *self.excused}]
