"""The `adjudicator` command. Each subcommand imports what it needs, so that `--help` is quick."""

from adjudicator.cli import (
    desk,
    doctor,
    founding,
    looking,
    playing,
    postbag,
    publishing,
    simulating,
)
from adjudicator.cli.root import main

__all__ = [
    "desk",
    "doctor",
    "founding",
    "looking",
    "main",
    "playing",
    "postbag",
    "publishing",
    "simulating",
]
