"""`frozen` is held to the standard library's frozen dataclass."""

from dataclasses import FrozenInstanceError, dataclass, field

import pytest

from adjudicator.core.frozen import frozen

either = pytest.mark.parametrize("define", [frozen, dataclass(frozen=True)])


@either
def test_values_compare_hash_and_print_by_their_fields(define):
    @define
    class Login:
        user: str
        secret: str = field(repr=False)
        tries: int = field(default=0, compare=False)

    assert Login("a", "b", 1) == Login("a", "b", 2) != Login("a", "c", 2)
    assert hash(Login("a", "b", 1)) == hash(("a", "b"))
    assert repr(Login("a", "b")).endswith(".Login(user='a', tries=0)")
    with pytest.raises(FrozenInstanceError):
        Login("a", "b").user = "c"


@either
def test_a_plugins_dataclass_may_extend_one(define):
    @define
    class Bare:
        pass

    @define
    class Numbered(Bare):
        number: int

    @dataclass(frozen=True)
    class Own(Numbered):
        pass

    assert Bare() == Bare() != Numbered(1) != Numbered(2)
    assert Numbered(1) != Own(1)
    assert (hash(Bare()), hash(Numbered(1))) == (hash(()), hash((1,)))
