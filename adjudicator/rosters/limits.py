"""The limits, field types and base model that the army list readers share."""

from decimal import ROUND_HALF_UP, Decimal
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

MOST_BYTES = 8 * 1024 * 1024
MOST_LEVELS = 60
MOST_UNITS = 500

NOT_A_LIST = (
    "This is not an army list. The judge reads .ros and .rosz from BattleScribe, JSON from "
    "New Recruit or Old World Builder, and CSV with columns headed Unit and Points."
)
TOO_LARGE = f"This is over the limit of {MOST_BYTES // 1024**2} MB for an army list, unpacked."
TOO_DEEP = "This is nested too deeply to be an army list."

Cost = Annotated[Decimal, Field(ge=-1_000_000, le=1_000_000)]
Number = Annotated[int, Field(ge=0, le=100_000)]
Words = Annotated[str, AfterValidator(lambda text: " ".join(text[:500].split()))]


class Part(BaseModel):
    """A piece of a list builder's file, of which most keys are passed over."""

    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


def whole(points: Decimal | int) -> int:
    return int(Decimal(points).to_integral_value(ROUND_HALF_UP))
