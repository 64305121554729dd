"""The table's `results:` and `confirm:`, with the points left in place of the models removed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import field
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold
from adjudicator.core.orders import Cancel
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Pairs, Text, is_blank
from adjudicator.documents.phrases import each, has_fields, is_none, match
from adjudicator.rulesets.common.paper import Outcome
from adjudicator.rulesets.common.table.answers import Confirm
from adjudicator.rulesets.common.table.fixtures import Answer, Claim, Fixture
from adjudicator.rulesets.common.table.results import Result
from adjudicator.rulesets.sectors.orders.base import Points
from adjudicator.rulesets.sectors.phrasings.results import REPORT
from adjudicator.rulesets.sectors.season_state import WRECKS, Battle
from adjudicator.rulesets.sectors.tallies import MOST_CAPTIVES, MOST_WRECKS, NONE_FELL, Tally
from adjudicator.rulesets.sectors.views import View

_UNKNOWN = "unknown"
_KEYS = {
    **dict.fromkeys(("left", "surviving", "survivors", "points left"), "left"),
    **dict.fromkeys(("fallen heroes", "fallen"), "fallen"),
    **dict.fromkeys(("wrecks", "wrecked vehicles", "vehicles wrecked"), "wrecks"),
    "heroes killed": "heroes killed",
    "survived": "survived",
}
_CLAUSE = re.compile(rf"[,;.]\s*(?:and )?({'|'.join(_KEYS)})\b:?", re.I)
_KEY_LAST = {
    "left": re.compile(r"(.+[0-9](?: ?points| ?pts)?) left", re.I),
    "fallen": re.compile(r"(.+) (?:fell|died|was killed)", re.I),
    "survived": re.compile(r"(.+) survived", re.I),
    "wrecks": re.compile(r"([0-9]+) (?:wrecks?|vehicles? wrecked)", re.I),
}
_LATER_CLAUSE = re.compile(r"(?<=[,;.] )(?:and )?((?:[^,;.]|,(?=[0-9]{3})){1,120})(?=[,;.]|$)")

Parts = list[tuple[str, Node]]


class _Number(Points):
    def get(self, text: str) -> int | None:
        gone = fold(text) in ("none", "nothing", "destroyed", "wiped out")
        return 0 if gone else super().get(text)


class _Labels(Names[str]):
    """It knows a name with its figure too, so that "Fire and Fury 300" is one item of a list."""

    def get(self, text: str) -> str | None:
        return super().get(text) or super().get(re.sub(r"[:\s]+[0-9,]+$", "", text))


@frozen
class Report(Result):
    fields = (*Result.fields, *_KEYS)  # type: ignore[assignment]
    phrasings = REPORT

    tally: Tally = field(default_factory=Tally)

    @classmethod
    def read(cls, entry: Node, view: Any) -> Self | Cancel:
        rest, parts = _divide(entry)
        said = Result.read(rest, view)
        if isinstance(said, Result):
            return cls.counted(said, said.outcome, parts, view)
        if any(not is_none(node) and _known(node) for _, node in parts):
            raise Refusal("Say who won that battle, or write draw.", entry.line)
        return said

    @classmethod
    def counted(cls, said: Answer, outcome: Outcome, parts: Parts, view: View) -> Self:
        """What the table understood, with this game's figures added."""
        fixture, battle = view.table.played(said.battle), view.state.season.battle(said.battle)
        lost = _as_losses(said, battle, view.reader) | _figures(parts, battle)
        tally = Tally.of(battle, lost)
        _check_sums(tally, battle)
        ours, theirs = (
            tuple(sorted(p for p in tally.lost(battle).items() if p[0] in fixture.roster(player)))
            for player in (view.reader, *fixture.opponents(view.reader))
        )
        spelt, words = tuple(fixture.spelt(outcome).items()), fixture.in_words(outcome)
        return cls(fixture.number, outcome, spelt, words, ours or None, theirs or None, tally)

    def restated(self, claim: Claim, view: Any) -> Result:
        said = super().restated(claim, view)
        return self.counted(said, said.outcome, [], view)

    def written(self) -> dict[str, Any]:
        return {"battle": self.battle, **dict(self.spelt), **self.tally.written()}

    def __str__(self) -> str:
        return f"Battle {self.battle} was {self.in_words}{self.tally}"

    @classmethod
    def form(cls, orders: Sequence[Self], view: Any) -> Any:
        sent = {order.battle: order.written() for order in orders}
        return [
            _filled(fixture, view.state.season.battle(fixture.number), sent.get(fixture.number, {}))
            for fixture in view.table.to_play
        ]

    @classmethod
    def hints(cls, view: Any) -> list[str]:
        battles = [view.state.season.battle(fixture.number) for fixture in view.table.to_play]
        hints = {
            "left: the points that each army still had, not counting the fallen.": True,
            "fallen: named heroes who were killed, or none.": any(b.heroes for b in battles),
            "wrecks: vehicles wrecked on both sides.": any(b.counts_wrecks for b in battles),
            "heroes killed: how many without a name.": any(map(_captors, battles)),
            f'Dice supply whatever stays "{_UNKNOWN}".': True,
        }
        usual = [hint for hint in Result.hints(view) if not hint.startswith("removed")]
        return usual + [hint for hint, applies in hints.items() if applies]


@frozen
class Agree(Confirm):
    """With figures after it, it is a matching report."""

    @classmethod
    def read(cls, entry: Node, view: Any) -> Answer | Cancel:
        rest, parts = _divide(entry)
        said = super().read(rest, view)
        if isinstance(said, Cancel) or (isinstance(said, Confirm) and not parts):
            return said
        outcome = said.claim(view.reader).outcome
        assert outcome
        return Report.counted(said, outcome, parts, view)


def _divide(entry: Node) -> tuple[Node, Parts]:
    """What the table can read for itself, and the rest by key."""
    if has_fields(entry, Report.fields):
        ours = [(_KEYS[fold(k.text)], v) for k, v in entry.pairs if fold(k.text) in _KEYS]
        return Pairs(
            entry.line, tuple(p for p in entry.pairs if fold(p[0].text) not in _KEYS)
        ), ours
    if isinstance(entry, Pairs) and has_fields(under := entry.pairs[0][1], Report.fields):
        number = (Text(entry.line, "battle"), entry.pairs[0][0])
        return _divide(Pairs(entry.line, (number, *under.pairs)))
    phrase, *pieces = _CLAUSE.split(_LATER_CLAUSE.sub(_key_first, str(entry)))
    clauses = zip(pieces[::2], pieces[1::2], strict=True)
    return Text(entry.line, phrase), [
        (_KEYS[fold(word)], Text(entry.line, value.strip(" ,;."))) for word, value in clauses
    ]


def _key_first(clause: re.Match[str]) -> str:
    """A receipt says "Host has 400 points left; Vale fell", and so do people."""
    if clause[1] == NONE_FELL:
        return "fallen none"
    for key, pattern in _KEY_LAST.items():
        if found := pattern.fullmatch(clause[1]):
            return f"{key} {found[1]}"
    return clause[0]


def _known(node: Node, labels: _Labels | None = None) -> list[Text]:
    items = [] if is_blank(node) else each(node, labels)
    return [i for i in items if fold(i.text.rpartition(":")[2]) not in (_UNKNOWN, "?", "")]


def _captors(battle: Battle) -> list[str]:
    return [side.player for side in battle.sides if side.takes_captives]


def _as_losses(said: Answer, battle: Battle, reader: str) -> dict[str, int]:
    """Losses may be given the table's way too, as points `removed`."""
    lost: dict[str, int] = {}
    for side in battle.sides if isinstance(said, Result) else ():
        claim = said.claim(reader)
        figures = claim.removed if side.player == reader else claim.they_lost
        lost |= {force.label: 0 for force in side.forces} if figures == () else dict(figures or ())
    return lost


def _figures(parts: Parts, battle: Battle) -> dict[str, int]:
    readers = {"left": _left, "wrecks": _wrecks, "heroes killed": _killed}
    readers |= {"fallen": _fallen, "survived": _survived}
    names = [*(force.label for force in battle.forces), *(hero.label for hero in battle.heroes)]
    given, labels = dict[str, int](), _Labels("", {name: name for name in names})
    for key, node in parts:
        for item in _known(node, labels):
            for label, count in readers[key](item, battle).items():
                if given.setdefault(label, count) != count:
                    raise Refusal(f"There are two figures for {label}. Keep one.", item.line)
    return given


def _left(item: Text, battle: Battle) -> Mapping[str, int]:
    forces = Names("an army in this battle", {force.label: force for force in battle.forces})
    patterns = ("{army} :|has|with? {left} points|pts?", "{left} points|pts? of|in|for? {army}")
    found = match(item, patterns, f"{battle.forces[0].label} 350", army=forces, left=_Number(0))
    force = found["army"]
    if found["left"] > force.points:
        raise Refusal(f"{force.label} began with only {force.points:,} points.", item.line)
    return {force.label: force.points - found["left"]}


def _fallen(item: Text, battle: Battle) -> Mapping[str, int]:
    if is_none(item):
        return {hero.label: 0 for hero in battle.heroes}
    return {_hero(item, battle): 1}


def _survived(item: Text, battle: Battle) -> Mapping[str, int]:
    return {_hero(item, battle): 0}


def _hero(item: Text, battle: Battle) -> str:
    heroes = Names.of("a named hero in this battle", (hero.label for hero in battle.heroes))
    return heroes.find(item.text, item.line)


def _wrecks(item: Text, battle: Battle) -> Mapping[str, int]:
    count = _Number(0, MOST_WRECKS).find(item.text, item.line)
    return {WRECKS: count} if battle.counts_wrecks else {}


def _killed(item: Text, battle: Battle) -> Mapping[str, int]:
    captors = {side.player: side for side in battle.sides if side.takes_captives}
    if not captors:
        return {}
    patterns = ("by? {player} :? {count}", "{count} by {player}", *["{count}"] * (len(captors) < 2))
    names, count = Names("a player who takes captives", captors), _Number(0, MOST_CAPTIVES)
    found = match(item, patterns, f"{min(captors)} 1", player=names, count=count)
    return {found.get("player", captors[min(captors)]).captives: found["count"]}


def _check_sums(tally: Tally, battle: Battle) -> None:
    left = dict(tally.left)
    for force in battle.forces:
        most = force.points - sum(h.points for h in force.heroes if h.label in tally.fallen)
        if left.get(force.label, 0) > most:
            raise Refusal(
                f"Without its fallen heroes, {force.label} has at most {most:,} points left."
            )


def _filled(fixture: Fixture, battle: Battle, sent: dict[str, Any]) -> dict[str, Any]:
    blank: dict[str, Any] = {
        "battle": fixture.number,
        "winner": "none",
        "margin": fixture.margins and "none",
        "quarters": fixture.quarters and "none",
        "left": {force.label: _UNKNOWN for force in battle.forces} | sent.get("left", {}),
        "fallen": battle.heroes and _UNKNOWN,
        "wrecks": battle.counts_wrecks and _UNKNOWN,
        "heroes killed": dict.fromkeys(_captors(battle), _UNKNOWN) | sent.get("heroes killed", {}),
    }
    single = {key: value for key, value in sent.items() if not isinstance(value, dict)}
    return {key: value for key, value in blank.items() if value} | single
