"""Conditionals that hang on one another, against trying every way that they could fall."""

import random
from collections import Counter
from itertools import product

from adjudicator.rulesets.banners import conditional_cycles


def random_tests(chance):
    seers = "ABCDE"[: chance.randint(2, 5)]
    return {
        seer: conditional_cycles.Test(
            certain=chance.random() < 0.1,
            depends_on={
                s: chance.random() < 0.5 for s in seers if s != seer and chance.random() < 0.4
            },
            negated=chance.random() < 0.5,
        )
        for seer in seers
    }


def holds(test, fired):
    return test.negated != (
        test.certain or any(fired[s] == way for s, way in test.depends_on.items())
    )


def consistent(tests):
    """Every way that the seers could fall in which each fires just when its test holds."""
    for guesses in product((True, False), repeat=len(tests)):
        fired = dict(zip(tests, guesses, strict=True))
        if all(holds(tests[seer], fired) == fired[seer] for seer in tests):
            yield fired


def test_results_are_true_of_the_final_orders_and_only_circles_cloud():
    chance, seen = random.Random(1), Counter()
    for _ in range(1500):
        tests = random_tests(chance)
        results = conditional_cycles.settle(tests)
        fired = {seer: bool(result) for seer, result in results.items()}
        clouded = [seer for seer in tests if results[seer] is None]
        assert all(holds(tests[s], fired) == results[s] for s in tests if s not in clouded)
        assert all(tests[seer].depends_on.keys() & set(clouded) for seer in clouded)
        assert conditional_cycles.settle(dict(reversed(tests.items()))) == results
        everyone = list(consistent(tests))
        if not clouded:
            assert everyone == [fired]
        seen[bool(clouded)] += 1
    assert min(seen[True], seen[False]) > 100


def test_one_circle_stands_just_when_it_has_one_consistent_outcome():
    chance, seen = random.Random(2), Counter()
    for _ in range(1500):
        tests = random_tests(chance)
        seers = list(tests)
        for seer, ahead in zip(seers, seers[1:] + seers[:1], strict=True):
            depends_on = tests[seer].depends_on | {ahead: chance.random() < 0.5}
            tests[seer] = conditional_cycles.Test(False, depends_on, tests[seer].negated)
        outcomes = list(consistent(tests))
        expected = outcomes[0] if len(outcomes) == 1 else dict.fromkeys(seers)
        assert conditional_cycles.settle(tests) == expected
        seen[min(len(outcomes), 2)] += 1
    assert min(seen[0], seen[1], seen[2]) > 100
