"""The judge's speed against its targets. docs/programmers/speed.md has the method."""

import json
import os
import platform
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import first_release
import mailboxes
import positions
from measuring import Cost, judge, python

Job = Callable[[], Cost]

PLAYERS, SEASON, LATE_SEASON = 8, 10, 100
RESOLVED_SEASONS = 20
SIMULATED_PLAYERS, GAMES = 6, 40


@dataclass(frozen=True)
class Comparison:
    """The cost of one job over that of another, and the target for it."""

    name: str
    top: Job
    bottom: Job
    target: float
    at_least: bool = False
    megabytes: int | None = None
    """The target for the top job's peak memory."""
    rounds: int = 7
    clock: str = "seconds"

    def rows(self) -> Iterator[tuple[str, str, str, bool]]:
        tops, bottoms = in_turn(self.top, self.bottom, self.rounds)
        top, bottom = ([getattr(cost, self.clock) for cost in side] for side in (tops, bottoms))
        ratios = [one / other for one, other in zip(top, bottom, strict=True)]
        ratio = median(ratios)
        yield (
            self.name,
            f"{ratio:.2f} ({min(ratios):.2f} to {max(ratios):.2f}), "
            f"{_time(median(top))} / {_time(median(bottom))}",
            f"{'over' if self.at_least else 'under'} {self.target:g}",
            ratio >= self.target if self.at_least else ratio <= self.target,
        )
        if self.megabytes:
            peak = max(cost.megabytes for cost in tops)
            target = f"under {self.megabytes}"
            yield "  its peak memory", f"{peak:.0f} MB", target, peak < self.megabytes


def in_turn(first: Job, second: Job, rounds: int) -> tuple[list[Cost], list[Cost]]:
    """The jobs run back to back and take turns to lead, so a busy spell falls on both alike."""
    costs: dict[Job, list[Cost]] = {first: [], second: []}
    for number in range(rounds):
        for job in (second, first) if number % 2 else (first, second):
            costs[job].append(job())
    return costs[first], costs[second]


def prepare(root: Path, stack: ExitStack) -> list[Comparison]:
    first = first_release.unpack(root / "first-release")
    with ProcessPoolExecutor() as pool:
        crowd = pool.submit(positions.played, root / "crowd", 10 * PLAYERS, [SEASON])
        # A campaign that had lost half of its realms would be cheaper for that reason alone.
        long = pool.submit(
            positions.played, root / "long", PLAYERS, [SEASON, LATE_SEASON], defensive_force=1000
        )
        club = pool.submit(positions.played, root / "club", PLAYERS, [SEASON, RESOLVED_SEASONS + 1])
        old_club = pool.submit(first_release.play_until, first, root / "old", PLAYERS, SEASON)
    (large,), (early, late), (usual, record) = crowd.result(), long.result(), club.result()
    old, description = old_club.result()
    click.echo(f"Usual: {usual}.\nThe first release's: {description.strip()}.\nLarge: {large}.")
    click.echo(f"Early: {early}.\nLate: {late}.")

    waiting, old_waiting = _collected(usual.folder), _collected(old, first)
    empty = stack.enter_context(mailboxes.polled(waiting, root / "empty", 0))
    full = stack.enter_context(mailboxes.polled(waiting, root / "full", mailboxes.MESSAGES))
    new = root / "new"
    options = f"--ruleset banners --players {SIMULATED_PLAYERS} --seed {positions.SEED}".split()
    python("-m", "adjudicator", "init", new, *options, release=first)

    status = partial(judge, waiting, "status", "It is ready")
    start_up = partial(python, "-c", "import diplomacy; diplomacy.Game()")
    polls = partial(judge, full, "collect"), partial(judge, empty, "collect")
    return [
        Comparison(
            "simulate, first release / now",
            partial(_simulated_season, new, first),
            partial(_simulated_season, new),
            2.5,
            at_least=True,
            rounds=3,
        ),
        Comparison(
            "adjudicate, first release / now",
            partial(judge, old, "adjudicate", " letters", first),
            _adjudicate(usual),
            1.3,
            at_least=True,
        ),
        Comparison(
            "status, first release / now",
            partial(judge, old_waiting, "status", "It is ready", first),
            status,
            1.3,
            at_least=True,
        ),
        Comparison("An order resolved / the peer's", partial(_order, record), _peers_order, 2.5),
        Comparison("status / the peer's start-up", status, start_up, 0.75),
        Comparison(
            "adjudicate / the peer's start-up",
            _adjudicate(usual),
            start_up,
            3,
            megabytes=200,
            rounds=5,
        ),
        Comparison(
            "Large adjudicate / usual",
            _adjudicate(large),
            _adjudicate(usual),
            10,
            megabytes=300,
            rounds=3,
        ),
        Comparison("Late adjudicate / early", _adjudicate(late), _adjudicate(early), 1.2, rounds=3),
        Comparison(f"Idle poll, {mailboxes.MESSAGES:,} messages / none", *polls, 2, rounds=3),
        Comparison("  the same, by the clock", *polls, 2, rounds=3, clock="elapsed"),
    ]


def _collected(folder: Path, release: Path | None = None) -> Path:
    """A copy in which the orders have been read."""
    copy = shutil.copytree(folder, folder.with_name(f"{folder.name}-collected"))
    python("-m", "adjudicator", "-C", copy, "collect", release=release)
    return copy


def _adjudicate(position: positions.Position) -> Job:
    return partial(judge, position.folder, "adjudicate", f"{position.realms + 1} letters")


def _simulated_season(folder: Path, release: Path | None = None) -> Cost:
    """Two releases' bots play different games, so the command's cost is shared among seasons."""
    cost = judge(folder, f"simulate --games {GAMES} --json", release=release)
    lengths = json.loads(cost.output)["lengths"]
    return Cost(cost.seconds / sum(int(length) * games for length, games in lengths.items()))


def _peers_order() -> Cost:
    seconds, orders = python(Path(__file__).with_name("peer.py")).output.split()
    return Cost(float(seconds) / int(orders))


def _order(record: positions.Position) -> Cost:
    seconds, orders = positions.resolving(record)
    return Cost(seconds / orders)


def _time(seconds: float) -> str:
    if seconds > 0.1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1e3:.1f} ms" if seconds > 0.001 else f"{seconds * 1e6:.0f} µs"


@click.command(help=__doc__)
def main() -> None:
    click.echo("Bots are playing the campaigns to be measured. This takes a minute or two.")
    with TemporaryDirectory() as root, ExitStack() as stack:
        comparisons = prepare(Path(root), stack)
        click.echo(f"\n{'':36}{'Median (range), and its times':44}Target")
        for comparison in comparisons:
            for what, figure, target, met in comparison.rows():
                click.echo(f"{what:36}{figure:44}{target:12}{'met' if met else 'NOT MET'}")
    click.echo(
        f"\nThe peer is diplomacy {version('diplomacy')}. It judges a different game, with no "
        "dice, armies or reports,\nso it gives a scale and is not a like-for-like rival.\n"
        f"CPU time. Python {platform.python_version()}, "
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"{mailboxes.server_name()}."
    )


if __name__ == "__main__":
    main()
