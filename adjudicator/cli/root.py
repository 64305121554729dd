"""What all commands share: the folder, the clock, `--json`, and errors with no traceback."""

import io
import sqlite3
import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from adjudicator.campaign.folder import Folder
from adjudicator.core.problems import BadFiles, JudgeError

if TYPE_CHECKING:
    from adjudicator.campaign.campaign import Campaign

T = TypeVar("T")

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@dataclass(frozen=True)
class Desk:
    folder: Folder
    now: datetime | None

    def clock(self) -> datetime:
        return self.now or datetime.now(UTC)

    def looking(self) -> AbstractContextManager["Campaign"]:
        from adjudicator.campaign.opening import looking

        return looking(self.folder, self.clock)

    def acting(self) -> AbstractContextManager["Campaign"]:
        from adjudicator.campaign.opening import acting

        return acting(self.folder, self.clock)


def tell(result: T, as_json: bool, in_words: Callable[[T], Iterable[str]]) -> None:
    from adjudicator.campaign.codec import pretty

    if as_json:
        click.echo(pretty(result).encode(), nl=False)
        return
    for line in in_words(result):
        click.echo("".join(c if c.isprintable() or c == "\n" else "?" for c in line))


class _Judge(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BadFiles as error:
            raise click.ClickException(
                f"Nothing was changed. Put this right first:\n{error}"
            ) from None
        except JudgeError as error:
            raise click.ClickException(str(error)) from None
        except sqlite3.Error as error:
            raise click.ClickException(
                f"state/ledger.sqlite could not be used ({error}). Check that the disk has room "
                "and the folder can be written to, or restore the file from a backup."
            ) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(f"{error.filename or 'A file'}: {error.strerror}.") from None


def _moment(ctx: click.Context, param: click.Parameter, text: str | None) -> datetime | None:
    try:
        return datetime.fromisoformat(text).astimezone(UTC) if text else None
    except ValueError:
        raise click.BadParameter("Write it like 2027-03-01T20:00Z.") from None


@click.group(cls=_Judge, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "-C",
    "folder",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    metavar="FOLDER",
    help="The campaign's folder, if it is not this one.",
)
@click.option("--now", callback=_moment, metavar="TIME", help="Act as if it were this time.")
@click.version_option(package_name="adjudicator")
@click.pass_context
def main(ctx: click.Context, folder: Path, now: datetime | None) -> None:
    """A play-by-email judge for tabletop wargame campaigns."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    ctx.obj = Desk(Folder(folder.resolve()), now)


@main.group()
def export() -> None:
    """Write a public site, a backup or a spreadsheet."""
