"""Events: what happened, and who may know."""

import re
from dataclasses import field
from typing import ClassVar, Final

from adjudicator.core.frozen import frozen

Audience = tuple[str, ...] | None
EVERYONE: Final = None


@frozen
class Event:
    """All of an event is shown to everyone in `seen_by`.

    Where two readers may know different things about one happening, it is two events.
    """

    kind: ClassVar[str]
    seen_by: Audience = field(kw_only=True)

    def __init_subclass__(cls) -> None:
        cls.kind = re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


@frozen
class OrderRefused(Event):
    order: str
    reason: str
