"""The data for a report's map or holdings chart. A ruleset builds it, and reports draw it.

A chart holds only what its reader may know. Where things go on the page, and how much of a
large map fits there, is left to whatever draws it.
"""

from enum import StrEnum

from adjudicator.core.frozen import frozen


@frozen
class Player:
    name: str
    note: str = ""
    """A word or two for the legend, such as their race."""


@frozen
class Building:
    name: str
    fortress: bool = False
    finished: bool = True


@frozen
class Place:
    name: str
    at: tuple[int, int]
    """Axial coordinates on a map of hexes. On any other, x and y in any units, y downward."""
    terrain: str = ""
    owner: str | None = None
    capital: bool = False
    taken: bool = False
    """It changed hands this turn."""
    buildings: tuple[Building, ...] = ()


class Crossing(StrEnum):
    LAND = "land"
    WATER = "water"
    SEA = "sea"
    MOUNTAIN = "mountain"


@frozen
class Link:
    """Two places are neighbours if a link joins them, whether or not they touch on the page."""

    between: tuple[str, str]
    crossing: Crossing = Crossing.LAND


@frozen
class Army:
    owner: str
    name: str
    at: str
    points: int
    last_seen: str | None = None
    """When, if it may have moved since."""
    garrison: bool = False


class Gait(StrEnum):
    MARCH = "march"
    RETREAT = "retreat"
    HALTED = "halted"
    """It set out, and did not get there."""
    UNDER_WAY = "under way"
    """It will get there in a later turn."""


@frozen
class Movement:
    owner: str
    origin: str
    to: str
    gait: Gait = Gait.MARCH


@frozen
class Fight:
    places: tuple[str, ...]
    """One place, or the two on whose border it is."""
    decided: bool = True


@frozen
class MapChart:
    title: str
    players: tuple[Player, ...]
    """All of them, even those who are out, so that each keeps the same colours."""
    places: tuple[Place, ...]
    links: tuple[Link, ...] = ()
    hexes: bool = True
    armies: tuple[Army, ...] = ()
    movements: tuple[Movement, ...] = ()
    fights: tuple[Fight, ...] = ()
    reader: str | None = None
    """The player around whom a large map is cropped. With none, it is drawn whole."""
    army_word: str = "army"
    """What these rules call an army."""
    subject: str | None = None
    """The player around whom to crop it instead, on a page about them that anyone may read."""
    latecomers: tuple[str, ...] = ()
    """Those who joined after the start, in order. The judge fills it in."""


@frozen
class Holding:
    name: str
    owner: str | None = None
    note: str = ""
    """What it is worth, in a few words."""
    capital: bool = False
    taken: bool = False
    """It changed hands this turn."""


@frozen
class HoldingsChart:
    """Who holds what, in a campaign with no map. Names of holdings may repeat."""

    title: str
    players: tuple[Player, ...]
    """In the order in which they are shown."""
    holdings: tuple[Holding, ...]
    reader: str | None = None
    pool: str = "Unclaimed"
    """The heading over what nobody holds."""
    latecomers: tuple[str, ...] = ()
    """Those who joined after the start, in order. The judge fills it in."""


Chart = MapChart | HoldingsChart
