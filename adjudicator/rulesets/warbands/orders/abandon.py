"""`abandon:` give up other locations, in secret, to raise a control score."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import fold, listed
from adjudicator.core.phrasings import NUMBER, Clause, OneOf, Slots, Spelling
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.warbands.orders.base import Listing, ListPhrasings
from adjudicator.rulesets.warbands.state import Stage, Warband
from adjudicator.rulesets.warbands.views import View

_ALL = ("all", "everything", "everything else")
_GIVES_UP = (
    "abandon|abandons|abandoning|give_up|gives_up|giving_up|drop|drops|dropping|ditch|ditching"
    "|sacrifice|sacrifices|sacrificing|let_go|letting_go|leave|leaves|leaving|quit|quits|lose|dump"
    "|surrender|relinquish|release|vacate|evacuate|pull_out|pulling_out|withdraw_from|trade|swap"
    "|burn|cede|forfeit|jettison|shed|chuck|bin|scrap|offload|hand_back|walk_away_from|clear_out"
    "|part_with|get_rid_of|torch|desert|forsake|cut_loose|renounce|renounce_to"
    "|move_out|get_out|clearing_out|moving_out|getting_out"
)
_KEEPS = "keep|keeps|keeping|hold|holding|hold_on_to|hold_onto|hang_on_to|hanging_on_to|stick_with"
_KEEPS += "|hang_onto|hanging_onto|holding_on_to|holding_onto|retain|happy_with"


def _slots(view: View) -> Slots:
    game = view.contest
    others = [place for place in view.locations if not game or place != game.location]
    spare = ", ".join(view.spare(view.reader, game)) if game else ""
    every = {"everything|everything else|all|the rest|both|the lot": spare}
    one = "it|my other location|my location|my one location|my only location"
    only = {} if ", " in spare else {one: spare}
    return {
        "names": OneOf(others, every | only),
        "kept": OneOf(others, every | only),
        "last": OneOf([] if ", " in spare else spare.split(", ")[:1], only),
        "prize": OneOf([game.place] if game else []),
        **dict.fromkeys(("score", "theirs"), NUMBER),
        "place": OneOf(words={"|".join([game.place, *game.place.split()]): "it"} if game else {}),
        "rival": OneOf(game.players if game else (), {"he|she|they|him|her|them": "rival"}),
        "band": OneOf([view.own.name] if view.own else []),
    }


class _AbandonPhrasings(ListPhrasings):
    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        """Where nothing is given up, it does not matter what the rival is told to keep."""
        for spelling in super().spell(clauses, view):
            remarks = [clause for clause in clauses if "concedes" in clause.slots]
            if spelling.options == ["none"]:
                yield replace(spelling, clauses=[*spelling.clauses, *remarks], spare=remarks)
            elif all(clause.one("concedes") != "all" for clause in spelling.clauses):
                concedes = any(clause.one("concedes") == "yes" for clause in remarks)
                yield replace(spelling, guess=spelling.guess or _CONCEDES * concedes)


_CONCEDES = "You also wrote that your opponent may keep it."
_NO = "not_worth_it|not_likely|no_thanks|no_ta|no_chance|no_way|no_deal|nah|nope|not_a_chance"
_PHRASINGS = _AbandonPhrasings(
    "",
    _slots,
    patterns=(
        f"{{band}}? {_GIVES_UP} {{names+}}",
        f"{_GIVES_UP} existing|current|old|other? location|locations|place names=all",
        "pull|take|get|move men|warband|them? out {names+}",
        "give|giving|let|letting {names+} up|go",
        "{names+} can_go|goes|has_to_go|must_go",
        f"{_GIVES_UP}|giving|give nothing|none up? names=none",
        f"not|no {_GIVES_UP}|regrouping|regroup anything? $ names=none",
        "not giving anything up names=none",
        "nothing abandoned|given_up|to_abandon names=none",
        f"{_KEEPS}|sticking_with what i|we got|have|have_got|hold names=none",
        f"rather? {_KEEPS} {{last}} names=none",
        f"rather? {_KEEPS} everything|mine|ours|it_all|them_all|all_of_mine|the_lot $ names=none",
        "leave|leaving things|everything|it as it|they names=none",
        "^ not_worth_it|pass|no_change|no_changes|happy_as_i_am $ names=none",
        "pass|passing on regroup|regrouping|that|it $ names=none",
        f"not {_GIVES_UP} {{last}} for_that|for_it? $ names=none",
        f"do_not want to {_GIVES_UP} anything $ names=none",
        f"do_not want to {_GIVES_UP} {{last}} $ names=none",
        "do_not want to give anything up names=none",
        "stand|standing|stay|staying|sit|sitting pat|put|firm|tight names=none",
    ),
    details=(
        "for|get|take|win|secure|claim|keep|hold|grab|want {prize}",
        f"{_KEEPS} {{kept+}}",
        f"{{rival}} can|may have|{_KEEPS} it|his|her|their? {{place}}? concedes=yes",
        "{rival} 's|is welcome_to it|his|her|their? concedes=yes",
        f"let {{rival}} have|{_KEEPS} it|his|her|their? {{place}}? concedes=yes",
        f"{_NO} $ concedes=all",
        "get|bring|take|push|bump|boost|make|reach|hit control? score|it? up? to? {score}",
        "have {score} against|to|vs his|her|their {theirs}",
        "{prize} one_of? bonus|doubler|double ones|one|location|locations?",
        "{prize} worth double|more",
        "worth it",
        "for good",
        "that score goes_up",
    ),
    guesses={"^ {names+} $": "You wrote no verb."},
    clues=(f"{{names}} {_GIVES_UP}|marches_off|goodbye|farewell|bye",),
    harmless="yes yeah 'd pack up willing happy prepared",
)


@frozen
class Abandon(Listing):
    key = "abandon"
    aliases = ("regroup", "give up")
    phrasings = _PHRASINGS

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        if view.stage is not Stage.REGROUPING or view.contest is None:
            return "Locations are abandoned only to regroup, after your game for a held location."
        return None

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        if fold(str(entry)) in _ALL and not cls.choices(view).get(str(entry)) and _spare(view):
            return cls(tuple(_spare(view)))
        return super().read(entry, view)

    def check_name(self, name: str, view: View) -> None:
        spare = _spare(view)
        fix = f"Choose from {listed(spare)}." if spare else "You have nothing to give up."
        if view.holders.get(name) != view.reader:
            raise Refusal(f"You do not hold {name}, so you cannot abandon it. {fix}")
        if name not in spare:
            raise Refusal(f"{name} is the location at stake, and only others can go. {fix}")

    def __str__(self) -> str:
        return f"Abandon {listed(self.names)}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        return [f"Any of these, lost whatever comes of it: {', '.join(_spare(view))}"]


def _spare(view: View) -> list[str]:
    assert view.contest
    return view.spare(view.reader, view.contest)
