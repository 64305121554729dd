"""Those who have answered the invitation, and what each has chosen so far."""

import json
from collections.abc import Mapping
from dataclasses import astuple, field, replace

from adjudicator.core.frozen import frozen
from adjudicator.ledger.table import Table


@frozen
class Joiner:
    address: str
    key: str
    person: str = ""
    realm: str = ""
    army: str = ""
    roster: str = ""
    """Their army list, as JSON."""
    refused: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Why each choice was refused that they have not made again, by the field's name."""

    @property
    def name(self) -> str:
        """What the GM knows them by."""
        return self.realm or self.person or self.address


class Joiners(Table):
    def all(self) -> list[Joiner]:
        """In the order that they came, without any who were struck."""
        columns = "address, key, person, realm, army, roster, refused"
        rows = self._run(f"SELECT {columns} FROM joiners WHERE NOT struck ORDER BY id")
        return [replace(Joiner(*texts), refused=json.loads(refused)) for *texts, refused in rows]

    def struck(self) -> list[str]:
        return [address for (address,) in self._run("SELECT address FROM joiners WHERE struck")]

    def put(self, joiner: Joiner) -> None:
        self._run(
            "REPLACE INTO joiners VALUES "
            "((SELECT id FROM joiners WHERE address = ?1), ?1, ?2, ?3, ?4, ?5, ?6, ?7, 0)",
            *astuple(joiner)[:-1],
            json.dumps(joiner.refused),
        )

    def strike(self, address: str) -> None:
        self._run("UPDATE joiners SET struck = 1 WHERE address = ?", address)

    def remove(self, address: str) -> None:
        self._run("DELETE FROM joiners WHERE address = ?", address)
