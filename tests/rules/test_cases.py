"""Every rule case, played as written and then with everything listed in another order."""

import random

import pytest
from support import cases
from support.case_runner import AFTER, BEFORE, play


@pytest.mark.parametrize("case", cases.all_cases(), ids=lambda case: case.name)
def test_case(case):
    assert any(step.keys() & (BEFORE | AFTER) for step in case.steps), "it expects nothing"
    assert play(case, None) == play(case, random.Random(case.name))
