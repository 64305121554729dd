"""Find the army list in a mail: a builder's file that is attached, or its text pasted in."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from adjudicator.core.names import listed, quoted
from adjudicator.core.problems import BadFiles, Refusal
from adjudicator.core.rosters import Roster
from adjudicator.core.ruleset import Json
from adjudicator.mail.bodies import Bodies
from adjudicator.mail.new_text import MOST_FILES


@dataclass(frozen=True)
class MailedList:
    roster: Roster | None = None
    problem: str | None = None
    """Why there is no roster."""

    def shown(self) -> Json:
        """What `the_list` in answers/army_list.j2 prints."""
        return {"problem": self.problem} | (self.roster.summary() if self.roster else {})


def find_list(bodies: Bodies) -> MailedList | None:
    """None if the mail has nothing like a list. One that it only quotes does not count."""
    return _one(dict(_attached(bodies)))


def _attached(bodies: Bodies) -> Iterator[tuple[str, MailedList]]:
    for name, data in bodies.army_lists[:MOST_FILES]:
        from adjudicator.rosters import read_roster

        place = f"the file {quoted(name)}"
        yield place, _tried(place, partial(read_roster, data, name))


def _tried(place: str, read: Callable[[], Roster]) -> MailedList:
    try:
        return MailedList(read())
    except Refusal as refusal:
        reason = refusal.reason
    except BadFiles as error:
        reason = f"Line {error.problems[0].line}: {error.problems[0].message}"
    return MailedList(problem=f"The judge could not read {place} as an army list. {reason}")


def _one(found: dict[str, MailedList]) -> MailedList | None:
    """Builders share a list as a file and as text at once, so those that agree are one."""
    rosters = {place: one.roster for place, one in found.items() if one.roster}
    if len({(roster.points, len(roster.units)) for roster in rosters.values()}) > 1:
        return MailedList(
            problem=f"This mail has different army lists, in {listed(rosters)}. "
            "Send only the one that you mean."
        )
    return found.get(next(iter(rosters or found), ""))
