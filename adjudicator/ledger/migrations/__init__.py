"""Numbered migrations. `N.sql` turns format N - 1 into format N, and a new ledger runs them all.

The format is kept in `PRAGMA user_version`, and a newer one is refused. A command that acts takes
the lock, copies the file, checks the copy, and runs the missing scripts in one transaction. A
command that looks migrates a temporary copy. A released script never changes: add the next, and
raise `FORMAT`.

- A new table or column goes in the newest script, if that is unreleased.
- A new field of a state or an order needs a default.
- Templates must do without a new field of an event, since stored events reach them as stored.
- A new value that a template looks up, such as how a battle was settled, needs its nearest older
  value in `_OLDER_KEYS`, in `reports/environment.py`, for clubs' copies of the template.
- A stored field that nothing reads is an error. To rename or move one, write
  `UPDATE steps SET state = move_field(state, 'realms/*', 'gold', 'purse')`, and the same for
  `decrees`. It also serves for `events`, `submissions.document` and `campaign.defaults`.
"""

import json
import sqlite3
from importlib.resources import files
from pathlib import Path
from typing import Any

from adjudicator.core.problems import JudgeError
from adjudicator.ledger.copies import DamagedLedger
from adjudicator.ledger.seals import Seals

FORMAT = 3
FIRST_SEALED_FORMAT = 2
APPLICATION = int.from_bytes(b"ADJU")


def stored_format(db: sqlite3.Connection, path: Path | None) -> int:
    """0 for an empty file. Raises JudgeError for one that this release must not touch."""
    tables, application, version = db.execute(
        "SELECT (SELECT count(*) FROM sqlite_master), * "
        "FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if not tables:
        return 0
    if application != APPLICATION or version < 1:
        raise DamagedLedger(f"{path} is not a campaign's ledger.")
    if version > FORMAT:
        raise JudgeError(
            f"{path} has format {version}, and this release reads up to format {FORMAT}. "
            "Nothing was changed. Upgrade adjudicator."
        )
    return int(version)


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Apply every later migration in one transaction. A seal that was broken stays broken."""
    seals = Seals(db)
    broken = seals.broken() if version >= FIRST_SEALED_FORMAT else set()
    scripts = "\n".join(script(number) for number in range(version + 1, FORMAT + 1))
    db.create_function("move_field", 4, move_field, deterministic=True)
    with db:
        db.executescript(
            f"BEGIN IMMEDIATE; PRAGMA application_id = {APPLICATION};"
            f"PRAGMA user_version = {FORMAT};\n{scripts}"
        )
        for row in seals.rows() - broken:
            seals.seal(*row)


def script(number: int) -> str:
    return files(__package__).joinpath(f"{number}.sql").read_text("utf-8")


def move_field(text: str | None, within: str, old: str, new: str) -> str | None:
    """For SQL: in each JSON object at the path `within`, move the field `old` to the path `new`.

    `move_field(state, 'realms/*', 'gold', 'treasury/gold')`. In `within`, `*` is every item of
    a list or object, and `kind=moved` is every item whose `kind` is `moved`. A document's orders
    are pairs of a key and its fields, so `orders/0=move/1` is the fields of each `move`.
    """
    if text is None:
        return None
    data = json.loads(text)
    found = [data]
    for part in filter(None, within.split("/")):
        key, is_test, wanted = part.partition("=")
        found = [
            item
            for parent in found
            for name, item in _items(parent).items()
            if (_items(item).get(key) == wanted if is_test else part in ("*", name))
        ]
    *parents, name = new.split("/")
    for fields in found:
        if isinstance(fields, dict) and old in fields:
            value, target = fields.pop(old), fields
            for parent in parents:
                target = target.setdefault(parent, {})
            target[name] = value
    return json.dumps(data, sort_keys=True, ensure_ascii=False, separators=(",", ":"))


def _items(value: object) -> dict[str, Any]:
    if isinstance(value, list):
        return {str(index): item for index, item in enumerate(value)}
    return value if isinstance(value, dict) else {}
