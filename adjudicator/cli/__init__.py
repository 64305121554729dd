"""The `adjudicator` command. Each subcommand imports what it needs, so that `--help` is quick."""

from adjudicator.cli import (  # noqa: F401 (importing a module adds its commands)
    backups,
    doctor,
    gm,
    inspection,
    play,
    seats,
    set_aside,
    setup,
    simulate,
    site_and_verify,
)
from adjudicator.cli.root import main

__all__ = ["main"]
