"""Mangled mail must never trip the readers: `python bench/fuzz.py [SECONDS] [SEED]`."""

import random
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support import clients
from support.mailroom import Mailroom
from support.mangling import mangled

from adjudicator.campaign.mailroom.read_message import understand
from adjudicator.core.problems import Refusal
from adjudicator.mail.bodies import read_bodies
from adjudicator.mail.incoming import parse

TYPED = b"""Hi,
1. move: Sun Host to Thornwood
Sun Host: Greyfell
recruit 5 Saurus for Sun Host
conditional:
  if: Nightreach moves to Blackfen
  then: Sun Host: Frostholm
letter to Nightreach:
Peace?
end letter
Tel: 01632 960123
"""

seconds, seed = map(int, [*sys.argv[1:], *["60", "0"][len(sys.argv) - 1 :]])
with tempfile.TemporaryDirectory() as folder, Mailroom.opened(Path(folder), played=True) as room:
    chance, report, tried = random.Random(seed), room.last(), 0
    samples = [bytes(client(report, report.form)) for client in clients.CLIENTS]
    samples += [b"From: xalt@example.org\n\n" + report.form.encode()] * 15
    samples += [b"From: xalt@example.org\n\n" + TYPED] * 15
    while time.process_time() < seconds:
        raw = mangled(chance.choice(samples), chance)
        tried += 1
        parse(raw)
        try:
            bodies = read_bodies(raw, len(raw))
        except Refusal:
            continue
        understand(room.campaign, "Xalt", bodies, None)
print(f"{tried:,} messages, and no traceback.")
