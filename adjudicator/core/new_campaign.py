"""The protocols and data that `init` and `import` need from a ruleset."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field
from typing import Any, Protocol

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.rosters import Roster
from adjudicator.core.setup import Setup


@frozen
class Entrant:
    name: str
    army: str | None = None
    """Their race or faction, properly spelt, if they have chosen."""


@frozen
class Question:
    """A setting under `rules:` that is worth asking a new GM about."""

    key: str
    prompt: str
    """Empty for one that is never asked, but only recommended or given with `--set`."""
    default: str
    """Empty leaves the setting out."""
    read: Callable[[str], str]
    """The answer as campaign.yaml should spell it. Raises Refusal."""
    recommend: Callable[[Mapping[str, str]], str] | None = None
    """Given the answers before it, what a club is advised to take in place of the default.

    If that and the default are both empty, the question does not arise.
    """
    for_joiners: str = ""
    """Its default where players join by mail. With one, it is asked only there."""


@frozen
class Draft:
    """The ruleset's part of a new campaign folder."""

    players: Sequence[Mapping[str, Any]]
    """For each entrant in turn, the keys that go beside their name, email and key."""
    sections: str
    """Commented YAML for campaign.yaml, such as `rules:`."""
    turns: int | None
    """The most that the campaign can last, if that is known."""
    turn_word: str
    """What turns are called: "seasons"."""
    steps: Sequence[str]
    """What a usual turn asks for, as keys of `schedule:`."""
    files: Mapping[str, str] = field(default_factory=dict)
    """The text of each of the ruleset's `files`."""
    map_sections: str = ""
    """More of campaign.yaml, which depends on who plays, and so must wait for `begin`."""


@frozen
class Named:
    """The entry of a list that has this `name`."""

    name: str


@frozen
class Edit:
    """One value to set in campaign.yaml. An entry that is there already keeps its other keys."""

    path: tuple[str | Named, ...]
    value: Any


@frozen
class Imported:
    """How to bring something into a campaign. The judge makes the changes, all or none."""

    notes: Sequence[str]
    """What was understood, for the GM to check."""
    edits: Sequence[Edit] = ()
    files: Mapping[str, str] = field(default_factory=dict)
    """Files to replace whole."""
    change: str | None = None
    """Where no edit will do, since play has begun: words for `Importer.change_army`."""
    left_out: Sequence[str] = ()
    """Sentences on what is not brought in, and why."""


@frozen
class Destination:
    """Where the GM says that an army list goes."""

    into: str | None
    """None is the largest army of `player`, so that a GM who plays need not know its name."""
    player: str | None = None
    replaces: bool = False
    """An army that is in play loses what it had."""


class Importer(Protocol):
    """Its methods raise Refusal or BadFiles."""

    def starting_points(self, setup: Setup) -> int:
        """The most that a joiner's list may come to. The campaign needs no players or map yet."""

    def check_starting_army(self, roster: Roster, setup: Setup) -> Sequence[str]:
        """Refuse a list that is over the points. Returns a sentence for any price that changes."""

    def starting_army(
        self, roster: Roster, player: Mapping[str, Any], setup: Setup
    ) -> Mapping[str, Any]:
        """One of `Draft.players`, with this list for their army. It is checked first."""

    def army(
        self, roster: Roster, where: Destination, setup: Setup, state: Any, begun: bool
    ) -> Imported:
        """Put an army list into an army, or into what a race can recruit."""

    def offer(self, roster: Roster, player: str, state: Any) -> Imported:
        """Let one player recruit those of a list's units that are new to them, a note for each.

        If none is, it has no `change`.
        """

    def change_army(self, state: Any, change: str) -> tuple[Any, Sequence[Event]]:
        """Carry out an `Imported.change`."""

    def position(self, texts: Mapping[str, str], start: str | None, state: Any) -> Imported:
        """Take a half-played campaign from CSV texts, by file name, and the date it has reached."""


class Initializer(Protocol):
    @property
    def armies(self) -> Names[str] | None:
        """The races or factions, by every spelling. None if a player may write anything."""

    def armies_in(self, setup: Setup) -> Names[str] | None:
        """Those known by name, with a campaign's own. Others may play too if `armies` is None."""
        return self.armies

    @property
    def questions(self) -> Sequence[Question]: ...

    @property
    def importer(self) -> Importer | None:
        """None if the game keeps no army lists."""

    def names(self, count: int, dice: Dice) -> Sequence[str]:
        """Distinct invented names: the campaign's own, then one for each of `count` players."""

    def places_in(self, setup: Setup) -> Iterable[str]:
        """The names of places, which no player may take. The ruleset's files may be missing."""
        return ()

    def draft(self, entrants: Sequence[Entrant], answers: Mapping[str, str], dice: Dice) -> Draft:
        """A playable campaign. `answers` has one for every question.

        No place in it has an entrant's name.
        """
