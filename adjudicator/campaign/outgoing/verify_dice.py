"""Verify a report's dice against the campaign's secret, with no ledger or campaign folder."""

import json
import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from adjudicator.campaign import codec
from adjudicator.core.dice import Dice, Roll, derive
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import JudgeError

MOST_BYTES = 25 * 2**20
_STEP = re.compile(r"(\d{1,9})/(.+)")


@frozen
class Checked:
    roll: Roll
    true_faces: tuple[int, ...]

    @property
    def honest(self) -> bool:
        return self.roll.faces == self.true_faces


@frozen
class Verified:
    file: str
    commitment: str
    secret_matches: bool
    """If not, the rolls are not checked."""
    rolls: list[Checked]
    honest: bool


def commitment(secret: bytes) -> str:
    """Not a plain SHA-256: for a secret of over 64 bytes, that is the very key that HMAC uses."""
    return derive(secret, "commitment").hex()


def verify(file: Path, secret: str) -> Verified:
    """`file` is a report's JSON, or the saved mail that it came with."""
    report, key = _report(file), secret.encode(errors="replace")
    matches = report["commitment"] == commitment(key)
    rolls = dict.fromkeys(_roll(found, file) for found in _with_faces(report))
    checked = [Checked(roll, _roll_again(roll, key)) for roll in rolls if matches]
    honest = matches and all(one.honest for one in checked)
    return Verified(str(file), report["commitment"], matches, checked, honest)


def _roll_again(roll: Roll, secret: bytes) -> tuple[int, ...]:
    turn, _, step = roll.step.partition("/")
    dice = Dice.for_step(secret, int(turn), step)
    return dice.roll(roll.label, len(roll.faces), roll.sides).faces


def _report(file: Path) -> dict[str, Any]:
    with file.open("rb") as stream:
        raw = stream.read(MOST_BYTES + 1)
    if len(raw) > MOST_BYTES:
        raise JudgeError(f"{file} is over {MOST_BYTES // 2**20} MB, and no report is so large.")
    try:
        report = json.loads(_attachment(raw) if file.suffix.lower() == ".eml" else raw)
    except (ValueError, RecursionError):
        report = None
    if not isinstance(report, dict) or not isinstance(report.get("commitment"), str):
        raise JudgeError(
            f"{file} is not a report that can be checked. Give the .json file that came "
            "attached to a report, or the whole mail saved as an .eml file."
        )
    return report


def _attachment(raw: bytes) -> bytes:
    for part in message_from_bytes(raw, policy=policy.compat32).walk():
        content = part.get_payload(decode=True)
        if (part.get_filename() or "").endswith(".json") and isinstance(content, bytes):
            return content
    return b""


def _with_faces(report: object) -> Iterator[object]:
    """Everything that claims to be a roll, in the report's order."""
    waiting = [report]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict) and isinstance(value.get("faces"), list):
            yield value
        elif isinstance(value, dict | list):
            waiting += reversed(value.values() if isinstance(value, dict) else value)


def _roll(found: object, file: Path) -> Roll:
    try:
        roll: Roll | None = codec.decode(Roll, found)
    except (ValidationError, RecursionError, codec.UnreadField):
        roll = None
    if roll is None or roll.sides < 1 or not _STEP.fullmatch(roll.step):
        raise JudgeError(
            f"{file} has been altered: one of its rolls lacks its label, sides, faces or step."
        )
    return roll
