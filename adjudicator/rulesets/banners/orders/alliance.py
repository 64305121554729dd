"""`alliance:` offer one, renounce it, or betray it."""

from dataclasses import replace
from typing import Literal, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.orders import Cancel
from adjudicator.core.phrasings import DAYS, Phrasings
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import match
from adjudicator.rulesets.banners.orders import slots
from adjudicator.rulesets.banners.orders.base import SeasonOrder, Stage, near_misses
from adjudicator.rulesets.banners.views import View

Act = Literal["offer", "renounce", "betray"]

_ACTS = Names.of("renounce or betray", ["renounce", "betray"])
_FINAL, _ENDS = "A betrayal cannot be undone.", 'To end it at once, write "betray".'
_PATTERNS = (
    "offer|propose|accept|ally? an? alliance? with|to? {realm}",
    "{act} the? alliance?",
    "{act} the? alliance? with? {realm}",
)


@frozen
class Alliance(SeasonOrder):
    key = "alliance"
    aliases = ("ally",)
    stage = Stage.POLICY
    phrasings = Phrasings(
        "[{act}] [{realm}]",
        lambda view: {"realm": slots.rivals(view)},
        patterns=(
            "ally|allies|allying|allied|alliance|team_up|teaming_up|join_forces|pact|joining_forces"
            "|side|siding|buddy_up|partner_up|make_peace|throw_in_my_lot|throw_in|league|treaty "
            "with|to|w|:"
            "|->? {realm}",
            "offer|propose|accept|accepting|ask {realm} alliance|ally",
            "tell {realm} up_for|happy_to|keen_on|want alliance|ally",
            "name|naming|take|taking|put|putting {realm} down? as ally",
            "offer|extend hand|claw alliance|friendship to {realm}",
            "shook|shaken hands? on alliance {realm~}",
            "^ {realm} -|:|, happy_to|glad_to|let_'s? ally",
            "{realm} and i|we|me ally|allying|allies|alliance|teaming_up",
            "me|i and {realm} ally|allying|allies|alliance|teaming_up",
            "renounce|renounces|renouncing|end|ends|ending|dissolve|dissolves|leave|leaves|leaving"
            "|terminate|quit|break_off|breaks_off alliance|pact act=renounce",
            "want|wants|pull|pulling|back|backing|get|opt out alliance|pact act=renounce",
            "give|gives|giving|serve|serving {realm}? formal|proper|due|fair? notice on|that? "
            "alliance|pact ends|over? after|end? act=renounce",
            "{realm} offered|proposed|suggested alliance|pact and accept|agree",
            "team|pair|buddy|hook|link me|us up with {realm}",
            "renounce|renouncing {realm}? act=renounce",
            "agreed|decided|going_to|shook_on be? allies|ally|alliance {realm~}",
        ),
        details=(
            "with {realm}",
            "with his|her|their {realm}",
            "at? end_of season|turn?",
            "polite|decent|proper|honourable way",
            "properly mind?",
            "no backstabbing|betrayal",
            "at club|pub|shop|weekend",
            f"on {DAYS}",
            "had word|chat|blether|natter|talk|pint with {realm}",
            "had word|chat|talk",
            "was talking|chatting to {realm}",
            "spoke|spoken|talked|chatted to|with {realm}",
            "if {realm} keen|willing|agrees",
            "if he|she|they is|are|does|do too? $",
            "let it end|run|run_out|lapse after|to|until|at? end? season|turn?",
            "he|she|they should? naming|name|names me|us",
            "he|she|they should? sending|send|doing|do you? same",
        ),
        clues=(
            "alliance|pact end|ends|ending|over|notice|dissolve|finished|renounced|renouncing"
            "|done|off "
            "{realm}? act=renounce",
            "allies|alliance|allying|allied|ally_with|pact|teaming_up|joining_forces|shake_hands"
            "|be_friends|truce {realm}",
        ),
        guesses={
            "betray|betraying|betrayal|backstabbing|backstab|stab|double_cross"
            "|turn_on {realm}? act=betray": _FINAL,
            "alliance|pact over|off|ends|finished immediately|right_now|at_once act=betray": _FINAL,
            "break|breaking alliance|pact act=renounce": _ENDS,
            "end|ending|break|breaking things|it off? with {realm} act=renounce": _ENDS,
            "stab|stabbing|knife|knifing {realm} in_the_back act=betray": _FINAL,
        },
        harmless="""offer offering propose proposing seek seeking form forming make making accept
        accepting
        agree agreed shook shaken sign signed strike struck enter into request name naming as
        ally alliance myself ourselves up in back
        formal his her their honourably honorably peacefully formally officially has have""",
    )

    act: Act
    realm: str

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        realms = Names.of("a realm", view.realms)
        others = (name for name in view.realms if name != view.realm.name)
        example = "renounce" if view.realm.ally else next(others, "none")
        with near_misses(entry, realms):
            found = match(entry, _PATTERNS, example, realm=realms, act=_ACTS)
        act, realm = found.get("act", "offer"), found.get("realm", view.realm.ally)
        if realm is None:
            raise Refusal(f"You have no ally to {act}.", entry.line)
        return Cancel(cls.key) if (act, realm) == ("offer", view.realm.ally) else cls(act, realm)

    def check(self, view: View) -> View:
        ally = view.realm.ally
        if self.act != "offer" and self.realm != ally:
            raise Refusal(f"{self.realm} is not your ally.")
        if self.act == "betray":
            return replace(view, realm=replace(view.realm, ally=None))
        if self.act == "offer" and ally:
            raise Refusal(f'A realm has one ally at most, and yours is {ally}. "renounce" ends it.')
        if self.realm == view.realm.name or view.realms[self.realm].capital is None:
            raise Refusal("Name another realm that is still in the campaign.")
        return view

    def written(self) -> str:
        return self.realm if self.act == "offer" else self.act

    def __str__(self) -> str:
        return {
            "offer": f"Seek an alliance with {self.realm}",
            "renounce": f"Renounce the alliance with {self.realm}",
            "betray": f"Betray {self.realm}",
        }[self.act]

    @classmethod
    def hints(cls, view: View) -> list[str]:
        if view.realm.ally:
            return ["renounce ends it after this season; betray, at once."]
        return ["A realm, which must name you in the same season."]
