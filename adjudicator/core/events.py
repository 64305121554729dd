"""Events: what happened, and who may know."""

import re
from dataclasses import dataclass, field
from typing import ClassVar, Final

Audience = tuple[str, ...] | None
EVERYONE: Final = None


@dataclass(frozen=True)
class Event:
    """All of an event is shown to everyone in `seen_by`.

    Where two readers may know different things about one happening, it is two events.
    """

    kind: ClassVar[str]
    seen_by: Audience = field(kw_only=True)

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


@dataclass(frozen=True)
class OrderRefused(Event):
    order: str
    reason: str
