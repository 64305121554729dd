"""Every rule case, played as written. A sample is played again with all listed in another order."""

import random

import pytest
from support import cases
from support.case_runner import AFTER, BEFORE, as_written, play
from support.sample_sizes import every

pytestmark = pytest.mark.xdist_group("rule cases")

CASES = cases.all_cases()
SHUFFLED = set(every(4, range(len(CASES))))


@pytest.mark.parametrize("number", range(len(CASES)), ids=[case.name for case in CASES])
def test_case(number):
    case = CASES[number]
    assert any(step.keys() & (BEFORE | AFTER) for step in case.steps), "it expects nothing"
    steps = as_written(number)
    if number in SHUFFLED:
        assert steps == play(case, random.Random(case.name))
