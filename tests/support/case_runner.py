"""Playing one rule case, and checking all that it expects."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from adjudicator.campaign import codec
from adjudicator.core.orders import Document
from adjudicator.documents.forms import as_yaml, normalised
from support import cases
from support.matching import difference

BEFORE = {"problems", "cautions", "awaited", "readings", "alerts"}
AFTER = {"events", "no events", "state", "views", "records", "secrets", "next"}


@dataclass
class Played:
    """One step of a case. Two are equal if they came out the same."""

    stored: list
    config: Any
    step: Any
    state: Any
    events: list

    def __eq__(self, other):
        return self.stored == other.stored and codec.plain(self.state) == codec.plain(other.state)


@cache
def as_written(number):
    """The steps of one of `all_cases`, which the tests of wording look at too."""
    return play(cases.all_cases()[number], None)


def play(case, shuffle):
    game, config = cases.set_up(case, shuffle)
    record = []
    for step in case.steps:
        assert not step.keys() - BEFORE - AFTER - {"orders", "mail", "dice"}, "unknown keys"
        if not shuffle:
            check_readings(game, step)
        alerts = [] if "alerts" in step else None
        check_receipts(game, step, cases.submit(game, step, shuffle, alerts))
        assert_like(step.get("alerts"), alerts)
        dice = cases.ScriptedDice(step.get("dice", {}))
        opened = game.step
        events = game.resolve(dice) if shuffle else cases.resolve(game, dice)
        stored = cases.as_json(events)
        assert not dice.unused, f"never rolled: {dice.unused}; rolled: {sorted(dice.rolled)}"
        check_events(step, stored)
        check_position(game, step, stored)
        record.append(Played(stored, config, opened, game.state, events))
    return record


def check_readings(game, step):
    """Each text, sent alone, means the order given, or is refused for the reason after a `!`."""
    for name, readings in step.get("readings", {}).items():
        for text, meaning in readings.items():
            document, problems = cases.read_alone(game, name, text)
            if meaning.startswith("!"):
                assert_like([f"~{meaning[1:].strip()}"], problems)
            else:
                assert ("; ".join(map(str, document.orders)), problems) == (meaning, []), text
                spelt = as_yaml(normalised(document))
                assert cases.read_alone(game, name, spelt) == (document, [])


def check_receipts(game, step, problems):
    """Any problem that a case does not expect fails it."""
    expected = step.get("problems", {})
    assert problems.keys() == expected.keys(), problems
    for name, reasons in expected.items():
        reasons = reasons if isinstance(reasons, list) else [reasons]
        assert_like([f"~{reason}" for reason in reasons], problems[name])
    for name, cautions in step.get("cautions", {}).items():
        given = game.ruleset.cautions(game.view(name), game.documents.get(name, Document()))
        assert_like([f"~{caution}" for caution in cautions], list(given))
    if "awaited" in step:
        assert list(game.awaited) == step["awaited"]


def check_events(step, events):
    """Each expected event must match one that no earlier one has."""
    unmatched = list(events)
    for expected in step.get("events", []):
        found = next((e for e in unmatched if not difference(expected, e)), None)
        alike = [difference(expected, e) for e in unmatched if e["kind"] == expected["kind"]]
        assert found, f"no {expected}: {alike or [event['kind'] for event in events]}"
        unmatched.remove(found)
    for unwanted in step.get("no events", []):
        assert unwanted["kind"] in cases.event_kinds(), f"{unwanted} could never happen"
        assert not [event for event in events if not difference(unwanted, event)]


def check_position(game, step, events):
    if "state" in step:
        assert_like(step["state"], game.ruleset.show(game.state))
    for name, expected in step.get("views", {}).items():
        assert_like(expected, game.ruleset.describe(game.view(name)))
    for name, expected in step.get("records", {}).items():
        veterans = game.ruleset.veterans(game.view(name))
        assert_like(expected, {veteran.name: veteran.record for veteran in veterans})
    for name, secrets in step.get("secrets", {}).items():
        known = json.dumps([codec.plain(game.view(name)), codec.seen_by(name, events)])
        assert not [secret for secret in secrets if secret in known]
    if "next" in step:
        assert_like(step["next"], game.step)


def assert_like(expected, actual):
    assert not (found := difference(expected, codec.plain(actual))), found
