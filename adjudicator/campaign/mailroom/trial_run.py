"""Try work in another process, on a copy of the ledger, to see whether it hangs or kills.

Nothing within a process can stop a library that hangs in C, or outlive the want of memory.
"""

import faulthandler
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.settings.config import parse_config
from adjudicator.core.problems import JudgeError
from adjudicator.ledger import Ledger

SECONDS = 20

_BEGUN = b"begun"


def survives(campaign: Campaign, work: Callable[..., object], *arguments: object) -> bool:
    """Whether `work(campaign, *arguments)` returns or raises in time. It must write no file."""
    parts = campaign.folder, campaign.config.texts, campaign.beginning, campaign.clock()
    request = pickle.dumps((*parts, campaign.ledger.snapshot(), SECONDS, work, arguments))
    # With -P, no file in the campaign's folder is imported in place of a library.
    command = [sys.executable, "-P", "-m", __name__]
    trial = subprocess.run(command, input=request, capture_output=True)
    if not trial.stdout.startswith(_BEGUN):
        cause = trial.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise JudgeError(
            f"The judge could not start a second process to read mail ({cause or 'it was killed'})"
            ". Nothing is lost. If this goes on, install adjudicator again."
        )
    return trial.returncode == 0


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Past it, the process ends at once with status 1, whatever it is doing."""
    with Path(os.devnull).open("wb") as nowhere:
        faulthandler.dump_traceback_later(seconds, file=nowhere, exit=True)
        try:
            yield
        finally:
            faulthandler.cancel_dump_traceback_later()


def _main() -> None:
    for number in signal.SIGINT, signal.SIGTERM:  # Stopping the judge is no fault of the work's.
        signal.signal(number, signal.SIG_IGN)
    folder, texts, beginning, now, snapshot, seconds, work, arguments = pickle.load(
        sys.stdin.buffer
    )
    ledger = Ledger(None)
    ledger.load(snapshot)
    config = parse_config(texts.__getitem__, beginning.defaults)
    campaign = Campaign(folder, config, ledger, beginning, lambda: now)
    os.write(sys.stdout.fileno(), _BEGUN)
    with time_limit(seconds), suppress(Exception):
        work(campaign, *arguments)


if __name__ == "__main__":
    _main()
