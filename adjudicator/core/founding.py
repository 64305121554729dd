"""What `init` and `import` ask of a ruleset."""

from typing import Protocol


class Founder(Protocol):
    pass
