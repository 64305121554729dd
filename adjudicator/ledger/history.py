"""The campaign's beginning, and each position since."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from adjudicator.ledger.table import Table, moment


@dataclass(frozen=True)
class Beginning:
    ruleset: str
    secret: str
    started_at: datetime


@dataclass(frozen=True)
class StepRecord:
    id: int
    turn: int | None
    name: str | None
    state: str
    events: str
    """What led to this state."""
    opened_at: datetime
    deadline: datetime | None


class History(Table):
    def begin(self, beginning: Beginning, files: Mapping[str, str]) -> None:
        self._insert("campaign", **vars(beginning))
        self._insert("settings", recorded_at=beginning.started_at, files=json.dumps(files))

    def beginning(self) -> Beginning | None:
        rows = self._run("SELECT ruleset, secret, started_at FROM campaign").fetchall()
        return next((Beginning(ruleset, secret, moment(at)) for ruleset, secret, at in rows), None)

    def first_files(self) -> dict[str, str]:
        """The text of the set-up files that the campaign started from."""
        (files,) = self._run("SELECT files FROM settings ORDER BY id LIMIT 1").fetchone()
        return dict(json.loads(files))

    def add(
        self,
        turn: int | None,
        name: str | None,
        state: str,
        events: str,
        opened_at: datetime,
        deadline: datetime | None,
    ) -> None:
        self._insert(
            "steps",
            turn=turn,
            name=name,
            state=state,
            events=events,
            opened_at=opened_at,
            deadline=deadline,
        )

    def latest(self) -> StepRecord:
        return next(self._select("ORDER BY id DESC LIMIT 1"))

    def all(self) -> Iterator[StepRecord]:
        return self._select("ORDER BY id")

    def first_of(self, turn: int) -> int:
        """The id of the step that opened this turn."""
        return int(self._run("SELECT min(id) FROM steps WHERE turn = ?", turn).fetchone()[0])

    def events_after(self, step: int) -> list[str]:
        rows = self._run("SELECT events FROM steps WHERE id > ? ORDER BY id", step)
        return [events for (events,) in rows]

    def _select(self, clause: str) -> Iterator[StepRecord]:
        columns = "id, turn, name, state, events, opened_at, deadline"
        for id_, turn, name, state, events, opened, due in self._run(
            f"SELECT {columns} FROM steps {clause}"
        ):
            yield StepRecord(id_, turn, name, state, events, moment(opened), due and moment(due))
