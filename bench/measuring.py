"""What a whole command costs, as the operating system counts it."""

import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

# A process inherits its parent's peak of memory, so each command gets a small parent of its own.
_PARENT = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, time.perf_counter() - began, used.ru_maxrss)
"""
_RSS_BYTES = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Cost:
    seconds: float
    """Of CPU, the kernel's included."""
    elapsed: float = 0
    """Seconds by the clock, which include any wait for a server."""
    megabytes: float = 0
    output: str = ""


def python(*arguments: str | Path, release: Path | None = None) -> Cost:
    """`release` is a folder with another release of the judge, to be used in place of this one."""
    # pip compiled the peer as it installed it, and a checkout is compiled as it first runs.
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    if release:
        environment["PYTHONPATH"] = str(release)
    command = [sys.executable, "-S", "-c", _PARENT, sys.executable, "-P", *arguments]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(done.stderr)
    seconds, elapsed, peak = done.stdout.split()
    return Cost(float(seconds), float(elapsed), int(peak) * _RSS_BYTES / 1e6, done.stderr)


def judge(folder: Path, command: str, expected: str = "", release: Path | None = None) -> Cost:
    """Run it on a copy of the campaign. It must print `expected`, to show that it did the job."""
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(folder, Path(scratch, folder.name))
        cost = python("-m", "adjudicator", "-C", copy, *command.split(), release=release)
    if expected not in cost.output:
        raise RuntimeError(f'{command} did not say "{expected}":\n{cost.output}')
    return cost
