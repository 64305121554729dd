"""`scout:` some of a banner's scouts go to learn one thing about a neighbouring territory."""

from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, listed
from adjudicator.core.phrasings import NUMBER, OneOf, Phrasings
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node, Text
from adjudicator.documents.phrases import Anything, fields, has_fields, match
from adjudicator.rulesets.banners.orders import slots, troops
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage, check_adjacent
from adjudicator.rulesets.banners.pieces import Banner
from adjudicator.rulesets.banners.season_state import Mission, Question
from adjudicator.rulesets.banners.units import Party, Unit
from adjudicator.rulesets.banners.views import View

_QUESTIONS = Names(
    "something that scouts can learn",
    {question.value: question for question in Question}
    | dict.fromkeys(("picks", "size", "castle", "what it provides"), Question.RESOURCES)
    | dict.fromkeys(("banners", "armies", "enemies"), Question.TROOPS)
    | {"terrain": Question.GROUND},
)
_SLOTS = {"from": "banner", "to": "place", "for": "question"}
_ERRANDS = (
    "to|into scout? {place} ,? to? look? for the? {question}",
    "to scout the? {question} of|in {place}",
    "to|into scout? {place}",
)
_PATTERNS = (
    *(
        f"{who} {errand}"
        for who in (
            "{banner} sends {party}",
            "send? {party} from|of the? {banner}",
            "send? {party}",
        )
        for errand in _ERRANDS
    ),
    "{place} for the? {question} with {party} from|of {banner}",
    "{place} for the? {question} with {party}",
    "{place} with {party} for the? {question}",
)
_LOOKS = (
    "scout|scouts|scouting|scout_out|recce|recon|reconnoitre|spy|spies|spy_on|look|looks|looking"
    "|check"
    "|check_out|see|explore|investigate|survey|peek|report|find_out|count|probe|nose|nosey|sniff"
    "|reconnoiter|sniffing|snoop|snooping|spying|checking|scope_out|case|eyeball|shufti|gander"
    "|butchers|squiz|peep|keek|suss|suss_out|work_out"
)
_ASKED: dict[str, str | tuple[str, ...]] = {
    "troops|banners|armies|army|enemies|enemy|forces|units|who is "
    "there|who's there|defenders|enemy troops|troop numbers|numbers|strength|what's there|what is "
    "there": "troops",
    "resources|picks|size|castle|gold|wealth|what it provides|what it "
    "is worth|what it's worth": "resources",
    "ground|terrain|lie of the land|lay of the land|battlefield": "ground",
}
_PHRASINGS = Phrasings(
    "[{count}] {party} [from {banner}] to {place} [for {question}]",
    lambda view: {
        "party": slots.troops([unit for unit in slots.fielded(view) if unit.can_scout], "scouts"),
        "banner": slots.hosts(view),
        "count": NUMBER,
        "place": slots.places(view),
        "question": OneOf(words=_ASKED),
        "rival": slots.rivals(view),
    },
    patterns=(
        f"{{party+}} {_LOOKS} {{place}}",
        f"{{count}} of|from {{banner}} {{party}} {_LOOKS}|to|into {{place}}",
        f"{{count}} of {{banner}} 's {{party}} {_LOOKS}|to|into {{place}}",
        f"{{party+}} to|into|-> {{place}} {_LOOKS}",
        "{party+} to|into|-> {place} for|,|-|( {question}",
        f"{_LOOKS} {{place}} with|using|,|:|( {{party+}}",
        f"^ {_LOOKS} {{party+}} , {{banner}} , {{place}}",
        f"{_LOOKS} with|:? {{party+}} to|into|in|at {{place}}",
    ),
    details=(
        "from|of|out_of {banner}",
        "{banner} sends|send|'s",
        f"{_LOOKS}? at|for|on|about|what? {{rival}}? {{question}}",
        "{rival} has|have|has_got|'s_got|got",
        "to? know|find_out|learn what? {question}",
    ),
    clues=("{party} {place} {question} {banner}?", f"{{party}} {{place}} {_LOOKS} {{banner}}?"),
    harmless="wee sneak sneaks creep slip nip pop detach dispatch take takes round around quick "
    "little "
    f"use send sends sending off in into at over what there out know any {_LOOKS} "
    "his her their its has got go he she hes shes they",
)


@frozen
class Scout(SeasonOrder):
    key = "scout"
    aliases = ("scouts", "scouting")
    fields = ("to", "for", "with", "from")
    stage = Stage.DETACH
    repeatable = True
    phrasings = _PHRASINGS

    banner: str
    party: Party
    place: str
    question: Question

    @classmethod
    def impossible(cls, view: View) -> str | None:
        if any(unit.can_scout for host in view.prospects for unit in host.units):
            return None
        if view.rules.in_points:
            return "You have no troop points to send."
        return "You have no scouts. Any realm can recruit Pseudoscouts."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        slots: dict[str, Names[Any]] = {
            "banner": view.host_names,
            "place": view.territory_names,
            "question": _QUESTIONS,
        }
        if has_fields(entry, cls.fields):
            parts = fields(entry, ["to", "for", "with"], ["from"], units="with", **{"in": "to"})
            party = parts.pop("with")
            found = {
                _SLOTS[key]: slots[_SLOTS[key]].find(str(node), node.line)
                for key, node in parts.items()
            }
        else:
            found = match(entry, _PATTERNS, _example(view), party=Anything(), **slots)
            party = Text(entry.line, found["party"])
        if "question" not in found:
            choices = listed((f'"for {question}"' for question in Question), "or")
            whole = f'A whole order would be "scout: {entry} for troops".'
            raise Refusal(f"Say what the scouts are to learn: {choices}. {whole}", entry.line)
        banner = view.host(found.get("banner") or _only_host(view, entry.line))
        return cls(banner.name, troops.read_party(party, banner), found["place"], found["question"])

    def check(self, view: View) -> View:
        return troops.detaching(view, self.missions(view))

    def missions(self, view: View) -> list[Mission]:
        banner = view.host(self.banner)
        units = troops.party_units(banner, self.party)
        if unfit := [unit.name for unit in units if not unit.can_scout]:
            able = "troop points" if view.rules.in_points else "scouts or pseudoscouts"
            raise Refusal(f"{listed(unfit)} cannot scout. Send {able}.")
        check_adjacent(view, banner.at, self.place, banner.name)
        return [
            Mission(banner.ref, banner.at, units, self.place, str(self), question=self.question)
        ]

    def written(self) -> str:
        party = ", ".join(troops.spelt(self.party))
        return f"{party} from {self.banner} to {self.place} for {self.question}"

    def __str__(self) -> str:
        party = troops.in_words(self.party)
        return f"{self.banner} sends {party} to scout the {self.question} of {self.place}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [f"Like: {_example(view)}", "Scouts can also look for resources, or for ground."]


def _scouts(view: View) -> list[tuple[Banner, Unit]]:
    return [(host, unit) for host in view.realm.hosts for unit in host.units if unit.can_scout]


def _only_host(view: View, line: int) -> str:
    able = list(dict.fromkeys(host.name for host, _ in _scouts(view)))
    if len(able) > 1:
        choices = listed((f'"from {name}"' for name in able), "or")
        raise Refusal(f"Say whose scouts go: {choices}.", line)
    return able[0]


def _example(view: View) -> str:
    host, unit = _scouts(view)[0]
    place = min(view.board.borders[host.at], key=view.is_friendly)
    some = 50 if view.rules.in_points else 5
    return f"{min(unit.models, some)} {unit.name} from {host.name} to {place} for troops"
