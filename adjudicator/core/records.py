"""What a named piece has done in the campaign, and the honours that come of it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Protocol, runtime_checkable

from adjudicator.core.copying import replace
from adjudicator.core.frozen import frozen


@frozen
class Record:
    """It goes wherever its piece does, and holds nothing that the piece's owner could not know."""

    battles: int = 0
    wins: int = 0
    kills: int = 0
    """The points of the enemy that a force has struck down."""
    champions: int = 0
    """The enemy characters that a character has slain."""
    turn: int = 0
    """In which it last fought, or fell."""
    fell_at: str = ""
    formerly: tuple[str, ...] = ()
    renamed_in: int = 0
    new_name: str = ""
    """What its owner's orders are about to call it."""

    def after_battle(self, turn: int, *, won: bool, kills: int = 0, champions: int = 0) -> "Record":
        return replace(
            self,
            battles=self.battles + 1,
            wins=self.wins + won,
            kills=self.kills + kills,
            champions=self.champions + champions,
            turn=turn,
        )

    def after_duel(self, turn: int) -> "Record":
        return replace(self, champions=self.champions + 1, turn=turn)

    def fallen(self, turn: int, place: str) -> "Record":
        return replace(self, turn=turn, fell_at=place)

    def renamed(self, turn: int, old_name: str) -> "Record":
        return replace(self, formerly=(*self.formerly, old_name), renamed_in=turn, new_name="")

    def other_names(self, turn: int) -> list[str]:
        """The name that it is about to take, and one that it lost in this turn or the last."""
        former = self.formerly[-1:] if self.renamed_in >= turn - 1 else ()
        return [name for name in (self.new_name, *former) if name]


@frozen
class Veteran:
    """A piece with its record."""

    player: str
    name: str
    kind: str
    """In the players' words, such as "banner"."""
    record: Record
    is_character: bool = False


@runtime_checkable
class KeepsRecords(Protocol):
    def veterans(self, view: Any) -> Sequence[Veteran]:
        """Every piece, living or not, whose record the reader may know."""


def other_names(view: object) -> Mapping[str, Sequence[str]]:
    """What else the reader's own pieces answer to. Only a game that has `rename` says."""
    return getattr(view, "other_names", {})


@frozen
class Honour:
    deed: str
    """What it is for. The templates have its title."""
    figure: int
    holders: Sequence[Veteran]


_DEEDS: Mapping[str, Callable[[Veteran], int]] = {
    "wins": lambda one: 0 if one.is_character else one.record.wins,
    "kills": lambda one: one.record.kills,
    "battles": lambda one: 0 if one.is_character else one.record.battles,
    "wins led": lambda one: one.record.wins if one.is_character else 0,
    "champions": lambda one: one.record.champions,
    "fallen": lambda one: one.record.battles if one.is_character and one.record.fell_at else 0,
}


def honours(veterans: Sequence[Veteran]) -> Iterator[Honour]:
    """Equals share one, and none is given for nothing."""
    for deed, figure in _DEEDS.items():
        if best := max(map(figure, veterans), default=0):
            yield Honour(deed, best, [one for one in veterans if figure(one) == best])
