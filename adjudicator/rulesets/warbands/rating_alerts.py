"""Telling a game's other players of a new rating while they can still question it."""

from collections.abc import Iterator

from adjudicator.core.orders import Documents
from adjudicator.rulesets.common.events import Alert
from adjudicator.rulesets.warbands.orders.rating import NewRating, is_startling
from adjudicator.rulesets.warbands.state import Stage, State


class RatingGiven(Alert):
    by: str
    old: int
    new: int
    startling: bool


def rating_alerts(
    state: State, sender: str, before: Documents, after: Documents
) -> Iterator[RatingGiven]:
    game = state.game_of(sender)
    if state.stage is not Stage.RESULTS or game is None:
        return
    old = state.warbands[sender].rating
    was, new = (_given(documents, sender) or old for documents in (before, after))
    for reader in game.players if new != was else ():
        if reader != sender:
            about = f"rating of {sender}"
            yield RatingGiven(
                sender, old, new, is_startling(old, new), about=about, seen_by=(reader,)
            )


def _given(documents: Documents, player: str) -> int | None:
    orders = documents[player].of(NewRating) if player in documents else []
    return orders[0].rating if orders else None
