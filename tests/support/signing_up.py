"""A campaign that players are joining, with mail handed to `receive` and read from the outbox."""

import re
from contextlib import closing
from datetime import UTC, datetime, timedelta

from adjudicator.ledger import Ledger
from support import clients
from support.cli import answer, judge
from support.servers_club import Letter

LIST = """\
<roster name="{name}" xmlns="http://www.battlescribe.net/schema/rosterSchema"><forces>
<force catalogueName="{book}"><selections>
<selection name="Thane" type="model" number="1">
<costs><cost name="pts" value="100"/></costs>
<categories><category name="Heroes" primary="true"/></categories></selection>
<selection name="Ironbeards" type="unit" number="1">
<selections><selection name="Ironbeard" type="model" number="{models}">
<costs><cost name="pts" value="{models}0"/></costs></selection></selections>
<categories><category name="Core" primary="true"/></categories></selection>
</selections></force></forces></roster>
"""


def with_list(message, models=40, name="Throng", book="Homebrew"):
    """A Thane of 100 points, and Ironbeards at 10 each."""
    data = LIST.format(name=name, models=models, book=book).encode()
    message.add_attachment(data, "application", "octet-stream", filename="army.ros")
    return message


def key_in(letter):
    return re.findall(r"(?m)^key: (.+)$", letter.text)[-1]


class SignUp:
    def __init__(self, folder, *options, ruleset="banners"):
        self.folder, self.now, self._seen = folder, datetime(2027, 3, 1, 12, tzinfo=UTC), set()
        self.file = folder / "state" / "campaign.yaml"
        self.printed = judge(
            *("--now", self.now.isoformat(), "init", folder, "--ruleset", ruleset),
            *("--invite", "frostbite", "--gm", "gm@example.org", *options),
        ).output

    def _arguments(self, *command):
        self.now += timedelta(minutes=1)
        return "-C", self.folder, "--now", self.now.isoformat(), *command

    def run(self, *command, **options):
        return judge(*self._arguments(*command), **options).output

    def ask(self, *command):
        return answer(*self._arguments(*command))

    def edit(self, old, new):
        text = self.file.read_text("utf-8")
        assert old in text
        self.file.write_text(text.replace(old, new, 1), "utf-8")

    def post(self, *messages):
        """Returns the letters that they cause."""
        files = [self.folder.parent / f"{n}.eml" for n in range(len(messages))]
        for file, message in zip(files, messages, strict=True):
            file.write_bytes(bytes(message))
        self.run("receive", *files)
        self.run("deliver")
        return self.new_letters()

    def send(self, who, text, subject="Campaign"):
        return self.post(mail(who, text, subject))

    def new_letters(self):
        new = sorted(set((self.folder / "state/outbox").glob("*.eml")) - self._seen)
        self._seen.update(new)
        return [Letter(file.read_bytes()) for file in new]

    @property
    def joiners(self):
        with closing(Ledger(self.folder / "state/ledger.sqlite", looking=True)) as ledger:
            return ledger.joiners.all()


def mail(who, text, subject="Campaign", **headers):
    sender = who if "@" in who else f"{who}@example.org"
    return clients.plain(text, sender=sender, subject=subject, **headers)


def reader_of(letter):
    return letter.message["To"].addresses[0].addr_spec
