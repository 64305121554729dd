"""Damaged input must never trip a reader: `python bench/fuzz.py [--seed N] [READER=COUNT ...]`.

A fault is any error but a refusal, more than a second of processor time, or more than 512 MB.
"""

import argparse
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from fuzz_inputs import READERS

from adjudicator.core.problems import BadFiles, Refusal

COUNTS = {
    "orders": 8000,
    "rosters": 30_000,
    "exports": 10_000,
    "tables": 10_000,
    "yaml": 40_000,
    "setup": 1000,
    "mail": 200,
}


class TooSlow(BaseException):
    """No reader's `except Exception` can swallow it."""


def stop(*_: object) -> None:
    raise TooSlow


def fuzz(name: str, count: int, seed: int) -> int:
    """Print the first input that fails at each place, and return how many failed."""
    inputs, faults = READERS[name](Random(seed)), Counter[str]()
    refused, slowest = 0, 0.0
    for _ in range(count):
        read, data = next(inputs)
        start = time.thread_time()
        try:
            signal.setitimer(signal.ITIMER_PROF, 1)
            read(data)
        except (Refusal, BadFiles):
            refused += 1
        except (Exception, TooSlow) as error:
            trace = "".join(traceback.format_tb(error.__traceback__)[-3:])
            if not faults[trace]:
                print(f"{name}: {data!r:.2000}\n{trace}{error!r:.300}\n", flush=True)
            faults[trace] += 1
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
        slowest = max(slowest, time.thread_time() - start)
    totals = f"{count:,} inputs, {refused:,} refused whole, {faults.total():,} faults"
    print(f"{name:8} {totals}, {slowest:.2f} s at worst", flush=True)
    return faults.total()


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--seed", type=int, default=0)
parser.add_argument("counts", nargs="*", metavar="READER=COUNT", help=", ".join(READERS))
options = parser.parse_args()
counts = dict(pair.split("=") for pair in options.counts) or COUNTS
resource.setrlimit(resource.RLIMIT_AS, (512 * 2**20,) * 2)
signal.signal(signal.SIGPROF, stop)
sys.exit(sum(fuzz(name, int(count), options.seed) for name, count in counts.items()) > 0)
