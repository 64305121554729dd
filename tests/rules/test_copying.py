from dataclasses import FrozenInstanceError, dataclass
from functools import cached_property

import pytest

from adjudicator.core.copying import replace


@dataclass(frozen=True)
class Troops:
    each: int
    models: int = 1

    @cached_property
    def points(self):
        return self.each * self.models


def test_a_copy_has_the_changes_and_is_as_frozen_as_the_original():
    original = Troops(5)
    copy = replace(original, models=3)
    assert (original, copy) == (Troops(5, 1), Troops(5, 3))
    with pytest.raises(FrozenInstanceError):
        copy.models = 4


def test_a_cached_property_is_worked_out_afresh():
    original = Troops(5, 2)
    assert (original.points, replace(original, models=3).points) == (10, 15)


def test_a_misspelt_field_is_refused():
    with pytest.raises(TypeError, match="modles"):
        replace(Troops(5), modles=3)
