"""An imported army list, in a form that is common to every army builder."""

import re
from dataclasses import field
from typing import Any

from adjudicator.core.frozen import frozen

_OF_40K = re.compile(
    r"(?i)\b(?:40,?000|40k|xenos|imperium|hq|battleline|datasheets?|fast attack|heavy support"
    r"|epic hero|vehicles?)\b"
)


@frozen
class RosterUnit:
    name: str
    kind: str
    """The list's own word for it, such as "Core" or "Heavy Support"."""
    models: int
    points: int
    """For the whole unit, with all that it carries."""
    minimum: int = 1
    keywords: tuple[str, ...] = ()
    """Its other categories, special rules and upgrades."""
    profile: dict[str, str] = field(default_factory=dict)
    wargear: str = ""
    """What it carries, in the list's own words."""


@frozen
class Roster:
    name: str
    source: str
    """The sort of file that it came from."""
    units: tuple[RosterUnit, ...]
    stated: int | None = None
    """The total that the file claims."""
    forces: tuple[str, ...] = ()
    """The detachments that it is divided into, if it names any."""
    subtitle: str = ""
    """What the builder says of its game and its race, in the builder's own words."""

    @property
    def points(self) -> int:
        return sum(unit.points for unit in self.units)

    @property
    def is_40k(self) -> bool:
        """By what the builder calls its game and its sorts of unit."""
        kinds = (unit.kind for unit in self.units)
        return any(
            map(_OF_40K.search, (self.source, self.name, self.subtitle, *self.forces, *kinds))
        )

    def summary(self) -> dict[str, Any]:
        """What was read, for `import --json` and for letters."""
        keys = ("name", "kind", "models", "points", "profile", "wargear")
        warnings = []
        if self.stated not in (None, self.points):
            warnings.append(
                f"The list states {self.stated:,} points, but its units add up to "
                f"{self.points:,}. If any are missing or wrong, export it again."
            )
        return {
            "name": self.name,
            "source": self.source,
            "points": self.points,
            "stated": self.stated,
            "forces": self.forces,
            "units": [{key: getattr(unit, key) for key in keys} for unit in self.units],
            "warnings": warnings,
        }
