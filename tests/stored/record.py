"""Store a campaign in mid-game: `python tests/stored/record.py RULESET FILE.zip`.

It has a rollback, a ruling, a changed key and a bot's seat behind it, and waits for results, of
which one player has written. What `show` prints goes beside it, as FILE.json.
"""

import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from shutil import rmtree
from tempfile import TemporaryDirectory

from adjudicator.campaign.folder import Folder
from adjudicator.campaign.run.open_campaign import looking
from adjudicator.core.dice import Dice
from adjudicator.documents.forms import as_text

NOW = datetime(2026, 1, 5, 12, tzinfo=UTC)
FEWEST_STEPS, MOST_STEPS = 6, 40
RULINGS = {
    "banners": "give {} 100 gold",
    "sectors": "give {} 2 tokens",
    "ladder": "give Forest to {}",
    "warbands": "rate {} at 120",
}


def record(ruleset, root, file):
    def judge(*arguments, typed=""):
        command = [sys.executable, "-m", "adjudicator", "-C", root, "--now", NOW.isoformat()]
        done = subprocess.run([*command, *arguments], input=typed.encode(), capture_output=True)
        if done.returncode:
            sys.exit((done.stdout + done.stderr).decode())
        return done.stdout

    def open_step():
        with looking(Folder(root), lambda: NOW) as campaign:
            step, bot = campaign.open_step(), campaign.config.ruleset.bot
            dice = Dice.for_step(b"stored", step.turn, step.name)
            players = [name for name in step.participants if name in campaign.players]
            return step, {name: as_text(bot(campaign.view(name, {}), dice)) for name in players}

    root.mkdir()
    table = ["--set", "battles=table"] if ruleset in ("banners", "sectors") else []
    judge("init", root, "--ruleset", ruleset, "--players", "4", "--seed", "stored", *table)
    judge("adjudicate")
    for played in range(MOST_STEPS):
        step, orders = open_step()
        if played >= FEWEST_STEPS and step.asks_for == "results":
            break
        for name, typed in orders.items():
            judge("enter", name, typed=typed or "no orders")
        judge("adjudicate", "--force")
        if played == 3:
            judge("rollback", "--reason", "A slip.")
            judge("adjudicate", "--force")
    else:
        sys.exit("No battle came to the table.")

    writer, absent, *_ = orders
    judge("rule", RULINGS[ruleset].format(writer), "--reason", "A prize.")
    judge("seat", "key", writer)
    judge("seat", "bot", absent)
    judge("enter", writer, typed=orders[writer])
    judge("deliver")
    _slim(Folder(root), writer)
    (root / "Makefile").unlink()  # It names the Python that ran init.
    judge("export", "backup", file)
    file.with_suffix(".json").write_bytes(judge("show", "--json"))


def _slim(folder, reader):
    """Keep one report. The other letters, with their maps, would be nearly all of the file."""
    rmtree(folder.outbox)
    rmtree(folder.reports)
    with closing(sqlite3.connect(folder.ledger, isolation_level=None)) as ledger:
        ledger.execute(
            "UPDATE outbox SET raw = x'' WHERE id != "
            "(SELECT max(id) FROM outbox WHERE kind = 'report' AND participant = ?)",
            [reader],
        )
        ledger.execute("VACUUM")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        record(sys.argv[1], Path(scratch, "campaign"), Path(sys.argv[2]).resolve())
