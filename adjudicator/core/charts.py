"""What a picture of the campaign shows. A ruleset makes one from a view, and reports draw it."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Chart:
    title: str
