"""The processor time that hostile mail takes, under a 512 MB cap: `python bench/limits.py`."""

import os
import random
import resource
import string
import sys
import tempfile
import textwrap
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support import clients
from support.mailroom import KEY, Mailroom

PLAIN, HTML = f"\n{KEY}\n", f"Content-Type: text/html\n\n{KEY}<br>"
DOUBLINGS = [f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)]
BOMBS = {
    "alias bomb": PLAIN + "a0: &a0 [x]\n" + "".join(DOUBLINGS),
    "deep YAML": PLAIN + "move: " + "[" * 200_000,
    "deep MIME": "Content-Type: message/rfc822\n\n" * 5000,
    "deep HTML": HTML + "<blockquote>" * 50_000,
    "300 KB of orders": PLAIN + "move: " + "x" * 300_000,
    "15,000 orders": PLAIN + "move: x\n" * 15_000,
    "15,000 letters": PLAIN + "letter:\n" * 15_000,
    "299 purchases": PLAIN + "recruit: 1 Skinks\n" * 299,
    "300 misspelt orders": PLAIN + "move: Sun Host to Ashfrd and back\n" * 300,
}
FILLINGS = {"24 MB in one line": "x", "24 MB of blank lines": "\n"}
# A pattern that backtracks shows as time that grows faster than the line.
RUNS = [" ", " a", "1 ", ": ", "> ", "# ", ", ", "-", '"', "<a ", "a@"]
PLACES = [PLAIN, f"{PLAIN}move: ", f"{PLAIN}letter: ", f"{PLAIN}Tel: ", HTML]
KILOBYTES = 10, 50, 250, 1000

NONSENSE = "".join(random.Random(0).choices(string.ascii_lowercase + "     .,:", k=2**18))
ESSAY = (
    "The rain had not stopped since the Sun Host left Reedmere, and the old priests were uneasy. "
    "Nightreach had always wanted Blackfen, but nobody could say what the marsh was good for. "
    "Armies move slowly in spring, and a general who attacks too early seldom wins the war. "
)
GERMAN = (
    "Der Regen h\xf6rte nicht auf, und die alten Priester waren unruhig. Niemand wusste, wozu der "
    "Sumpf gut war. Im Fr\xfchling kommen gro\xdfe Heere nur langsam voran. "
)


def wrapped(text: str, most_bytes: int) -> str:
    lines = textwrap.fill((text * (most_bytes // len(text) + 1))[:most_bytes], 72)
    return lines.encode()[:most_bytes].decode(errors="ignore")


def first_words(text: str, count: int) -> str:
    return textwrap.fill(" ".join((text.split() * count)[:count]), 72)


# 100 bytes and 10 words are left for the key.
TEXTS = {"nonsense": NONSENSE, "essay": ESSAY, "German": GERMAN}
NO_ORDERS = {
    **{f"256 KB of {name}": wrapped(text, 2**18 - 100) for name, text in TEXTS.items()},
    **{f"1,490 words of {name}": first_words(text, 1490) for name, text in TEXTS.items()},
    "299 illegal orders": "move: Sun Host to Kingsbridge\n" * 299,
    "299 unknown banners": "".join(f"move: Host {n} to Ashford\n" for n in range(299)),
    "99 illegal sentences": "Sun Host marches to Kingsbridge.\n" * 99,
    "one name, 1,490 times": first_words("(Saurus)", 1490),
}


def spent() -> float:
    """With that of the process in which large mail is tried first."""
    return sum(os.times()[:4])


def seconds(room: Mailroom, text: str) -> float:
    with room.borrowed():
        start = spent()
        room.post(f"From: xalt@example.org\n{text}".encode())
        return spent() - start


resource.setrlimit(resource.RLIMIT_AS, (512 * 2**20,) * 2)
with tempfile.TemporaryDirectory() as folder, Mailroom.opened(Path(folder)) as room:
    seconds(room, HTML)  # The first pays for imports and templates.
    for name, text in NO_ORDERS.items():
        before = room.orders()
        with room.borrowed():
            raw, start = bytes(clients.plain(f"{KEY}\n{text}")), spent()
            room.post(raw)
            took, after = spent() - start, room.orders()
        (answer,) = (letter for reader, _, letter in room.answers if reader == "Xalt")
        said = len(answer.text.partition("# begin orders")[0].split())
        effect = "changed nothing" if (after or None) == before else "CHANGED THE ORDERS"
        print(f"{name:24} {took:5.2f} s, {effect}, {said} words above the form", flush=True)
    for name, text in BOMBS.items():
        print(f"{name:24} {seconds(room, text):5.2f} s", flush=True)
    for name, filling in FILLINGS.items():
        print(f"{name:24} {seconds(room, PLAIN + filling * 24 * 2**20):5.2f} s", flush=True)
    for size in KILOBYTES:
        lines = (f"{at}x{run * (size * 1000 // len(run))}x" for at in PLACES for run in RUNS)
        worst = max(seconds(room, line) for line in lines)
        print(f"{f'a line of {size:,} KB':24} {worst:5.2f} s at worst", flush=True)
