"""A campaign with no mail account, run from the command line with a clock that the test moves."""

import json
from datetime import UTC, datetime, timedelta
from itertools import count

import yaml
from click.testing import CliRunner

from adjudicator.cli import main
from support import clients
from support.sample import copy_sample
from support.servers_club import Letter


class Desk:
    def __init__(self, root):
        self.root, self.now, self._ids = root, datetime(2027, 3, 1, 12, tzinfo=UTC), count()

    @classmethod
    def waiting(cls, root):
        """The sample, started, with everyone's orders in but Xalt's."""
        desk = cls(copy_sample(root))
        (root / "orders/001/xalt.yaml").unlink()
        desk.run("adjudicate")
        return desk

    def attempt(self, *command, typed=None):
        arguments = ["-C", self.root, "--now", self.now.isoformat(), *command]
        return CliRunner().invoke(main, [*map(str, arguments)], typed, catch_exceptions=False)

    def run(self, *command, status=0, typed=None):
        result = self.attempt(*command, typed=typed)
        assert result.exit_code == status, result.output
        return " ".join(result.output.split())

    def ask(self, *command, status=0):
        result = self.attempt(*command, "--json")
        assert result.exit_code == status, result.output
        return json.loads(result.stdout)

    @property
    def open(self):
        return self.ask("status")["open"]

    def wait(self, **length):
        self.now += timedelta(**length)

    def read(self, file):
        return (self.root / file).read_text("utf-8")

    def write(self, file, text):
        (self.root / file).parent.mkdir(parents=True, exist_ok=True)
        (self.root / file).write_bytes(text.encode())

    def edit(self, old, new, file="state/campaign.yaml"):
        assert old in self.read(file)
        self.write(file, self.read(file).replace(old, new, 1))

    def entry(self, name):
        players = yaml.load(self.read("state/campaign.yaml"), yaml.CSafeLoader)["players"]
        return next(player for player in players if player["name"] == name)

    def message(self, address, text):
        self.wait(minutes=1)
        message = clients.plain(text, sender=address)
        del message["Message-ID"]
        message["Message-ID"] = f"<{next(self._ids)}@example.org>"
        return bytes(message)

    def mail(self, name, text, status=0):
        """A new mail from a player, with their key, a minute from now."""
        entry = self.entry(name)
        message = self.message(entry["email"], f"key: {entry['key']}\n{text}")
        return self.run("receive", typed=message, status=status)

    def letters(self, pattern="*"):
        """Those that have left, the earliest first. `pattern` is like `xalt-receipt`."""
        paths = sorted(self.root.glob(f"state/outbox/????-{pattern}.eml"))
        return [Letter(path.read_bytes()) for path in paths]
