"""Roll back to a resolved step. Later steps are marked void, and stay in the ledger."""

from pathlib import Path

from adjudicator.campaign import order_files, step_readiness
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing.notices import announce
from adjudicator.campaign.play.decrees import Act, commands_for
from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold, listed
from adjudicator.core.problems import JudgeError
from adjudicator.ledger.decrees import Decree
from adjudicator.ledger.history import Rollback, StepRecord

_STILL_OWED = (
    "answers/letter",
    "answers/sent*",
    "answers/unsent",
    "to_gm/*",
    "notice",
    "announcement",
    "answers/game",
    "answers/story",
    "game_news",
)
"""The kinds of letter that carry people's words or news of seats, and not the position."""


@frozen
class RolledBack:
    turn: int
    step: str
    gm_only: bool
    undone: list[str]
    """The commands of rulings made since, which the GM may want to give again."""
    orders_folder: str
    secret_is_out: bool
    """The final reports had revealed it."""


def roll_back(
    campaign: Campaign, turn: int | None, name: str | None, reason: str, *, gm_only: bool
) -> RolledBack:
    ledger, now, players = campaign.ledger, campaign.clock(), campaign.players
    target, *later = _steps_to_void(campaign, turn, name, gm_only=gm_only)
    with campaign.changing():
        if not gm_only:
            ledger.submissions.forget_bots(target.id)
        ledger.history.reopen(
            target.id, Rollback(now, reason, gm_only, ledger.submissions.last_id())
        )
        ledger.outbox.roll_back(target.id, _STILL_OWED)
        undone = _undo_decrees(campaign, target)
        step = campaign.open_step()
        ledger.history.set_times(
            target.id,
            announced_at=now,
            deadline=campaign.config.schedule.deadline(step.asks_for, now),
            paused_at=now if gm_only else None,
        )
        campaign.reload()
        announce(campaign, "rolled_back", with_form=True, gm_only=gm_only, reason=reason)
        newcomers = set(players).difference(campaign.players)
        announce(campaign, "joining_undone", to=newcomers, reason=reason)
        _archive_void_files(campaign, target, later)
    order_files.refresh(campaign)
    return RolledBack(
        step.turn,
        step.name,
        gm_only,
        commands_for(undone),
        campaign.folder.relative(order_files.folder_for(campaign, step)),
        secret_is_out=any(record.turn is None for record in later),
    )


def _undo_decrees(campaign: Campaign, target: StepRecord) -> list[Decree]:
    """Those made since the step was played, or the one that ended it unplayed."""
    undone = campaign.ledger.decrees.void_after(target.id)
    campaign.reload()
    step = campaign.position.step
    if step is None or (step.turn, step.name) != (target.turn, target.name):
        undone += campaign.ledger.decrees.void_last(target.id)
        campaign.reload()
    for decree in undone:
        if decree.act == Act.WITHDRAW:
            campaign.ledger.seats.hand_back(decree.words)
    return undone


def _steps_to_void(
    campaign: Campaign, turn: int | None, name: str | None, *, gm_only: bool
) -> list[StepRecord]:
    """The step to open again, and those after it. By default it is the last one resolved."""
    records = list(campaign.ledger.history.all())
    *resolved, last = records
    if campaign.ledger.history.rollback_to(last.id):
        resolved = records
    if not resolved:
        raise JudgeError("Nothing has been played yet, so there is nothing to roll back.")
    target = resolved[-1] if turn is None else _named(resolved, turn, name)
    if target is last and (gm_only or not step_readiness.under_correction(campaign)):
        raise JudgeError(
            f"Turn {last.turn} ({last.name}) is open again already. To go further back, name "
            "the turn and step."
        )
    return records[records.index(target) :]


def _named(resolved: list[StepRecord], turn: int, name: str | None) -> StepRecord:
    steps = [record for record in resolved if record.turn == turn]
    if not steps:
        raise JudgeError(f"Turn {turn} has not been played. The last was turn {resolved[-1].turn}.")
    for record in steps:
        if name is None or fold(name) == fold(record.name or ""):
            return record
    names = listed((record.name or "" for record in steps), "or")
    raise JudgeError(f"Turn {turn} has played no such step. Name {names}.")


def _archive_void_files(campaign: Campaign, target: StepRecord, later: list[StepRecord]) -> None:
    """Move void steps' order files to state/void/, so that none is read as new orders."""
    folder, submissions = campaign.folder, campaign.ledger.submissions
    places = [folder.reports / f"{target.turn:03}"] if campaign.position.opens_turn else []
    for record in later:
        if record.turn is not None:
            part = Path(
                f"{record.turn:03}", record.name or "" if record.turn == target.turn else ""
            )
            places += [folder.orders / part, folder.reports / part]
    for file, known in submissions.files().items():
        # A file edited after its step was resolved is, now, the GM's correction.
        if known.submission is None or any((folder.root / file).is_relative_to(p) for p in places):
            submissions.forget_file(file)
    folder.move_to_void(sorted(places))
