"""Running a command in a process that is killed partway, or whose disk fills up.

Run as a program, this forks once for each request. That spares each run Python's start-up,
and keeps the fork away from the test's threads.
"""

import gc
import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from click.testing import CliRunner

from adjudicator.cli import main
from support.shortcuts import shortcuts


@contextmanager
def crash_site():
    """Yields `run(club, *command, kill_at=N | room=BYTES)`, which returns how the run ended."""
    tests = Path(__file__).parents[1]
    with subprocess.Popen(
        [sys.executable, "-m", __name__],
        cwd=tests.parent,
        env=os.environ | {"PYTHONPATH": str(tests), "SSL_CERT_FILE": os.devnull},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as site:

        def run(club, *command, **mishap):
            request = {"arguments": club.arguments(*command), "environment": club.environment}
            print(json.dumps(request | mishap), file=site.stdin, flush=True)
            return json.loads(site.stdout.readline())

        yield run


class _Moments:
    """Each moment at which a run is about to commit, replace a file, connect or send."""

    def __init__(self):
        self.passed, self.fatal = [], None

    def reach(self, kind):
        if len(self.passed) == self.fatal:
            os.kill(os.getpid(), signal.SIGKILL)
        self.passed.append(kind)

    def watch(self):
        connect = sqlite3.connect

        def watched(path, *arguments, **options):
            db = connect(path, *arguments, **options)
            if str(path).endswith(".sqlite"):
                db.set_trace_callback(self._tracer())
            return db

        sqlite3.connect = watched
        kinds = {
            "os.rename": "file",
            "socket.connect": "connect",
            "imaplib.send": "imap",
            "smtplib.send": "smtp",
        }
        sys.addaudithook(lambda event, _: event in kinds and self.reach(kinds[event]))

    def _tracer(self):
        depth = 0

        def trace(statement):
            nonlocal depth
            verb = re.match(r"(?:\s|--.*)*(\w*)", statement)[1].upper()
            depth += (verb in ("BEGIN", "SAVEPOINT")) - (verb in ("COMMIT", "RELEASE"))
            if not depth and verb in ("COMMIT", "RELEASE", "INSERT", "UPDATE", "REPLACE", "DELETE"):
                self.reach("commit")

        return trace


def _run(moments, arguments, environment, kill_at=None, room=None):
    import resource

    moments.passed, moments.fatal = [], kill_at
    if room is not None:
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
    result = CliRunner().invoke(main, arguments, env=environment)
    crashed = not isinstance(result.exception, SystemExit | None)
    ending = {"status": repr(result.exception) if crashed else result.exit_code}
    print(json.dumps(ending | {"said": result.output, "moments": moments.passed}), flush=True)


def _serve():
    moments = _Moments()
    moments.watch()
    for line in sys.stdin:
        request = json.loads(line)
        if not request.keys() & {"kill_at", "room"}:
            _run(moments, **request)  # Here, so that later forks find everything loaded.
            gc.freeze()
        elif (child := os.fork()) == 0:
            gc.disable()
            _run(moments, **request)
            os._exit(0)
        elif status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]):
            print(json.dumps({"status": status}), flush=True)


if __name__ == "__main__":
    with shortcuts():
        _serve()
