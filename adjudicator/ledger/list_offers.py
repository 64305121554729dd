"""The army lists that players have mailed in mid-campaign, for the GM to accept."""

from adjudicator.core.frozen import frozen
from adjudicator.ledger.table import Table


@frozen
class ListOffer:
    number: int
    player: str
    roster: str
    """As JSON."""


class ListOffers(Table):
    def add(self, player: str, roster: str) -> int:
        return self._insert("list_offers", player=player, roster=roster)

    def latest(self) -> dict[str, ListOffer]:
        """Each player's last, which takes the place of any before it."""
        rows = self._run("SELECT max(id), player, roster FROM list_offers GROUP BY player")
        return {row[1]: ListOffer(*row) for row in rows}
