"""The `adjudicator` command. Each subcommand imports what it needs, so that `--help` is quick."""

from adjudicator.cli import (  # noqa: F401 (importing a module adds its commands)
    backups,
    begin,
    doctor,
    enter_orders,
    gm,
    import_,
    init,
    inspection,
    play,
    seats,
    set_aside,
    simulate,
    site,
    spreadsheets,
    stories,
    verify_dice,
)
from adjudicator.cli.root import main

__all__ = ["main"]
