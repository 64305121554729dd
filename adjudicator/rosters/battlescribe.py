"""BattleScribe's roster, as XML or as the same tree in New Recruit's JSON."""

import io
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from defusedxml import DefusedXmlException, ElementTree
from pydantic import Field

from adjudicator.core.names import fold
from adjudicator.core.problems import Refusal
from adjudicator.core.rosters import Roster, RosterUnit
from adjudicator.rosters.limits import (
    MOST_LEVELS,
    NOT_A_LIST,
    TOO_DEEP,
    Cost,
    Number,
    Part,
    Words,
    whole,
)

_POINTS = ("pts", "points", "point(s)")
_CREW = re.compile(r"\bcrew(?:m[ae]n|s)?\b", re.I)
_LISTS = ("forces", "selections", "costs", "categories", "profiles", "characteristics", "rules")


class _Named(Part):
    name: Words = ""


class _Cost(_Named):
    value: Cost = Decimal(0)


class _Category(_Named):
    primary: bool = False


class _Characteristic(_Named):
    text: Words = Field("", alias="$text")


class _Profile(_Named):
    type_name: Words = ""
    characteristics: list[_Characteristic] = []


class _Selection(_Named):
    custom_name: Words = ""
    type: str = ""
    number: Number = 1
    costs: list[_Cost] = []
    categories: list[_Category] = []
    profiles: list[_Profile] = []
    rules: list[_Named] = []
    selections: list["_Selection"] = []

    def family(self) -> Iterator["_Selection"]:
        yield self
        for selection in self.selections:
            yield from selection.family()

    @property
    def models(self) -> int:
        """Crew are not counted, nor the parts of a machine that is itself counted."""
        parts = [part for part in self.selections if part.type != "upgrade" or part.models]
        is_crewed = any(_CREW.search(part.name) for part in parts)
        if self.type == "model" or (is_crewed and self.number > 1):
            return self.number * (_number_in(self.name) or 1)
        below = sum(part.models for part in parts if not _CREW.search(part.name))
        return below or max(map(_number_in, self._squads()), default=0)

    def _squads(self) -> list[str]:
        """Some catalogues sell a squad as one upgrade, named "10 Spearmen"."""
        stem = fold(self.name).removesuffix("s")
        named = (part.name for part in self.selections if stem in fold(part.name))
        return [self.name, *named] if self.type != "upgrade" else []

    def gear(self) -> Iterator[str]:
        for part in self.selections:
            is_group = part.selections and not _points(part.costs)
            if part.type == "upgrade" and not (is_group or _number_in(part.name)):
                yield f"{part.number}x {part.name}" if part.number > 1 else part.name
            yield from part.gear()


class _Force(_Named):
    """The roster itself has this shape too."""

    catalogue_name: Words = ""
    costs: list[_Cost] = []
    selections: list[_Selection] = []
    forces: list["_Force"] = []

    def below(self) -> Iterator["_Force"]:
        for force in self.forces:
            yield force
            yield from force.below()


def from_xml(text: str) -> Roster:
    """Each element becomes what it is in the JSON form, as soon as it ends."""
    stack: list[list[tuple[str, Any]]] = [[]]
    try:
        for event, element in ElementTree.iterparse(
            io.StringIO(text), ("start", "end"), None, True
        ):
            tag = element.tag.rpartition("}")[2]
            if event == "start":
                if len(stack) == 1 and tag != "roster":
                    raise Refusal(NOT_A_LIST)
                if len(stack) > MOST_LEVELS:
                    raise Refusal(TOO_DEEP)
                stack.append([])
                continue
            children = stack.pop()
            own = {**element.attrib, "$text": element.text or "", **dict(children)}
            stack[-1].append((tag, [child for _, child in children] if tag in _LISTS else own))
            element.clear()
    except DefusedXmlException:
        raise Refusal(
            "This has a DOCTYPE or entities, which no army list needs. Export it again."
        ) from None
    except ElementTree.ParseError as error:
        raise Refusal(
            "This cannot be read as XML. Export the list again.", error.position[0]
        ) from None
    return from_tree(stack[0][0][1], "BattleScribe")


def from_tree(tree: object, source: str) -> Roster:
    roster = _Force.model_validate(tree)
    forces = list(roster.below())
    units = ((top, _unit(top)) for force in forces for top in force.selections)
    return Roster(
        roster.name,
        source,
        # A free upgrade at the top is a choice such as the size of the game, and not a unit.
        tuple(unit for top, unit in units if unit.points or top.type != "upgrade"),
        whole(_points(roster.costs)) or None,
        tuple(force.name for force in forces),
        forces[0].catalogue_name if forces else "",
    )


def _points(costs: list[_Cost]) -> Decimal:
    return sum((cost.value for cost in costs if fold(cost.name) in _POINTS), Decimal(0))


def _number_in(name: str) -> int:
    return int(found[1]) if (found := re.match(r"(\d{1,3})x? \D", name)) else 0


def _unit(top: _Selection) -> RosterUnit:
    """A cost already counts the selection's `number`."""
    family = list(top.family())
    profiles = [profile for selection in family for profile in selection.profiles]
    stats = next((p for p in profiles if fold(p.type_name) in ("profile", "model")), _Profile())
    keywords = [
        *(category.name for selection in family for category in selection.categories),
        *(rule.name for rule in top.rules),
        *(selection.name for selection in family),
        *(c.text for p in profiles for c in p.characteristics if fold(c.name) == "troop type"),
    ]
    return RosterUnit(
        top.custom_name or re.sub(r"^\d{1,3}x? (?=\D)", "", top.name),
        next((category.name for category in top.categories if category.primary), ""),
        top.models or 1,
        whole(sum(_points(selection.costs) for selection in family)),
        keywords=tuple(dict.fromkeys(keywords)),
        profile={stat.name: stat.text for stat in stats.characteristics},
        wargear=", ".join(dict.fromkeys(top.gear())),
    )
