"""`losses:` and `raise:` are standing choices, which last until they are changed."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Self, get_args

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, listed
from adjudicator.core.orders import Cancel
from adjudicator.core.phrasings import OneOf, Phrasings
from adjudicator.core.tree import Node
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage
from adjudicator.rulesets.banners.pieces import Realm, Risen
from adjudicator.rulesets.banners.views import View

_NOBODY = ("nothing", "nobody", "no one", "no")
_SYNONYMS = {"models": "troops", "points": "troops"} | dict.fromkeys(_NOBODY, "nothing")
_EVERYDAY = {
    "troops": "models|men|soldiers|bodies|ranks|points",
    "gold": "money|cash|treasury|coin|wallet|pocket|purse|coffers",
    "skeletons": "skellies",
    "nothing": "nobody|no one",
}


_KILLED = "|".join(
    f"{what}_{who}_{kill}"
    for what in ("anything", "anyone", "whatever", "everything")
    for who in ("i", "we")
    for kill in ("kill", "slay")
)


def _choices(options: Sequence[str]) -> OneOf:
    return OneOf(words={f"{o}|{o.removesuffix('s')}|{_EVERYDAY.get(o, o)}": o for o in options})


@frozen
class Choice(SeasonOrder):
    stage = Stage.POLICY
    attribute: ClassVar[str]
    """The field of Realm that holds it."""
    sentence: ClassVar[str]

    value: str

    @classmethod
    @abstractmethod
    def options(cls, view: View) -> Sequence[str]: ...

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        spellings = {word: o for o in cls.options(view) for word in (o, o.removesuffix("s"))}
        spellings |= {word: o for word, o in _SYNONYMS.items() if o in spellings}
        value = Names("one of your choices", spellings).find(str(entry).rstrip("."), entry.line)
        return Cancel(cls.key) if value == getattr(view.realm, cls.attribute) else cls(value)

    def carry_out(self, realm: Realm) -> None:
        setattr(realm, self.attribute, self.value)

    def written(self) -> str:
        return self.value

    def __str__(self) -> str:
        return self.sentence.format(self.value)

    @classmethod
    def form(cls, orders: Sequence[Self], view: View) -> str:
        return orders[0].value if orders else str(getattr(view.realm, cls.attribute))

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [cls.sentence.format(listed(cls.options(view), "or")) + "."]


@frozen
class LossesChoice(Choice):
    key = "losses"
    attribute = "losses"
    phrasings = Phrasings(
        "{choice}",
        lambda view: {"choice": _choices(view.race.loss_choices)},
        patterns=(
            "losses|loss|attrition|wastage|casualties in|with|from|as|out_of|using|:|to|=|-? "
            "{choice}",
            "{choice} for losses|attrition",
            "pay|paying for it|them|losses in|with {choice}",
            "pay|paying in|with {choice}",
            "losses|casualties marching|on_the_march|on_the_road? , take|pay them out_of|from|in "
            "{choice}",
            "if suffer|take|have any? losses|casualties take|pay them out_of|from|in {choice}",
            "if there any? losses|casualties take|pay them out_of|from|in {choice}",
            "if lose|losses pay|paying for? it|them? in|with {choice}",
            "pay|paying {choice} rather_than|than|instead_of lose|losing troops|men|models|anyone",
            "take|pay it|them|losses out_of|from|in {choice}",
        ),
        details=(
            "if lose anything|any|anyone|men|troops",
            "if there any? losses|casualties on? march?",
            "not|rather_than|instead_of|than in|with|from? gold|troops|models|men|money|purse",
            "from_now_on",
        ),
        clues=("losses|attrition {choice}",),
        harmless="pay paying paid take taking taken cover set switch change any all "
        "way road march marching forced winter come 'd rather anything",
    )
    sentence = "Pay for losses on the march in {}"

    @classmethod
    def options(cls, view: View) -> Sequence[str]:
        return view.race.loss_choices


@frozen
class RaiseChoice(Choice):
    key = "raise"
    attribute = "risen"
    phrasings = Phrasings(
        "{choice}",
        lambda view: {"choice": _choices(get_args(Risen))},
        patterns=(
            "raise|raising|rise|rises|risen|raised|come_back|bring_back dead|fallen|them|slain"
            "|corpses? as|into|: {choice}",
            "raise|raising dead|fallen|slain {choice}",
            "bring|bringing|want them|anything|whatever back as {choice}",
            "dead|fallen|slain ones? come_back|coming_back|return|returning|rise|rising as|like "
            "{choice}",
            "bring|bringing dead|fallen|slain back as {choice}",
            "when? raise|raising dead|fallen|slain make them {choice}",
            "rather|prefer dead|fallen|slain came_back|rose|rise as {choice}",
            "{choice} rather_than zombies|skeletons when raise|raising dead|fallen",
            "^ raise|raising {choice}",
            f"{_KILLED}? comes_back|come_back|back|rise|rises|raised as {{choice}}",
            f"dead {_KILLED}? be? raised as {{choice}}",
            "^ {choice} not zombies|skeletons when raise|raising dead|fallen",
            "serve as {choice}",
            "switch|change raising|raise to {choice}",
            "{choice} rather_than|than|not|instead_of zombies|skeletons for anyone|anything"
            "|whatever raise",
            "{choice} rather_than|than|not|instead_of zombies|skeletons when dead get_up|rise",
            "dead want them as {choice}",
            "let dead|fallen rest_in_peace choice=nothing",
            "do_not want anybody|anyone|any|anything|them raised choice=nothing",
            "do_not want to_raise any|anyone|anything|dead choice=nothing",
            "let|leave dead lie|rest|be|alone choice=nothing",
            "do_not_raise|dont_raise|stop_raising dead|anyone|anything choice=nothing",
            "raise none_of_the_dead choice=nothing",
        ),
        details=("not|rather_than|instead_of|than as? zombies|skeletons", "from_now_on"),
        harmless="enemies bringing dead fallen slain any all more back switch change 'd rather "
        "prefer",
    )
    sentence = "Raise the dead as {}"
    racial = True
    negatives = _NOBODY

    def __str__(self) -> str:
        return "Raise none of the dead" if self.value == "nothing" else super().__str__()

    @classmethod
    def options(cls, view: View) -> Sequence[str]:
        return get_args(Risen)
