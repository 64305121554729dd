"""The sample campaign with its ledger in memory, for mail that needs no server."""

import shutil
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from adjudicator.campaign.folder import Folder
from adjudicator.campaign.mailroom.read_mail import read_mail
from adjudicator.campaign.outgoing import turn_reports
from adjudicator.campaign.run import adjudicate
from adjudicator.campaign.run.open_campaign import looking
from support import clients
from support.servers_club import Letter

SAMPLE = Path(__file__).parents[2]
START = datetime(2027, 3, 1, 12, tzinfo=UTC)
KEY = "key: amber-otter-quill"


def copy_sample(folder, *edits, orders=False):
    (folder / "state").mkdir(parents=True)
    for name in "campaign.yaml", "map.yaml":
        text = (SAMPLE / "state" / name).read_text("utf-8")
        for old, new in edits:
            text = text.replace(old, new)
        (folder / "state" / name).write_text(text, "utf-8")
    if orders:
        shutil.copytree(SAMPLE / "orders" / "001", folder / "orders" / "001")
    return folder


class _Undo(Exception):
    pass


class Mailroom:
    def __init__(self):
        self.now, self.campaign, self.answers = START, None, []

    @classmethod
    @contextmanager
    def opened(cls, folder, *edits, played=False):
        """With `played`, the sample's first season has been, as far as it can without players."""
        room = cls()
        copy_sample(folder, *edits, orders=played)
        with looking(Folder(folder), lambda: room.now) as room.campaign:
            room.campaign.provisional = False
            if played:
                adjudicate.adjudicate(room.campaign, force=False)
            else:
                turn_reports.welcome(room.campaign)
            yield room

    @contextmanager
    def borrowed(self):
        """All that happens within is undone."""
        now = self.now
        with suppress(_Undo), self.campaign.ledger.transaction():
            yield self
            raise _Undo
        self.now = now
        self.campaign.reload()

    def last(self, name="Xalt"):
        outbox = self.campaign.ledger.outbox
        return Letter(outbox.raw(outbox.recent(name, 1)[0].id))

    def post(self, message, size=None):
        """Take a message a minute from now. `answers` is then (reader, kind, letter) for each."""
        ledger = self.campaign.ledger
        first = ledger.outbox.next_id()
        self.now += timedelta(minutes=1)
        ledger.inbox.store(
            message if isinstance(message, bytes) else bytes(message), self.now, size
        )
        (handled,) = read_mail(self.campaign)
        self.answers = [
            (letter.participant, letter.kind, Letter(ledger.outbox.raw(letter.id)))
            for letter in ledger.outbox.unsent()
            if letter.id >= first
        ]
        return handled

    def say(self, text):
        """A new mail from Xalt, with the key. Returns the words of the last answer."""
        self.post(clients.plain(f"{KEY}\n{text}"))
        return self.words

    @property
    def words(self):
        return self.answers[-1][2].words if self.answers else None

    @property
    def kinds(self):
        return [kind for _, kind, _ in self.answers]

    def orders(self, name="Xalt"):
        document = self.campaign.documents().get(name)
        return document and {str(order) for order in document.orders}

    def unsettled(self, name="Xalt"):
        latest = self.campaign.ledger.submissions.latest(self.campaign.position.record.id)
        return name in latest and latest[name].unsettled
