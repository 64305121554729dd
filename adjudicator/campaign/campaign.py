"""A campaign as the use cases see it: its folder, its ledger and its open step."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from adjudicator.campaign import codec
from adjudicator.campaign.folder import Folder, write
from adjudicator.campaign.settings.config import Config
from adjudicator.campaign.settings.seats import DEPUTY
from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.orders import Document, Documents
from adjudicator.core.problems import JudgeError, Problem
from adjudicator.core.ruleset import ONLOOKER
from adjudicator.core.setup import GM
from adjudicator.core.standings import Standing
from adjudicator.core.steps import Step
from adjudicator.documents import forms
from adjudicator.ledger import DamagedLedger, Ledger
from adjudicator.ledger.history import Beginning, StepRecord
from adjudicator.ledger.seats import Holder

Clock = Callable[[], datetime]


@frozen
class Position:
    record: StepRecord
    state: Any
    step: Step | None
    """None once the campaign is over."""
    opens_turn: bool
    """The step is its turn's first."""


@dataclass
class Campaign:
    folder: Folder
    config: Config
    ledger: Ledger
    beginning: Beginning
    clock: Clock
    provisional: bool = False
    """It has not been started, and this is how it would begin."""
    must_survive: bool = False
    """Nothing would start this run again, so no mail is read until it has been tried elsewhere."""
    rehearsing: bool = False
    """Its ledger is a copy, and it writes no file."""
    bad_edits: Sequence[Problem] = ()
    """Why the set-up files do not load, if `config` is the ledger's last good copy of them."""

    @property
    def secret(self) -> bytes:
        return self.beginning.secret.encode()

    def key(self, name: str) -> str:
        return self.config.seats[name].key(self.secret)

    def dice(self, record: StepRecord | None) -> Dice:
        """A step's dice. With None, those that set the campaign up."""
        if record is None:
            return Dice.for_step(self.secret, 0, "start")
        name = f"{record.name}/run {record.run}" if record.run > 1 else record.name
        return Dice.for_step(self.secret, record.turn or 0, name or "end")

    @property
    def players(self) -> list[str]:
        """Those who have joined and not left."""
        joined, left = {row.player for row in self.standings()}, self.ledger.seats.held(Holder.LEFT)
        return [name for name in self.config.players if name in joined and name not in left]

    @property
    def latecomers(self) -> tuple[str, ...]:
        """Those who were given a seat after the start, as campaign.yaml lists them."""
        if self.ledger.history.last_settings() == 1:
            return ()
        return tuple(name for name in self.config.players if name not in self._founders)

    @cached_property
    def _founders(self) -> set[str]:
        state = self.decode_state(next(self.ledger.history.all()).state)
        return {row.player for row in self.config.ruleset.standings_in(state, ONLOOKER)}

    def standings(self) -> Sequence[Standing]:
        """As everyone knows them."""
        return self.config.ruleset.standings_in(self.position.state, ONLOOKER)

    def seat_named(self, text: str) -> str:
        return _named(text, Names.of("anyone in this campaign", self.config.seats))

    def player_named(self, text: str) -> str:
        return _named(text, Names.of("a player in this campaign", self.players))

    def open_step(self) -> Step:
        if self.position.step is None:
            raise JudgeError("The campaign is over. `rollback` opens its last step again.")
        return self.position.step

    @cached_property
    def position(self) -> Position:
        record, ruleset = self.ledger.history.latest(), self.config.ruleset
        decreed = [made.state for made in self.ledger.decrees.of(record.id) if made.state]
        try:
            state = self.decode_state([record.state, *decreed][-1])
        except (ValueError, TypeError):
            raise DamagedLedger(
                f"{self.folder.ledger} is damaged: its last position cannot be read."
            ) from None
        if step := ruleset.step(state):
            # An official's address may be deleted at any time. Nothing is then asked of them.
            gone = {GM, DEPUTY} - self.config.seats.keys()
            step = replace(step, participants=tuple(p for p in step.participants if p not in gone))
        first = step is None or self.ledger.history.first_of(step.turn) == record.id
        return Position(record, state, step, first)

    def decode_state(self, text: str) -> Any:
        """A rule that was added after the state was stored takes the campaign's default."""
        stored = json.loads(text)
        if "rules" in stored and (rules := self.config.setup.defaults.get("rules")):
            stored["rules"] = rules | stored["rules"]
        return codec.decode(self.config.ruleset.state_type, stored)

    def advance(self, state: Any, events: Sequence[Event]) -> None:
        """Record a new position. Everything after reads it back, as a later run would."""
        step, now = self.config.ruleset.step(state), self.clock()
        self.ledger.history.add(
            step.turn if step else None,
            step.name if step else None,
            codec.encode(state),
            codec.encode_events(events),
            self.config.release,
            now,
            self.config.schedule.deadline(step.asks_for, now) if step else None,
        )
        self.reload()

    def reload(self) -> None:
        vars(self).pop("position", None)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """A transaction in which the position may change."""
        try:
            with self.ledger.transaction():
                yield
        except BaseException:
            self.reload()
            raise

    @contextmanager
    def rehearsal(self) -> Iterator["Campaign"]:
        """A copy, of which nothing is kept."""
        with closing(self.ledger.copy()) as ledger:
            yield replace(self, ledger=ledger, rehearsing=True)

    def save(self, path: Path, content: bytes) -> None:
        if not self.rehearsing:
            write(path, content)

    def documents(self, step: int | None = None) -> dict[str, Document]:
        """The documents in force for a recorded step, by default the open one."""
        latest = self.ledger.submissions.latest(step or self.position.record.id)
        return {
            name: codec.decode_document(submission.document, self.config.ruleset.orders)
            for name, submission in latest.items()
            if submission.document is not None
        }

    def view(self, name: str, documents: Documents) -> Any:
        return self.config.ruleset.view(self.position.state, name, documents)

    def header(self) -> dict[str, Any]:
        """The lines that tie a document to the open step."""
        step = self.position.step
        if step is None:
            return {}
        return {"turn": step.turn} | ({} if self.position.opens_turn else {"step": step.name})

    def form(self, name: str, view: Any, document: Document) -> str | None:
        """None for someone of whom the open step asks nothing."""
        step = self.position.step
        if step is None or name not in step.participants:
            return None
        header = self.header() | {"key": self.key(name)}
        return forms.form(header, document, self.config.ruleset.orders, view)

    def step_folder(self, under: Path, step: Step) -> Path:
        """`003` for a turn's first step, and `003/results` for a later one, the open step given."""
        turn = under / f"{step.turn:03}"
        return turn if self.position.opens_turn else turn / step.name


def _named(text: str, names: Names[str]) -> str:
    if (name := names.get(text)) is None:
        raise JudgeError(names.complaint(text))
    return name
