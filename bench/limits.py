"""The processor time that hostile mail takes, under a 512 MB cap: `python bench/limits.py`."""

import resource
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.mailroom import KEY, Mailroom

PLAIN, HTML = f"\n{KEY}\n", f"Content-Type: text/html\n\n{KEY}<br>"
DOUBLINGS = [f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)]
BOMBS = {
    "alias bomb": PLAIN + "a0: &a0 [x]\n" + "".join(DOUBLINGS),
    "deep YAML": PLAIN + "move: " + "[" * 200_000,
    "deep MIME": "Content-Type: message/rfc822\n\n" * 5000,
    "deep HTML": HTML + "<blockquote>" * 50_000,
    "30 MB": PLAIN + "x" * 30 * 2**20,
    "24 MB of blank lines": PLAIN + "\n" * 24 * 2**20,
    "300 KB of orders": PLAIN + "move: " + "x" * 300_000,
    "15,000 orders": PLAIN + "move: x\n" * 15_000,
    "15,000 letters": PLAIN + "letter:\n" * 15_000,
    "300 misspelt orders": PLAIN + "move: Sun Host to Ashfrd and back\n" * 300,
}
# A pattern that backtracks shows as time that grows faster than the line.
RUNS = [" ", " a", "1 ", ": ", "> ", "# ", ", ", "-", '"', "<a ", "a@"]
PLACES = [PLAIN, f"{PLAIN}move: ", f"{PLAIN}letter: ", f"{PLAIN}Tel: ", HTML]
KILOBYTES = 10, 50, 250, 1000


def seconds(room: Mailroom, text: str) -> float:
    with room.borrowed():
        start = time.process_time()
        room.post(f"From: xalt@example.org\n{text}".encode())
        return time.process_time() - start


resource.setrlimit(resource.RLIMIT_AS, (512 * 2**20,) * 2)
with tempfile.TemporaryDirectory() as folder, Mailroom.opened(Path(folder)) as room:
    seconds(room, HTML)  # The first pays for imports and templates.
    for name, text in BOMBS.items():
        print(f"{name:24} {seconds(room, text):5.2f} s", flush=True)
    for size in KILOBYTES:
        lines = (f"{at}x{run * (size * 1000 // len(run))}x" for at in PLACES for run in RUNS)
        worst = max(seconds(room, line) for line in lines)
        print(f"{f'a line of {size:,} KB':24} {worst:5.2f} s at worst", flush=True)
