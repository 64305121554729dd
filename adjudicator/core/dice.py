"""Named dice. A roll depends on the seed and its label, and on no other roll."""

import hmac
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import TypeVar

from adjudicator.core.frozen import frozen

T = TypeVar("T")

_BLOCK = sha256().block_size
_INNER_PAD, _OUTER_PAD = (bytes(byte ^ pad for byte in range(256)) for pad in (0x36, 0x5C))


def derive(secret: bytes, label: str) -> bytes:
    return hmac.digest(secret, label.encode(), "sha256")


@frozen
class Roll:
    label: str
    sides: int
    faces: tuple[int, ...]
    step: str
    """Whose dice these were, such as `3/orders`. With the secret, anyone can roll them again."""

    @property
    def total(self) -> int:
        return sum(self.faces)

    def at_least(self, needed: int) -> int:
        """How many of the dice show `needed` or more."""
        return len([face for face in self.faces if face >= needed])


class Dice:
    def __init__(self, seed: bytes, step: str = "") -> None:
        # HMAC-SHA256 as in `derive`, with the key hashed once for all dice. That halves their cost.
        key = (seed if len(seed) <= _BLOCK else sha256(seed).digest()).ljust(_BLOCK, b"\0")
        self._inner = sha256(key.translate(_INNER_PAD))
        self._outer = sha256(key.translate(_OUTER_PAD))
        self._step = step

    @staticmethod
    def for_step(secret: bytes, turn: int, step: str) -> "Dice":
        return Dice(derive(secret, f"step/{turn}/{step}"), f"{turn}/{step}")

    def face(self, label: str, index: int, sides: int) -> int:
        """One die of a roll. Every other method draws on this one."""
        inner, outer = self._inner.copy(), self._outer.copy()
        inner.update(f"{label}#{index}".encode())
        outer.update(inner.digest())
        return int.from_bytes(outer.digest()) % sides + 1

    def roll(self, label: str, count: int = 1, sides: int = 6) -> Roll:
        faces = tuple([self.face(label, index, sides) for index in range(count)])
        return Roll(label, sides, faces, self._step)

    def shuffled(self, label: str, things: Iterable[T], name: Callable[[T], str] = str) -> list[T]:
        """Each thing rolls under its own name and the lowest goes first.

        So the order in which they were listed does not matter, and taking one
        away leaves the rest in the same order.
        """
        return sorted(things, key=lambda t: (self.face(f"{label}/{name(t)}", 0, 2**64), name(t)))

    def choose(self, label: str, things: Iterable[T], name: Callable[[T], str] = str) -> T:
        return self.shuffled(label, things, name)[0]
