"""Bots play whole campaigns on generated maps: a soak test.

It exits 1 if a bot's order is refused, an order meant for bots is never given, or the bot wins
fewer than nine games in ten against a player who only holds. An error or a stall stops it.
"""

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import yaml

from adjudicator.campaign.folder import Folder
from adjudicator.campaign.ruleset_loader import installed_rulesets, load_ruleset
from adjudicator.campaign.settings.config import Config, load_config, parse_config
from adjudicator.campaign.setup.new_campaign import InitOptions, create_campaign
from adjudicator.campaign.simulation.simulate import Game, on_all_cores, play
from adjudicator.campaign.simulation.statistics import figures
from adjudicator.campaign.simulation.summary import in_words
from adjudicator.core.names import fold
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.rulesets.common import table
from adjudicator.rulesets.common.rename import BaseRename
from adjudicator.rulesets.ladder.orders.excuse import Excuse

PLAYERS = (4, 5, 6, 7, 8)
FOR_PEOPLE = (*table.ORDERS, Excuse, BaseRename)
"""A bot plays no table game, so it has no result to report or excuse to make. It names nothing."""


@dataclass(frozen=True)
class Trial:
    ruleset: str
    seed: str
    players: int
    rules: dict[str, str]
    races: dict[str, dict[str, str]] = field(default_factory=dict)
    """The section of campaign.yaml."""
    map: str | None = None
    """The seed for `init`, if the trial is not on a map of its own."""
    armies: Sequence[str] = ()
    """Seat by seat, in place of those that `init` dealt."""

    def config(self) -> Config:
        """What `init` recommends to a club that plays on paper, with the trial's changes."""
        capitals = self.rules.get("capitals", "ring")
        texts = dict(_written(self.ruleset, self.players, self.map or self.seed, capitals))
        campaign = yaml.load(texts[CAMPAIGN_FILE], yaml.CSafeLoader)
        usual = {fold(key): value for key, value in (campaign.get("rules") or {}).items()}
        for player, army in zip(campaign["players"], self.armies, strict=False):
            player["faction" if "faction" in player else "race"] = army
        changes = {"rules": usual | self.rules} | ({"races": self.races} if self.races else {})
        texts[CAMPAIGN_FILE] = yaml.dump(campaign | changes, Dumper=yaml.CSafeDumper)
        return parse_config(texts.__getitem__)


@lru_cache
def _written(ruleset: str, players: int, seed: str, capitals: str) -> Mapping[str, str]:
    questions = load_ruleset(ruleset)[1].initializer().questions
    on_paper = {"battles": "paper"}
    advised = {q.key: q.recommend(on_paper) for q in questions if q.recommend and not q.prompt}
    answers = advised | {"capitals": capitals}
    options = InitOptions(ruleset, players, seed, gm="gm@example.org", answers=answers)
    with TemporaryDirectory() as folder:
        create_campaign(Path(folder), options, datetime.now(UTC))
        return load_config(Folder(Path(folder))).texts


def among_bots(trial: Trial) -> Game:
    config = trial.config()
    try:
        return play(config.ruleset, config.setup, trial.seed.encode())
    except Exception as error:
        error.add_note(f"In {trial}")
        raise


def beats_a_holder(trial: Trial) -> bool:
    config = trial.config()
    bot, holder = config.players
    return play(config.ruleset, config.setup, trial.seed.encode(), [holder]).winners == (bot,)


def faults(ruleset: str, games: list[Game], duels: list[bool]) -> list[str]:
    _, rules = load_ruleset(ruleset)
    given = {key for game in games for key in game.orders}
    unused = [k.key for k in rules.orders if not issubclass(k, FOR_PEOPLE) and k.key not in given]
    return [
        *(f"No bot gave the order {key}." for key in unused),
        *["The judge refused some of the bots' orders."] * any(game.problems for game in games),
        *["The bot beats a holder too seldom."] * (10 * sum(duels) < 9 * len(duels)),
    ]


@click.command(help=__doc__)
@click.argument("rulesets", nargs=-1)
@click.option("--games", type=click.IntRange(1), default=200, show_default=True)
@click.option("--duels", type=click.IntRange(0), default=50, help="Games against a holder.")
@click.option("--seed", default="1")
@click.option("--rule", "changes", nargs=2, multiple=True, metavar="KEY VALUE", help="Try this.")
def main(
    rulesets: tuple[str, ...], games: int, duels: int, seed: str, changes: list[tuple[str, str]]
) -> None:
    rules, failed = {fold(key): value for key, value in changes}, False
    for name in rulesets or installed_rulesets():
        trials = [
            Trial(name, f"{seed}/{n}", PLAYERS[n % len(PLAYERS)], rules) for n in range(games)
        ]
        played = list(on_all_cores(among_bots, trials))
        pairs = [Trial(name, f"{seed}/duel/{n}", 2, rules) for n in range(duels)]
        won = list(on_all_cores(beats_a_holder, pairs))
        result, orders = figures(played), sum((game.orders for game in played), Counter[str]())
        found_wanting = faults(name, played, won)
        lines = [
            f"== {name}",
            *in_words(replace(result, by_seat=[])),  # No two games share a map.
            "Games by length: " + ", ".join(f"{t}: {n}" for t, n in result.lengths.items()),
            "Orders: " + ", ".join(f"{key} {n:,}" for key, n in orders.most_common()),
            *[f"The bot beat a player who only holds in {sum(won)} of {duels}."] * bool(duels),
            *found_wanting,
        ]
        click.echo("\n".join(lines))
        failed |= bool(found_wanting)
    sys.exit(failed)


if __name__ == "__main__":
    main()
