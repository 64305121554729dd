"""Bombs are refused by name in a process that may have only 512 MB."""

import subprocess
import sys

import pytest

PROGRAM = r"""
import resource
resource.setrlimit(resource.RLIMIT_AS, (512 * 2**20,) * 2)
from adjudicator.core.problems import Refusal
from adjudicator.documents.reader.layout import lay_out
from adjudicator.mail.bodies import read_bodies

bomb = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
for text in bomb, "turn: " + "[" * 200_000, "turn: " + "1" * 300_000:
    print(lay_out(text, []).broken[0][0].message)
for raw in b"x" * 26 * 2**20, b"\n" * 24 * 2**20, b"Content-Type: message/rfc822\n\n" * 5000:
    try:
        read_bodies(raw, len(raw))
    except Refusal as refusal:
        print(refusal.reason)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux enforces the cap.")
def test_each_bomb_is_refused_by_name():
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True)
    limits = "aliases", "20 levels", "256 KB", "25 MB", "500,000 lines", "20 levels"
    for limit, line in zip(limits, printed.splitlines(), strict=True):
        assert limit in line
