"""The `adjudicator` command. Each subcommand imports what it needs, so that `--help` is quick."""

from adjudicator.cli import (  # noqa: F401 (importing a module adds its commands)
    backups,
    doctor,
    enter_orders,
    gm,
    inspection,
    play,
    seats,
    set_aside,
    setup,
    simulate,
    site,
    spreadsheets,
    verify_dice,
)
from adjudicator.cli.root import main

__all__ = ["main"]
