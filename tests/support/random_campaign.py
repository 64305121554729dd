"""A campaign driven at random, through mail, GM commands, edits to its files and the clock.

    PYTHONPATH=tests python -m support.random_campaign SECONDS [FIRST_SEED]

plays one campaign after another, and prints the seed and the last acts of any that fails.
"""

import json
import random
import re
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

from adjudicator.campaign.blockers import ERRORS
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.run.open_campaign import looking
from adjudicator.campaign.sandbox import Sandbox
from adjudicator.core.dice import Dice
from adjudicator.documents.forms import as_text
from support.cli import judge
from support.desk import Desk

RULESETS = ("banners", "ladder", "sectors", "warbands")
CAMPAIGN = "state/campaign.yaml"
TEMPLATE = "templates/report.j2"
WHY = ("--reason", "By chance.")
RACES = {"banners": "race=Skaven", "ladder": "race=Dwarfs", "sectors": "race=Orks"}
LENGTHS = {"banners": "years", "ladder": "months", "sectors": "seasons", "warbands": "weeks"}
CHAT = (
    *("yes", "Yes please", "no", "Thanks!", "See you on Thursday.", "wait", "status", "help"),
    *("I won", "We drew.", "I lost to {PLAYER}", "I might attack {PLACE} next time", "resign"),
    *("gm: Is {PLAYER} away?", "letter to {PLAYER}: Peace?", "Can we have three more days?"),
    *("cancel that", "result: I won", "result: confirm", "result: dispute", "move: ["),
)


class RandomCampaign:
    def __init__(self, root, ruleset, seed):
        self.ruleset, self.random = ruleset, random.Random(f"{ruleset}/{seed}")
        judge("init", root, "--ruleset", ruleset, "--players=3", "--seed", seed, "--gm=gm@a.org")
        self.desk, self.log, self.counts = Desk(root), [], Counter()
        self.desk.edit("# seed: trial", f"seed: trial{seed}")
        self.desk.run("adjudicate")
        self.good, self.old_files = None, []

    def play(self, acts):
        weights = {
            self.everyone_writes: 2,
            self.mail_orders: 4,
            self.mail_words: 3,
            self.adjudicate: 5,
            self.pass_time: 2,
            self.command: 3,
            self.change_seat: 2,
            self.edit_orders: 2,
            self.edit_setup: 1.5,
            self.put_right: 3,
            self.lose_ledger: 0.5,
        }
        for _ in range(acts):
            (act,) = self.random.choices(list(weights), list(weights.values()))
            self.counts[act.__name__] += 1
            self.desk.wait(minutes=1)
            with looking(Folder(self.desk.root), lambda: self.desk.now, lenient=True) as campaign:
                self.look(campaign)
            act()
        self.finish()

    def look(self, campaign):
        """Take what the next act may need."""
        config, step = campaign.config, campaign.position.step
        self.step, self.players = step, campaign.players
        self.seats = {
            name: (s.addresses[0], campaign.key(name)) for name, s in config.seats.items()
        }
        self.game = Sandbox(config.ruleset, campaign.position.state, campaign.documents())
        self.writer = self.random.choice(
            [name for name in self.game.awaited if name in self.seats] or self.players
            if step
            else self.players
        )
        opening = "" if not step or campaign.position.opens_turn else step.name
        self.orders = Path("orders", f"{step.turn if step else 1:03}", opening)

    def run(self, *command, typed=None):
        self.log.append((*command, typed))
        result = self.desk.attempt(*command, typed=typed)
        assert result.exit_code in (0, 1), result.output
        assert "could not read it (" not in result.output
        return result

    def filled(self, text):
        """Put things from the game in place of the capitals."""
        state = self.game.state
        places = [*getattr(state, "territories", getattr(state, "tiles", ()))]
        places = places or [*getattr(state, "locations", ("Road", "Town", "Ruins", "Temple"))]
        banners = [host.name for host in state.hosts()] if self.ruleset == "banners" else ["Host"]
        pools = {"PLAYER": self.players, "REALM": self.players, "BANNER": banners or ["Host"]}
        text = re.sub(r"\b3\.1\b", f"{self.step.turn if self.step else 1}.1", text)
        return re.sub(
            r"{?\b([A-Z]{4,})\b}?", lambda m: self.random.choice(pools.get(m[1], places)), text
        )

    def bots_orders(self):
        if not self.step or self.writer not in self.step.participants or self.writer == "GM":
            return self.filled("ruling: 3.1 PLAYER")
        dice = Dice(self.random.randbytes(8))
        return as_text(self.game.ruleset.bot(self.game.view(self.writer), dice)) or "no orders"

    def mail(self, text):
        address, key = self.seats[self.writer]
        key = key if self.random.random() < 0.95 else "not-my-key"
        self.log.append((self.writer, text))
        self.run("receive", typed=self.desk.message(address, f"key: {key}\n{text}"))

    def mail_orders(self):
        text = self.bots_orders()
        if self.random.random() < 0.3 and self.step and self.writer in self.step.participants:
            self.game.submit(self.writer, text)
            text = " ".join(f"{order}." for order in self.game.documents[self.writer].orders)
        elif self.random.random() < 0.15:
            text = text[: self.random.randrange(len(text) + 1)]
        self.mail(text)

    def everyone_writes(self):
        for name in sorted(self.seats.keys() & {*self.game.awaited}) if self.step else ():
            self.writer = name
            self.mail(self.bots_orders())
        self.adjudicate()

    def mail_words(self):
        self.writer = self.random.choice([self.writer, *self.players])
        self.mail(self.filled(self.random.choice(CHAT)))

    def pass_time(self):
        self.desk.wait(hours=self.random.choice([1, 13, 6 * 24, 8 * 24, 31 * 24]))

    def adjudicate(self):
        """What `status` has just said must come true."""
        self.log.append(("status, adjudicate",))
        status = self.status()
        errors = [blocker for blocker in status["blockers"] if blocker["kind"] in ERRORS]
        round_ = self.desk.ask("adjudicate", status=int(bool(errors)))
        self.counts.update(f"blocked by {blocker['kind']}" for blocker in status["blockers"])
        assert all(blocker["cause"] and blocker["remedy"] for blocker in status["blockers"])
        assert all(blocker["kind"] != "fault" for blocker in errors), errors
        if errors:
            assert round_["blockers"] == errors
        elif status["open"]:
            assert bool(round_["resolved"]) == status["open"]["ready"] == (not status["blockers"])
            self.counts["steps played unforced"] += bool(round_["resolved"])

    def command(self):
        ruling = self.filled(self.random.choice(self.game.ruleset.gm_actions().examples))
        commands = [
            *[("adjudicate", "--force")] * 8,
            *[("rule", ruling, *WHY)] * 4,
            ("rollback", *WHY),
            ("rollback", "--amend=all", *WHY),
            ("rollback", "1", *WHY),
            *(("extend", "3 days"), ("pause",), ("resume",), ("resume",), ("preview",)),
            *(("resend", self.writer), ("aside", "accept", "2"), ("deliver",), ("doctor",)),
        ]
        ending = self.random.random() < 0.02
        self.run(*(("finish",) if ending else self.random.choice(commands)))

    def change_seat(self):
        player, number = self.random.choice(self.players), len(self.log)
        address = f"new{number}@example.org"
        race = [RACES[self.ruleset]] if self.ruleset in RACES else []
        key = "capital" if self.ruleset in ("banners", "sectors") else "holds"
        place = [self.filled(f"{key}=PLACE")] if self.ruleset != "ladder" else []
        commands = [
            ("join", f"Newcomer {number}", address, *race),
            ("join", f"Newcomer {number}", address, *race, *place),
            ("replace", player, address),
            ("replace", player, address, *race),
            ("address", player, address),
            *((verb, player) for verb in ("key", "bot", "back", "leave")),
        ]
        self.run("seat", *self.random.choice(commands))

    def edit_orders(self):
        own = self.orders / f"{re.sub(r'[^a-z0-9]+', '-', self.writer.lower())}.yaml"
        choices = [
            (own, self.bots_orders()),
            (own, "move: ["),
            (self.orders / "notes.txt", "Buy dice."),
            (own.with_suffix(".sync-conflict.yaml"), self.bots_orders()),
            *self.old_files[-2:],
        ]
        if (self.desk.root / own).exists():
            self.old_files.append((own, self.desk.read(own)))
        self.write(*self.random.choice(choices))

    def edit_setup(self):
        text, length = self.desk.read(CAMPAIGN), LENGTHS[self.ruleset]
        edits = [
            (r"(?m)^gm: .*\n", ""),
            (r"(?m)^schedule:\n", "schedule:\n  late: refuse\n  bot after: 1\n"),
            (r"(?m)^schedule:\n", "schedule:\n  quiet: 2 hours\n  ends: 1 May 2027\n"),
            (rf"(?m)^  {length}: .*", f"  {length}: {self.random.choice(['1', '2', '9', 'lots'])}"),
            (
                r"(?m)^  battles: .*",
                f"  battles: {self.random.choice(['table', 'paper', 'mixed'])}",
            ),
            (r"seed: trial", "seed: loaded"),
            (r"players:", "players: ["),
            (r"- name: ", "- name: Old "),
        ]
        if self.random.random() < 0.15:
            self.write(TEMPLATE, "{{ nothing }}")
        elif not self.blamed():
            self.good = text
            self.write(CAMPAIGN, re.sub(*self.random.choice(edits), text, count=1))

    def write(self, file, text):
        self.log.append(("write", str(file), text if file != CAMPAIGN else len(text)))
        self.desk.write(file, text)

    def status(self):
        return json.loads(self.desk.attempt("status", "--json").stdout)

    def blamed(self):
        blockers = self.status()["blockers"]
        return {blocker["file"] for blocker in blockers if blocker["kind"] in ERRORS}

    def put_right(self):
        """Do as each remedy says."""
        for file in sorted(self.blamed()):
            if file == CAMPAIGN:
                self.write(CAMPAIGN, self.good)
            else:
                self.log.append(("delete", file))
                (self.desk.root / file).unlink()

    def lose_ledger(self):
        backups = sorted(self.desk.root.glob("state/backups/*.sqlite"))
        if self.random.random() < 0.5:
            self.run("restore", self.random.choice(backups))
            return
        self.put_right()
        self.log.append(("empty the ledger",))
        (self.desk.root / "state/ledger.sqlite").write_bytes(b"")
        self.desk.run("adjudicate", status=1)
        self.desk.run("restore")

    def finish(self):
        """The remedies are enough to go on, the record agrees, and no alert has held a key."""
        (self.desk.root / TEMPLATE).unlink(missing_ok=True)
        for _ in range(2):
            self.put_right()
        round_ = self.desk.ask("adjudicate", "--force")
        assert round_["resolved"] or round_["status"]["finished"]
        replayed = self.desk.ask("replay")
        assert replayed["differences"] == []
        self.counts["steps replayed"] += replayed["steps"]
        alerts = "".join(letter.words for letter in self.desk.letters("gm-alert"))
        assert not [key for _, key in self.seats.values() if key in alerts]


def _soak(seconds, seed):
    counts, end = Counter(), time.monotonic() + seconds
    while time.monotonic() < end:
        ruleset = RULESETS[seed % len(RULESETS)]
        with tempfile.TemporaryDirectory() as root:
            campaign = RandomCampaign(Path(root), ruleset, seed)
            try:
                campaign.play(100)
            except Exception:
                print(
                    f"FAILED {ruleset} {seed}",
                    *(str(act)[:150] for act in campaign.log[-6:]),
                    sep="\n  ",
                )
                print(traceback.format_exc(limit=-5), flush=True)
                counts["failures"] += 1
        counts += campaign.counts + Counter(campaigns=1)
        seed += 1
    print(*(f"{count:7} {name}" for name, count in sorted(counts.items())), sep="\n")
    return counts["failures"]


if __name__ == "__main__":
    sys.exit(bool(_soak(float(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0)))
