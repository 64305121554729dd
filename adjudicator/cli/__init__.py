"""The `adjudicator` command. Each subcommand imports what it needs, so that `--help` is quick."""

from adjudicator.cli import (  # noqa: F401 (importing a module adds its commands)
    desk,
    doctor,
    founding,
    keeping,
    looking,
    playing,
    postbag,
    publishing,
    seating,
    simulating,
)
from adjudicator.cli.root import main

__all__ = ["main"]
