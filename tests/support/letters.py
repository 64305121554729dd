"""Putting any position into a real ledger, and reading the letters that the judge then writes."""

import json
import shutil
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.message import EmailMessage
from functools import cached_property
from pathlib import Path

from click.testing import CliRunner

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.mailroom.read_mail import read_mail
from adjudicator.campaign.outgoing import turn_reports
from adjudicator.campaign.outgoing.past_turns import PlayedTurn
from adjudicator.cli import main
from adjudicator.core.dice import Dice
from adjudicator.documents.forms import as_yaml
from adjudicator.ledger import Ledger
from adjudicator.ledger.history import Beginning
from support import cases
from support.servers_club import text_of

CHECKOUT = Path(__file__).parents[2]
NOW = datetime(2027, 3, 1, 20, tzinfo=UTC)
SECRET = "5f1d3c0b9a7e48d2b6c4e8f0a1937d55"
ACCOUNT = {
    "address": "judge@example.org",
    "imap": {"host": "localhost", "user": "judge"},
    "smtp": {"host": "localhost", "user": "judge"},
}
"""It gives letters their mailto link. Nothing here connects to it."""


@dataclass(frozen=True)
class Mail:
    kind: str
    reader: str
    raw: bytes

    @cached_property
    def message(self):
        return message_from_bytes(self.raw, policy=policy.default)

    @cached_property
    def text(self):
        return text_of(self.raw)

    @property
    def words(self):
        """The text, unwrapped."""
        return " ".join(self.text.split())

    @property
    def html(self):
        return self.message.get_body(["html"]).get_content()

    @property
    def data(self):
        return json.loads(next(self.message.iter_attachments()).get_content())

    @property
    def details(self):
        """A report's attached dice, prices and full lists, unwrapped."""
        _, attachment = self.message.iter_attachments()
        return " ".join(attachment.get_content().split())


@contextmanager
def staged(config, root, state):
    """A campaign whose ledger, in memory, begins at `state`."""
    with closing(Ledger(None)) as ledger:
        beginning = Beginning(config.ruleset_name, SECRET, NOW)
        campaign = Campaign(Folder(root), config, ledger, beginning, lambda: NOW)
        ledger.history.begin(beginning, config.texts)
        campaign.advance(state, ())
        yield campaign


def posted(campaign):
    """The letters queued since the last call."""
    outbox, mail = campaign.ledger.outbox, []
    for letter in outbox.unsent():
        mail.append(Mail(letter.kind, letter.participant, outbox.raw(letter.id)))
        outbox.mark_sent(letter.id, NOW)
    return mail


def report(campaign, step, events, reader):
    """One reader's report on a step that has led to the campaign's position."""
    stored = json.loads(codec.encode_events(events))
    chapter = PlayedTurn(step.turn, step.title, stored, campaign.position.state)
    extra = {"complete": campaign.position.opens_turn, "secret": SECRET, "hidden": []}
    turn_reports.send(campaign, "report", [reader], chapter, extra)
    (mail,) = posted(campaign)
    return mail


def play_by_bots(campaign, game):
    """Play one step of a Sandbox, and record it. Returns the position that it was played from."""
    before, step = campaign.position, game.step
    for name in step.participants:
        game.submit(name, game.ruleset.bot(game.view(name), Dice(f"{step.turn}{name}".encode())))
    events = game.resolve(campaign.dice(before.record))
    campaign.advance(game.state, events)
    return before


def crowded(names, side=6, capitals=(), **rules):
    """A Banners campaign on a square of hexes, as a rule case. Each player has another race."""
    races = "Dark Elves, Lizardmen, Beastmen, Empire, Vampire Counts, Orcs, Dwarfs, Skaven"
    rows = ("Nether", "Black", "High", "Raven", "Old", "Wolf", "Grey", "Thorn", "Ash", "Cold")
    columns = ("ford", "moor", "vale", "wood", "fell", "marsh", "stead", "gate", "holm", "wick")
    terrains = ("plains", "forest", "hills", "marsh")
    territories = {
        rows[r] + columns[q]: {
            "hex": [q - r // 2, r],
            "terrain": terrains[(q + 3 * r) % 4],
            "size": 300 + 100 * ((q * 7 + r * 3) % 4),
            "picks": {"characters": 2, "special": 1, "rare": 1, "magic items": 1},
        }
        for q in range(side)
        for r in range(side)
    }
    players = [
        {"name": name, "race": race, "email": f"player{number}@example.org", "gold": 600}
        for number, (name, race) in enumerate(zip(names, races.split(", "), strict=False))
    ]
    for player, capital in zip(players, capitals, strict=False):
        player["capital"] = capital
    campaign = {"name": "The Sundered Marches", "gm": "gm@example.org", "mail": ACCOUNT}
    campaign |= {"rules": rules, "players": players}
    files = {"campaign": campaign, "map": {"territories": territories}}
    return cases.set_up(cases.Case("crowded", "banners", files, []))


def sample(root):
    """A copy of the sample campaign, not yet started, and a function that runs commands on it."""
    (root / "state").mkdir(parents=True)
    for file in ("campaign.yaml", "map.yaml"):
        shutil.copy(CHECKOUT / "state" / file, root / "state")
    shutil.copytree(CHECKOUT / "orders" / "001", root / "orders" / "001")
    return lambda *words: run("-C", root, "--now", NOW.isoformat(), *words)


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def filed(root, ending):
    """The last letter in state/outbox whose file name ends so, such as `xalt-report`."""
    *_, path = sorted((root / "state" / "outbox").glob(f"*-{ending}.eml"))
    return Mail(*reversed(ending.rsplit("-", 1)), path.read_bytes())


def receipt(campaign, name, text):
    """What a participant is answered when they mail this."""
    mail = EmailMessage()
    mail["From"], mail["To"] = campaign.config.seats[name].addresses[0], ACCOUNT["address"]
    mail["Subject"], mail["Message-ID"] = "Orders", "<orders@example.org>"
    mail.set_content(f"{as_yaml(campaign.header() | {'key': campaign.key(name)})}\n{text}")
    campaign.ledger.inbox.store(mail.as_bytes(), NOW)
    read_mail(campaign)
    (answer,) = (letter for letter in posted(campaign) if letter.reader == name)
    return answer
