"""What all commands share: the folder, the clock, `--json`, and errors with no traceback."""

import atexit
import gc
import io
import sqlite3
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from adjudicator.campaign.folder import Folder
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import BadFiles, JudgeError

if TYPE_CHECKING:
    from adjudicator.campaign.campaign import Campaign

T = TypeVar("T")

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@frozen
class Invocation:
    folder: Folder
    now: datetime | None

    def clock(self) -> datetime:
        return self.now or datetime.now(UTC)

    def looking(self, **options: bool) -> AbstractContextManager["Campaign"]:
        from adjudicator.campaign.run.open_campaign import looking

        return looking(self.folder, self.clock, **options)

    def acting(self, **options: bool) -> AbstractContextManager["Campaign"]:
        from adjudicator.campaign.run.open_campaign import acting

        return acting(self.folder, self.clock, **options)

    @contextmanager
    def sending_letters(self, *, before_begin: bool = False) -> Iterator["Campaign"]:
        """Open the campaign for a command that queues letters, and deliver them as it ends."""
        from adjudicator.campaign.mailroom import delivery
        from adjudicator.campaign.play import setup_edits
        from adjudicator.cli import messages

        with self.acting(before_begin=before_begin) as campaign:
            setup_edits.record(campaign)
            yield campaign
            echo_lines(*messages.delivered(delivery.deliver(campaign)), err=True)

    @contextmanager
    def showing_secrets(self, command: str) -> Iterator["Campaign"]:
        """For a command that shows secrets. If the GM plays, the others are told first."""
        from adjudicator.campaign.outgoing import notices

        with self.looking() as campaign:
            if notices.gm_plays_with_secrets(campaign):
                with self.sending_letters() as held:
                    notices.announce_secrets_seen(held, command)
                    click.echo("You play too, so the others are told that you looked.", err=True)
            yield campaign


def print_result(result: T, as_json: bool, in_words: Callable[[T], Iterable[str]]) -> None:
    from adjudicator.campaign.codec import pretty

    if as_json:
        click.echo(pretty(result).encode(), nl=False)
    else:
        echo_lines(*in_words(result))


@contextmanager
def blockers_on_failure(as_json: bool) -> Iterator[None]:
    """A program that asked for JSON is given the causes of a failure as JSON too."""
    from adjudicator.campaign.blockers import FORESEEN, blockers_of

    try:
        yield
    except FORESEEN as error:
        print_result({"blockers": blockers_of(error)}, as_json, lambda _: ())
        raise


def should_ask(flag: bool | None) -> bool:
    """With neither --ask nor --no-ask, questions are put only on a terminal."""
    return sys.stdin.isatty() and sys.stdout.isatty() if flag is None else flag


def echo_lines(*lines: str, err: bool = False) -> None:
    for line in lines:
        click.echo(_printable(line), err=err)


def _printable(text: str) -> str:
    """Replace control characters, so that users' text cannot drive the GM's terminal."""
    return "".join(c if c.isprintable() or c == "\n" else "?" for c in text)


def error_message(error: Exception) -> str:
    """The message that the GM sees in place of a traceback."""
    from adjudicator.campaign.blockers import blockers_of

    if isinstance(error, BadFiles):
        return f"Nothing was changed. Put this right first:\n{error}"
    if isinstance(error, OSError):
        return blockers_of(error)[0].cause
    return str(blockers_of(error)[0] if isinstance(error, sqlite3.Error) else error)


_HEADINGS = {
    "Start": ("init", "import", "password", "doctor", "begin", "simulate"),
    "Play": ("adjudicate", "serve", "status", "collect", "deliver", "receive", "enter", "aside"),
    "Tell": ("announce",),
    "Look": ("check", "show", "preview", "replay", "verify", "export"),
}


class _Judge(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        rest = [name for name in self.commands if all(name not in n for n in _HEADINGS.values())]
        for heading, names in (*_HEADINGS.items(), ("Put right", rest)):
            with formatter.section(heading):
                known = filter(self.commands.__contains__, names)
                formatter.write_dl([(n, self.commands[n].get_short_help_str(200)) for n in known])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (JudgeError, sqlite3.Error, OSError) as error:
            raise click.ClickException(_printable(error_message(error))) from None


def _parse_time(ctx: click.Context, param: click.Parameter, text: str | None) -> datetime | None:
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
@click.option("--now", callback=_parse_time, metavar="TIME", help="Act as if it were this time.")
@click.version_option(package_name="adjudicator")
@click.pass_context
def main(ctx: click.Context, folder: Path, now: datetime | None) -> None:
    """A play-by-email judge for tabletop wargame campaigns."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # Most of a short run's objects are modules and classes, which are never garbage.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    ctx.obj = Invocation(Folder(folder.resolve()), now)


@main.group()
def export() -> None:
    """Write a public site, a backup or a spreadsheet."""
