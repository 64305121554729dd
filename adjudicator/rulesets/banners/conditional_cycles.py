"""Settling conditionals that depend on one another."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from adjudicator.rulesets.common.board import distances


@dataclass(frozen=True)
class Test:
    """A fact is so if it is `certain`, or if any hinge falls the right way."""

    certain: bool
    hinges: Mapping[str, bool]
    """Other seers, and whether it is their conditional's firing that makes the fact so."""
    negated: bool

    def result(self, fired: Mapping[str, bool]) -> bool | None:
        """None while it hangs on a conditional that is not settled."""
        if self.certain or any(fired.get(seer) == way for seer, way in self.hinges.items()):
            return not self.negated
        return self.negated if all(seer in fired for seer in self.hinges) else None


def settle(tests: Mapping[str, Test]) -> dict[str, bool | None]:
    """Each seer's result. None is clouded: its circle has no consistent outcome, or several."""
    results: dict[str, bool | None] = {}
    while len(results) < len(tests):
        fired = {seer: bool(result) for seer, result in results.items()}
        unsettled = {seer: test for seer, test in sorted(tests.items()) if seer not in results}
        plain = {s: r for s, test in unsettled.items() if (r := test.result(fired)) is not None}
        if plain:
            results |= plain
            continue
        circle = _circle(unsettled)
        outcomes = list(islice(_outcomes(tests, circle, fired), 2))
        results |= {seer: outcomes[0][seer] if len(outcomes) == 1 else None for seer in circle}
    return results


def _circle(unsettled: Mapping[str, Test]) -> list[str]:
    """Seers who hang on one another and on nobody else. The smallest reach is such a group."""
    hangs_on = {
        seer: [s for s in test.hinges if s in unsettled] for seer, test in unsettled.items()
    }
    reaches = [list(distances(hangs_on, seer)) for seer in unsettled]
    return min(reaches, key=len)


def _outcomes(
    tests: Mapping[str, Test], circle: Sequence[str], fired: dict[str, bool]
) -> Iterator[dict[str, bool]]:
    """Guess each seer in turn, and drop a guess as soon as a test contradicts it."""
    if any(seer in fired and tests[seer].result(fired) is (not fired[seer]) for seer in circle):
        return
    seer = next((seer for seer in circle if seer not in fired), None)
    if seer is None:
        yield fired
        return
    for guess in True, False:
        yield from _outcomes(tests, circle, fired | {seer: guess})
