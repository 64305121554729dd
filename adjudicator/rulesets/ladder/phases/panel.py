"""The Pools Panel decides challenges that were not fought."""

from collections import Counter

from adjudicator.rulesets.common.events import Answered, OrderNoted, Public
from adjudicator.rulesets.common.paper import DRAWN, Outcome
from adjudicator.rulesets.common.table.fixtures import Fixture
from adjudicator.rulesets.ladder.orders.excuse import Excuse
from adjudicator.rulesets.ladder.orders.vote import Vote
from adjudicator.rulesets.ladder.phases.battles import settle
from adjudicator.rulesets.ladder.play import Play


class VotesCounted(Public):
    """Who voted which way is never told."""

    number: str
    players: tuple[str, str]
    votes: tuple[int, int]
    draws: int
    members: int
    """Those who could vote on it."""


class VoteCast(Answered):
    carried: bool


def note_excuses(play: Play) -> None:
    for name, order in play.orders(Excuse):
        play.month.excuses[name] = order.words
        play.tell(OrderNoted(name, str(order)))


def pass_over(play: Play) -> None:
    """With nobody to vote on a challenge, there is nothing to wait for."""
    month = play.month
    for fixture in [f for f in month.unfought if not play.state.voters(f)]:
        month.unfought.remove(fixture)
        settle(play, month.bouts[fixture.number], "no panel")


def count_votes(play: Play) -> None:
    unfought, play.month.unfought = play.month.unfought, []
    for fixture in unfought:
        if fixture.decreed:
            settle(play, play.month.bouts[fixture.number], "decreed", fixture.decreed.outcome)
        else:
            _count(play, fixture)


def _count(play: Play, fixture: Fixture) -> None:
    """A majority is more than half of those who could vote, whether or not they did."""
    bout, members = play.month.bouts[fixture.number], len(play.state.voters(fixture))
    votes = [(name, vote) for name, vote in play.orders(Vote) if vote.battle == bout.number]
    tally, (first, second) = Counter(vote.winner for _, vote in votes), bout.players
    carried = [choice for choice, count in tally.items() if 2 * count > members]
    for name, vote in votes:
        play.tell(VoteCast(name, str(vote), vote.winner in carried))
    counts = (tally[first], tally[second])
    play.tell(VotesCounted(bout.number, bout.players, counts, tally[None], members))
    if not carried:
        settle(play, bout, "no majority")
    elif carried[0] is None:
        settle(play, bout, "panel", DRAWN)
    else:
        settle(play, bout, "panel", Outcome(bout.players.index(carried[0]), fixture.plain_win))
