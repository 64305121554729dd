"""Resolving conditionals that depend on one another, cycles included."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from adjudicator.core.frozen import frozen
from adjudicator.rulesets.common.board import distances


@frozen
class Test:
    """A fact is so if it is `certain`, or if a conditional that it depends on makes it so."""

    certain: bool
    depends_on: Mapping[str, bool]
    """Other realms, and whether it is their conditional's firing that makes the fact so."""
    negated: bool

    def result(self, fired: Mapping[str, bool]) -> bool | None:
        """None while it depends on a conditional that is not settled."""
        if self.certain or any(fired.get(realm) == way for realm, way in self.depends_on.items()):
            return not self.negated
        return self.negated if all(realm in fired for realm in self.depends_on) else None


def settle(tests: Mapping[str, Test]) -> dict[str, bool | None]:
    """Each realm's result. None if its cycle has no consistent outcome, or several."""
    results: dict[str, bool | None] = {}
    while len(results) < len(tests):
        fired = {realm: bool(result) for realm, result in results.items()}
        unsettled = {realm: test for realm, test in sorted(tests.items()) if realm not in results}
        plain = {s: r for s, test in unsettled.items() if (r := test.result(fired)) is not None}
        if plain:
            results |= plain
            continue
        cycle = _cycle(unsettled)
        outcomes = list(islice(_outcomes(tests, cycle, fired), 2))
        results |= {realm: outcomes[0][realm] if len(outcomes) == 1 else None for realm in cycle}
    return results


def _cycle(unsettled: Mapping[str, Test]) -> list[str]:
    """Realms that depend on one another and on nobody else. The smallest reach is such a group."""
    edges = {
        realm: [s for s in test.depends_on if s in unsettled] for realm, test in unsettled.items()
    }
    reaches = [list(distances(edges, realm)) for realm in unsettled]
    return min(reaches, key=len)


def _outcomes(
    tests: Mapping[str, Test], cycle: Sequence[str], fired: dict[str, bool]
) -> Iterator[dict[str, bool]]:
    """Guess each realm in turn, and drop a guess as soon as a test contradicts it."""
    if any(realm in fired and tests[realm].result(fired) is (not fired[realm]) for realm in cycle):
        return
    realm = next((realm for realm in cycle if realm not in fired), None)
    if realm is None:
        yield fired
        return
    for guess in True, False:
        yield from _outcomes(tests, cycle, fired | {realm: guess})
