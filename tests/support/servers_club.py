"""A club that plays the sample campaign through real mail servers.

The test is the GM at the command line, and each player at a mail program:

    club.run("adjudicate")
    club.xalt.reply(club.xalt.last, "move: Sun Host to Oakvale")
"""

import json
import os
import re
import shutil
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import format_datetime, make_msgid
from functools import cached_property
from pathlib import Path

import yaml
from click.testing import CliRunner

from adjudicator.cli import main
from support.servers import HOST, PASSWORD

SAMPLE = Path(__file__).parents[2]
JUDGE = "judge@example.org"


def text_of(raw):
    """The judge puts the plain text first, so all that follows is left unparsed."""
    opening = re.split(
        rb"\n--=_\w+\r?\nContent-Type: (?:text/html|multipart/related)", raw, maxsplit=1
    )
    message = message_from_bytes(opening[0] + b"\n" * len(opening[1:]), policy=policy.default)
    return message.get_body(["plain"]).get_content().replace("\r\n", "\n")


class Letter:
    """A message as its reader sees it."""

    def __init__(self, raw):
        self.raw = raw

    @cached_property
    def message(self):
        return message_from_bytes(self.raw, policy=policy.default)

    @property
    def id(self):
        return self.message["Message-ID"]

    @property
    def subject(self):
        return self.message["Subject"]

    @property
    def answers(self):
        return self.message["In-Reply-To"]

    def __repr__(self):
        return f"<{self.subject}>"

    @cached_property
    def text(self):
        return text_of(self.raw)

    @property
    def html(self):
        return self.message.get_body(["html"]).get_content()

    @property
    def words(self):
        """The text with no line breaks, to search in."""
        return " ".join(self.text.split())

    @property
    def form(self):
        return re.findall(r"(?ms)^# begin orders$.*?^# end orders$", self.text)[-1]


class Person:
    def __init__(self, club, name, address, key=None):
        self.club, self.name, self.address, self.key = club, name, address, key
        self.slug = name.lower().replace(" ", "-")
        self._read = 0

    @property
    def letters(self):
        return [Letter(raw) for raw in self.club.post.mail[self.address]]

    @property
    def last(self):
        return Letter(self.club.post.mail[self.address][-1])

    def new_letters(self):
        """Those that have come since the last call."""
        new = [Letter(raw) for raw in self.club.post.mail[self.address][self._read :]]
        self._read += len(new)
        return new

    @property
    def first_orders(self):
        return (SAMPLE / "orders" / "001" / f"{self.slug}.yaml").read_text("utf-8")

    def write(self, text, subject="Orders", answering=None):
        message = EmailMessage(policy.SMTP)
        message["From"], message["To"] = f"{self.name} <{self.address}>", JUDGE
        message["Subject"], message["Date"] = subject, format_datetime(self.club.now)
        message["Message-ID"] = make_msgid(domain="example.org")
        if answering:
            message["In-Reply-To"] = answering.id
        message.set_content(text)
        return message

    def send(self, text, subject="Orders", answering=None, **where):
        """Mail the judge a minute from now, and return the Message-ID."""
        message = self.write(text, subject, answering)
        self.club.arrives(message.as_bytes(), **where)
        return message["Message-ID"]

    def reply(self, letter, text):
        """Press Reply, and type above the quote."""
        quote = "".join(f"> {line}\n" for line in letter.text.splitlines())
        body = f"{text}\n\nOn Monday, the judge wrote:\n{quote}"
        return self.send(body, f"Re: {letter.subject}", letter)


class Club:
    def __init__(self, folder, mailbox, network, post):
        self.folder, self.mailbox, self.network, self.post = folder, mailbox, network, post
        self.now = datetime(2025, 3, 3, 12, tzinfo=UTC)  # Dovecot takes no mail from the future.
        self.environment = {"ADJUDICATOR_MAIL_PASSWORD": PASSWORD}
        (folder / "state").mkdir(parents=True)
        shutil.copy(SAMPLE / "state" / "map.yaml", folder / "state")
        shutil.copy(mailbox.certificates.ca_file, folder / "ca.pem")
        self.settings = yaml.load((SAMPLE / "state/campaign.yaml").read_bytes(), yaml.CSafeLoader)
        self.settings["mail"] = {
            "address": JUDGE,
            "ca_file": "ca.pem",
            "imap": {
                "host": HOST,
                "port": network.port,
                "security": mailbox.security,
                "user": mailbox.user,
            },
            "smtp": {"host": HOST, "port": post.port, "security": post.security},
        }
        self.configure()
        post.routes[JUDGE] = self.arrives
        self.players = [
            Person(self, player["name"], player["email"], player["key"])
            for player in self.settings["players"]
        ]
        self.xalt, self.nightreach, self.aldermark, self.karn_dural = self.players
        self.gm = Person(self, "GM", self.settings["gm"])

    def configure(self, **changes):
        """Edit campaign.yaml. Mappings are merged, and None removes a key."""
        _merge(self.settings, changes)
        text = yaml.dump(self.settings, Dumper=yaml.CSafeDumper, sort_keys=False)
        (self.folder / "state" / "campaign.yaml").write_text(text, "utf-8")

    def wait(self, **length):
        self.now += timedelta(**length)

    def arrives(self, raw, **where):
        self.wait(minutes=1)
        self.mailbox.append(raw, self.now, **where)

    def arguments(self, *command):
        return ["-C", str(self.folder), "--now", self.now.isoformat(), *command]

    def process(self, *command):
        """Start a command as a process of its own."""
        return subprocess.Popen(
            [sys.executable, "-m", "adjudicator", *self.arguments(*command)],
            cwd=SAMPLE,
            env=os.environ | self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def attempt(self, *command, typing=None):
        return CliRunner().invoke(
            main, self.arguments(*command), typing, self.environment, catch_exceptions=False
        )

    def run(self, *command, status=0, typing=None):
        """Give a command, and return all that it prints."""
        result = self.attempt(*command, typing=typing)
        assert result.exit_code == status, result.output
        return result.output

    def ask(self, *command, status=0):
        return json.loads(self.run(*command, "--json", status=status))

    def start(self):
        """Start the campaign, and have everyone read their welcome."""
        self.run("adjudicate")
        for player in self.players:
            player.new_letters()

    def send_first_orders(self):
        return [player.send(player.first_orders) for player in self.players]

    @property
    def turn(self):
        return self.ask("status")["open"]["turn"]

    @property
    def sent(self):
        """Those whose orders the judge has for the open step."""
        return self.ask("status")["open"]["sent"]


def _merge(settings, changes):
    for key, value in changes.items():
        if value is None:
            settings.pop(key, None)
        elif isinstance(value, dict):
            _merge(settings.setdefault(key, {}), value)
        else:
            settings[key] = value
