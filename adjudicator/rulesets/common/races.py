"""Races as data: a ruleset's built-in ones, and the club's own under `races:` in campaign.yaml."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

from pydantic import BeforeValidator, Field

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold, listed, quoted
from adjudicator.core.ruleset import Json
from adjudicator.core.tree import Node, Pairs, Text, is_blank
from adjudicator.documents.models import Entry, Name, Prose, Reader, child, items
from adjudicator.documents.package_data import read_data

SECTIONS = ("races", "factions")
"""Either heading will do, in any ruleset."""
MOST_RACES = 100
NO_RULE = "No special rule."


def means_none(value: object) -> bool:
    return fold(str(value)) in ("no", "none", "false", "nothing", "off")


NoIsZero = BeforeValidator(lambda value: 0 if means_none(value) else str(value).strip("+"))
"""For a number that `no` turns off. `+1` and `5+` lose their signs."""


def several(find: Callable[[str], Any], between: str = r"[,;]|\band\b") -> BeforeValidator:
    """A list that needs no brackets, and that `none` leaves empty."""

    def read(written: list[object]) -> list[Any]:
        words = (word.strip() for item in written for word in re.split(between, str(item)))
        return [find(word) for word in words if word and not means_none(word)]

    return BeforeValidator(read)


def trait(sentence: str) -> Any:
    """A key that the judge applies. The sentence tells players of it, with `{}` for its value."""
    return Field(None, description=sentence)


class RaceEntry(Entry):
    """One race as it is typed. A ruleset's subclass adds its traits, each None if left out."""

    shorthand = "name"
    aliases: ClassVar[Mapping[str, str]] = {"rules": "rule", "special rule": "rule"}
    misplaced: ClassVar[Mapping[str, str]] = {}
    """Keys that a GM may look for here, each with the section where it goes."""
    usual: ClassVar[Mapping[str, object]] = {}
    """The value of a trait that makes no difference, where that is not "no", 0 or empty."""

    name: Name
    rule: Prose = ""
    like: Name | None = None
    other_names: Annotated[tuple[Name, ...], several(str, "[,;]"), Field(max_length=30)] = ()

    @property
    def traits(self) -> dict[str, Any]:
        stated = ((key, getattr(self, key)) for key in self._sentences())
        return {key: value for key, value in stated if value is not None}

    def in_words(self) -> Iterator[str]:
        """What the traits do, so that no rule of the judge's goes untold."""
        for key, value in self.traits.items():
            if value != self.usual[key] if key in self.usual else value:
                yield self.sentence(key, listed(value) if isinstance(value, tuple) else value)

    def sentence(self, key: str, value: Any) -> str:
        return self._sentences()[key].format(value)

    @classmethod
    def _sentences(cls) -> dict[str, str]:
        return {key: it.description for key, it in cls.model_fields.items() if it.description}


E = TypeVar("E", bound=RaceEntry)


def read_built_in(package: str, file: str, model: type[E]) -> dict[str, E]:
    rows = read_data(package, file, list[Json])
    typed = ({key.replace(" ", "_"): value for key, value in row.items()} for row in rows)
    return {row["name"]: model.model_validate(row) for row in typed}


@frozen
class RaceList(Generic[E]):
    """The races of one campaign. A subclass narrows `own`, which is all that the ledger stores."""

    own: tuple[E, ...] = ()
    """The club's entries. One with a built-in race's name changes that race."""

    word: ClassVar[str] = "race"
    entry_type: ClassVar[type[Any]] = RaceEntry
    built_in: ClassVar[Mapping[str, Any]] = {}
    """Entries by name."""

    @classmethod
    def read(cls, campaign: Node, reader: Reader) -> Self:
        """From all of campaign.yaml. With problems, it is good only for its names."""
        nodes = list(_entries(campaign, cls.entry_type, reader))
        for node in nodes[MOST_RACES:][:1]:
            reader.complain(f"A club may add {MOST_RACES} {cls.word}s. Remove some.", node.line)
        entries = []
        for node in nodes[:MOST_RACES]:
            node = _without_misplaced(node, cls.entry_type, reader)
            entry = reader.read(node, cls.entry_type) or _name_alone(node, cls.entry_type)
            entries += [cls._respelt(entry, reader)] if entry else []
        cls(tuple(entries))._check_names(reader)
        races = cls(tuple(sorted(entries, key=lambda entry: entry.name)))
        return cls(tuple(races._linked(entry, reader) for entry in races.own))

    @cached_property
    def entries(self) -> dict[str, E]:
        """Every race's, with the traits that it inherits."""
        return dict(self.built_in) | {entry.name: self._inherited(entry) for entry in self.own}

    @cached_property
    def names(self) -> Names[str]:
        """A club's spelling takes the place of a built-in one."""
        entries = (*self.built_in.values(), *self.own)
        spellings = {name: it.name for it in entries for name in (it.name, *it.other_names)}
        return Names(f"a {self.word}", spellings)

    @property
    def names_for_the_gm(self) -> Names[str]:
        return _Extensible(self.word, self.names)

    def is_own(self, name: str) -> bool:
        return name in self._own

    def lineage(self, name: str) -> list[str]:
        """The race, then the one that it is like, and so on. It stops short of a circle."""
        line = [name]
        while (it := self._own.get(line[-1])) and it.like and (like := self.names.get(it.like)):
            if like in line:
                break
            line.append(like)
        return line

    def rule(self, name: str, words: Callable[[E], str] = lambda entry: entry.rule) -> str:
        """For a club's race: the GM's words, those of any that it is like, and then its traits.

        A built-in race's own words are left out of that, since they may quote another number.
        """
        if not self.is_own(name):
            return words(self.built_in[name])
        line = self.lineage(name)
        said = [words(self._own[race]) for race in line if self.is_own(race)]
        if (root := self.built_in.get(line[-1])) and not root.traits:
            said.append(words(root))
        said = [f"{text}." if text[-1].isalnum() else text for text in said if text]
        return " ".join([*said, *self.entries[name].in_words()]) or NO_RULE

    def describe_own(self, playing: Mapping[str, str]) -> list[Json]:
        """The club's races as templates read them. `playing` has each player's race."""
        return [
            {
                "name": name,
                "rule": self.rule(name),
                "players": sorted(p for p, race in playing.items() if self.names.get(race) == name),
            }
            for name in self._own
        ]

    def news(self, old: Self) -> Iterator[str]:
        """What an edit has changed, in sentences with no full stop."""
        for name in self.entries if self.own or old.own else ():
            rule = self.rule(name) or NO_RULE
            if name not in old.entries:
                yield f"{name} is a new {self.word}. {rule.removesuffix('.')}"
            elif rule != (old.rule(name) or NO_RULE):
                yield f"The rule of {name} has changed. {rule.removesuffix('.')}"

    @cached_property
    def _own(self) -> dict[str, E]:
        return {entry.name: entry for entry in self.own}

    def _inherited(self, entry: E) -> E:
        line = self.lineage(entry.name)
        layers = [self.built_in.get(line[-1]), *map(self._own.get, reversed(line))]
        traits = {key: value for it in layers if it for key, value in it.traits.items()}
        return entry.model_copy(update=traits)

    @classmethod
    def _respelt(cls, entry: E, reader: Reader) -> E:
        """A built-in race's name is spelt as the judge spells it."""
        known = cls().names.get(entry.name)
        if known and fold(known) == fold(entry.name):
            return entry.model_copy(update={"name": known})
        if known and not entry.like:
            reader.complain(
                f"{quoted(entry.name)} is another name for {known}. To change that {cls.word}, "
                f'write "{known}". To make one of its own, add "like: {known}".',
                entry.line(),
            )
        return entry

    def _check_names(self, reader: Reader) -> None:
        bearers: dict[str, RaceEntry] = {}
        built_in = Names.of("", self.built_in)
        for entry in self.own:
            for name in (entry.name, *entry.other_names):
                if (first := bearers.setdefault(fold(name), entry)) is not entry:
                    message = f"{quoted(name)} is also a name on line {first.line()}. Keep one."
                    reader.complain(message, entry.line())
                elif built_in.get(name) not in (None, entry.name):
                    message = f"{quoted(name)} is a {self.word} already. Take that name out."
                    reader.complain(message, entry.line("other_names"))

    def _linked(self, entry: E, reader: Reader) -> E:
        """With its `like` checked, and properly spelt."""
        if entry.like is None:
            return entry
        like, line = self.names.get(entry.like), self.lineage(entry.name)
        if like == entry.name and (built_in := type(self)().names.get(entry.like)):
            like = built_in
        elif like is None:
            others = (name for name in self.names.spellings if self.names.get(name) != entry.name)
            names = Names(self.names.what, {name: self.names.find(name) for name in others})
            complaint = f'{names.complaint(entry.like)} A {self.word} of its own needs no "like".'
            reader.complain(f'"like" must name a {self.word}. {complaint}', entry.line("like"))
        elif (last := self._own.get(line[-1])) and self.names.get(last.like or "") == entry.name:
            circle = ", which is like ".join([*line[1:], entry.name])
            reader.complain(
                f'{entry.name} is like {circle}. That is a circle: take out one "like".',
                entry.line("like"),
            )
        return entry.model_copy(update={"like": like})


class _Extensible(Names[str]):
    """Its complaint says how to add a race."""

    def __init__(self, word: str, names: Names[str]) -> None:
        super().__init__(names.what, {name: names.find(name) for name in names.spellings})
        self._word = word

    def complaint(self, text: str) -> str:
        advice = f' To add one of your own, describe it under "{self._word}s:" in campaign.yaml.'
        return super().complaint(text) + advice * (not self.nearest(text))


def _entries(campaign: Node, model: type[RaceEntry], reader: Reader) -> Iterator[Node]:
    """Each as a mapping with a `name`, whether it is typed so or under its name."""
    keys = {*map(fold, model.model_fields), *model.aliases} - {"lines"}
    pairs = campaign.pairs if isinstance(campaign, Pairs) else ()
    for node in (it for key, value in pairs if fold(key.text) in SECTIONS for it in items(value)):
        if not isinstance(node, Pairs) or any(fold(key.text) == "name" for key, _ in node.pairs):
            yield node
            continue
        for name, body in node.pairs:
            if fold(name.text) in keys:
                message = f"{quoted(name.text)} belongs under a name. Indent it further than that."
                reader.complain(message, name.line)
                continue
            rule = () if is_blank(body) else ((Text(body.line, "rule"), body),)
            rest = body.pairs if isinstance(body, Pairs) else rule
            yield Pairs(name.line, ((Text(name.line, "name"), name), *rest))


def _without_misplaced(node: Node, model: type[RaceEntry], reader: Reader) -> Node:
    if not isinstance(node, Pairs):
        return node
    for key, _ in node.pairs:
        if section := model.misplaced.get(fold(key.text)):
            reader.complain(
                f'{quoted(key.text)} does not go here. Write "{section}:" at the margin, with '
                f'"{child(node, "name")}:" under it, and "units:" or "items:" under that.',
                key.line,
            )
    return Pairs(node.line, tuple(p for p in node.pairs if fold(p[0].text) not in model.misplaced))


def _name_alone(node: Node, model: type[E]) -> E | None:
    """So that a slip in a race's entry is not reported again for everyone who plays it."""
    pairs = node.pairs if isinstance(node, Pairs) else ()
    named = tuple(pair for pair in pairs if fold(pair[0].text) in ("name", "like"))
    return Reader("", []).read(Pairs(node.line, named), model)
