from itertools import count

import pytest
from support import clients
from support.mailroom import Mailroom

from adjudicator.campaign.play.resolve import resolve

EDITS = (
    ("battles: paper ", "friendly prize: 100\n  battles: table "),
    ("  - name: Nightreach\n", "  - name: Nightreach\n    player: Dave Moss\n"),
    ("  - name: Aldermark\n", "  - name: Aldermark\n    player: Ann Price\n"),
)


class Club(Mailroom):
    ids = count()

    def write(self, name, text, *, answering=None):
        """A mail from a player. Returns the words of what each reader was sent because of it."""
        address = self.campaign.config.seats[name].addresses[0]
        message = clients.plain(f"key: {self.campaign.key(name)}\n\n{text}", sender=address)
        del message["Message-ID"]
        message["Message-ID"] = f"<{next(self.ids)}@example.org>"
        if answering:
            message["In-Reply-To"] = answering.id
        self.post(message)
        return {reader: letter.words for reader, _, letter in self.answers}

    def play(self):
        return resolve(self.campaign, self.campaign.open_step())

    def gold(self):
        return {name: realm.gold for name, realm in self.campaign.position.state.realms.items()}


@pytest.fixture(scope="session")
def _spring(tmp_path_factory):
    with Club.opened(tmp_path_factory.mktemp("games"), *EDITS, played=True) as club:
        yield club


@pytest.fixture
def table(_spring):
    """Results are due at noon on 15 March. Nightreach has Aldermark in 1.1 and Xalt in 1.2."""
    with _spring.borrowed():
        yield _spring
