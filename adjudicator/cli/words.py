"""What the commands print, in a GM's words."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from adjudicator.core.names import listed

if TYPE_CHECKING:
    from adjudicator.campaign.adjudicating import Resolved, Round
    from adjudicator.campaign.checking import Checked
    from adjudicator.campaign.collecting import Collected
    from adjudicator.campaign.delivering import Delivered
    from adjudicator.campaign.replaying import Replayed
    from adjudicator.campaign.status import OpenStep, Status
    from adjudicator.ledger.outbox import Queued


def whole_round(result: Round) -> Iterator[str]:
    yield from collected(result.collected)
    if result.resolved:
        yield from resolved(result.resolved)
    yield from delivered(result.delivered)
    step = result.status.open
    if step is None:
        yield "The campaign is over."
    elif result.resolved:
        yield f"Next: {step.asks_for} for turn {step.turn} ({step.title}), by {step.due}."
        yield from (f"  {note}" for note in step.notes)
    else:
        yield from waiting(step, result.status.mailbox)
    if not result.resolved and result.status.mailbox is None:
        yield "To start again, delete state/ledger.sqlite, state/reports and state/outbox."


def collected(result: Collected) -> Iterator[str]:
    yield from (f"Warning: {warning}" for warning in result.warnings)
    if result.from_files:
        yield f"Read the files of {listed(result.from_files)}."
    for mail in result.mail:
        yield f"Mail from {mail.sender or 'an unknown sender'}: {mail.fate}. {mail.reason}"
    if result.repeats:
        yield f"Passed over {_count(result.repeats, 'message')} that the judge already had."


def collected_alone(result: Collected) -> Iterator[str]:
    yield from list(collected(result)) or ["Nothing new."]
    if result.mail:
        yield "Any answers go out with the next `deliver` or `adjudicate`."


def resolved(result: Resolved) -> Iterator[str]:
    done = "is played" if result.complete else "is under way"
    yield f"Turn {result.turn} ({result.title}) {done}."
    if result.silent:
        yield f"  Nothing came from {listed(result.silent)}."
    yield from (f"  {line}" for line in result.news)
    yield f"The reports are in {result.reports}/."


def delivered(result: Delivered) -> Iterator[str]:
    if result.sent and result.folder:
        letters = _count(result.sent, "letter")
        yield f"There is no mail account, so {letters} went to {result.folder}/."
    elif result.sent:
        yield f"Sent {_count(result.sent, 'letter')}."
    yield from unsent(result.stuck)


def unsent(letters: list[Queued]) -> Iterator[str]:
    for error in dict.fromkeys(letter.error for letter in letters):
        held = [letter.recipient for letter in letters if letter.error == error]
        yield (
            f"Still in the outbox: {_count(len(held), 'letter')} for {listed(sorted(set(held)))}. "
            f"{error} The next `deliver` or `adjudicate` will try to send them.".replace("  ", " ")
        )


def waiting(step: OpenStep, mailbox: str | None) -> Iterator[str]:
    yield f"Turn {step.turn} ({step.title}) is open for {step.asks_for}."
    yield f"  Deadline: {step.due}{' (passed)' if step.overdue else ''}"
    yield f"  Sent: {listed(step.sent) or 'nobody yet'}"
    if step.waiting_for:
        names = (
            f"{name} (last mail had problems)" if name in step.had_problems else name
            for name in step.waiting_for
        )
        yield f"  Waiting for: {listed(names)}"
    yield from (f"  {note}" for note in step.notes)
    if step.ready:
        yield "It is ready: the next `adjudicate` plays it."
        return
    by_mail = f"by mail to {mailbox}, or " if mailbox else ""
    yield f"Their {step.asks_for} go {by_mail}in {step.orders_folder}/NAME.yaml."
    if step.overdue:
        yield "Nobody has sent anything, so the deadline alone does not play the turn."
    yield "To go on without them: make adjudicate FORCE=1, or adjudicator adjudicate --force"


def status(result: Status) -> Iterator[str]:
    yield result.campaign if result.started else f"{result.campaign} (not started yet)"
    yield from waiting(result.open, result.mailbox) if result.open else ["The campaign is over."]
    yield from unsent(result.unsent)
    for mail in result.set_aside:
        sender = mail.sender or "an unknown sender"
        yield f"Set aside: message {mail.id} from {sender}. {mail.reason}"


def checked(result: Checked, file: str) -> Iterator[str]:
    if result.player:
        yield f"The orders of {result.player}:"
        yield from (f"  {order}." for order in result.in_words or ["None"])
        yield from (f"  Note: {caution}" for caution in result.cautions)
    yield from (str(replace(problem, file=file)) for problem in result.problems)
    if not result.problems:
        yield "No problems."


def replayed(result: Replayed) -> Iterator[str]:
    yield from result.differences
    verdict = "The record has been altered." if result.differences else "The record agrees."
    yield f"Played {_count(result.steps, 'step')} again. {verdict}"


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
