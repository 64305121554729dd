"""Apply a joiner's choices one by one. Each stands or is refused, and none can stop `begin`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from adjudicator.campaign import codec
from adjudicator.campaign.joining.joiners import roster_of
from adjudicator.campaign.joining.pending_setup import PendingSetup
from adjudicator.campaign.settings.seats import fit_for_a_file, person_name
from adjudicator.core.names import quoted
from adjudicator.core.problems import BadFiles, Refusal
from adjudicator.core.rosters import Roster
from adjudicator.documents.ambiguous_names import sound_alike, unambiguous_name
from adjudicator.documents.join_request import JoinRequest, army_in
from adjudicator.ledger.joiners import Joiner

_CHOICES = {"person": "name", "realm": "realm", "army": "choice of army", "roster": "list"}


def choose(
    pending: PendingSetup, joiner: Joiner, request: JoinRequest, roster: Roster | None
) -> tuple[Joiner, list[str]]:
    """The joiner with all that could be granted, and why the rest could not."""
    taken, refused = _taken_by_others(pending, joiner), dict(joiner.refused)
    problems, changes = dict[str, str](), dict[str, Any]()

    def attempt(field: str, typed: str | None, read: Callable[[str], str]) -> None:
        if typed is None:
            return
        refused.pop(field, None)
        try:
            if typed != getattr(joiner, field):
                changes[field] = typed and read(typed)
        except Refusal as refusal:
            problems[field] = refusal.reason

    attempt("person", request.person, lambda text: _person(text, taken))
    attempt("realm", request.realm, lambda text: _realm(pending, text, taken))
    attempt("army", request.army, pending.armies.find if pending.armies else _free_text)
    if roster:
        attempt("roster", codec.encode(roster), lambda text: _list(pending, roster, text))
        if not joiner.army and request.army is None and "roster" in changes:
            attempt("army", _army_of(roster, pending), str)
    elif request.drops_list:
        attempt("roster", "", str)
    on_trial = pending.campaign.config.inviting and changes.keys() - {"person"}
    if on_trial and _objection(pending, replace(joiner, **changes)):
        blank = Joiner(joiner.address, joiner.key)
        for field in list(changes):
            if objection := _objection(pending, replace(blank, **{field: changes[field]})):
                problems[field] = objection
                del changes[field]
    return replace(joiner, **changes, refused=refused | problems), [*problems.values()]


def with_unreadable_list(joiner: Joiner, problem: str) -> Joiner:
    return replace(joiner, refused={**joiner.refused, "roster": problem})


def unresolved(joiner: Joiner) -> list[str]:
    """For the GM: what the joiner was asked for again, and has not put right."""
    return [
        f"Their {_CHOICES[field]} was sent back, and no other has come. They were told: {reason}"
        for field, reason in joiner.refused.items()
    ]


def with_name_from_header(pending: PendingSetup, joiner: Joiner, name: str) -> Joiner:
    """A mail program's name for its owner will do until they give another."""
    with suppress(Refusal):
        if not (joiner.person or "@" in name):
            surname, _, first = name.partition(",")
            person = _person(f"{first} {surname}", _taken_by_others(pending, joiner))
            return replace(joiner, person=person)
    return joiner


def still_standing(pending: PendingSetup, joiner: Joiner) -> tuple[Joiner, list[str]]:
    """Without any race or list that the GM's later edits rule out."""
    request = JoinRequest(army=joiner.army)
    return choose(pending, replace(joiner, army="", roster=""), request, roster_of(joiner))


def _taken_by_others(pending: PendingSetup, joiner: Joiner) -> dict[str, str]:
    joiners = pending.campaign.ledger.joiners.all()
    return pending.taken([other for other in joiners if other.address != joiner.address])


def _person(text: str, taken: dict[str, str]) -> str:
    """Orders may call a player by their own name too."""
    name = person_name(_free_text(text))
    if not any(map(str.isalpha, name)):
        raise Refusal(f"{quoted(name)} will not do as your name. Write it in letters.")
    if what := next((what for other, what in taken.items() if sound_alike(name, other)), None):
        raise Refusal(f"{quoted(name)} is already the name of {what}. Add a surname or an initial.")
    return name


def _realm(pending: PendingSetup, text: str, taken: dict[str, str]) -> str:
    armies = dict.fromkeys(pending.armies.spellings, pending.armies.what) if pending.armies else {}
    folders = {"public": "the folder of reports that anyone may see"}
    return fit_for_a_file(unambiguous_name(text, armies | folders | taken))


def _free_text(text: str) -> str:
    """It is printed in others' letters, which they quote, so it must not look like a form."""
    if not {":", "#"}.isdisjoint(text):
        raise Refusal(f'{quoted(text)} will not do as a name. Leave out any ":" or "#".')
    return "".join(c for c in text if c.isprintable())


def _army_of(roster: Roster, pending: PendingSetup) -> str | None:
    """Its builder may say, or else its title, or else its units' names.

    No race is guessed from a 40k list, whose "T'au Empire" or "Chaos Space Marines" is none.
    """
    if roster.is_40k:
        return None
    clues = [roster.subtitle], [roster.name, *roster.forces], [unit.name for unit in roster.units]
    return next(filter(None, (army_in(" / ".join(names), pending.armies) for names in clues)), None)


def _list(pending: PendingSetup, roster: Roster, encoded: str) -> str:
    if (importer := pending.initializer.importer) is None:
        raise Refusal("This campaign keeps no army lists, so bring yours to each game.")
    importer.check_starting_army(roster, pending.setup)
    return encoded


def _objection(pending: PendingSetup, joiner: Joiner) -> str | None:
    """What the ruleset itself has against them. The GM's files are known to be sound."""
    try:
        pending.check(joiner)
    except BadFiles as error:
        return error.problems[0].message
    except Refusal as refusal:
        return refusal.reason
    return None
