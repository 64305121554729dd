"""Frozen dataclasses that are quick to define, since every command defines some hundreds.

`dataclass(frozen=True)` compiles six methods for each class as it is imported. Here five are
shared, and `__init__` is compiled when it is first needed.
"""

import builtins
import sys
from collections.abc import Callable, Sequence
from dataclasses import MISSING, Field, FrozenInstanceError, dataclass, field, fields
from inspect import get_annotations
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass(frozen=True)
class _Standard:
    """Its parameters tell the standard library, and pydantic, how a class was made."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True)`, but with no `InitVar`. Either kind may extend the other."""
    made: Any = cls
    made.__dataclass_fields__ = _inherited_fields(cls) | _own_fields(cls)
    made.__dataclass_params__ = vars(_Standard)["__dataclass_params__"]
    every = fields(made)
    compared = _getter([one.name for one in every if one.compare])

    def equals(self: object, other: object) -> Any:
        return compared(self) == compared(other) if type(self) is type(other) else NotImplemented

    members = {
        "__init__": _LateInit(cls),
        "__eq__": equals,
        "__hash__": lambda self: hash(compared(self)),
        "__repr__": _repr,
        "__setattr__": _assign,
        "__delattr__": _delete,
        "__match_args__": tuple(one.name for one in every if one.init and not one.kw_only),
    }
    for name, member in members.items():
        if vars(cls).get(name) is None:
            setattr(cls, name, member)
    return cls


def _inherited_fields(cls: type) -> dict[str, Field[Any]]:
    found: dict[str, Field[Any]] = {}
    for base in reversed(cls.__mro__[1:]):
        found |= getattr(base, "__dataclass_fields__", {})
    return found


def _own_fields(cls: type) -> dict[str, Field[Any]]:
    """`dataclass` finds them, in a bare copy of the class for which it compiles nothing."""
    if not (annotations := get_annotations(cls)):
        return {}
    defaults = {name: getattr(cls, name) for name in annotations if hasattr(cls, name)}
    body = {"__annotations__": annotations, "__module__": cls.__module__, "__doc__": "Bare."}
    bare: Any = dataclass(init=False, eq=False, repr=False)(type("Bare", (), defaults | body))
    for name, default in defaults.items():
        if isinstance(default, Field) and default.default is MISSING:
            delattr(cls, name)
        elif isinstance(default, Field):
            setattr(cls, name, default.default)
    return dict(bare.__dataclass_fields__)


class _LateInit:
    """Stands in for a class's `__init__` until that is first looked up."""

    def __init__(self, cls: Any) -> None:
        self._cls = cls

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        self._cls.__init__ = init = _compiled_init(self._cls)
        return init.__get__(instance, owner)


def _compiled_init(cls: Any) -> Any:
    """To fill `__dict__` itself would be quicker, but would slow every later read of a field."""
    scope: dict[str, Any] = {"_setter": vars(object)["__setattr__"].__get__, "_unset": object()}
    positional, keywords, lines = ["_self"], list[str](), ["_set = _setter(_self)"]
    for one in fields(cls):
        parameter = value = name = one.name
        if one.default_factory is not MISSING:
            scope[f"_new_{name}"], parameter = one.default_factory, f"{name}=_unset"
            value = f"_new_{name}()" + f" if {name} is _unset else {name}" * one.init
        elif not one.init:
            continue
        elif one.default is not MISSING:
            scope[f"_usual_{name}"], parameter = one.default, f"{name}=_usual_{name}"
        if one.init:
            (keywords if one.kw_only else positional).append(parameter)
        lines.append(f"_set({name!r}, {value})")
    lines += ["_self.__post_init__()"] * hasattr(cls, "__post_init__")
    parameters = ", ".join([*positional, *["*"] * bool(keywords), *keywords])
    source = f"def __init__({parameters}): {'; '.join(lines)}"
    # Its globals are those of the class's module, in which its annotations are looked up.
    module, made = vars(sys.modules.get(cls.__module__, builtins)), dict[str, Any]()
    exec(f"def make({', '.join(scope)}):\n {source}\n return __init__", module, made)
    init = made["make"](**scope)
    init.__qualname__ = f"{cls.__qualname__}.__init__"
    init.__annotations__ = {one.name: one.type for one in fields(cls) if one.init}
    return init


def _getter(names: Sequence[str]) -> Callable[[object], tuple[object, ...]]:
    """`attrgetter` gives a tuple only for two names or more."""
    if len(names) > 1:
        return attrgetter(*names)
    return lambda value: tuple([getattr(value, name) for name in names])


def _repr(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _assign(self: Any, name: str, value: object) -> None:
    _refuse(self, name, "assign to")
    object.__setattr__(self, name, value)


def _delete(self: Any, name: str) -> None:
    _refuse(self, name, "delete")
    object.__delattr__(self, name)


def _refuse(self: Any, name: str, change: str) -> None:
    """A subclass that is no dataclass itself may have attributes of its own."""
    if name in self.__dataclass_fields__ or "__dataclass_fields__" in vars(type(self)):
        raise FrozenInstanceError(f"cannot {change} field {name!r}")
