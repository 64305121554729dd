"""A unit as one row of a spreadsheet."""

import re
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from adjudicator.core.problems import Refusal
from adjudicator.core.rosters import RosterUnit
from adjudicator.documents.models import Entry, ungrouped
from adjudicator.documents.tables import cell_items

UNIT_HEADINGS: dict[str, tuple[str, ...]] = {
    "unit": ("unit", "unit name", "units", "regiment", "troops"),
    "kind": ("kind", "type", "unit type", "category", "role", "slot", "section"),
    "models": ("models", "number", "quantity", "qty", "count", "size", "unit size", "no"),
    "each": (
        "each",
        "points each",
        "pts each",
        "cost each",
        "per model",
        "points per model",
        "ppm",
    ),
    "points": ("total", "total points", "total cost", "points", "pts", "cost", "value"),
    "minimum": ("minimum", "min", "minimum size", "min size"),
    "tags": ("tags", "keywords", "special rules"),
}


def figure(value: object) -> str:
    """`1,500 pts` and `1500.00` are 1500."""
    bare = re.sub(r"(?i)([.,]00?)?( ?(pts?|points?|gold|gc))?\.?$", "", str(value), count=1)
    return str(ungrouped(bare))


Figure = Annotated[int, Field(ge=0, le=1_000_000), BeforeValidator(figure)]


class UnitRow(Entry):
    unit: str
    kind: str = ""
    models: Annotated[Figure, Field(ge=1)] = 1
    each: Figure | None = None
    points: Figure | None = None
    """For the whole unit. It counts in place of `each`, as it may include upgrades."""
    minimum: Annotated[Figure, Field(ge=1)] = 1
    tags: str = ""

    @model_validator(mode="after")
    def _has_a_price(self) -> Self:
        if self.each is None and self.points is None:
            raise Refusal(f"{self.unit} has no points. Fill them in, or delete the row.")
        return self

    def as_unit(self) -> RosterUnit:
        points = self.models * (self.each or 0) if self.points is None else self.points
        tags = tuple(cell_items(self.tags))
        return RosterUnit(self.unit, self.kind, self.models, points, self.minimum, tags)
