"""The text that commands print for their results."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from adjudicator.core.names import counted, listed, quoted

if TYPE_CHECKING:
    from adjudicator.campaign.blockers import Blocker
    from adjudicator.campaign.gm.preview import Preview
    from adjudicator.campaign.gm.rollback import RolledBack
    from adjudicator.campaign.joining.invitation import Invited
    from adjudicator.campaign.mailroom.check import Checked
    from adjudicator.campaign.mailroom.delivery import Delivered
    from adjudicator.campaign.play.replay import Replayed
    from adjudicator.campaign.play.resolve import Resolved
    from adjudicator.campaign.run.adjudicate import Round
    from adjudicator.campaign.run.collect import Collected
    from adjudicator.campaign.run.restore_ledger import Restored
    from adjudicator.campaign.status import Message, OpenStep, Status
    from adjudicator.campaign.undeliverable import Undeliverable
    from adjudicator.core.standings import Standing
    from adjudicator.ledger.inbox import SetAside
    from adjudicator.ledger.outbox import Queued

QUEUED = "goes out with the next `deliver` or `adjudicate`."
_SECRET_IS_OUT = (
    "Warning: the final reports revealed the secret, so players can now foresee the dice.",
    "  If campaign.yaml states no key for a player, give them a new one with `seat key`.",
)


def adjudicated(result: Round) -> Iterator[str]:
    yield from round_activity(result)
    step = result.status.open
    if result.status.invitation:
        yield from joined(result.status.invitation)
    elif step is None:
        yield "The campaign is over."
    elif result.resolved:
        yield f"Next: {step.asks_for} for turn {step.turn} ({step.title}), by {step.due}."
        yield from (f"  {note}" for note in step.notes)
        yield from rulings_wanted(step)
    else:
        yield from waiting(step, result.status)
    yield from given_up(result.status.undeliverable)
    yield from for_the_gm(result.status.messages)


def round_activity(result: Round) -> Iterator[str]:
    """Only what has happened, so that an idle judge prints nothing."""
    yield from collected(result.collected)
    if result.resolved:
        yield from resolved(result.resolved)
    if result.reminded:
        yield f"Reminded {listed(result.reminded)}."
    yield from delivered(result.delivered)


def collected(result: Collected) -> Iterator[str]:
    yield from (f"Warning: {warning}" for warning in result.warnings)
    yield from result.edits
    if result.from_files:
        yield f"Took orders from files for {listed(result.from_files)}."
    for mail in result.mail:
        yield f"Mail from {mail.sender or 'an unknown sender'}: {mail.fate}. {mail.reason}"
    if result.repeats:
        yield f"Passed over {counted(result.repeats, 'message')} that the judge already had."


def set_aside(messages: Sequence[SetAside]) -> Iterator[str]:
    for mail in messages:
        sender = mail.sender or "an unknown sender"
        yield f"Set aside: message {mail.id} from {sender}. {mail.reason}"


def collected_or_nothing(result: Collected) -> Iterator[str]:
    yield from list(collected(result)) or ["Nothing new."]
    if result.mail:
        yield "Any answers go out with the next `deliver` or `adjudicate`."


def resolved(result: Resolved) -> Iterator[str]:
    done = "is played" if result.complete else "is under way"
    yield f"Turn {result.turn} ({result.title}) {done}."
    yield from (f"  {line}" for line in _silence(result, "came"))
    yield from (f"  {line}" for line in result.news)
    yield f"The reports are in {result.reports}/."


def _silence(result: Resolved | Preview, came: str) -> Iterator[str]:
    if silent := [name for name in result.silent if name not in result.wrote_in_vain]:
        yield f"Nothing {came} from {listed(silent)}."
    if result.wrote_in_vain:
        yield f"{listed(result.wrote_in_vain)} wrote, but none of it came into force."


def delivered(result: Delivered) -> Iterator[str]:
    if result.sent and result.folder:
        letters = counted(result.sent, "letter")
        yield f"There is no mail account, so {letters} went to {result.folder}/."
    elif result.sent:
        yield f"Sent {counted(result.sent, 'letter')}."
    yield from unsent(result.stuck)


def unsent(letters: list[Queued]) -> Iterator[str]:
    for error in dict.fromkeys(letter.error for letter in letters):
        failed = [letter for letter in letters if letter.error == error]
        held = [letter.recipient for letter in failed]
        yield (
            f"Still in the outbox: {counted(len(held), 'letter')} for {listed(sorted(set(held)))}. "
            f"{error} The next `deliver` or `adjudicate` will try to send them.".replace("  ", " ")
        )
        if any(letter.refused for letter in failed):
            yield "If an address is wrong, `seat address` changes it, and the letters follow."


def waiting(step: OpenStep, status: Status) -> Iterator[str]:
    from adjudicator.campaign.blockers import DEAD_ENDS

    mailbox = status.mailbox
    yield f"Turn {step.turn} ({step.title}) is open for {step.asks_for}."
    if not step.paused:
        yield f"  Deadline: {step.due}{' (passed)' if step.overdue else ''}"
    if step.sent or step.waiting_for or not (step.to_rule or step.ready):
        yield f"  Sent: {listed(step.sent) or 'nobody yet'}"
    if step.waiting_for:
        why = {name: f" ({clause})" for name, clause in step.why_awaited.items()}
        yield f"  Waiting for: {listed(name + why.get(name, '') for name in step.waiting_for)}"
    if step.unread:
        yield f"  Wrote words that the judge could not read: {listed(step.unread)}"
    yield from (f"  {note}" for note in step.notes)
    yield from rulings_wanted(step)
    if step.ready:
        yield "It is ready: the next `adjudicate` plays it."
        return
    if step.waiting_for:
        by_mail = f"by mail at {mailbox}, or " if mailbox else ""
        yield f"The judge takes their {step.asks_for} {by_mail}from {step.orders_folder}/NAME.yaml."
    if dead_ends := [blocker for blocker in status.blockers if blocker.kind in DEAD_ENDS]:
        yield from map(str, dead_ends)
    elif step.held:
        yield step.held
    if not _errors(status):
        yield "To play it now: adjudicator adjudicate --force"


def joined(invited: Invited) -> Iterator[str]:
    yield f"Players are joining: {invited.places_taken} of {invited.places} places are taken."
    for one in invited.joiners:
        points = one.list_points and f"a list of {one.list_points:,} points"
        details = ", ".join(filter(None, [one.player, one.email, one.army, points or None]))
        yield f"  {one.realm or '(no realm yet)'}: {details}"
    yield "`adjudicator begin` starts the campaign, and `seat leave NAME` strikes a name."


def _errors(status: Status) -> list[Blocker]:
    from adjudicator.campaign.blockers import ERRORS, Kind

    return [blocker for blocker in status.blockers if blocker.kind in {*ERRORS, Kind.MAILBOX}]


def rulings_wanted(step: OpenStep) -> Iterator[str]:
    for referral in step.to_rule:
        yield f"Battle {referral.battle} needs your ruling: no referee outside it has an address."
        yield from (f'  adjudicator rule "{words}" --reason "..."' for words in referral.rulings)
    if step.to_rule:
        yield 'Any other result will do, or "draw", or "paper" for the dice.'
        yield "`adjudicator disputes` shows what the players wrote."


def disputes(accounts: dict[str, list[str]]) -> Iterator[str]:
    if not accounts:
        yield "No battle is waiting for your ruling. A contested one comes only when results close."
    for battle, lines in accounts.items():
        yield f"Battle {battle}"
        yield from (f"  {line}" for line in lines)


def status(result: Status) -> Iterator[str]:
    yield result.campaign if result.started else f"{result.campaign} (not started yet)"
    if result.invitation:
        yield from joined(result.invitation)
        yield f"\nThe invitation:\n\n{result.invitation.text}\n"
    elif result.open is None:
        yield "The campaign is over."
    elif result.started or result.open.sent:
        yield from waiting(result.open, result)
    else:
        yield "The set-up is sound. `adjudicate` starts it, and sends each player a first form."
    if errors := _errors(result):
        yield "Nothing can be played until this is put right:"
        yield from (f"  {blocker}" for blocker in errors)
    yield from (f"Warning: {warning}" for warning in result.warnings)
    if result.bots:
        yield f"Held by bots: {listed(result.bots)}"
    yield from unsent(result.unsent)
    yield from set_aside(result.set_aside)
    for mail in result.bounces:
        yield f"Bounced: message {mail.id}, about {mail.sender}. {mail.reason}"
    yield from given_up(result.undeliverable)
    yield from (f"Warning: {warning}" for warning in result.closed_folders.values())
    for tries in result.wrong_keys:
        yield (
            f"Warning: {len(tries.messages)} mails from the address of {tries.player} lacked the "
            "right key. Ask whether they sent them. If not, someone is guessing it, and "
            "`seat key` draws one that cannot be guessed."
        )
    for name in result.resigning:
        yield f"{name} seems to be dropping out, but has not confirmed it. Ask them."
    yield from for_the_gm(result.messages)


def given_up(addresses: list[Undeliverable]) -> Iterator[str]:
    for to in addresses:
        yield f"Given up: mail to {to.participant} at {to.address}. {to.error} {to.remedy}"


def for_the_gm(messages: list[Message]) -> Iterator[str]:
    verbs = {"gm": "wrote to you", "resign": "asked to resign", "more time": "asked for more time"}
    verbs["army list"] = "offered new units"
    for message in messages:
        yield f"{message.player} {verbs[message.kind]}, {message.at:%d %b %H:%M} UTC."
        yield from (f"  | {line}" for line in message.text.splitlines())
        yield from (f"  {purpose}: {command}" for purpose, command in message.commands.items())
    if messages:
        yield '`aside clear` takes these off. To be mailed them, put "gm:" in state/campaign.yaml.'


def checked(result: Checked, file: str) -> Iterator[str]:
    if result.player:
        yield f"The orders of {result.player}:"
        yield from (f"  {order}." for order in result.in_words or ["None"])
        yield from (f"  Note: {caution}" for caution in result.cautions)
    yield from (str(replace(problem, file=file)) for problem in result.problems)
    yield from (f"Needs a yes: {proposal}" for proposal in result.proposals)
    yield from (f"{file}, line {u.line}: Not read: {quoted(u.text)}" for u in result.unread[:20])
    if result.unread[20:]:
        yield f"And {len(result.unread) - 20:,} more not read."
    yield from (f"Would carry out: {c.command} {c.text}".strip() for c in result.commands)
    if result.is_clean and not result.unread:
        yield "No problems."


def previewed(result: Preview) -> Iterator[str]:
    yield f"Turn {result.turn} ({result.title}) on trial dice. The real ones will fall otherwise."
    yield from _silence(result, "has come")
    for heading, lines in {"Everyone": result.news, **result.private}.items():
        if lines:
            yield f"{heading} would hear:"
            yield from (f"  {line}" for line in lines)


def rolled_back(result: RolledBack) -> Iterator[str]:
    yield f"Turn {result.turn} ({result.step}) is open again, and the players are told."
    yield from (f"  Undone with it: {decree}" for decree in result.undone)
    yield from _SECRET_IS_OUT if result.secret_is_out else ()
    if result.gm_only:
        yield f"Correct it in {result.orders_folder}/, or with `enter` or `rule`."
        yield "Then play it on the same dice: adjudicator adjudicate --force"
    else:
        yield "It is played on fresh dice, once all have written again or the deadline comes."


def restored(result: Restored) -> Iterator[str]:
    yield f"The campaign is back at {result.backup}."
    if result.mail:
        yield f"Kept {counted(result.mail, 'message')} that had come since."
    yield from (f"  Undone with it: {decree}" for decree in result.undone)
    if result.replayed:
        yield "The open step had been played since. It is open to everyone again, on fresh dice."
    if result.set_aside:
        yield "Mail that was written for a later step is set aside, and `aside` lists it."
    yield from _SECRET_IS_OUT if result.secret_is_out else ()
    yield "The players are told." if result.announced else "No step is played twice."
    if result.void:
        yield f"What it replaces is in {result.void}/."


def final_standings(rows: Sequence[Standing]) -> Iterator[str]:
    yield "The campaign is over."
    for row in rows:
        decides = "" if row.deciding is None else f", {row.decided_by} {row.deciding:,}"
        yield f"  {row.player}: {row.score:,} {row.measure}{decides}{' (wins)' * row.won}"


def replayed(result: Replayed) -> Iterator[str]:
    corrected = result.get("corrected", [])
    yield from (*corrected, *result["differences"])
    verdict = "The record has been altered." if result["differences"] else "The record agrees."
    if corrected and not result["differences"]:
        verdict = "Those above stand as they were played, and the rest agree."
    yield f"Played {counted(result['steps'], 'step')} again. {verdict}"
