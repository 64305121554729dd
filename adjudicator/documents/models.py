"""Set-up files as pydantic models, with every problem placed on its line."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, TypeVar, Union, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
)
from pydantic_core import ErrorDetails

from adjudicator.core.names import Names, fold, quoted
from adjudicator.core.problems import Problem, Refusal
from adjudicator.core.tree import Items, Node, Pairs, Text, is_blank
from adjudicator.documents.defaults import merged

LONGEST_NAME = 40
LONGEST_PROSE = 2000

_MULTIPLES = {"quarter": 25, "a quarter": 25, "half": 50, "a half": 50, "halved": 50}
_MULTIPLES |= {"double": 200, "doubled": 200, "twice": 200, "triple": 300, "treble": 300}

_Path = tuple[str | int, ...]
_Shape = tuple[type | None, Any]
"""`list` or `dict` and the shape of its values, or `Entry` and which, or None for plain text."""


class Entry(BaseModel):
    """A mapping in a set-up file, which remembers the line of each key."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    aliases: ClassVar[Mapping[str, str]] = {}
    """Other words for its keys."""
    shorthand: ClassVar[str | None] = None
    """The key that a plain value stands for, where the entry may be written as one."""
    others_keys: ClassVar[tuple[str, ...] | None] = ()
    """Keys of the same mapping that another reader owns. None means all that are unknown."""

    lines: dict[str, int] = Field(default={}, exclude=True, repr=False)

    def line(self, key: str = "") -> int | None:
        return self.lines.get(key) or self.lines.get("")


E = TypeVar("E", bound=Entry)


def _name(text: str) -> str:
    name = " ".join(text.split())
    if not fold(name) or len(name) > LONGEST_NAME:
        raise Refusal(f"{quoted(name)} will not do as a name. Use 1 to {LONGEST_NAME} characters.")
    return name


def _prose(value: object) -> str:
    """A colon or brackets in a sentence make YAML see structure, which is read back as words."""
    text = " ".join(str(value).split())
    if len(text) > LONGEST_PROSE:
        raise Refusal(f"{quoted(text)} is over {LONGEST_PROSE:,} characters. Shorten it.")
    return text


def ungrouped(value: object) -> object:
    """`1,500` and `1 500` are 1500. `1.500` could be either of two numbers."""
    if isinstance(value, str) and re.fullmatch(r"\d{1,3}([, ']\d{3})+", value):
        return re.sub(r"\D", "", value)
    if isinstance(value, str) and re.fullmatch(r"\d{1,3}(\.\d{3})+", value):
        raise Refusal(f"{quoted(value)} is unclear. Write a whole number with no dot.")
    return value


def _unsigned(value: object) -> object:
    return re.sub(r"(?i) ?(%+|per ?cent)$", "", value.strip()) if isinstance(value, str) else value


def _multiple(value: object) -> object:
    """`double`, `x2` and `2 times` are 200, and `half` is 50."""
    if not isinstance(value, str):
        return value
    words, number = re.sub(r"(?: of)?(?: the)? usual$", "", fold(value)), r"(\d{1,2}(?:\.\d\d?)?)"
    if found := re.fullmatch(rf"[x\u00d7] ?{number}|{number} ?(?:[x\u00d7]|times)", words):
        return round(100 * float(found[1] or found[2]))
    return _MULTIPLES.get(words, value)


Name = Annotated[str, AfterValidator(_name)]
Prose = Annotated[str, BeforeValidator(_prose)]
Whole = Annotated[int, Field(ge=0, le=1_000_000), BeforeValidator(ungrouped)]
PercentInFigures = Annotated[int, Field(ge=0, le=1000), BeforeValidator(_unsigned)]
Percent = Annotated[PercentInFigures, BeforeValidator(_multiple)]


def one_of(names: Names[Any]) -> BeforeValidator:
    """A value out of a fixed set, spelt in any of the ways that `names` knows."""
    return BeforeValidator(lambda value: names.find(str(value)))


def known(sort: str) -> AfterValidator:
    """A name out of those that the Reader was given for this sort of thing."""

    def find(text: str, info: ValidationInfo) -> str:
        names = (info.context or {}).get(sort)
        return str(names.find(text)) if names else text

    return AfterValidator(find)


def child(node: Node | None, key: str) -> Node | None:
    """The value under a key, for looking at a file that may not be valid."""
    pairs = node.pairs if isinstance(node, Pairs) else ()
    return next((value for name, value in pairs if fold(name.text) == key), None)


def keys(node: Node | None) -> list[str]:
    return [key.text for key, _ in node.pairs] if isinstance(node, Pairs) else []


def items(node: Node | None) -> tuple[Node, ...]:
    """Where a list is allowed, one item needs no list."""
    if node is None or is_blank(node):
        return ()
    return node.items if isinstance(node, Items) else (node,)


class Reader:
    """Reads one file's entries, and gathers its problems in a shared list."""

    def __init__(self, file: str, problems: list[Problem], **names: Names[str] | None) -> None:
        self.file = file
        self.problems = problems
        self._names = names
        self._lines: dict[_Path, int] = {}

    def complain(self, message: str, line: int | None) -> None:
        self.problems.append(Problem(message, line, self.file))

    def read(self, node: Node, model: type[E], defaults: Mapping[str, Any] = {}) -> E | None:
        """`defaults` fill in keys left out. With None, the reason is among the problems."""
        self._lines = {}
        try:
            data = self._plain(node, _shape(model), ())
            filled = merged(defaults, data) if isinstance(data, dict) else data
            return model.model_validate(filled, context=self._names)
        except ValidationError as error:
            for details in error.errors():
                path = details["loc"]
                while path not in self._lines:
                    path = path[:-1]
                self.complain(_worded(details), self._lines[path])
            return None

    def _plain(self, node: Node, wanted: _Shape, path: _Path) -> Any:
        """Plain data in the shape that is `wanted`, as far as it has it."""
        self._lines.setdefault(path, node.line)
        origin, inner = wanted
        if origin is list:
            return [self._plain(item, inner, (*path, n)) for n, item in enumerate(items(node))]
        if origin is dict and isinstance(node, Pairs):
            return self._mapping(node, path, lambda key: (key.text, inner))
        if origin is Entry:
            return self._entry(node, inner, path)
        return node.text if isinstance(node, Text) else node

    def _entry(self, node: Node, model: type[Entry], path: _Path) -> Any:
        if isinstance(node, Text) and model.shorthand:
            node = Pairs(node.line, ((Text(node.line, model.shorthand), node),))
        if not isinstance(node, Pairs):
            return str(node)
        fields, keys = _fields_and_keys(model)

        def field(key: Text) -> tuple[str, Any] | None:
            name = keys.get(key.text)
            if name is None and model.others_keys is not None:
                self.complain(keys.complaint(key.text), key.line)
            return (name, fields[name]) if name in fields else None

        filled = Pairs(node.line, tuple(pair for pair in node.pairs if not is_blank(pair[1])))
        data = self._mapping(filled, path, field)
        lines = {key: self._lines[(*path, key)] for key in data}
        return data | {"lines": lines | {"": self._lines[path]}}

    def _mapping(
        self, node: Pairs, path: _Path, field: Callable[[Text], tuple[str, Any] | None]
    ) -> dict[str, Any]:
        data: dict[str, Any] = {}
        first_lines: dict[str, int] = {}
        for key, value in node.pairs:
            if (found := field(key)) is None:
                continue
            name, wanted = found
            if first := first_lines.get(fold(name)):
                self.complain(f"{quoted(key.text)} is also on line {first}. Keep one.", key.line)
                continue
            first_lines[fold(name)] = self._lines[(*path, name)] = key.line
            data[name] = self._plain(value, wanted, (*path, name))
        return data


def _shape(annotation: Any) -> _Shape:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin in (Annotated, Union, UnionType):
        return _shape(next(kind for kind in inner if kind is not NoneType))
    if origin in (list, tuple):
        return list, _shape(inner[0])
    if origin is dict:
        return dict, _shape(inner[1])
    if origin is None and isinstance(annotation, type) and issubclass(annotation, Entry):
        return Entry, annotation
    return None, None


@cache
def _fields_and_keys(model: type[Entry]) -> tuple[dict[str, _Shape], Names[str]]:
    """Each field's shape, and every key that may be typed."""
    fields = {key: _shape(f.annotation) for key, f in model.model_fields.items() if key != "lines"}
    spellings = {**{key: key for key in (*fields, *(model.others_keys or ()))}, **model.aliases}
    typed = {spelling.replace("_", " "): key for spelling, key in spellings.items()}
    return fields, Names("a key that goes here", typed)


def _worded(error: ErrorDetails) -> str:
    keys = [part for part in error["loc"] if isinstance(part, str) and part != "[key]"]
    key = quoted(keys[-1].replace("_", " ")) if keys else "This"
    given, limits = quoted(str(error["input"])), error.get("ctx", {})
    match error["type"]:
        case "value_error":
            return str(limits["error"])
        case "missing":
            return f"{key} is missing. Add it here."
        case "int_parsing" | "int_type" | "int_from_float" | "int_parsing_size":
            return f"{key} is {given}. Write a whole number."
        case "bool_parsing" | "bool_type":
            return f"{key} is {given}. Write true or false."
        case "greater_than_equal":
            return f"{key} is {given}. Write {limits['ge']} or more."
        case "less_than_equal":
            return f"{key} is {given}. Write {limits['le']:,} or less."
        case "string_type":
            return f"{key} takes one value. Put quotes round it if it has a colon or brackets."
        case "model_type" | "dict_type":
            return f'{key} needs "key: value" lines, indented, in place of {given}.'
        case "too_short":
            return f"{key} needs at least {limits['min_length']}. Add to it."
        case "too_long":
            return f"{key} takes at most {limits['max_length']}. Remove some."
        case _:
            return f"{key} is {given}. {error['msg']}."
