"""Bots play copies of a campaign, from its set-up to its end. Nothing is written or mailed."""

import gc
import json
import os
import signal
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cache, partial
from multiprocessing import get_context
from typing import Any, TypeVar

from adjudicator.campaign import codec
from adjudicator.campaign.sandbox import Sandbox
from adjudicator.campaign.settings.config import Config, parse_config
from adjudicator.core.dice import Dice, derive
from adjudicator.core.events import EVERYONE
from adjudicator.core.names import fold
from adjudicator.core.problems import BadFiles, JudgeError
from adjudicator.core.ruleset import CAMPAIGN_FILE, ONLOOKER, Ruleset
from adjudicator.core.setup import Setup
from adjudicator.core.standings import Standing
from adjudicator.core.table_games import GameSize, HasTableGames
from adjudicator.core.tree import Items, Node, Pairs
from adjudicator.documents.models import child, items

J = TypeVar("J")
R = TypeVar("R")

MOST_TURNS = 1000
MOST_STEPS = 200
"""In one turn."""


@dataclass
class Game:
    """The record of one simulated campaign. It holds no secret of the real one."""

    opening: Sequence[Standing]
    winners: tuple[str, ...] = ()
    ending: str = ""
    leaders: list[tuple[str, ...]] = field(default_factory=list)
    """Who had the best score at the end of each turn."""
    turns_by_games: Counter[int] = field(default_factory=Counter)
    """For each number of table games, how often a player who was still in had so many in a turn."""
    sizes: list[GameSize] = field(default_factory=list)
    battles: int = 0
    duels: int = 0
    """Each battle between players, counted once for every player in it."""
    first_duel: int | None = None
    orders: Counter[str] = field(default_factory=Counter)
    """How many of each kind the bots gave."""
    problems: int = 0
    """Orders of theirs that the judge refused on receipt."""

    @property
    def turns(self) -> int:
        return len(self.leaders)


def simulate(config: Config, games: int, seed: str, deal: bool) -> Iterator[Game]:
    """The same seed gives the same games, on any number of cores."""
    config.ruleset.start(config.setup, Dice(b""))  # Faults in the files are raised from here.
    copy = partial(play_copy, json.dumps([config.texts, config.setup.defaults]), deal=deal)
    return on_all_cores(copy, [f"{seed}/{number}" for number in range(1, games + 1)])


def on_all_cores(job: Callable[[J], R], things: Sequence[J]) -> Iterator[R]:
    workers = min(os.cpu_count() or 1, len(things), 61)  # Windows allows no more.
    if workers < 2:
        yield from map(job, things)
        return
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _set_up_worker, (gc.get_threshold(),))
    try:
        yield from pool.map(job, things)
    except BrokenExecutor:
        raise JudgeError("A process that was playing games was stopped. Try again.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _set_up_worker(gc_threshold: tuple[int, int, int]) -> None:
    """It collects garbage as seldom as its parent, and leaves Ctrl-C to it."""
    gc.set_threshold(*gc_threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def play_copy(packed: str, seed: str, deal: bool) -> Game:
    config, secret = _config(packed), derive(seed.encode(), "simulate")
    ruleset, setup = config.ruleset, config.setup
    try:
        return play(
            ruleset,
            shuffle_armies(setup, ruleset.army_keys, Dice(secret)) if deal else setup,
            secret,
        )
    except BadFiles as error:
        raise JudgeError(
            f"Try --as-seated. With its armies dealt, this is wrong:\n{error}"
        ) from None


@cache
def _config(packed: str) -> Config:
    """From the files' texts and the campaign's defaults, as JSON that can reach another process."""
    texts, defaults = json.loads(packed)
    return parse_config(texts.__getitem__, defaults)


def shuffle_armies(setup: Setup, army_keys: Collection[str], dice: Dice) -> Setup:
    """The set-up with its armies shuffled among its players. All else stays with the seat."""
    tree = setup.files[CAMPAIGN_FILE]
    players, keys = child(tree, "players"), set(map(fold, army_keys))
    assert isinstance(tree, Pairs)
    seats = [entry for entry in items(players) if isinstance(entry, Pairs)]
    armies = dice.shuffled("deal", seats, lambda entry: str(child(entry, "name")))
    entries: list[Node] = [
        replace(
            seat,
            pairs=tuple(pair for pair in seat.pairs if fold(pair[0].text) not in keys)
            + tuple(pair for pair in army.pairs if fold(pair[0].text) in keys),
        )
        for seat, army in zip(seats, armies, strict=True)
    ]
    pairs = tuple(
        (key, Items(value.line, tuple(entries)) if value is players else value)
        for key, value in tree.pairs
    )
    files: Mapping[str, Node] = {**setup.files, CAMPAIGN_FILE: replace(tree, pairs=pairs)}
    return replace(setup, files=files)


def play(
    ruleset: Ruleset[Any, Any], setup: Setup, secret: bytes, idle: Collection[str] = ()
) -> Game:
    """One whole campaign. Players who are `idle` never write."""
    box = Sandbox(ruleset, ruleset.start(setup, Dice.for_step(secret, 0, "start"))[0])
    standings = ruleset.standings_in(box.state, ONLOOKER)
    game, steps, seated = Game(standings), 0, Counter[str]()
    while step := box.step:
        steps += 1
        if steps > MOST_STEPS or game.turns >= MOST_TURNS:
            raise JudgeError(
                f"A simulated campaign had not ended by turn {step.turn} ({step.name}). The limits "
                f"are {MOST_TURNS:,} turns, and {MOST_STEPS} steps in one. Set an earlier end."
            )
        # Whoever writes last can answer the others' offers, so the order is drawn.
        writers = set(step.participants).difference(idle)
        for name in Dice.for_step(secret, step.turn, step.name).shuffled("writers", writers):
            dice = Dice.for_step(derive(secret, f"bot/{name}"), step.turn, step.name)
            game.problems += len(box.submit(name, ruleset.bot(box.view(name), dice)))
            game.orders.update(order.key for order in box.documents[name].orders)
        seated.update(name for players in step.meetings for name in players)
        if isinstance(ruleset, HasTableGames):
            game.sizes += ruleset.game_sizes(box.state)
        _record(game, box.resolve(Dice.for_step(secret, step.turn, step.name)))
        if (following := box.step) is None or following.turn != step.turn:
            game.turns_by_games.update(seated[row.player] for row in standings if not row.out)
            seated.clear()
            standings, steps = ruleset.standings_in(box.state, ONLOOKER), 0
            best = max(standing.score for standing in standings)
            game.leaders.append(tuple(s.player for s in standings if s.score == best))
    game.winners = tuple(standing.player for standing in standings if standing.won)
    return game


def _record(game: Game, events: Sequence[Any]) -> None:
    """Events are known by their kind, since each ruleset has its own classes."""
    for event in (event for event in events if event.seen_by is EVERYONE):
        if event.kind == "campaign_won":
            game.ending = codec.plain(event).get("ending", "")
        elif event.kind == "battle_fought":
            game.battles += 1
            if all(sides := event.sides):
                game.duels += sum(map(len, sides))
                game.first_duel = game.first_duel or game.turns + 1
