"""Bots play Banners with and without the settings that `init` recommends, on the same maps.

It gives the figures for table games in docs/gm/balance.md, and exits 1 if a game under those
settings is beyond the odds or the size, or a player has too many in a season.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import mean, stdev

import click
from campaigns import Trial

from adjudicator.campaign.simulation.simulate import Game, on_all_cores, play
from adjudicator.campaign.simulation.statistics import figures
from adjudicator.campaign.simulation.summary import in_words
from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.names import fold
from adjudicator.core.orders import Document, Documents
from adjudicator.rulesets.banners import Banners
from adjudicator.rulesets.banners.phases.battles import BattleAccount
from adjudicator.rulesets.banners.phases.conquest import Conquered
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.banners.views import View

PLAYERS = (6, 7, 8)


class Watched(Banners):
    """It counts sieges, fallen castles, and the battles that were kept off the table."""

    def __init__(self) -> None:
        self.counts = Counter[str]()

    def bot(self, view: View, dice: Dice) -> Document:
        return Banners().bot(view, dice)

    def resolve(
        self, state: State, documents: Documents, dice: Dice
    ) -> tuple[State, Sequence[Event]]:
        after, events = super().resolve(state, documents, dice)
        for event in events:
            if isinstance(event, BattleAccount):
                self.counts["sieges"] += event.siege
                self.counts["sieges on the table"] += event.siege and event.how is not None
                self.counts.update([event.off_table.value] if event.off_table else [])
            elif isinstance(event, Conquered):
                self.counts["castles taken"] += state.territories[event.place].castle
        return after, events


def watched(trial: Trial) -> tuple[Game, Counter[str]]:
    ruleset = Watched()
    return play(ruleset, trial.config().setup, trial.seed.encode()), ruleset.counts


def recommended() -> dict[str, str]:
    answers: dict[str, str] = {}
    for question in Banners().initializer().questions:
        answers[question.key] = question.recommend(answers) if question.recommend else ""
    return {fold(key): value for key, value in answers.items() if value}


def report(rules: dict[str, str], games: int, seed: str) -> list[Game]:
    trials = [Trial("banners", f"{seed}/{n}", PLAYERS[n % 3], rules) for n in range(games)]
    played, counts = zip(*on_all_cores(watched, trials), strict=True)
    click.echo(f"== {rules}")
    click.echo("\n".join(in_words(replace(figures(played), by_seat=[]))))
    for key in sorted({key for count in counts for key in count}):
        each = [count[key] for count in counts]
        margin = 1.96 * stdev(each) / games**0.5
        click.echo(f"{key}: {sum(each):,}, or {mean(each):.2f} +/- {margin:.2f} a campaign")
    return list(played)


@click.command(help=__doc__)
@click.option("--games", type=click.IntRange(2), default=100, show_default=True)
@click.option("--seed", default="1")
def main(games: int, seed: str) -> None:
    rules = recommended()
    played = report(rules, games, seed)
    report({"battles": rules["battles"]}, games, seed)
    sizes = [size for game in played for size in game.sizes]
    found = {
        "table odds": max(size.odds for size in sizes),
        "table points": max(size.points for size in sizes),
        "table games": max(max(game.turns_by_games) for game in played),
    }
    faults = [f"{key} reached {most}" for key, most in found.items() if most > int(rules[key])]
    faults += ["Some of the bots' orders were refused"] * any(game.problems for game in played)
    click.echo("\n".join(faults) or f"Every limit held: {found}")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
