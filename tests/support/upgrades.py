"""Campaigns that the first release stored, and edits made to a ledger by hand."""

import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

from support.cli import judge

STORED = Path(__file__).parents[1] / "stored"
LEDGER = "state/ledger.sqlite"


def first_release(ruleset, folder):
    with zipfile.ZipFile(STORED / f"{ruleset}-1.zip") as backup:
        backup.extractall(folder)
    return folder


def run(folder, *command, status=0):
    return judge("-C", folder, "--now", "2026-01-06T12:00Z", *command, status=status).output


def query(file, sql):
    with closing(sqlite3.connect(file)) as db:
        return db.execute(sql).fetchall()


def dump(file):
    with closing(sqlite3.connect(file)) as db:
        return [*db.iterdump(), *db.execute("PRAGMA user_version")]


def tamper(folder, sql):
    before = dump(folder / LEDGER)
    with closing(sqlite3.connect(folder / LEDGER)) as db, db:
        db.execute(sql)
    assert dump(folder / LEDGER) != before
