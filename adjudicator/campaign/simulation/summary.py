"""A simulation's figures as a table."""

from collections.abc import Iterator, Sequence

from adjudicator.campaign.simulation.statistics import Figures, WinRate
from adjudicator.core.names import counted


def in_words(figures: Figures) -> Iterator[str]:
    yield f"Bots played {counted(figures.games, 'campaign')}."
    early = [figures.early_leader]
    width = max(len(rate.name) for rate in (*figures.by_army, *figures.by_seat, *early))
    for title, rates in ("Army", figures.by_army), ("Seat", figures.by_seat), ("", early):
        if rates:
            yield ""
            yield from _table(title, rates, width)
    yield ""
    yield "A * marks a rate whose range leaves out the fair share. Luck does that to 1 in 20."
    yield ""
    first, lengths = figures.first_player_battle, figures.lengths
    facts = {
        "Turns": f"{min(lengths)} to {max(lengths)}, median {figures.median_length}",
        "Endings": ", ".join(f"{name} {games:,}" for name, games in figures.endings.items()),
        "First battle between players": f"turn {first} (median)" if first else "none",
        "Battles a turn, in all": f"{figures.battles_a_turn:.2f}",
        "  between players, for each": f"{figures.player_battles_each:.2f}",
        "  on the table, for each": f"{figures.table_battles_each:.2f}",
        **_table_games(figures),
        "Bots' orders refused": f"{figures.refused_orders or ''}",
    }
    yield from (f"{label:<32}{value}" for label, value in facts.items() if value)


def _table_games(figures: Figures) -> dict[str, str]:
    shares, odds = figures.turns_by_table_games, figures.table_odds
    facts = {}
    if shares["0"] < 1:
        facts["Table games in a player's turn"] = ", ".join(
            f"{'none' if count == '0' else count}: {share:.0%}" for count, share in shares.items()
        )
    if odds:
        facts["  their odds"] = (
            f"median {odds.median}%, worst {odds.worst:,}%, {odds.uneven:.0%} beyond 3:2"
        )
        facts["  the larger side's points"] = (
            f"median {odds.median_points:,}, most {odds.most_points:,}"
        )
    return facts


def _table(title: str, rates: Sequence[WinRate], width: int) -> Iterator[str]:
    yield f"{title:<{width}}  Played    Wins  Rate   95% range  Fair"
    for rate in rates:
        mark = " *" if rate.stands_out else ""
        span = f"{rate.low:.0%}-{rate.high:.0%}"
        yield (
            f"{rate.name:<{width}}  {rate.played:>6,}  {rate.wins:>6,.1f}  {rate.rate:>4.0%}  "
            f"{span:>10}  {rate.fair:>4.0%}{mark}"
        )
