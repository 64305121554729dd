"""`rating:` a warband's rating, on entry and after each game."""

from collections.abc import Iterator, Sequence
from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.phrasings import NUMBER, Clause, OneOf, Phrasings, Slots, Spelling
from adjudicator.core.tree import Node
from adjudicator.documents.phrases import Count
from adjudicator.rulesets.warbands.orders.base import WarbandOrder
from adjudicator.rulesets.warbands.orders.entry import entry_closed
from adjudicator.rulesets.warbands.settings import HIGHEST_RATING
from adjudicator.rulesets.warbands.state import Stage, Warband
from adjudicator.rulesets.warbands.views import View

RATINGS = Count(most=HIGHEST_RATING)

_RATING = "rating|rated|rate|wr"
_NOW_AT = "rating|new_rating|my_rating|now_on|up_to|down_to|i_on|i_at|i_'m_on|i_'m_at|gg_i_at"
_YOURS = "I took that for your rating."
_MOVED = "gone|goes|went|has_gone|climbed|rose|rises|risen|dropped|drops|fell|fallen|jumped"
_MOVED += "|sinks|climbs|jumps|falls|increases|increased|works_out|comes_out|came_out|drop?"


def is_startling(old: int, new: int) -> bool:
    """One game seldom doubles a rating or halves it, and a slip of the finger often does."""
    return new >= 2 * old or 2 * new <= old


def _slots(view: View) -> Slots:
    rivals = [name for f in view.table.to_play for name in f.opponents(view.reader)]
    return {**dict.fromkeys(("rating", "old", "change", "theirs"), NUMBER), "rival": OneOf(rivals)}


def _run_on(results: str) -> str:
    """A result with its rating straight after it, as in "won rating 124"."""
    return (
        "|".join(f"{a}_{b}" for a in results.split("|") for b in _NOW_AT.split("|")) + " {rating} $"
    )


def _result(clause: Clause, view: View) -> Iterator[Spelling]:
    for fixture in view.table.to_play if "ended" in clause.slots else ():
        winners = {"won": view.reader, "lost": fixture.opponents(view.reader)[0], "drawn": "draw"}
        winner, guess = winners[str(clause.one("ended"))], "I took that for the result."
        reports = (fixture.spelt(c.outcome) for c in fixture.against(view.reader) if c.outcome)
        if any(winner in report.values() for report in reports):
            yield Spelling([clause], [fixture.number], "confirm", guess)
        else:
            yield Spelling([clause], [f"{fixture.number} {winner}"], "results", guess)


class _RatingPhrasings(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        """Somebody else's rating is left unread."""
        for clause in clauses:
            yield from _result(clause, view)
            if rating := clause.one("rating"):
                old = view.own.rating if view.own else 0
                if not ("vague" in clause.slots and is_startling(old, int(rating))):
                    yield Spelling([clause], [rating], guess=_YOURS * ("rival" in clause.slots))
            elif view.own and (change := clause.one("change")):
                old, by = view.own.rating, int(change) if change.isdigit() else 0
                new = old - by if "down" in clause.slots else old + by
                if is_startling(old, new) and not is_startling(old, by):
                    yield Spelling([clause], [change], guess="I took that for the new rating.")
                else:
                    yield Spelling([clause], [str(new)], guess=f"I counted from {old}.")


_PHRASINGS = _RatingPhrasings(
    "",
    _slots,
    patterns=(
        f"{_RATING} {_MOVED} up_to|down_to? {{rating}}",
        f"{_RATING} {_MOVED} up|down? from {{old}} to {{rating}}",
        f"^ warband? {_MOVED} up|down? from {{old}} to {{rating}}",
        f"{_RATING} was? {{old}} ->|now|to {{rating}}",
        f"{_RATING} {_MOVED} up|and by? {{change}}",
        f"{_RATING} {_MOVED} down by? {{change}} down=yes",
        f"{_RATING} dropped|drops|fell|fallen by {{change}} down=yes",
        f"{_RATING} climbed|rose|rises|risen|jumped by {{change}}",
        f"^ {_run_on('won|win|won_it')} ended=won",
        f"^ {_run_on('lost|loss|lost_it|bottled|routed')} ended=lost",
        f"^ {_run_on('drew|draw')} ended=drawn",
        f"^ {{rival}} {_run_on('won|beat_me')} ended=lost",
        f"^ {{rival}} {_run_on('lost|bottled|routed')} ended=won",
        f"{{rating}} {_RATING}",
        f"come_out|comes_out at {{rating}} on? {_RATING}",
        f"his|her {_RATING} {_MOVED} up_to|down_to? {{theirs}}",
        f"^ warband|still? {_MOVED} up_to|down_to {{rating}} though? $",
        f"^ warband|still? {_MOVED}? up_to|down_to {{rating}} after|with injuries|experience|xp"
        "|advances|injury_roll|injury_rolls",
        "^ warband? now|still on|at? {rating} $",
        "^ warband? on|at {rating} now $",
        "^ up|down {change} to {rating} $",
        "^ mine is {rating} $",
        "put me on|at {rating} $",
        "puts|takes|brings|leaves me|us|them on|at|to|up_to|down_to {rating} $",
    ),
    details=("was|from {old}", "added|totted|counted up? it|roster|list? up? and? it|got?"),
    guesses=dict.fromkeys(
        (
            "^ on|at|mine? {rating} $",
            "^ warband? 'm|am|'re|are|is|'s on|at {rating} $ vague=yes",
            "after injuries|experience|xp|exp|advances 'm|am|'re|are on|at? {rating} $",
            "^ on|at {rating} after injuries|experience|xp|advances|everything|that",
            "drop|drops|fall|falls|slip|slips|climb|climbs|rise|rises|jump|jumps|go|goes|down|up"
            "|back to "
            "{rating} $",
            "knock|bump|move|take|put|mark me|us|them|it down|up? to|at|as {rating} $",
            "^ dropped|fell|slipped|sank|slumped|climbed|rose|jumped|shot|crept|bumped up|down? to "
            "{rating} $",
            "come_out|comes_out|add_up|adds_up|come|comes|tot_up|tots_up|total|totals|work_out"
            "|works_out|weigh_in"
            "|weighs_in|clock_in|clocks_in|sitting|stand|stands to|at|on? {rating} $",
        ),
        _YOURS,
    ),
    clues=("{rating} injuries|experience|xp|exp|advances|upgrades|post|now|warband vague=yes",),
    harmless="warband new at starting after game stays still remains unchanged points pts with "
    "least they their has come comes list stands that which worth",
)


@frozen
class NewRating(WarbandOrder):
    key = "rating"
    aliases = ("new rating", "warband rating", "wr")
    phrasings = _PHRASINGS

    rating: int

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        if not own.entered:
            return entry_closed(view, own)
        if view.stage is Stage.RESULTS and view.game_of(own.player):
            return None
        if not own.owes_rating:
            return "A rating is given once after each game. Ask the GM to correct this one."
        return None if view.stage is Stage.ORDERS else "Send your rating with next week's orders."

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        return cls(RATINGS.find(str(entry).rstrip("."), entry.line))

    def written(self) -> int:
        return self.rating

    def __str__(self) -> str:
        return f"Rate the warband at {self.rating}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        own = view.warbands[view.reader]
        if not own.entered:
            return [f"Its warband rating. With none, it is {own.rating}."]
        game = "the game" if view.stage is Stage.RESULTS else "your last game"
        return [f"Your warband rating after {game}. With none, it stays at {own.rating}."]
