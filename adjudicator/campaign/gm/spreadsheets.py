"""Standings and armies as CSV."""

import csv
import io
from collections.abc import Mapping, Sequence

from adjudicator.campaign.campaign import Campaign

Row = Mapping[str, str | int]


def standings(campaign: Campaign) -> list[Row]:
    """The public standings, a row for each player."""
    return [
        {
            "player": row.player,
            "army": row.army,
            row.measure: row.score,
            "status": "won" if row.won else "out" if row.out else "",
            **({} if row.deciding is None else {row.decided_by: row.deciding}),
        }
        for row in campaign.standings()
    ]


def armies(campaign: Campaign) -> Sequence[Row]:
    return campaign.config.ruleset.gm_actions().armies(campaign.position.state)


def as_csv(rows: Sequence[Row]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerows([*rows[:1], *(map(_escape_formula, row.values()) for row in rows)])
    return text.getvalue()


def _escape_formula(cell: str | int) -> str | int:
    """A spreadsheet would run text that begins like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell
