"""Migrating a ledger: backed up, all or nothing, and never by a command that only looks."""

import json
import subprocess
import sys

import pytest
from support.cli import contents
from support.upgrades import LEDGER, dump, first_release, query, run, tamper

from adjudicator.ledger import Ledger, exclusive, migrations

BACKUP = "state/backups/format-1.sqlite"
KILLED_HALF_WAY = """
import os, signal, sqlite3, sys
from pathlib import Path
from adjudicator.ledger import Ledger

def connect(*arguments, connect=sqlite3.connect, **options):
    db, seals = connect(*arguments, **options), []
    db.execute("PRAGMA cache_size = 1")  # So that unfinished work reaches the file.

    def trace(sql):
        if "SET seal" in sql and (seals.append(sql) or len(seals) == 6):
            os.kill(os.getpid(), signal.SIGTERM)

    db.set_trace_callback(trace)
    return db

sqlite3.connect = connect
Ledger(Path(sys.argv[1]))
"""


@pytest.fixture
def folder(tmp_path):
    return first_release("ladder", tmp_path)


def add_migration(monkeypatch, sql):
    script, number = migrations.script, migrations.FORMAT + 1
    monkeypatch.setattr(migrations, "FORMAT", number)
    monkeypatch.setattr(migrations, "script", lambda n: sql if n == number else script(n))


def test_a_migrated_ledger_is_backed_up_and_has_the_schema_of_a_new_one(folder):
    before = dump(folder / LEDGER)
    run(folder, "collect")
    assert dump(folder / BACKUP) == before
    Ledger(folder / "new.sqlite").close()
    schema = "SELECT name, sql, user_version FROM sqlite_master, pragma_user_version ORDER BY name"
    assert query(folder / LEDGER, schema) == query(folder / "new.sqlite", schema)


def test_each_step_and_decree_names_its_release(folder):
    run(folder, "finish", "--reason", "Enough.")
    for table in "steps", "decrees":
        *old, new = query(folder / LEDGER, f"SELECT release FROM {table} ORDER BY id")
        assert (set(old), new) == ({("0.1.0",)}, ("0.4.0",))


def test_a_migration_killed_half_way_loses_nothing(folder):
    ledger = folder / LEDGER
    before, raw = dump(ledger), ledger.read_bytes()
    killed = subprocess.run([sys.executable, "-c", KILLED_HALF_WAY, ledger], capture_output=True)
    assert killed.returncode, killed.stderr
    assert ledger.read_bytes() != raw
    assert "The record agrees." in run(folder, "replay")
    assert dump(ledger) == dump(folder / BACKUP) == before
    run(folder, "collect")
    assert query(ledger, "PRAGMA user_version") == [(migrations.FORMAT,)]
    assert "The record agrees." in run(folder, "replay")


def test_a_failing_migration_undoes_those_before_it(folder, monkeypatch):
    before = dump(folder / LEDGER)
    add_migration(monkeypatch, "DELETE FROM submissions; DROP TABLE missing;")
    run(folder, "collect", status=1)
    assert dump(folder / LEDGER) == before


def test_nothing_is_migrated_by_looking_or_while_another_run_acts(folder):
    with exclusive(folder / "state/ledger.lock"):
        before = contents(folder)
        run(folder, "status")
        assert "Another run" in run(folder, "collect", status=1)
        assert contents(folder) == before


@pytest.mark.parametrize("command", ["status", "collect"])
def test_a_newer_format_is_refused_untouched(folder, command):
    tamper(folder, f"PRAGMA user_version = {migrations.FORMAT + 1}")
    before = (folder / LEDGER).read_bytes()
    assert "Upgrade adjudicator" in run(folder, command, status=1)
    assert (folder / LEDGER).read_bytes() == before


def test_a_damaged_ledger_is_neither_migrated_nor_kept_as_a_backup(folder):
    ((page, size),) = query(
        folder / LEDGER,
        "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'outbox'",
    )
    raw = bytearray((folder / LEDGER).read_bytes())
    raw[(page - 1) * size : page * size] = bytes(size)
    (folder / LEDGER).write_bytes(raw)
    assert "backup" in run(folder, "collect", status=1)
    assert (folder / LEDGER).read_bytes() == raw
    assert {path.suffix for path in folder.glob("state/ledger.*")} == {".sqlite", ".lock"}
    assert not (folder / BACKUP).exists()


def test_a_renamed_field_is_an_error_until_a_migration_moves_it(folder, monkeypatch):
    rename = "UPDATE decrees SET state = replace(state, '\"months\":', '\"moons\":')"
    tamper(folder, rename)
    assert '"moons"' in run(folder, "collect", status=1)
    add_migration(
        monkeypatch, "UPDATE decrees SET state = move_field(state, 'rules', 'moons', 'months');"
    )
    assert "The record agrees." in run(folder, "replay")


def test_a_migration_does_not_mend_a_broken_seal(folder, monkeypatch):
    run(folder, "collect")
    tamper(folder, "UPDATE decrees SET reason = 'A bribe.'")
    add_migration(monkeypatch, "")
    run(folder, "collect")
    assert "not as the judge wrote it" in run(folder, "replay", status=1)


@pytest.mark.parametrize(
    ("within", "before", "after"),
    [
        ("", {"a": 1}, {"b": {"c": 1}}),
        ("x/*", {"x": {"p": {"a": 1}, "q": None}}, {"x": {"p": {"b": {"c": 1}}, "q": None}}),
        ("k=y", [{"k": "y", "a": 1}, {"a": 2}], [{"k": "y", "b": {"c": 1}}, {"a": 2}]),
        ("0=y/1", [["y", {"a": 1}], ["z", {"a": 2}]], [["y", {"b": {"c": 1}}], ["z", {"a": 2}]]),
    ],
)
def test_move_field(within, before, after):
    assert json.loads(migrations.move_field(json.dumps(before), within, "a", "b/c")) == after
