"""Hex adjacency, and distances between places."""

from collections import deque
from collections.abc import Iterable, Mapping

Hex = tuple[int, int]
"""Axial coordinates."""

_TOUCHING = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


def touching(hexes: Mapping[str, Hex]) -> dict[str, list[str]]:
    """For each place, those whose hexes touch its own."""
    at = {position: name for name, position in hexes.items()}
    return {
        name: sorted(at[near] for dq, dr in _TOUCHING if (near := (q + dq, r + dr)) in at)
        for name, (q, r) in hexes.items()
    }


def distances(neighbours: Mapping[str, Iterable[str]], *starts: str) -> dict[str, int]:
    """How many borders lie between the nearest start and each place that can be reached."""
    found = dict.fromkeys(starts, 0)
    queue = deque(starts)
    while queue:
        here = queue.popleft()
        for there in neighbours[here]:
            if there not in found:
                found[there] = found[here] + 1
                queue.append(there)
    return found
