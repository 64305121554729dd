"""Reading the characters who fell, in a game where nothing else is counted."""

import re
from collections.abc import Mapping

from adjudicator.core.names import Names, fold
from adjudicator.core.tree import Items, Node, Text
from adjudicator.documents.phrases import each, is_none
from adjudicator.rulesets.common.table.fixtures import Fixture

_KEY_FIRST = re.compile(r"(?:^|[,;.] *)(?:and )?fallen\b:? *(.*)", re.I | re.S)
_FELL = re.compile(r" (?:fell|died|(?:was|were) (?:killed|slain))\b", re.I)
_CLAUSE_START = re.compile(r"^|[,;.] +(?:and |but )?| (?:and|but) ", re.I)
_NOBODY = ("nobody", "none", "no one", "no character", "no characters")


class Characters(Names[str]):
    def __init__(self, whose: str, labels: Mapping[str, int]) -> None:
        super().__init__(f"one of {whose} characters in this battle", {n: n for n in labels})

    def complaint(self, text: str) -> str:
        advice = " Troop losses follow the margin, so name only characters who fell."
        return super().complaint(text) + ("" if self.nearest(text) else advice)


def by_side(parts: Mapping[str, Node], fixture: Fixture, reader: str) -> dict[str, Node]:
    """A result's fields, with the `fallen` of both sides put under `removed` and `they lost`.

    A name that both sides have is the reader's own, and so is the side of `fallen: none`.
    """
    parts, ours = dict(parts), fixture.roster(reader)
    names = Characters("the", ours | fixture.roster(*fixture.opponents(reader)))
    if fixture.fallen_only and (phrase := parts.pop("phrase", None)):
        parts |= _divided(phrase, names)
    if (fallen := parts.pop("fallen", None)) is None:
        return parts
    if is_none(fallen) or fold(str(fallen)) in _NOBODY:
        return {"removed": Text(fallen.line, "none")} | parts
    for item in each(fallen, names):
        label = Text(item.line, names.find(item.text, item.line))
        key = "removed" if label.text in ours else "they lost"
        earlier = [parts[key]] if key in parts and not is_none(parts[key]) else []
        parts[key] = Items(item.line, (*earlier, label))
    return parts


def _divided(phrase: Node, names: Characters) -> dict[str, Node]:
    """`Xalt solid, fallen: Varesh` or `Xalt solid, Varesh fell`, as a phrase and the fallen."""
    result, fallen = str(phrase), ""
    if found := _KEY_FIRST.search(result):
        result, fallen = result[: found.start()], found[1]
    elif _FELL.search(result):
        starts = list(_CLAUSE_START.finditer(result))
        named = (s for s in starts if _begins_with(result[s.end() :], names))
        start = next(named, starts[-1])
        result, fallen = result[: start.start()], _FELL.sub("", result[start.end() :])
    pieces = {"phrase": result, "fallen": fallen}
    return {key: Text(phrase.line, text.strip(" .")) for key, text in pieces.items() if text}


def _begins_with(text: str, names: Characters) -> bool:
    first = each(Text(0, _FELL.sub("", text)), names)[:1]
    return any(names.get(item.text) for item in first)
