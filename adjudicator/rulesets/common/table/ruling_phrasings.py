"""How a referee puts a ruling in a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from adjudicator.core.phrasings import FAINT, Clause, OneOf, Phrasings, Slots, Spelling
from adjudicator.rulesets.common.table import phrasings
from adjudicator.rulesets.common.table.fixtures import AtTable, Fixture, Stance
from adjudicator.rulesets.common.table.tellings import Telling

_UPHOLDS = (
    "uphold|upholds|upholding|upheld|go_with|going_with|side_with|siding_with|believe|accept"
    "|accepting|back|backing|agree_with|find_for|rule_for|ruling_for|in_favour_of|in_favor_of"
    "|prefer|trust|favour|favor|go_by|finding_for|come_down_on_the_side_of|persuaded_by|sustain"
    "|stick_with|sticking_with|confirm|confirming"
)
_REPORT = "report|version|result|account|word|story|claim|figures|score"
_WIN = "win|wins|won|did_win|victory|takes_it|gets_it|gets_the_win"
_HOW = "was? {margin}? {rough}?"
_PLAYERS = ("upheld", "doubted", "winner", "loser")
_PROOF = "photos|photographs|pictures|evidence|witnesses|witness|scoresheet"
_DICE = "dice|rng|computer|paper|roll|roll_off|auto_resolve|autoresolve"


def _slots(view: AtTable) -> Slots:
    fixtures, usual = view.table.to_rule, phrasings.slots(view)
    players = OneOf([player for fixture in fixtures for player in fixture.players])
    players = replace(players, pronouns="he|she|his|her|him")
    return {
        **dict.fromkeys(_PLAYERS, players),
        **{slot: usual[slot] for slot in ("margin", "rough", "beat")},
        "battle": OneOf([name for f in fixtures for name in (f.number, f.place)]),
    }


class _RulingPhrasings(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: AtTable) -> Iterator[Spelling]:
        stated = [Telling([], [c]) for c in clauses if c.one("margin") or c.one("said")]
        for spelling in super().spell(clauses, view):
            told = Telling([], list(spelling.clauses))
            fixtures = [fixture for fixture in view.table.to_rule if _could_be(told, fixture)]
            if ways := [_ruled(told, fixture) for fixture in fixtures]:
                # Words that only side with a player give way to a result that is spelt out.
                gives_way = not (told.one("margin") or told.one("said")) and any(
                    _could_be(other, f) for other in stated for f in fixtures if not fixtures[1:]
                )
                guess = FAINT if gives_way else ways[0][1]
                yield replace(spelling, options=[exact for exact, _ in ways], guess=guess)


def _could_be(told: Telling, fixture: Fixture) -> bool:
    named = {told.one(slot) for slot in (*_PLAYERS, "battle")}
    has_one = any(map(told.one, (*_PLAYERS, "said")))
    return has_one and named <= {None, fixture.number, fixture.place, *fixture.players}


def _ruled(told: Telling, fixture: Fixture) -> tuple[str, str]:
    """The exact ruling, and what had to be guessed."""
    number, winner, verb = fixture.number, told.one("winner"), told.one("beat") or ""
    margin = told.one("margin") or (verb if verb in fixture.margins else "")
    said, upheld = told.one("said"), told.one("upheld")
    if not (said or upheld or winner):
        against = str(told.one("doubted") or told.one("loser"))
        slot = "upheld" if told.one("doubted") else "winner"
        other = Clause({slot: (fixture.opponents(against)[0],)}, 0)
        exact = _ruled(Telling([], [*told.clauses, other]), fixture)[0]
        return exact, f"You wrote against {against}."
    reported = (fixture.spelt(c.outcome) for c in fixture.claims if c.by == upheld and c.outcome)
    given = {said or winner, margin} - {None, ""}
    if upheld and (not given or any(given <= {*report.values()} for report in reported)):
        return f"{number} uphold {upheld}", ""
    if said:
        return f"{number} {said}", "That is not what they reported." if upheld else ""
    if margin or not fixture.margins[1:]:
        guess = "You gave a margin of your own." if upheld else ""
        return f"{number} {winner or upheld} {margin if fixture.margins else ''}", guess
    if (rough := told.one("rough") or verb.removeprefix("?")) in fixture.margins:
        return f"{number} {winner} {rough}", "The margin is my guess from your words."
    side = fixture.side_of(str(winner))
    for claim in fixture.claims:
        if claim.stance is Stance.REPORTS and claim.outcome and claim.outcome.winner == side:
            return f"{number} uphold {claim.by}", "You gave no margin."
    return f"{number} {winner} {fixture.plain_win}", "You gave no margin."


RULING = _RulingPhrasings(
    "",
    _slots,
    patterns=tuple(
        f"{{battle}}? {pattern}"
        for pattern in (
            f"{_UPHOLDS} {{upheld}} {_REPORT}?",
            f"take|use|let|keep {{upheld}} {_REPORT} stand?",
            f"{{upheld}} {_REPORT}? stands|is_right|was_right|has_it_right|is_correct|is_upheld"
            "|upheld",
            f"{{upheld}} {_REPORT} is right|correct one?",
            f"{{upheld}} {_REPORT} is what_happened",
            f"{{upheld}} {_REPORT} matches|fits|tallies_with|agrees_with {_PROOF}",
            f"{_PROOF} back|backs|support|supports|bear_out|bears_out {{upheld}} {_REPORT}? up?",
            f"{_REPORT} from|of {{upheld}} stands|is_right|is_correct",
            f"^ {{upheld}} {_REPORT} $",
            "^ {upheld} has_it|had_it $",
            "{upheld} telling|tells truth",
            "go_with|going_with|take what {upheld} said|says|reported",
            "goes|go|went {winner} 's way",
            f"overrule|overruling|reject|rejecting|dismiss {{doubted}} {_REPORT}?",
            f"{{doubted}} {_REPORT} is wrong|false|mistaken|rejected|overruled",
            "{loser} loses|lost|forfeits",
            "neither|nobody|no_one wins said=draw",
            "share|split points|spoils|honours said=draw",
            "let|leave it? fate|chance|luck decide? said=paper",
            "^ random|simulate|roll it? $ said=paper",
            "'m_with|am_with {upheld}",
            "let_'s_say|i_say|'d_say|will_say draw said=draw tense=now",
            "as {upheld} reported|says|said|told",
            f"{_HOW} {_WIN} for|to|goes_to {{winner}}",
            "was|is? {margin} for|to {winner}",
            f"{{winner}} {_HOW} {_WIN}",
            "{winner} gets|has|takes? {margin}",
            "{winner} {beat} {loser}",
            "{loser} was|got {beat} by {winner}",
            f"give|giving|award|awarding {{winner}} {_HOW} {_WIN}?",
            f"give|giving|award|awarding|goes it|{_WIN}? to {{winner}}",
            "was? draw|drawn|tie|drew|honours_even said=draw",
            "toss|flip coin said=paper",
            f"let {_DICE} sort {{battle}} out said=paper",
            f"let {_DICE} decide|settle|sort_out {{battle}} said=paper",
            f"let|leave|left|use|roll|settle|resolve|put|do? {_DICE} "
            "decide|settle|sort? said=paper",
        )
    ),
    details=(
        "battle|at|in|for|on {battle}",
        "split_the_difference|split_it|down_the_middle",
        "by|as|but|only? it_was? only|just? as|by? {margin}",
        "having? seen|saw photos|pictures",
        "reduce|reduced|reducing|downgrade|downgraded|knock|drop|cut|make it"
        "|that? down? to? {margin}",
        "by|as|but|only? {rough}",
        "rather_than|not minor|solid|massacre one|win? claimed?",
        "over|against {loser}",
        f"let his|her|their|that|it {_REPORT}? stand",
        "and move_on",
        "as {upheld} reported|says|said|told",
    ),
    clues=(
        f"{{upheld}} {_REPORT} right|correct|true|stand|stands|accurate|holds_up|convincing"
        "|credible|better",
        "{upheld} truth|favour|favor|right|believe|credible",
        "{winner} win|wins|won|victory {margin}",
        "{winner} win|wins|victory",
        f"{_DICE} let|leave|use|decide|settle|sort|resolve said=paper",
        "draw|tie call|calling|make|score|record|rule|split said=draw",
    ),
    harmless="battle game call calling make score record declare decision verdict as that "
    "result win victory one in find out down put mark on ruling rule it satisfied",
)
