"""The processor time that hostile mail takes, under a 512 MB cap: `python bench/limits.py`."""

import resource
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.postroom import KEY, Postroom

HEAD = b"From: xalt@example.org\n"
DOUBLINGS = [f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)]
BODIES = {
    "alias bomb": "a0: &a0 [x]\n" + "".join(DOUBLINGS),
    "deep YAML": "move: " + "[" * 200_000,
    "30 MB": "x" * 30 * 2**20,
    "24 MB of blank lines": "\n" * 24 * 2**20,
    "300 KB of orders": "move: " + "x" * 300_000,
    "many keys": "move: x\n" * 15_000,
    "many letters": "letter:\n" * 15_000,
    **{f"a run of {run!r}": "move: x" + run * 100_000 for run in (" a", ": ", "> ", "# ", ", ")},
}
MESSAGES = {name: f"\n{KEY}\n{body}" for name, body in BODIES.items()} | {
    "deep MIME": "Content-Type: message/rfc822\n\n" * 5000,
    "deep HTML": f"Content-Type: text/html\n\n{KEY}" + "<blockquote>" * 50_000,
}

resource.setrlimit(resource.RLIMIT_AS, (512 * 2**20,) * 2)
with tempfile.TemporaryDirectory() as folder, Postroom.opened(Path(folder)) as room:
    for name, text in MESSAGES.items():
        with room.borrowed():
            start = time.process_time()
            handled = room.post(HEAD + text.encode())
            print(f"{name:22} {time.process_time() - start:5.2f} s  {handled.reason}", flush=True)
