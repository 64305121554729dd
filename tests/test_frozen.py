"""`frozen` is held to the standard library's frozen dataclass."""

from dataclasses import FrozenInstanceError, dataclass, field, fields, replace
from inspect import signature
from typing import ClassVar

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


@either
def test_every_kind_of_field_is_filled_in(define):
    @define
    class Event:
        kind: ClassVar[str] = "event"
        seen_by: tuple = field(kw_only=True)
        turn: int = 1

    @define
    class March(Event):
        turn: int
        route: list = field(default_factory=list)
        notes: list = field(default_factory=list, init=False)
        public: bool = field(default=True, init=False)
        length: int = field(init=False)

        def __post_init__(self):
            object.__setattr__(self, "length", len(self.route))

    assert list(signature(March).parameters) == ["turn", "route", "seen_by"]
    assert March.__match_args__ == ("turn", "route")
    march = March(seen_by=())
    assert [getattr(march, one.name) for one in fields(march)] == [(), 1, [], [], True, 0]
    assert march.route is not March(seen_by=()).route
    assert replace(march, route=["Wick"]).length == 1
    assert (March.kind, March.public, hasattr(March, "route")) == ("event", True, False)
    with pytest.raises(TypeError, match="seen_by"):
        March()
    with pytest.raises(FrozenInstanceError):
        del march.turn
