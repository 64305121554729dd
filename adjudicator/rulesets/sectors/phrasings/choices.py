"""Sentences for `tiles:` and `withdraw:`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from adjudicator.core.phrasings import Clause, OneOf, Phrasings, Spelling
from adjudicator.rulesets.common.wording import verbs
from adjudicator.rulesets.sectors.phrasings.base import armies, named_tiles, rivals
from adjudicator.rulesets.sectors.views import View


class _Wishes(Phrasings):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        """A mail has one list, which begins with the first tile that it asks for as a capital."""
        clauses = _by_rank(clauses)
        capitals = [clause.one("capital") for clause in clauses]
        named = (clause.slots.get(slot, ()) for clause in clauses for slot in ("capital", "tiles"))
        wishes = [*list(filter(None, capitals))[:1], *(ways[0] for ways in named if ways)]
        if wishes:
            yield Spelling(clauses, [", ".join(wishes)])


def _by_rank(clauses: Sequence[Clause]) -> list[Clause]:
    """A tile that is given no rank follows the one before it."""
    ranks, last = dict[Clause, str](), ""
    for clause in clauses:
        ranks[clause] = last = clause.one("rank") or last
    return sorted(clauses, key=ranks.__getitem__)


_RANKS = OneOf(words={"first|top": "1", "second": "2", "third": "3", "fourth": "4"})
_ASKS = verbs("ask_for pick choose take want like prefer claim start request give_me go_for")
_CAPITAL = "capital|home|base|hq"
_TAKEN = "taken|gone|unavailable|goes|not_free|not_available|fails"
_FAILING = "or|otherwise|else|failing_that|alternatively|if_not|or_else|or_failing_that"
WISH = _Wishes(
    "{tiles}",
    lambda view: {
        **dict.fromkeys(("tiles", "capital", "gone"), OneOf(sorted(view.state.tiles))),
        "rank": _RANKS,
    },
    patterns=(
        "^ {tiles} is|as|would_be? {rank} choice|pick|preference? $",
        "^ {rank} choice|pick|preference? is|:|-? {tiles} $",
        f"{_FAILING} {{tiles+}}",
        f"if that|it|those|they? {{gone}}? {_TAKEN} {{tiles+}}",
        "if can_not|cannot get|have that|it? {gone}? {tiles+}",
        f"backup|spare|second|fallback|alternative {_CAPITAL} {{tiles+}}",
        f"{_CAPITAL} {{tiles+}}",
        "has_to_be|got_to_be|just_say {tiles+}",
        "wake|wake_up|land|begin on|in|at {tiles+}",
        f"{_ASKS}|tiles|for_ground {{tiles+}}",
        "tiles_wanted|preferences|prefs|choices|picks|wishes|list|wishlist|ranking {tiles+}",
        "{tiles+}",
    ),
    details=(
        f"{{capital}} as|for|(|-? {_CAPITAL}",
        f"{_CAPITAL} at|in|on|:|-|=? {{capital}}",
        "anywhere_but|except|avoid|but_not {gone}",
        f"{_FAILING}? {{tiles+}}",
        "would_be|is my first|top pick|choice",
        "^ {tiles} is|as|would_be? {rank} choice|pick|preference? $",
        "tiles , best_first",
        "in_that_order|in_this_order|in_order|best_first",
        "if possible|free|available|poss",
        "if it|its|they free|available|going|open|up_for_grabs",
        "if can get|have? it|them?",
        f"if any_of|either_of|one_of? that|it|those|they|them? {_TAKEN}",
        "havent|have_not|not done|decided|sorted|picked on? armies yet?",
        "armies to_follow|to_come|later|tbc",
        "any|whatever? next_to|around|round|near|beside it|that",
        "any|whatever tiles|ones next_to|around|round|near|beside it|that",
        "{tiles+} as|for other|rest|others two|2|three|3?",
        "not fussy|fussed|bothered after_that|about_the_rest?",
    ),
    harmless=f"{_ASKS} tiles tile priority choice choices preference preferences list first second "
    "third fourth last top spare spares backup backups fallback neighbours neighbors with as at in "
    "put try ground land its other others territory territories followed by after those "
    "that wise next starting ideally 1st 2nd 3rd 4th " + " ".join(map(str, range(1, 13))),
)

_YIELDS = verbs("withdraw give_way back_off back_down retreat pull_out pull_back fall_back yield")
_YIELDS += "|withdrawal|withdrawals|" + verbs(
    "run run_away back_out give_ground bail leg_it scarper flee bug_out step_aside "
    "let_them_have_it let_him_have_it let_her_have_it"
)
_WEAKER = "outnumbered|out_numbered|outgunned|outmatched|outpointed|weaker|smaller"
_RIVAL = "someone|somebody|anyone|anybody|rival|enemy|another_army|another_player|they|opponent"
_MET = "contested|challenged|opposed|" + verbs(
    "land turn_up show_up rock_up pitch_up enter come arrive contest move go"
)
_MET += "|there|tries|after|fancies|" + verbs("bump run_into meet head grab walk want claim")
_MORE = "more|bigger|stronger|larger points|army|force? than?"
_BIGGER = "bigger|stronger|larger"
_IF = "if|should|when|whenever|only_if|only_when"
_FOR_ALL = "It would apply to every rival."
WITHDRAW = Phrasings(
    "{when}",
    lambda view: {
        "army": replace(armies(view), pronouns=""),
        "tile": named_tiles(view),
        "rival": rivals(view),
    },
    patterns=(
        f"{_IF} {_MET} {_BIGGER} army|force? {_YIELDS} when=if_outnumbered",
        f"{_YIELDS} {_IF} {_MET} {_BIGGER} army|force? when=if_outnumbered",
        f"{_IF} {_MET} and {_RIVAL} {_MORE} {_YIELDS} when=if_outnumbered",
        f"avoid|avoiding fights|fighting? {_BIGGER} armies|army when=if_outnumbered",
        f"{{army}}? {_YIELDS} {_IF}|:|- {_WEAKER} when=if_outnumbered",
        f"{{army}}? only {_YIELDS} {_IF} {_WEAKER} when=if_outnumbered",
        f"{_IF} {_WEAKER} {{army}}? {_YIELDS} when=if_outnumbered",
        f"{_IF} {_RIVAL} else? {_MET} ,? only? {_YIELDS} only? {_IF} {_WEAKER} when=if_outnumbered",
        f"{_YIELDS} {_IF} {_RIVAL}|he|she {_BIGGER}|more_points|outnumber|outnumbers "
        "when=if_outnumbered",
        f"{_YIELDS} {_IF} they|we|it? run|runs|bump|bumps|meet|meets into? {_RIVAL} bigger|stronger"
        " when=if_outnumbered",
        f"{_IF} {_RIVAL} {_BIGGER}|outnumber|outnumbers {_YIELDS} when=if_outnumbered",
        f"{_IF} run|runs|bump|bumps|meet|meets into? {_RIVAL} {_BIGGER} than? "
        f"{_YIELDS} when=if_outnumbered",
        f"{_IF} {_RIVAL} {_BIGGER} {_MET} {_YIELDS} when=if_outnumbered",
        f"{_IF} {_RIVAL} else? {_MET} {_MORE} {_YIELDS} when=if_outnumbered",
        f"{_YIELDS} {_IF} {_RIVAL} else? {_MET} {_MORE} when=if_outnumbered",
        f"{_YIELDS} {_IF} {_RIVAL} more than us|me when=if_outnumbered",
        f"{_YIELDS} {_IF} {_RIVAL} {_MORE} {_MET} when=if_outnumbered",
        f"{_IF} {_RIVAL} {_MORE} {_YIELDS} when=if_outnumbered",
        f"{_YIELDS} {_IF} {_RIVAL} else? {_MET} and {_WEAKER} when=if_outnumbered",
        f"{_IF} {_RIVAL} else? {_MET} and {_WEAKER} {_YIELDS} when=if_outnumbered",
        f"do_not|never fight|pick_fights|pick_a_fight|take_on {_RIVAL} {_BIGGER} "
        "when=if_outnumbered",
        f"never|do_not {_YIELDS} unless|except {_WEAKER} when=if_outnumbered",
        f"{verbs('stand fight hold')} unless {_WEAKER} when=if_outnumbered",
        f"{{army}}? never|do_not|does_not|will_not|no {_YIELDS} when=never",
        f"{_YIELDS} never|to_nobody|to_no_one when=never",
        f"{_IF} {_RIVAL}? else? {_MET} never|do_not|will_not {_YIELDS} when=never",
        f"{_IF} {_RIVAL}? else? {_MET} stand|stay and_fight when=never",
        f"always? {verbs('stand hold')} ground|and_fight when=never",
        f"{{army}}? always {_YIELDS} when=always",
        f"always {_YIELDS} {_IF} {_RIVAL}? else? {_MET} when=always",
        f"{_YIELDS} always|every_time|regardless when=always",
        f"{{army}}? {_YIELDS} {_IF} {_RIVAL}? else? {_MET} when=always",
        f"{_IF} {_RIVAL}? else? {_MET} into? {_RIVAL}? {{army}}? {_YIELDS} when=always",
    ),
    guesses={
        f"{_IF} {{rival}} {_MET} {_MORE} {_YIELDS} when=if_outnumbered": _FOR_ALL,
        f"{_YIELDS} {_IF} {{rival}} {_MET} {_MORE} when=if_outnumbered": _FOR_ALL,
        f"{_IF} {{rival}} {_MET} {_YIELDS} when=always": _FOR_ALL,
        f"{_YIELDS} {_IF} {{rival}} {_MET} when=always": _FOR_ALL,
    },
    details=(
        f"{_IF} {_RIVAL}? else? {_MET} into|in|for? {{tile}}?",
        f"{_IF} we|it|they bump|bumps|run|runs|meet|meets into? {_RIVAL} there|at? {{tile}}?",
        f"even_if|even_when {_WEAKER}",
        "from_now_on|no_matter_what|rather_than_fight|whatever_their_size|whatever_the_size",
    ),
    clues=(f"{_YIELDS} {_WEAKER} when=if_outnumbered",),
    harmless="set change switch put policy setting standing from fight fights unowned same tile "
    "any they them tiles armies army forces ever has my ground there else with empty as "
    "top on in always into find themselves",
)
