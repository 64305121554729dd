"""The `invitation:` section of campaign.yaml, and the ruleset that stands in until `begin`."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from adjudicator.campaign.settings.dates import parse_date
from adjudicator.campaign.settings.seats import MOST_PLAYERS
from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.frozen import frozen
from adjudicator.core.names import quoted
from adjudicator.core.problems import Refusal
from adjudicator.core.ruleset import Ruleset
from adjudicator.core.setup import Setup
from adjudicator.core.standings import Standing
from adjudicator.documents.models import Entry
from adjudicator.documents.text import gist

USUAL_PLACES = 16

_TOO_COMMON = {"join", "code", "name", "realm", "race", "army", "play", "hello", "campaign"}


def invitation_code(text: str) -> str:
    code = " ".join(text.split())
    plain = all(c.isalnum() or c in " -" for c in code)
    if not (plain and len(gist(code)) >= 4 and len(code) <= 40) or gist(code) in _TOO_COMMON:
        raise Refusal(
            f"{quoted(text)} will not do as a code. Use a word of 4 to 40 letters or digits that "
            'is unlikely in other mail, such as "frostbite".'
        )
    return code


class Invitation(Entry):
    code: Annotated[str, AfterValidator(invitation_code)]
    places: Annotated[int, Field(ge=2, le=MOST_PLAYERS)] = USUAL_PLACES
    since: Annotated[date, BeforeValidator(lambda text: parse_date(str(text)).date())] = date.min
    """A stranger's mail from before this day is left in the mailbox."""
    map_seed: str | None = None
    begun: bool = False

    @property
    def opened_at(self) -> datetime:
        return datetime.combine(self.since, time.min, UTC)


@frozen
class _NoPosition:
    pass


class BeforeBegin:
    """Stands in for the ruleset while players join: a game with no steps and nobody in it.

    So mail is fetched, answered and backed up just as it will be in play.
    """

    state_type = _NoPosition
    files = ()

    def __init__(self, game: Ruleset[Any, Any]) -> None:
        self.game = game

    def __getattr__(self, name: str) -> Any:
        return getattr(self.game, name)

    def start(self, setup: Setup, dice: Dice) -> tuple[_NoPosition, Sequence[Event]]:
        return _NoPosition(), ()

    def step(self, state: _NoPosition) -> None:
        return None

    def standings_in(self, state: _NoPosition, reader: str) -> Sequence[Standing]:
        return ()
