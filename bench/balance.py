"""Each race's and each seat's share of the wins, for docs/gm/balance.md.

Six bots play on a few maps from `init`. For each game, six races are drawn and seated by lot.
It exits 1 if any wins under half of its share, or over one and a half times it.
"""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace

import click
from campaigns import Trial, among_bots

from adjudicator.campaign.simulation.simulate import Game, on_all_cores
from adjudicator.campaign.simulation.statistics import WinRate, figures
from adjudicator.core.dice import Dice
from adjudicator.core.names import fold
from adjudicator.rulesets.banners.races import Races
from adjudicator.rulesets.ladder.races import RACES
from adjudicator.rulesets.sectors.factions import Factions

PLAYERS = 6
ARMIES = {"banners": Races.built_in, "sectors": Factions.built_in, "ladder": RACES, "warbands": ()}


def trials(usual: Trial, games: int, maps: int) -> Iterator[Trial]:
    """Game N is on map N mod `maps`."""
    for number in range(games):
        dice = Dice((seed := f"{usual.seed}/{number}").encode())
        armies = dice.shuffled("seats", dice.shuffled("races", ARMIES[usual.ruleset])[:PLAYERS])
        yield replace(usual, seed=seed, map=f"{usual.seed}/map/{number % maps}", armies=armies)


def rates(played: Sequence[Game], maps: int) -> dict[str, Sequence[WinRate]]:
    on_each = (played[first::maps] for first in range(maps))
    seats = {f"Seats of map {n}": figures(games).by_seat for n, games in enumerate(on_each, 1)}
    return {"Races": figures(played).by_army, **seats}


def report(played: Sequence[Game], maps: int) -> bool:
    """Whether all are within the bounds."""
    fair = True
    for title, rows in rates(played, maps).items():
        click.echo(f"== {title}")
        for row in rows:
            within = 0.5 <= row.rate / row.fair <= 1.5
            fair &= within
            click.echo(
                f"{row.name:28}{row.played:5} games {row.rate:6.1%} ({row.low:.1%}-{row.high:.1%})"
                + ("" if within else "  out of bounds")
            )
    leader = figures(played).early_leader
    click.echo(f"{leader.name} wins {leader.rate:.1%} ({leader.low:.1%}-{leader.high:.1%})")
    return fair


@click.command(help=__doc__)
@click.argument("ruleset", type=click.Choice(list(ARMIES)))
@click.option("--games", type=click.IntRange(10), default=750, show_default=True)
@click.option("--maps", type=click.IntRange(1, 10), default=3, show_default=True)
@click.option("--seed", default="1")
@click.option("--rule", "changes", nargs=2, multiple=True, metavar="KEY VALUE", help="Try this.")
@click.option("--race", "traits", nargs=3, multiple=True, metavar="NAME KEY VALUE", help="Or this.")
def main(
    ruleset: str,
    games: int,
    maps: int,
    seed: str,
    changes: list[tuple[str, str]],
    traits: list[tuple[str, str, str]],
) -> None:
    races: dict[str, dict[str, str]] = {}
    for name, key, value in traits:
        races.setdefault(name, {})[key] = value
    usual = Trial(ruleset, seed, PLAYERS, {fold(key): value for key, value in changes}, races)
    played = list(on_all_cores(among_bots, list(trials(usual, games, maps))))
    sys.exit(not report(played, maps))


if __name__ == "__main__":
    main()
