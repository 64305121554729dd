"""Win rates, confidence intervals and campaign lengths, from simulated campaigns."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from statistics import NormalDist, median_low

from adjudicator.campaign.simulation.simulate import Game
from adjudicator.core.frozen import frozen
from adjudicator.core.standings import Standing
from adjudicator.core.table_games import GameSize

_Z = NormalDist().inv_cdf(0.975)


@frozen
class WinRate:
    name: str
    played: int
    wins: float
    """A shared win is split among the winners."""
    rate: float
    low: float
    high: float
    """The ends of the 95% Wilson interval."""
    fair: float
    """The rate if every player in those games had the same chance."""

    @property
    def stands_out(self) -> bool:
        return not self.low <= self.fair <= self.high


@frozen
class TableOdds:
    games: int
    median: int
    worst: int
    """Each is the stronger side as a percentage of the weaker, once any walls are allowed for."""
    uneven: float
    """The share of games at worse than 3:2."""
    median_points: int
    most_points: int
    """Each is what the larger side fields."""


@frozen
class Figures:
    games: int
    by_army: list[WinRate]
    by_seat: list[WinRate]
    lengths: dict[int, int]
    """How many games lasted each number of turns."""
    median_length: int
    endings: dict[str, int]
    battles_a_turn: float
    player_battles_each: float
    """Battles against other players, for each player still in, a turn."""
    table_battles_each: float
    """Those of them that this campaign's rules sent to the table."""
    turns_by_table_games: dict[str, float]
    """The share of players' turns with "0", "1", "2" and "3 or more" table games."""
    table_odds: TableOdds | None
    """None if no game was played to points."""
    first_player_battle: int | None
    """Its turn, in the median game of those that had one."""
    early_turn: int
    """A quarter of the way through the longest game."""
    early_leader: WinRate
    refused_orders: int


def wilson(wins: float, played: int) -> tuple[float, float]:
    centre = (wins + _Z**2 / 2) / (played + _Z**2)
    reach = _Z * sqrt(max(wins * (played - wins), 0) / played + _Z**2 / 4) / (played + _Z**2)
    return max(centre - reach, 0), min(centre + reach, 1)


def figures(games: Sequence[Game]) -> Figures:
    lengths = [game.turns for game in games]
    turns = sum((game.turns_by_games for game in games), Counter[int]())
    player_turns, seats = turns.total(), sum(count * times for count, times in turns.items())
    by_games = {str(count): turns[count] for count in range(3)}
    by_games["3 or more"] = player_turns - sum(by_games.values())
    firsts = [game.first_duel for game in games if game.first_duel]
    early = max(max(lengths) // 4, 1)
    leaders = [(game, game.leaders[min(early, game.turns) - 1]) for game in games]
    return Figures(
        games=len(games),
        by_army=_grouped(games, lambda standing: standing.army),
        by_seat=_grouped(games, lambda standing: standing.home or standing.player),
        lengths=dict(sorted(Counter(lengths).items())),
        median_length=median_low(lengths),
        endings=dict(Counter(game.ending for game in games if game.ending).most_common()),
        battles_a_turn=round(sum(game.battles for game in games) / sum(lengths), 2),
        player_battles_each=round(sum(game.duels for game in games) / player_turns, 2),
        table_battles_each=round(seats / player_turns, 2),
        turns_by_table_games={key: round(n / player_turns, 4) for key, n in by_games.items()},
        table_odds=_table_odds([size for game in games for size in game.sizes]),
        first_player_battle=median_low(firsts) if firsts else None,
        early_turn=early,
        early_leader=_rate(f"Leader after turn {early}", leaders),
        refused_orders=sum(game.problems for game in games),
    )


def _table_odds(sizes: Sequence[GameSize]) -> TableOdds | None:
    if not sizes:
        return None
    odds, points = [size.odds for size in sizes], [size.points for size in sizes]
    uneven = round(sum(percent > 150 for percent in odds) / len(odds), 4)
    return TableOdds(
        len(odds), median_low(odds), max(odds), uneven, median_low(points), max(points)
    )


Entry = tuple[Game, tuple[str, ...]]
"""A game, and the players in it of whom one, taken at random, is being followed."""


def _grouped(games: Iterable[Game], group: Callable[[Standing], str]) -> list[WinRate]:
    """A blank is no group: in some games the players have no army until they write."""
    entries: dict[str, list[Entry]] = defaultdict(list)
    for game in games:
        for standing in game.opening:
            if name := group(standing):
                entries[name].append((game, (standing.player,)))
    rates = [_rate(name, entries[name]) for name in sorted(entries)]
    return sorted(rates, key=lambda rate: -rate.rate)


def _rate(name: str, entries: Sequence[Entry]) -> WinRate:
    played = len(entries)
    wins = sum(
        1 / (len(game.winners) * len(players))
        for game, players in entries
        for player in players
        if player in game.winners
    )
    fair = sum(1 / len(game.opening) for game, _ in entries) / played
    numbers = (wins, wins / played, *wilson(wins, played), fair)
    return WinRate(name, played, *(round(number, 4) for number in numbers))
