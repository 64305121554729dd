"""The `adjudicator` command. Each subcommand imports what it needs, so that `--help` is quick."""

from adjudicator.cli import looking, playing
from adjudicator.cli.root import main

__all__ = ["looking", "main", "playing"]
