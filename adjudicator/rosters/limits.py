"""The limits, field types and base model that the army list readers share."""

import re
from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

MOST_BYTES = 8 * 1024 * 1024
MOST_LEVELS = 60
MOST_UNITS = 500

NOT_A_LIST = (
    "This is not an army list. The judge reads the files and text exports of BattleScribe, New "
    "Recruit, Old World Builder and the Warhammer 40,000 app, and CSV with columns headed Unit "
    "and Points."
)
TOO_LARGE = f"This is over the limit of {MOST_BYTES // 1024**2} MB for an army list, unpacked."
TOO_DEEP = "This is nested too deeply to be an army list."

CHARACTERS = re.compile(r"\b(?:lords?(?! of war)|hero(?:es)?|characters?|hq|leaders?)\b", re.I)
COMMAND = re.compile(r"\b(?:standard bearer|musician)\b", re.I)

Cost = Annotated[Decimal, Field(ge=-1_000_000, le=1_000_000)]
Number = Annotated[int, Field(ge=0, le=100_000)]
Words = Annotated[str, AfterValidator(lambda text: " ".join(text[:500].split()))]


class Part(BaseModel):
    """A piece of a list builder's file, of which most keys are passed over."""

    model_config = ConfigDict(
        alias_generator=to_camel, coerce_numbers_to_str=True, defer_build=True
    )

    @model_validator(mode="before")
    @classmethod
    def _blank_is_absent(cls, data: Any) -> Any:
        """Builders write `null` for an empty list, and `""` for a count that was rubbed out."""
        if not isinstance(data, dict):
            return data
        return {key: value for key, value in data.items() if value not in (None, "")}


def whole(points: Decimal | int) -> int:
    return int(Decimal(points).to_integral_value(ROUND_HALF_UP))
