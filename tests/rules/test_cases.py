"""Every rule case, played as written and then with everything listed in another order."""

import random

import pytest
from support import cases
from support.case_runner import AFTER, BEFORE, as_written, play

pytestmark = pytest.mark.xdist_group("rule cases")

CASES = cases.all_cases()


@pytest.mark.parametrize("number", range(len(CASES)), ids=[case.name for case in CASES])
def test_case(number):
    case = CASES[number]
    assert any(step.keys() & (BEFORE | AFTER) for step in case.steps), "it expects nothing"
    assert as_written(number) == play(case, random.Random(case.name))
