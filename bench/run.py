"""The judge's speed against its targets. docs/programmers/speed.md has the method."""

import os
import platform
import shutil
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from importlib.metadata import version
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
import mailboxes
import positions
from measuring import Cost, judge, python

Jobs = Mapping[str, Callable[[], Cost]]

PLAYERS, SEASON, LATE_SEASON = 8, 10, 100
RESOLVED_SEASONS = 20


def prepare(root: Path, stack: ExitStack) -> Jobs:
    """Everything that is to be measured, by name."""
    club = positions.begin(root / "club", PLAYERS)
    usual = _shown("Usual", positions.play_until(club, SEASON))
    record = positions.play_until(club, RESOLVED_SEASONS + 1)
    crowd = positions.begin(root / "crowd", 10 * PLAYERS)
    large = _shown("Large", positions.play_until(crowd, SEASON))
    # A campaign that had lost half of its realms would be cheaper for that reason alone.
    long = positions.begin(root / "long", PLAYERS, defensive_force=1000)
    early = _shown("Early", positions.play_until(long, SEASON))
    late = _shown("Late", positions.play_until(long, LATE_SEASON))

    waiting = shutil.copytree(usual.folder, root / "waiting")
    python("-m", "adjudicator", "-C", waiting, "collect")
    empty = stack.enter_context(mailboxes.polled(waiting, root / "empty", 0))
    full = stack.enter_context(mailboxes.polled(waiting, root / "full", mailboxes.MESSAGES))
    return {
        "peer's order": _peers_order,
        "order": partial(_order, record),
        "peer's start-up": partial(python, "-c", "import diplomacy; diplomacy.Game()"),
        "status": partial(judge, waiting, "status", "It is ready"),
        **{
            name: partial(judge, at.folder, "adjudicate", f"{at.realms + 1} letters")
            for name, at in {"usual": usual, "large": large, "early": early, "late": late}.items()
        },
        "empty": partial(judge, empty, "collect"),
        "full": partial(judge, full, "collect"),
    }


def _shown(name: str, position: positions.Position) -> positions.Position:
    click.echo(f"{name}: {position}.")
    return position


def _peers_order() -> Cost:
    seconds, orders = python(Path(__file__).with_name("peer.py")).output.split()
    return Cost(float(seconds) / int(orders))


def _order(record: positions.Position) -> Cost:
    seconds, orders = positions.resolving(record)
    return Cost(seconds / orders)


def in_turn(jobs: Jobs, rounds: int) -> dict[str, list[Cost]]:
    """Each round runs every job once, so that a busy spell falls on all alike."""
    costs = defaultdict(list)
    for _ in range(rounds):
        for name, job in jobs.items():
            costs[name].append(job())
    return costs


def verdicts(costs: Mapping[str, list[Cost]]) -> Iterator[tuple[str, str, str, bool]]:
    def ratio(what: str, ours: str, base: str, target: float, clock: str = "seconds"):
        top, bottom = (median(getattr(cost, clock) for cost in costs[n]) for n in (ours, base))
        figure = f"{top / bottom:.2f} = {_time(top)} / {_time(bottom)}"
        return what, figure, f"{target:g}", top / bottom < target

    def memory(name: str, target: int):
        peak = max(cost.megabytes for cost in costs[name])
        return "  its peak memory", f"{peak:.0f} MB", f"{target} MB", peak < target

    yield ratio("An order resolved / the peer's", "order", "peer's order", 1)
    yield ratio("status / the peer's start-up", "status", "peer's start-up", 0.75)
    yield ratio("Usual adjudicate / the peer's start-up", "usual", "peer's start-up", 3)
    yield memory("usual", 200)
    yield ratio("Large adjudicate / usual", "large", "usual", 12)
    yield memory("large", 500)
    yield ratio("Late adjudicate / early", "late", "early", 1.2)
    yield ratio(f"Idle poll, {mailboxes.MESSAGES:,} messages / none", "full", "empty", 2)
    yield ratio("  the same, by the clock", "full", "empty", 2, "elapsed")


def _time(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds > 0.01 else f"{seconds * 1e6:.0f} µs"


@click.command(help=__doc__)
@click.option("--rounds", type=click.IntRange(1), default=5, show_default=True)
def main(rounds: int) -> None:
    click.echo("Bots are playing the campaigns to be measured. This takes some minutes.")
    with TemporaryDirectory() as root, ExitStack() as stack:
        costs = in_turn(prepare(Path(root), stack), rounds)
    click.echo(f"\n{'':40}{'Measured':28}Under")
    for what, figure, target, met in verdicts(costs):
        click.echo(f"{what:40}{figure:28}{target:8}{'met' if met else 'NOT MET'}")
    click.echo(
        f"\nThe peer is diplomacy {version('diplomacy')}. It judges a different game, with no "
        "dice, armies or reports,\nso it gives a scale and is not a like-for-like rival.\n"
        f"CPU time, the median of {rounds}. Python {platform.python_version()}, "
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"{mailboxes.server_name()}."
    )


if __name__ == "__main__":
    main()
