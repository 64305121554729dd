"""Campaigns that a release stored in mid-game must open whole, replay and go on."""

import json
from importlib.metadata import distribution
from pathlib import Path

import pytest
from support.cli import answer, judge

STORED = sorted(Path(__file__).with_name("stored").glob("*.zip"))


def holds(now, then):
    """All that was there is still there. A release may have added fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize("backup", STORED, ids=lambda backup: backup.stem)
def test_a_stored_campaign_opens_replays_and_goes_on(backup, tmp_path):
    judge("restore", backup, tmp_path)
    there = "-C", tmp_path, "--now", "2026-01-06T12:00Z"
    assert holds(answer(*there, "show"), json.loads(backup.with_suffix(".json").read_bytes()))
    status = answer(*there, "status")
    (writer,), (bot,) = status["open"]["sent"], status["bots"]
    assert status["open"]["asks_for"] == "results"
    before = answer(*there, "replay")
    assert before["differences"] == []

    judge(*there, "resend", writer)
    (letter,) = (tmp_path / "state/outbox").glob("*.eml")
    assert b"image/png" in letter.read_bytes()

    played = answer(*there, "adjudicate", "--force")
    assert played["resolved"]["turn"] == status["open"]["turn"]
    assert writer not in played["resolved"]["silent"]
    assert played["status"]["bots"] == [bot]
    assert answer(*there, "replay") == {"steps": before["steps"] + 1, "differences": []}


def test_every_ruleset_has_one():
    built_in = distribution("adjudicator").entry_points.select(group="adjudicator.rulesets")
    assert {backup.stem.split("-")[0] for backup in STORED} == built_in.names
