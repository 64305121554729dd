"""The campaign's beginning, its set-up files, and each step since."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import field
from datetime import datetime
from typing import Any

from adjudicator.core.frozen import frozen
from adjudicator.ledger.seals import Seals
from adjudicator.ledger.table import Table, moment, moment_or_none

FIRST_SETTINGS = FIRST_STEP = 1
NOT_BEGUN = ""
"""In place of the ruleset, while players are still joining."""


@frozen
class Beginning:
    ruleset: str
    secret: str
    started_at: datetime
    defaults: dict[str, Any] = field(default_factory=dict)
    """Of every setting, in the release that started the campaign."""


@frozen
class StepRecord:
    id: int
    turn: int | None
    name: str | None
    run: int
    state: str
    """As the step opened, before any decree."""
    events: str
    """What led to this state."""
    release: str
    """The one that played the step before, and so worked out the state and events."""
    opened_at: datetime
    announced_at: datetime | None
    deadline: datetime | None
    paused_at: datetime | None


@frozen
class Rollback:
    made_at: datetime
    reason: str
    gm_only: bool
    last_submission: int


class History(Table):
    """Steps that a rollback has voided stay in the file, and no query here returns them."""

    def begin(self, beginning: Beginning, files: Mapping[str, str]) -> None:
        self._insert("campaign", **vars(beginning) | {"defaults": json.dumps(beginning.defaults)})
        self.add_settings(files, beginning.started_at)

    def clear(self) -> None:
        """Within the transaction that begins anew. Letters so far then belong to its first step."""
        self._run("PRAGMA defer_foreign_keys = ON")
        for table in "steps", "settings", "campaign":
            self._run(f"DELETE FROM {table}")

    def beginning(self) -> Beginning | None:
        rows = self._run("SELECT ruleset, secret, started_at, defaults FROM campaign").fetchall()
        return next(
            (
                Beginning(name, secret, moment(at), json.loads(kept))
                for name, secret, at, kept in rows
            ),
            None,
        )

    def add_settings(self, files: Mapping[str, str], now: datetime) -> None:
        id_ = self._insert("settings", recorded_at=now, files=json.dumps(files))
        Seals(self._db).seal("settings", id_)

    def settings(self, id_: int) -> dict[str, str]:
        """The text of the set-up files, as they were once read."""
        (files,) = self._run("SELECT files FROM settings WHERE id = ?", id_).fetchone()
        return dict(json.loads(files))

    def last_settings(self) -> int:
        return int(self._run("SELECT max(id) FROM settings").fetchone()[0])

    def add(
        self,
        turn: int | None,
        name: str | None,
        state: str,
        events: str,
        release: str,
        opened_at: datetime,
        deadline: datetime | None,
    ) -> None:
        """A step whose dice were seen before a rollback comes round again as a new run."""
        sql = (
            "SELECT max(coalesce(max(run + dice_seen), 1), (SELECT first_run FROM campaign)) "
            "FROM steps WHERE turn = ? AND name = ?"
        )
        (run,) = self._run(sql, turn, name).fetchone()
        id_ = self._insert(
            "steps",
            turn=turn,
            name=name,
            run=run,
            state=state,
            events=events,
            release=release,
            opened_at=opened_at,
            deadline=deadline,
        )
        Seals(self._db).seal("steps", id_)

    def last_id(self) -> int:
        """How many steps have ever opened, void ones too."""
        return int(self._run("SELECT max(id) FROM steps").fetchone()[0])

    def skip_to_run(self, step: int, run: int) -> None:
        """Give this step, and each that opens from now on, the dice of that run or a later one."""
        self._run("UPDATE campaign SET first_run = ?", run)
        self._run("UPDATE steps SET run = ?, dice_seen = 0 WHERE id = ?", run, step)

    def latest(self) -> StepRecord:
        return next(self._select("ORDER BY id DESC LIMIT 1"))

    def all(self) -> Iterator[StepRecord]:
        return self._select("ORDER BY id")

    def newest_first(self) -> Iterator[StepRecord]:
        return self._select("ORDER BY id DESC")

    def first_of(self, turn: int) -> int:
        """The id of the step that opened this turn."""
        sql = "SELECT min(id) FROM steps WHERE turn = ? AND NOT void"
        return int(self._run(sql, turn).fetchone()[0])

    def events_after(self, step: int) -> list[str]:
        """All that has happened since a step opened, decrees included, in order."""
        rows = self._run(
            "SELECT id, 0 AS decree, events FROM steps WHERE id > ?1 AND NOT void UNION ALL "
            "SELECT step, id, events FROM decrees WHERE step >= ?1 AND NOT void AND events NOTNULL "
            "ORDER BY id, decree",
            step,
        )
        return [events for _, _, events in rows]

    def mark_resolved(self, step: int) -> None:
        self._run("UPDATE steps SET dice_seen = 1 WHERE id = ?", step)

    def set_times(self, step: int, **times: datetime | None) -> None:
        """Any of opened_at, announced_at, deadline and paused_at."""
        columns = ", ".join(f"{column} = ?" for column in times)
        self._run(f"UPDATE steps SET {columns} WHERE id = ?", *times.values(), step)

    def reopen(self, step: int, rollback: Rollback) -> None:
        self._insert("rollbacks", step=step, **vars(rollback))
        self._run("UPDATE steps SET void = 1 WHERE id > ?", step)
        if not rollback.gm_only:
            self._run("UPDATE steps SET run = run + dice_seen, dice_seen = 0 WHERE id = ?", step)

    def rollback_to(self, step: int) -> Rollback | None:
        """The last time that this step was opened again."""
        rows = self._run(
            "SELECT made_at, reason, gm_only, last_submission FROM rollbacks "
            "WHERE step = ? ORDER BY id DESC LIMIT 1",
            step,
        ).fetchall()
        return next((Rollback(moment(at), why, bool(gm), last) for at, why, gm, last in rows), None)

    def _select(self, clause: str) -> Iterator[StepRecord]:
        rows = self._run(
            "SELECT id, turn, name, run, state, events, release, opened_at, announced_at, "
            f"deadline, paused_at FROM steps WHERE NOT void {clause}"
        )
        for id_, turn, name, run, state, events, release, opened, *times in rows:
            later = map(moment_or_none, times)
            yield StepRecord(id_, turn, name, run, state, events, release, moment(opened), *later)
