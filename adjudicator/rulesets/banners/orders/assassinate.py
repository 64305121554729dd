"""`assassinate:` the Dark Elves send a killer after a kind of character."""

from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, listed, quoted
from adjudicator.core.phrasings import OneOf, Phrasings, Slots
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import Anything, Slot, each, fields, has_fields, match
from adjudicator.rulesets.banners.orders import slots
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage, check_adjacent
from adjudicator.rulesets.banners.orders.troops import (
    Character,
    character_names,
    characters,
    detaching,
    party_units,
)
from adjudicator.rulesets.banners.season_state import Mission
from adjudicator.rulesets.banners.units import CHARACTERS, Kind, Tag
from adjudicator.rulesets.banners.views import View


class _Targets(Names[Kind]):
    def complaint(self, text: str) -> str:
        if self.nearest(text):
            return super().complaint(text)
        return f"{quoted(text)} is not a target. Write {listed(CHARACTERS, 'or')}; never a name."


_TARGETS = _Targets(
    "a target", {word: kind for kind in CHARACTERS for word in (kind.value, f"{kind}s")}
)
_MARK = "a|an|any|the|their? enemy? {target} in|at|, {place}"
_PATTERNS = (
    f"kill? {_MARK}",
    f"kill? {_MARK} ,? by|with|using {{by}}",
    f"send? {{by}} to? after|against|hunt|hunts|kill|kills {_MARK}",
    "send? {by} to|into {place} to? after|hunt|kill a|an|any|the|their? enemy? {target}",
)
_KILLS = (
    "assassinate|assassinates|assassination|kill|kills|hunt|hunts|hunting|murder|murders|stab|stabs"
    "|knife|after|target|targets|take_out|takes_out|do_away_with|bump_off|eliminate|slay|deal_with"
    "|get_rid_of|hit|off|go_for|goes_for|strike|strikes|poison|whack|shank|top|ice|snuff_out"
    "|do_in|rub_out|knock_off|knocks_off|offs|bumps_off|does_in|knifes|have_a_pop|appointment_with"
    "|dispose_of|see_to|take_care_of|silence|dispatch|finish_off|slit|garrotte|killing"
    "|assassinating|have_a_go|has_a_go|go_after|goes_after|going_after"
)


def _slots(view: View) -> Slots:
    assassins = tuple(characters(view.realm.hosts, Tag.ASSASSIN))
    targets = {f"{kind}|{kind}s": kind.value for kind in CHARACTERS}
    targets |= {"mage|magician|sorcerer|caster|magister": "wizard", "general|leader": "lord"}
    return {
        "target": OneOf([kind.value for kind in CHARACTERS], targets),
        "place": slots.places(view),
        "by": OneOf(assassins, {"assassin": assassins}),
        "rival": slots.rivals(view),
    }


_PHRASINGS = Phrasings(
    "{target} in {place} [by {by}]",
    _slots,
    patterns=(
        f"{{by+}}? {_KILLS} {{rival}}? {{target}} in|at {{place}}",
        f"{{by+}} to|into|->|: {{place}} {_KILLS}|for|, {{rival}}? {{target}}",
        "{by+} to|on|at|against|->|:|- {rival}? {target} in|at {place}",
        f"in|at {{place}} {_KILLS} {{target}}",
        f"{{by+}} to|into {{place}} {_KILLS} him|her {{target~}}",
    ),
    details=("by|with|using {by+}", "also? in|at {place}"),
    clues=("{target} {place} {by}? {rival}?",),
    harmless="pays pay little visit "
    "send sends sending goes sneak sneaks slip slips try tries attempt "
    "enemy their his her any down over across at pop nip assassin",
)


@frozen
class Assassinate(SeasonOrder):
    key = "assassinate"
    aliases = ("assassination", "assassin")
    fields = ("target", "in", "by")
    stage = Stage.DETACH
    repeatable = True
    racial = True
    phrasings = _PHRASINGS

    target: Kind
    place: str
    by: tuple[Character, ...]
    named: tuple[str, ...]
    """How `by` is written. Empty where the realm has only the one assassin."""

    @classmethod
    def impossible(cls, view: View) -> str | None:
        return None if characters(view.prospects, Tag.ASSASSIN) else "You have no assassin."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        if has_fields(entry, cls.fields):
            parts = fields(entry, ["target", "in"], ["by"], at="in")
            target = _TARGETS.find(str(parts["target"]), parts["target"].line)
            place = view.territory_names.find(str(parts["in"]), parts["in"].line)
            by = parts.get("by")
        else:
            slots: dict[str, Slot] = {"target": _TARGETS, "place": view.territory_names}
            found = match(entry, _PATTERNS, f"wizard in {_near(view)}", by=Anything(), **slots)
            target, place = found["target"], found["place"]
            by = Text(entry.line, found["by"]) if "by" in found else None
        assassins = characters(view.realm.hosts, Tag.ASSASSIN)
        if len(assassins) > 1 and by is None:
            raise Refusal(f'Say who goes, with "by": {listed(assassins, "or")}.', entry.line)
        names = character_names("one of your assassins", assassins)
        sent = [names.find(n.text, n.line) for n in each(by, names)] if by else assassins.values()
        going = {label: one for label, one in assassins.items() if one in sent}
        if not going:
            raise Refusal('Name an assassin after "by".', entry.line)
        return cls(target, place, tuple(going.values()), tuple(going) if len(assassins) > 1 else ())

    def check(self, view: View) -> View:
        return detaching(view, self.missions(view))

    def missions(self, view: View) -> list[Mission]:
        missions = []
        for assassin in self.by:
            banner = view.host(assassin.host)
            if assassin.name not in (unit.name for unit in banner.units):
                raise Refusal(f"{assassin.name} is already away from {banner.name} this season.")
            check_adjacent(view, banner.at, self.place, banner.name)
            units = party_units(banner, ((assassin.name, 1),))
            missions.append(
                Mission(banner.ref, banner.at, units, self.place, str(self), self.target)
            )
        return missions

    def written(self) -> dict[str, Any]:
        by = {"by": self.named if self.named[1:] else self.named[0]} if self.named else {}
        return {"target": self.target.value, "in": self.place, **by}

    def __str__(self) -> str:
        who = listed(self.named or [self.by[0].name])
        return f"{who} {'hunt' if self.by[1:] else 'hunts'} a {self.target} in {self.place}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        assassins = characters(view.realm.hosts, Tag.ASSASSIN)
        by = f" by {next(iter(assassins))}" if len(assassins) > 1 else ""
        return [f"Like: wizard in {_near(view)}{by}", "Or a lord, hero or wizard lord."]


def _near(view: View) -> str:
    """A place for an example."""
    assassin = next(iter(characters(view.realm.hosts, Tag.ASSASSIN).values()))
    return min(view.board.borders[view.host(assassin.host).at], key=view.is_friendly)
