"""However a run is cut short, the next one ends where an undisturbed run would have."""

import os
import shutil
import signal
from collections import Counter
from types import SimpleNamespace

import pytest
from support.cli import contents
from support.sample_sizes import size
from support.servers_crash import crash_site

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="It needs fork()."),
    pytest.mark.xdist_group("crashes"),
]


class Trials:
    """A campaign of two, one of whom has a receipt waiting and the other orders in the mailbox."""

    def __init__(self, club, site, spare):
        self.club, self.site = club, site
        club.players = club.players[:2]
        club.configure(players=club.settings["players"][:2], gm=None)
        club.start()
        club.xalt.send(club.xalt.first_orders)
        club.run("collect")
        club.nightreach.send(club.nightreach.first_orders)
        self._start = shutil.copytree(club.folder, spare)
        self._recovered = set()

        self.rewind()
        self.moments = site(club, "adjudicate")["moments"]
        self._undisturbed = self.files(), self.mail()
        assert (club.turn, len(self.mail())) == (2, 4)
        assert club.ask("show")["territories"]["Blackfen"]["owner"] == "Xalt"

    def rewind(self):
        shutil.rmtree(self.club.folder)
        shutil.copytree(self._start, self.club.folder)
        self.club.post.mail.clear()

    def run(self, command, **mishap):
        self.rewind()
        return self.site(self.club, command, **mishap)

    def files(self):
        paths = [path for path in self.club.folder.rglob("*") if path.is_file()]
        return {path: path.read_bytes() for path in paths}

    def mail(self):
        return Counter((to, raw) for to, mail in self.club.post.mail.items() for raw in mail)

    def recover(self):
        """Run again, unless an earlier trial left the very same bytes behind."""
        left = frozenset(self.files().items()), frozenset(self.mail())
        if left in self._recovered:
            return
        self._recovered.add(left)
        round_ = self.club.ask("adjudicate")
        assert round_["status"]["open"]["turn"] == 2
        assert (round_["collected"]["from_files"], round_["collected"]["warnings"]) == ([], [])
        files, mail = self._undisturbed
        assert _but_the_ledger(self.files()) == _but_the_ledger(files)
        assert self.mail().keys() == mail.keys()
        # A letter that the server took just before the end is sent again, byte for byte.
        assert self.mail().total() <= mail.total() + 1


def _but_the_ledger(files):
    return {path: content for path, content in files.items() if not _is_a_ledger(path)}


def _is_a_ledger(path):
    return path.stem == "ledger" or path.parent.name == "backups"


@pytest.fixture(scope="module")
def site():
    with crash_site() as site:
        yield site


@pytest.fixture
def trials(club, site, tmp_path):
    return Trials(club, site, tmp_path / "start")


def test_a_run_is_killed_at_every_commit_and_network_call(trials):
    """`adjudicate` collects and delivers too, so only the long run tries those by themselves."""
    whole = [("adjudicate", {"connect", "imap", "smtp", "commit", "file"})]
    parts = [
        ("collect", {"connect", "imap", "commit", "file"}),
        ("deliver", {"connect", "smtp", "commit", "file"}),
    ]
    for command, kinds in size(whole, parts + whole):
        moments = trials.run(command)["moments"]
        assert set(moments) == kinds
        for moment in range(len(moments)):
            if moments[moment - 2 : moment + 1] == ["file"] * 3:
                continue  # Two kills will do for a series of files.
            assert trials.run(command, kill_at=moment)["status"] == -signal.SIGKILL
            trials.recover()


def test_a_full_disk_loses_nothing(trials):
    ledger = trials.club.folder / "state" / "ledger.sqlite"
    at_the_end = ledger.stat().st_size
    trials.rewind()
    at_first = ledger.stat().st_size
    # No file may grow past `room`: first nothing fits, and at last all but the final page.
    for room in (0, at_first // 2, at_first, (at_first + at_the_end) // 2, at_the_end - 1):
        ending = trials.run("adjudicate", room=room)
        assert ending["status"] == 1
        assert "disk" in ending["said"] or "File too large" in ending["said"]
        trials.recover()


def test_a_killed_init_leaves_no_campaign_and_can_be_run_again(site, tmp_path):
    def init(folder, **mishap):
        command = ["init", str(folder), "--ruleset=banners", "--players=2", "--seed=1", "--no-ask"]
        return site(SimpleNamespace(arguments=lambda: command, environment={}), **mishap)

    moments = init(tmp_path / "whole")["moments"]
    assert moments == ["file"] * 5
    for moment in range(len(moments)):
        folder = tmp_path / str(moment)
        assert init(folder, kill_at=moment)["status"] == -signal.SIGKILL
        assert not (folder / "state").exists()
        assert init(folder)["status"] == 0
        assert contents(folder) == contents(tmp_path / "whole")
