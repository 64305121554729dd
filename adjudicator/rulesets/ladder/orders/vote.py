"""`vote:` a member of the Pools Panel says who should have won an unfought challenge."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names
from adjudicator.core.orders import Cancel, Order
from adjudicator.core.phrasings import Clause, OneOf, Phrasings, Slots, Spelling
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import is_none
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.common.table.results import about_battle
from adjudicator.rulesets.ladder.state import Asking
from adjudicator.rulesets.ladder.views import View

_DRAW = "draw"
_PADDING = re.compile(r"^(?:i vote )?(?:for )?(?:a )?| (?:wins|won|to win)[.!]?$|[.!]$", re.I)

_VOTES = (
    "vote|votes|casts_its_vote|plus_1|voice|voting|vote_goes|back|backing|pick|choose|go_with"
    "|going_with|go_for|side_with"
    "|siding_with|favour|favor|i_say|will_say|'d_say|would_say|give_it|would_give_it|giving_it"
    "|give_the_win"
    "|give_this_one|award|award_it|award_the_win|win|victory|winner|verdict|has_to_be|got_to_be"
    "|find_for|finds_for|in_favour_of|in_favor_of|nod"
    "|money_is_on|money_'s_on|money_on|tip|tipping|plump_for|opt_for|support|edge|advantage|tick"
    "|choice|'m_for|am_for|going_for|i_think|i_reckon|call_it|make_it|score_it"
)
_DESERVES = (
    "wins|win|deserves|deserve|should_win|should_get|should_take"
    "|edges|edge|shades|nicks|walks|would_walk|would_take|has_the_edge|all_the_way|for_the_win"
    "|by_a_mile|by_a_nose|by_a_whisker|all_day"
    "|would_win|would_have_won|by_default|would_'ve_won|would_'ve_walked"
    "|would_have_walked|would_have_taken|would_'ve_taken|would_have_had|would_'ve_had"
)
_GETS = "has|gets|get|takes|take|should_have"
_WOULD_BEAT = "would_beat|would_have_beaten|would_'ve_beaten|should_beat|would_batter|would_smash"
_LOSES = "loses|forfeits|should_lose|would_lose|should_forfeit|would_have_lost|deserves_to_lose"
_LOSES += "|gets_nothing|gets_the_blame|keeps_cancelling|ducked_it|bottled_it|should_have_turned_up"
_DRAWN = "draw|tie|drawn|score_draw|honours_even|stalemate"


def _slots(view: View) -> Slots:
    sides = OneOf(
        [player for fixture in view.to_vote for player in fixture.players],
        pronouns="he|she|him|her|they|them",
    )
    battles = OneOf([fixture.number for fixture in view.to_vote])
    return {"battle": battles, **dict.fromkeys(("side", "other", "loser"), sides)}


class _VotePhrasings(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        """A vote against one player is proposed as a vote for the other."""
        for spelling in super().spell(clauses, view):
            if "loser" not in spelling.clauses[0].slots:
                yield spelling
            elif loser := spelling.clauses[0].one("loser"):
                own = (fixture for fixture in view.to_vote if loser in fixture.players)
                options = [f"{f.number} {f.opponents(loser)[0]}" for f in own]
                yield replace(spelling, options=options, guess=f"You wrote against {loser}.")


_PHRASINGS = _VotePhrasings(
    "[{battle}] {side}",
    _slots,
    patterns=(
        f"{{battle~}} {_VOTES} {{side}}",
        f"{{battle~}} {_VOTES}? {{side}} {_DESERVES} it|this|win|vote?",
        f"{{battle~}} {_VOTES}? {{side}} {_GETS} it|this|win|vote|mine|nod|this_one",
        f"{{battle~}} {_VOTES}? {{side}} over|to_beat|beats {{other}}",
        f"{{battle~}} {_VOTES}? {_DRAWN} side=draw",
        "{battle~} can_not|could_not split|separate|choose_between|pick_between them side=draw",
        f"{_VOTES} {{side}} in|for|on {{battle}}",
        f"{{battle~}} {_VOTES}? {{side}} {_WOULD_BEAT} {{other}}",
        f"{{battle~}} {_VOTES}? {{side}} ,? not {{other}} $",
        f"{{battle~}} {{other}} {_LOSES} to|against {{side}}",
        f"{{battle~}} {{loser}} {_LOSES}",
        "{battle~} vote|votes|voting|find|rule against {loser}",
        "{battle~} blame|hard_luck|bad_luck|tough_luck {loser} $",
        "{battle~} neither|nobody|no_one of_them? wins|deserves_it|,_draw side=draw",
        "{battle~} split|share points|spoils|honours side=draw",
        "{battle~} too_close_to_call $ side=draw",
        "{battle} {side}",
        "^ {battle~} {side} $",
        "^ {side} in|for|on {battle}",
    ),
    details=("battle|in|for|on {battle}", "it? was? {other} 's fault|challenge|doing|problem"),
    clues=(
        "{side} vote|votes|deserves|deserve|wins|win|nod|benefit|favour|favor|edge|find|verdict",
        "{side}",
        f"{_DRAWN} side=draw {{battle~}}",
    ),
    harmless="find finds this member battle game challenge win one goes in panel 'd",
)


@frozen
class Vote(Order[View]):
    key = "vote"
    aliases = ("votes",)
    phrasings = _PHRASINGS

    battle: str
    winner: str | None
    """None for a draw."""

    @classmethod
    def barred(cls, view: View) -> str | None:
        if view.reader not in (member.name for member in view.public.panel):
            return "You are not on the Pools Panel, and only its members vote."
        if view.to_vote:
            return None
        if _sitting(view):
            return "Members of the Pools Panel do not vote on their own games."
        return "No challenge is before the Pools Panel."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self | Cancel:
        number, words = about_battle(entry, view.to_vote, view.to_vote[0].players[0])
        fixture = _before(number.text, view)
        if is_none(words):
            return Cancel(cls.key, fixture.number)
        choices = Names.of(f"a side in battle {fixture.number}", (*fixture.players, _DRAW))
        said = choices.get(words.text) or choices.find(_PADDING.sub("", words.text))
        return cls(fixture.number, said if said in fixture.players else None)

    def check(self, view: View) -> View:
        _before(self.battle, view)
        return view

    @property
    def subject(self) -> str:
        return self.battle

    def written(self) -> dict[str, str]:
        return {self.battle: self.winner or _DRAW}

    def __str__(self) -> str:
        return f"In battle {self.battle}, you vote for {self.winner or 'a draw'}"

    @classmethod
    def spell(cls, orders: Sequence[Self]) -> dict[str, str]:
        return {battle: said for order in orders for battle, said in order.written().items()}

    @classmethod
    def form(cls, orders: Sequence[Self], view: View) -> Any:
        votes = cls.spell(orders)
        return {fixture.number: votes.get(fixture.number, "none") for fixture in view.to_vote}

    @classmethod
    def hints(cls, view: View) -> list[str]:
        return [f"{f.number}: {', '.join(f.players)} or draw." for f in view.to_vote]


def _sitting(view: View) -> list[Fixture]:
    month = view.public.month
    return [f for f in month.unfought if f.is_open] if month and month.asking is Asking.VOTE else []


def _before(number: str, view: View) -> Fixture:
    sitting = {fixture.number: fixture for fixture in _sitting(view)}
    fixture = Names("a challenge before the Pools Panel", sitting).find(number)
    if fixture not in view.to_vote:
        raise Refusal(f"Battle {number} is your own game, and members do not vote on those.")
    return fixture
