"""Random campaigns of any ruleset, recorded step by step for tests/test_properties.py.

A ruleset joins in with a module `properties_NAME.py` beside this one, which has an `ADAPTER`.
"""

import os
import random
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from adjudicator.campaign import codec
from adjudicator.campaign.sandbox import Sandbox
from adjudicator.core.dice import Dice
from adjudicator.core.steps import Step
from support import bots, cases

MODES = ("paper", "table", "mixed")
CAMPAIGNS = int(os.environ.get("ADJUDICATOR_CAMPAIGNS", len(MODES)))
"""For each ruleset. Set the variable for a longer hunt."""
MOST_STEPS = 300


class Adapter(ABC):
    """What the properties need to know about one ruleset."""

    ruleset: str
    beside_results: tuple[str, ...] = ()
    """Orders that are given only while battles wait, and that no bot gives."""

    @abstractmethod
    def files(self, number, mode, rng):
        """A short, eventful campaign, as the `files` of a rule case. `mode` is for `battles`."""

    @abstractmethod
    def wild_orders(self, view, rng):
        """Well-formed orders of every kind, with no care for whether they are legal."""

    @abstractmethod
    def holdings(self, state):
        """All that changes only by events, as {(player, "gold"): amount}."""

    @abstractmethod
    def changes(self, event):
        """What an event adds to the holdings, in the same shape."""

    @abstractmethod
    def faults(self, state):
        """Each way in which a state breaks the ruleset's own invariants, in words."""


@dataclass(frozen=True)
class Played:
    """One step of a random campaign."""

    step: Step
    before: Any
    mail: list[tuple[str, str]]
    documents: dict
    dice: Dice
    events: list
    after: Any

    def __str__(self):
        return f"turn {self.step.turn} ({self.step.name})"

    def mail_from(self, name):
        return "\n--\n".join(text for sender, text in self.mail if sender == name)


@dataclass(frozen=True)
class Campaign:
    adapter: Adapter
    case: cases.Case
    ruleset: Any
    steps: list[Played]

    def reopened(self, played):
        """The step as it stood with all its mail in."""
        return Sandbox(self.ruleset, played.before, dict(played.documents))


def adapters():
    modules = sorted(Path(__file__).parent.glob("properties_*.py"))
    return [import_module(f"support.{module.stem}").ADAPTER for module in modules]


def random_case(adapter, number):
    files = adapter.files(number, MODES[number % len(MODES)], random.Random(f"files/{number}"))
    files["campaign"] |= {"gm": "gm@example.org"}
    return cases.Case(f"{adapter.ruleset}-{number}", adapter.ruleset, files, [])


@cache
def random_campaign(adapter, number):
    case, rng = random_case(adapter, number), random.Random(f"mail/{number}")
    game, steps = cases.set_up(case)[0], []
    while step := game.step:
        assert len(steps) < MOST_STEPS, f"{case.name} has stalled in turn {step.turn}"
        mail = []
        for name in rng.sample(step.participants, len(step.participants)):
            for text in bots.mails(adapter, game, name, rng):
                mail.append((name, text))
                _deliver(game, name, text)
        before, documents = game.state, game.documents
        dice = Dice.for_step(case.name.encode(), step.turn, step.name)
        events = list(game.resolve(dice))
        steps.append(Played(step, before, mail, documents, dice, events, game.state))
    return Campaign(adapter, case, game.ruleset, steps)


def _deliver(game, name, text):
    """All that the judge asks of a ruleset when mail comes."""
    before = dict(game.documents)
    try:
        game.submit(name, text)
        list(game.ruleset.cautions(game.view(name), game.documents[name]))
        codec.encode_events(game.ruleset.alerts(game.state, name, before, game.documents))
    except Exception as error:
        error.add_note(f"In {game.step}, {name} sent:\n{text}")
        raise
