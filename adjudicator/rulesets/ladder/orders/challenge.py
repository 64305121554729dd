"""`challenge:` goes into the hat, and `stake:` is for a fixture that is drawn at random."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import listed
from adjudicator.core.phrasings import FAINT, Clause, OneOf, Phrasings, Spelling
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import fields, has_fields, match
from adjudicator.rulesets.ladder.orders import base
from adjudicator.rulesets.ladder.orders.terms import AT_STAKE, CARDS, STAKING, TERMS, THEIR
from adjudicator.rulesets.ladder.state import Asking, General
from adjudicator.rulesets.ladder.territories import STAKES
from adjudicator.rulesets.ladder.views import View

_PATTERNS = [f"i? challenge? {terms}" for terms in base.TERMS]

_PAIRED = "paired|paired_up|drawn|matched|random|randomly|randomed|challenged"
_AT_RANDOM = (
    f"if|when|should|in_case i|we|you|it? get|gets|end_up? randomly? {_PAIRED} at_random|randomly? "
    "against|with? someone|somebody|anyone|anybody?",
    "should i be paired|drawn at_random|randomly",
    "if|when|should you draw|pair|match|put me at_random? against|with? someone|somebody|anyone?",
    "if|when|should|in_case i|we? end_up|get|land in? random fixture|game|pairing|draw|match",
    "in|for|if? random|fallback|backup|default|reserve fixture|game|pairing|draw|match|stake?",
    "if someone|somebody|anyone draws|gets me",
    "if hat|dice|draw pairs|gives me with? someone|somebody|anyone",
    "otherwise|failing_that|if_not|either_way",
    "if that|it|challenge falls_through|fails|does_not_stand|does_not_come_off|does_not_happen "
    f"and? get? {_PAIRED}? at_random?",
)


def _head_first(clauses: Sequence[Clause]) -> Sequence[Clause]:
    """The details of a mail's only order may come before it."""
    heads = [clause for clause in clauses if not clause.is_detail]
    return [*heads, *(it for it in clauses if it.is_detail)] if len(heads) == 1 else clauses


class _StakePhrasings(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        """Beside a rival's name, a bare stake may be that of a challenge which was not read."""
        for spelling in super().spell(_head_first(clauses), view):
            named, stake = spelling.clauses[0].named, spelling.options[0]
            rivals = [rival for rival in view.rivals if rival.name in named]
            if not (rivals and "bare" in spelling.clauses[0].slots):
                yield spelling
                continue
            prizes = [card for card in rivals[0].stakes if card in named and card != stake]
            if len(rivals) == len(prizes) == 1:
                terms = f"{rivals[0].name} for {prizes[0]} staking {stake}"
                yield Spelling(spelling.clauses, [terms], "challenge", "I took it for a challenge.")
            else:
                yield replace(spelling, guess=f"You also wrote of {rivals[0].name}.")


_STAKE = _StakePhrasings(
    "{stake}",
    lambda view: dict.fromkeys(("stake", "prize"), CARDS),
    patterns=(
        *(f"{when} {STAKING}? your? {{stake}}" for when in _AT_RANDOM),
        *(f"{when} it? {{stake}} is_what|is_the_one? i {STAKING}" for when in _AT_RANDOM),
        *(f"{when} put|it? {{stake}} {AT_STAKE}" for when in _AT_RANDOM),
        *(f"{STAKING}? {{stake}} {AT_STAKE}? {when}" for when in _AT_RANDOM),
        *(f"{when} {{stake}} is_what i can_afford_to_lose" for when in _AT_RANDOM),
        f"{STAKING} your? {{stake}} bare=yes",
        f"put? {{stake}} {AT_STAKE}|is_my_stake bare=yes",
        f"^ my|our {{stake}} for|against|vs|v {THEIR} {{prize}} bare=yes",
        f"it? {{stake}} that|what? i prepared|happy|willing|ready? {STAKING} $",
    ),
    details=(
        "not fussed|bothered who i? play|get",
        "happy|fine? paired|drawn at_random|randomly",
        "random opponent|game|pairing",
        "give_me|pair_me_with|play anyone|anybody|whoever",
        "let dice decide|pick|choose opponent?",
    ),
    harmless="at random change switch set put with down randomly ends up as "
    "prepared happy willing ready 'd that opponent make getting being",
)

_CHALLENGES = (
    "challenge|challenges|challenging|call_out|calls_out|calling_out|take_on|takes_on|taking_on"
    "|fight|fights|fighting|attack|attacks|attacking|play|playing|go_after|going_after|go_for"
    "|going_for|coming_for|have_a_go_at|a_crack_at|declare_war_on|declares_war_on|march_on"
    "|marches_on|gauntlet|game_against|game_with|battle|face|vs|v|versus|against|invade|raid"
    "|ride_against|rides_against|come_for|opponent|target|satisfaction_from|coming_after"
    "|gunning_for|defy|defies"
    "|tackle|pick_on|picking_on|pick_a_fight_with|pop_at|shot_at|scrap_with|duel|take_a_swing_at"
    "|dropping_the_gloves_with"
    "|rematch_with|rematch_against|match_with|match_against"
)
_WANTS = "wish|want|wants|demand|demands|like|fancy|after|take|have|try_for"
_WINS = "win|seize|claim|capture|take|nick|pinch|grab|get|control_of|for_control_of|possession_of"
_MAY_WIN = "have|take|have_a_shot_at|have_a_go_at|have_a_crack_at|play_for|try_for"
_IF_LOST = "if_i_lose|should_i_lose|" + "|".join(
    f"if_{who}_{what}"
    for who in ("he", "she")
    for what in ("wins", "beats_me", "manages_to_beat_me", "can_beat_me")
)
_FOR = "for|against|vs|v|versus"


class _ChallengePhrasings(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        if sum(not clause.is_detail for clause in clauses) > 1:
            clauses = [clause for clause in clauses if "alone" not in clause.slots]
        heads = [clause for clause in clauses if not clause.is_detail]
        if len(heads) == 1 and heads[0].one("rival") == "none":
            yield Spelling(heads, ["none"])
            yield from (Spelling([c], c.slots["stake"], "stake") for c in clauses if c.one("stake"))
            return
        if not heads:
            yield from _with_rival(clauses, view)
        for spelling in super().spell(_head_first(clauses), view):
            yield _with_terms(spelling, view)
            stakes = [clause.slots["stake"] for clause in spelling.clauses if clause.one("stake")]
            if stakes and any("also" in clause.slots for clause in spelling.clauses):
                yield Spelling(spelling.clauses, stakes[0], "stake")


def _with_rival(terms: Sequence[Clause], view: View) -> Iterator[Spelling]:
    """Terms alone are a challenge to the one rival whom the mail names."""
    said = {slot: clause.one(slot) for clause in terms for slot in clause.slots}
    rivals = [it.name for it in view.rivals if any(it.name in clause.named for clause in terms)]
    if len(rivals) == 1 and said.get("prize") and said.get("stake"):
        exact = f"{rivals[0]} for {said['prize']} staking {said['stake']}"
        yield Spelling(terms, [exact], guess=FAINT)


def _with_terms(spelling: Spelling, view: View) -> Spelling:
    """Terms that the challenge leaves unsaid may be territories that the mail names elsewhere."""
    said = {slot: clause.one(slot) for clause in spelling.clauses for slot in clause.slots}
    rival = next((it for it in view.rivals if it.name == said.get("rival")), None)
    prize, stake = said.get("prize"), said.get("stake")
    if rival is None or view.reader not in view.public.generals:
        return spelling
    is_implied = "alike" not in said and (view.stake or not view.own.stakes[1:])
    if prize and (stake or is_implied):
        return spelling
    named = sorted(spelling.clauses[0].named - {said.get("safe")})
    if said.get("holder") == rival.name:
        prize = prize or said.get("spare")
    prizes = [prize] if prize else [card for card in named if card in rival.stakes]
    if "alike" in said:
        stake = stake or prize  # "His Village against mine" is not about a Gold Mine.
    stakes = [stake] if stake else [card for card in named if card in view.own.stakes]
    pairs = [(a, b) for a in prizes for b in stakes if a != b or (prize and stake)]
    options = [f"{rival.name} for {a} staking {b}" for a, b in pairs]
    guess = FAINT if "alone" in said else "I took the terms from the rest of your mail."
    return replace(spelling, options=options, guess=guess) if options else spelling


_CHALLENGE = _ChallengePhrasings(
    "{rival} [for {prize}] [staking {stake}]",
    lambda view: {
        "rival": OneOf([rival.name for rival in view.rivals], pronouns="him|her|them"),
        "holder": OneOf([rival.name for rival in view.rivals]),
        "prize": CARDS,
        "spare": CARDS,
        "safe": CARDS,
        "stake": CARDS,
    },
    patterns=(
        f"{_CHALLENGES} {{rival}}",
        f"{_CHALLENGES} {{rival}} with {{stake}}",
        f"{_CHALLENGES} {{rival}} with {{stake}} {_FOR} {THEIR}? {{prize}}",
        "call|calling|take|taking {rival} out|on",
        "{rival} and i|me agreed|arranged|going|want to? play|fight|game",
        "{rival} ,? i challenge you for_your? {prize}?",
        f"try|trying? and? {_CHALLENGES}|{_WANTS}|{_WINS} {{rival}} {{prize}}",
        f"{_CHALLENGES}|{_WANTS}|{_WINS} that? {{prize}} from|off|of|held_by {{rival}}",
        f"{_CHALLENGES}|{_WANTS} {{prize}} that|which? {{rival}} has|holds|owns",
        f"{_CHALLENGES} {{rival}} {{prize}} {_FOR} {{stake}}",
        f"^ {{rival}} please? , playing|going|fighting for {THEIR}? {{prize}}",
        f"^ {{rival}} {_FOR} my|our {{stake}} $",
        f"^ {{rival}} {_FOR}|'s|,|-|: {THEIR}? {{prize}} $",
        f"{{rival}} {THEIR}|'s|for {{prize}} my|our|{STAKING} {{stake}}",
        "no challenge|challenges $ rival=none",
        "no challenge|challenges from_me rival=none",
        "not issuing|making|sending challenge $ rival=none",
        "not going_to challenge anyone|anybody $ rival=none",
        "not challenging|picking_on anyone|anybody? $ rival=none",
        f"^ {{rival}} {_FOR}? {THEIR}? {{prize}} {_FOR}|with|,|/|-|and|{STAKING} {{stake}}",
        f"{STAKING}|put|my {{stake}} up? {_FOR} {{rival}} {_FOR}? {THEIR}? {{prize}}",
        f"^ {{stake}} {_FOR} {{rival}} {{prize}}",
        f"{STAKING} {{stake}} get|win|take|for {{prize}} from|off|of {{rival}}",
    ),
    details=(
        *TERMS,
        f"{_WANTS} {THEIR}|that {{prize}}",
        "want|after|fancy|demand|covet|claim|eye_on|eyes_on {prize}",
        f"{THEIR} {{prize}} mine|ours",
        f"he|she|they|you can {_MAY_WIN} my|our {{stake}} {_IF_LOST}|in_return?",
        _IF_LOST,
        "prize|target|territory is|i_want {prize}",
        "{prize} is prize|target|what_i_want",
        f"to|for battle|fight|play? {_WINS} {THEIR}|that? {{prize}}",
        f"if i|we win i|we get|take|have {THEIR}? {{prize}}",
        f"{_IF_LOST} he|she|they gets|takes|get|take|can_have|has my|our? {{stake}}",
        "willing|prepared|happy to? lose|part_with {stake}",
        "territory i 'm? risking|staking|wagering :? {stake}",
        f"at_stake|stakes :|-? {THEIR} {{prize}} ,|and|{_FOR} my|our {{stake}}",
        "with? my|our? {stake} as collateral|wager|bet|ante|stake",
        "{stake} 's|is? on_the_table|up_against_it",
        "want|wants : {prize}",
        *(f"same stake|one|again? {when} also=yes" for when in _AT_RANDOM[:5]),
        "{holder} got|has two|2|three|3|spare {spare}",
        "for one of_them?",
        "he|she can have mine if_he_wins|if_she_wins|if_i_lose alike=yes",
        f"with_mine|staking_mine|risking_mine|against_mine|for_mine {AT_STAKE}? alike=yes",
        "if {holder} willing|keen|agrees",
        "keep|keeping|protect|not_risking my|our {safe}",
    ),
    guesses={
        f"^ {_CHALLENGES} {THEIR} {{prize}} {{rival~}} alone=yes": FAINT,
        f"^ {{rival}} please? . {THEIR} {{prize}} {_FOR}|, my|our {{stake}}": "You wrote no verb.",
        f"^ {{rival}} please? . my|our {{stake}} {_FOR}|, {THEIR} {{prize}}": "You wrote no verb.",
    },
    clues=(
        "{rival} {prize}",
        "{rival} alone=yes",
        "{rival} tell|inform|warn|notify|gauntlet|grudge|revenge|this_month alone=yes",
    ),
    harmless="issue issues throw throws thrown throwing down at formally demand demands "
    "boyz that those do line enter lodge one goes put in hat prepared happy willing issuing 'd",
)


@frozen
class Stake(base.GeneralsOrder):
    key = "stake"
    aliases = ("stakes", "staking")
    phrasings = _STAKE
    step = Asking.ORDERS

    territory: str

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        return cls(base.card(entry, STAKES))

    def check(self, view: View) -> View:
        base.check_stake(self.territory, view.own, view)
        return replace(view, stake=self.territory)

    def written(self) -> str:
        return self.territory

    def __str__(self) -> str:
        return f"In a random fixture, you stake your {self.territory}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        choices = listed(view.own.stakes, "or")
        return [f"If you are paired at random: {choices}. With none, the dice pick."]


@frozen
class Challenge(base.GeneralsOrder):
    key = "challenge"
    aliases = ("challenges",)
    fields = ("against", "for", "stake", "player", "opponent", "staking")
    phrasings = _CHALLENGE
    stage = 1
    step = Asking.ORDERS

    opponent: str
    prize: str
    stake: str

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        if has_fields(entry, cls.fields):
            aliases = {"player": "against", "opponent": "against", "staking": "stake"}
            found = base.named_terms(fields(entry, ["against"], ["for", "stake"], **aliases), view)
        else:
            example = base.example_terms(view, (targets(view) or view.rivals)[0])
            found = match(entry, _PATTERNS, example, **base.term_slots(view))
        rival = _challenged(found["opponent"], view)
        return cls(rival.name, *base.stakes(found, rival, view))

    def check(self, view: View) -> View:
        base.check_stake(self.prize, _challenged(self.opponent, view), view)
        base.check_stake(self.stake, view.own, view)
        return view

    def written(self) -> str:
        return f"{self.opponent} for {self.prize} staking {self.stake}"

    def __str__(self) -> str:
        return f"You challenge {self.opponent} for their {self.prize}, staking your {self.stake}"

    @classmethod
    def hints(cls, view: View) -> list[str]:
        examples = [f"Like: {base.example_terms(view, rival)}" for rival in targets(view)[:1]]
        ban = f"You cannot challenge {view.own.banned} this month."
        return examples + [ban] * bool(view.own.banned)


def targets(view: View) -> list[General]:
    return [rival for rival in view.rivals if rival.name != view.own.banned]


def _challenged(name: str, view: View) -> General:
    rival = base.opponent(name, view, "challenge")
    if name == view.own.banned:
        raise Refusal(
            f"You challenged and fought {name} last month, so you cannot challenge them again "
            "until next month."
        )
    return rival
