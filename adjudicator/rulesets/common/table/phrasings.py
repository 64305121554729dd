"""How players tell of a battle in sentences: its result, its losses, or that it went unplayed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from typing import Any

from adjudicator.core.frozen import frozen
from adjudicator.core.orders import Document
from adjudicator.core.phrasings import (
    NEW_NAME,
    NUMBER,
    Clause,
    OneOf,
    Phrasings,
    Said,
    Slots,
    Spelling,
)
from adjudicator.rulesets.common.paper import Margin
from adjudicator.rulesets.common.table import (
    result_details,
    result_guesses,
    result_terms,
    result_words,
    told_losses,
)
from adjudicator.rulesets.common.table.fixtures import AtTable, Claim, Fixture, Stance
from adjudicator.rulesets.common.table.kept_figures import own_report, proposed_again
from adjudicator.rulesets.common.table.remarks import with_remarks
from adjudicator.rulesets.common.table.tellings import (
    DRAW,
    ME,
    THEM,
    Telling,
    tellings_of,
    winner_in,
)


def slots(view: AtTable) -> dict[str, Any]:
    fixtures, reader = view.table.to_play, view.table.reader
    players = [*dict.fromkeys(player for fixture in fixtures for player in fixture.players)]
    people = {result_terms.WRITER: ME, result_terms.OPPONENT: THEM}
    armies = {army: player for fixture in fixtures for army, player in fixture.armies.items()}
    sieges = (fixture for fixture in fixtures if fixture.margins == (Margin.MASSACRE,))
    walls = {result_terms.WALLS: tuple(fixture.sides[1][0] for fixture in sieges)}
    sides = OneOf(players, people | armies | walls)
    is_asked = any(fixture.against(reader) for fixture in fixtures)
    places = {fixture.place: fixture.number for fixture in fixtures}
    battles = {place: tuple(f.number for f in fixtures if f.place == place) for place in places}
    numbers = [fixture.number for fixture in fixtures]
    units = {unit: 0 for fixture in fixtures for unit in fixture.roster(*fixture.players)}
    return {
        **dict.fromkeys(("winner", "loser", "killer"), sides),
        "against": OneOf([p for p in players if p != reader], {"him|her|them": THEM}),
        "opponent": OneOf([p for p in players if p != reader]),
        "later": OneOf([p for p in players if p != reader] if fixtures[1:] else []),
        "whose": OneOf(players, {**people, "my|our|you": ME, "his|their": THEM}),
        "battle": OneOf(
            [*numbers, *battles],
            {
                f"{nth} battle|{nth} game|{nth} one": number
                for nth, number in zip(
                    ("first", "second"), numbers * (len(numbers) == 2), strict=False
                )
            },
            every="both|both games|both battles" if numbers[1:] else "",
        ),
        "margin": OneOf(words=result_terms.MARGINS),
        "rough": OneOf(words=result_terms.ROUGH),
        "beat": OneOf(
            words={word: margin or "plain" for word, margin in result_terms.BEAT.items()}
        ),
        "agrees": OneOf(words={result_terms.AGREES: "yes"} if is_asked else {}),
        "objects": OneOf(words={result_terms.OBJECTS: "no"} if is_asked else {}),
        **dict.fromkeys(("did", "men"), NEW_NAME),
        **dict.fromkeys(("troops", *told_losses.UNHURT), OneOf(units, counted=True, shares=True)),
        "unit": OneOf(units),
        **dict.fromkeys(("ours_vp", "theirs_vp", "turn", "count"), NUMBER),
    }


@frozen
class BattlePhrasings(Phrasings):
    """One telling may run over several sentences, and may be any of a player's answers."""

    exact: str = ""
    slots: Any = slots
    patterns: Sequence[str] = result_words.PATTERNS
    details: Sequence[str] = (*result_details.DETAILS, *result_details.LOSSES)
    guesses: Mapping[str, str] = field(default_factory=lambda: result_guesses.GUESSES)
    clues: Sequence[str] = (*result_guesses.CLUES, result_details.LOSS_CLUE)
    harmless: str = result_details.HARMLESS
    past: bool = True

    def figures(
        self, telling: Telling, fixture: Fixture, view: Any, old: Claim | None = None
    ) -> str:
        """What follows the result in its exact form: each side's losses, on top of any `old`."""
        return told_losses.spelt(telling, fixture, view.table.reader, old)

    def spell(self, clauses: Sequence[Clause], view: Any) -> Iterator[Spelling]:
        for telling in tellings_of(_meant(clauses, view), view):
            answered = [f for f in telling.fixtures if f.number == telling.one("answers")]
            replies = telling.one("said") in ("confirm", "dispute")
            reported = [f for f in telling.fixtures if replies and f.against(view.table.reader)]
            telling.fixtures = answered or reported or telling.fixtures
            named = {
                *telling.clauses[-1].named_before,
                *telling.clauses[0].slots.get("answers", ()),
            }
            likely = [
                f
                for f in telling.fixtures
                if named & {f.number, f.place, *f.opponents(view.table.reader)}
            ]
            is_guess = len(likely) == 1 < len(telling.fixtures)
            if spelling := self._spelt(
                replace(telling, fixtures=likely) if is_guess else telling, view
            ):
                guess = "I had to guess which battle." * is_guess or spelling.guess
                yield replace(
                    spelling, guess=guess or told_losses.doubt(telling, view.table.reader)
                )

    def _spelt(self, telling: Telling, view: Any) -> Spelling | None:
        reader, clauses, fixture = view.table.reader, telling.clauses, telling.fixtures[0]
        figures, said = self.figures(telling, fixture, view), telling.one("said")
        if any(clause.one("said") == "dispute" for clause in clauses):
            said = "dispute"  # Whatever else they agree to.
        answers = [c for c in clauses if c.slots.keys() <= _ONLY_AN_ANSWER and "said" in c.slots]
        if typed := telling.one("typed"):
            more = [clause for clause in clauses if "typed" in clause.slots or clause.is_detail]
            number = f"{fixture.number} " * (not typed and not telling.fixtures[1:])
            return (
                Spelling(more, [f"{number}{typed}{figures}"], telling.one("key"))
                if figures
                else None
            )
        # In answer to a report, "it was a minor win" is about the win that was reported.
        is_reply = any(c.outcome and c.outcome.winner is not None for c in fixture.against(reader))
        # So it is in "Dave won, minor victory".
        is_reply |= any(
            winner_in(c, fixture, reader) not in (None, DRAW) and "nameless" not in c.slots
            for c in clauses
        ) and all(c.slots.keys() & {"margin", "rough"} for c in clauses if "nameless" in c.slots)
        naming = (clause for clause in clauses if not (is_reply and "nameless" in clause.slots))
        if any("drawn" in clause.slots for clause in clauses):  # Walls hold in a draw too.
            naming = (clause for clause in naming if "held" not in clause.slots)
        naming = (clause for clause in naming if not _repeats_subject(clause, clauses, reader))
        winners = {side for c in naming if (side := winner_in(c, fixture, reader)) is not None}
        is_afterthought = clauses[-1] in answers and _differs(winners, fixture, reader)
        is_afterthought |= all(c.is_guess for c in answers) and _differs(winners, fixture, reader)
        if winners and said == "confirm" and (telling.one("agrees") or is_afterthought):
            said = None  # A winner says more than a word of agreement does.
        if said == "concede" and fixture.side_of(reader) not in winners and DRAW not in winners:
            winners = set()  # "I forfeit, Dave wins" says it twice.
        if len(winners) > 1 or (said in ("paper", "concede") and winners):
            return None
        if telling.fixtures[1:]:
            return (
                Spelling(
                    clauses,
                    [
                        f.number if said else f"{f.number} {self._result(telling, f, reader)[0]}"
                        for f in telling.fixtures
                    ],
                    said,
                )
                if said or winners
                else None
            )
        theirs = next(iter(fixture.against(reader)), None)
        if said == "confirm" and winners and not theirs:
            said = None  # They give way to a dispute, or to what was said at the club.
        said_no = telling.one("answers") and not telling.one("assent")
        if said == "confirm" and (said_no or not (theirs or telling.one("battle"))):
            return None
        if (
            said == "confirm"
            and theirs
            and theirs.outcome
            and winners - {_side(theirs.outcome.winner)}
        ):
            return None
        margin, reported = telling.one("margin"), theirs.outcome if theirs else None
        if (
            margin
            and reported
            and reported.winner is not None
            and not winners
            and margin != reported.margin
        ):
            exact = f"{fixture.number} {fixture.sides[reported.winner][0]} {margin}{figures}"
            return Spelling(clauses, [exact], guess="You gave another margin, and no winner.")
        if said == "confirm" and reported and winners and margin not in (None, reported.margin):
            said = None  # They agree on the winner alone.
        agrees = reported and winners == {_side(reported.winner)} and not telling.one("rough")
        if agrees and reported and margin in (None, reported.margin) and _says_yes(telling):
            said = said or "confirm"
        if said and not (winners and said == "dispute" and (margin or not agrees)):
            exact = fixture.number + figures * (said == "confirm")
            is_said_twice = said == "confirm" and telling.one("assent")
            guess = _NO_FIGURES if figures and said == "dispute" else ""
            return Spelling(clauses, [exact], said, guess, answers if is_said_twice else ())
        if winners:
            result, guess = self._result(telling, fixture, reader)
            own = own_report(fixture, reader)
            if own and own.outcome and result == " ".join(fixture.spelt(own.outcome).values()):
                figures = figures or self.figures(telling, fixture, view, own)  # It is said again.
            return Spelling(clauses, [f"{fixture.number} {result}{figures}"], None, guess, answers)
        return self._figures_alone(telling, fixture, view, figures) if figures else None

    def _result(self, telling: Telling, fixture: Fixture, reader: str) -> tuple[str, str]:
        """The winner and the margin, and what had to be guessed."""
        named_first = sorted(
            telling.clauses, key=lambda c: bool(c.slots.keys() & {"nameless", "held"})
        )
        side = next(s for c in named_first if (s := winner_in(c, fixture, reader)) is not None)
        heads = [
            clause for clause in telling.clauses if winner_in(clause, fixture, reader) is not None
        ]
        unsure = "I had to guess the result." if all("unsure" in c.slots for c in heads) else ""
        if side == DRAW:
            return "draw", unsure
        winner, verb = fixture.sides[side][0], telling.one("beat") or ""
        if verb.startswith("?") and not any(map(telling.one, _OF_A_GAME)):
            unsure = "I took that for the game."  # One may be hammered at the pub.
        margin = telling.one("margin") or (verb if verb == Margin.MASSACRE else "")
        if margin or not fixture.margins:
            return f"{winner} {margin if fixture.margins else ''}", unsure
        if not fixture.margins[1:]:
            only = fixture.margins[0]
            if all("held" in c.slots for c in heads) and not telling.one("rough"):
                return "draw", f"Walls that hold are a draw, unless it was a {only}."
            return f"{winner} {only}", f"This battle ends in a {only} or a draw."
        rough = telling.one("rough") or (verb[1:] if verb.startswith("?") else "")
        known = [c.outcome.margin for c in fixture.claims if c.outcome and c.outcome.winner == side]
        others = {*fixture.margins}.intersection(telling.clauses[0].words).difference(known)
        if len(others) == 1 and not rough:
            return f"{winner} {others.pop()}", "I took the margin from the rest of your mail."
        if known and not rough and telling.one("assent"):
            return f"{winner} {known[0]}", ""
        if rough in fixture.margins:
            return f"{winner} {rough}", "The margin is my guess from your words."
        return f"{winner} {[*known, fixture.plain_win][0]}", "You gave no margin."

    def _figures_alone(
        self, telling: Telling, fixture: Fixture, view: Any, figures: str
    ) -> Spelling | None:
        """They are added to the writer's own report, or else go with a yes to the opponent's."""
        assents, reader = telling.one("assent"), view.table.reader
        for claim in fixture.claims:
            if claim.by == reader and claim.outcome and claim.stance is Stance.REPORTS:
                result = " ".join(fixture.spelt(claim.outcome).values())
                sure = assents or not (claim.proposed or claim.removed or claim.they_lost)
                return Spelling(
                    telling.clauses,
                    [f"{fixture.number} {result}{self.figures(telling, fixture, view, claim)}"],
                    guess="" if sure else _REVISED,
                )
        if fixture.against(reader):
            sure = assents or any(
                claim.by == reader and claim.stance is Stance.CONFIRMS for claim in fixture.claims
            )
            if not sure and telling.clauses[0].words & _OBJECTS:
                return None
            return Spelling(
                telling.clauses,
                [fixture.number + figures],
                "confirm",
                "" if sure else "You gave only figures.",
            )
        return None

    def examples(self, view: AtTable) -> list[str]:
        table, found = view.table, []
        for fixture in table.to_play[:1]:
            rival, margin = (
                fixture.opponents(table.reader)[0],
                f", {fixture.plain_win}" * bool(fixture.margins),
            )
            found += [
                f"I beat {rival}{margin}",
                f"I drew with {rival}",
                f"Leave {fixture.number} to the dice",
            ]
            found += [f"Confirm {fixture.number}", f"Dispute {fixture.number}"]
        return found

    def annotate(self, document: Document, said: Sequence[Said], view: AtTable) -> Document:
        return proposed_again(document, with_remarks(document, said, view.table), said, view)


_REVISED = "These would be your figures. To drop an earlier one, send the whole result again."
_NO_FIGURES = "That leaves out your figures. To have them count, send your own result with them."
_OF_A_GAME = ("winner", "against", "battle", "margin")
_VERDICTS = {"winner", "loser", "drawn", "said"}
_OBJECTS = frozenset(
    {"not", "no", "never", "wrong", "isnt", "wasnt", "didnt", "draw", "drew", "dispute", "disagree"}
)
"""With one of these anywhere in a mail, its figures may come with an objection, and not a yes."""
_ONLY_AN_ANSWER = {"said", "agrees", "objects", "answers", "assent"}


def _meant(clauses: Sequence[Clause], view: AtTable) -> list[Clause]:
    """Those that tell of a battle. The rest are left unread."""
    meant = [
        clause
        for clause in clauses
        if "idle" not in clause.slots and _may_be_a_beating(clause)
        if not (_may_be_a_heading(clause, view) or _lacks_subject(clause, clauses, view))
        if not told_losses.is_counted_apart(clause, clauses)
    ]
    worded = [clause for clause in meant if "outscored" not in clause.slots]
    # Beside a result in words, two figures may be ratings or points left.
    return worded if any(clause.slots.keys() & _VERDICTS for clause in worded) else meant


def _may_be_a_heading(clause: Clause, view: AtTable) -> bool:
    """With two battles to tell of, "Dave: minor win" may be a win over Dave."""
    is_other = clause.one("winner") not in (ME, view.table.reader)
    is_bare = "heading" in clause.slots and "battle" not in clause.slots
    return is_bare and is_other and bool(view.table.to_play[1:])


def _lacks_subject(clause: Clause, clauses: Sequence[Clause], view: AtTable) -> bool:
    """In "Dave turned up late and won", the words that say who did are unread."""
    if not (clause.is_guess and "joined" in clause.slots) or "against" in clause.slots:
        return False
    earlier = (c for c in clauses[: clauses.index(clause)] if c.sentence == clause.sentence)
    rivals = (name for f in view.table.to_play for name in f.opponents(view.table.reader))
    has_another = not (clause.named.isdisjoint(rivals) and clause.words.isdisjoint(["he", "she"]))
    return has_another and not any(earlier)


def _repeats_subject(clause: Clause, clauses: Sequence[Clause], reader: str) -> bool:
    """In "Dave shot me to pieces and won", it is still Dave who won."""
    slot, earlier = clause.one("joined") or "", clauses[: clauses.index(clause)]
    return any(
        c.sentence == clause.sentence and c.one(slot) not in (None, ME, reader) for c in earlier
    )


def _says_yes(telling: Telling) -> bool:
    return bool(telling.one("assent") or telling.one("agrees"))


def _may_be_a_beating(clause: Clause) -> bool:
    """There is no end to the slang for one, so any past tense between two players may be it."""
    verb = (clause.one("did") or "").casefold()
    is_past = verb.isalpha() and verb.endswith("ed") and verb not in result_terms.NO_BEATING
    return is_past or "did" not in clause.slots


def _differs(winners: set[int], fixture: Fixture, reader: str) -> bool:
    """Whether these are not the opponent's report, as in "it was a draw, we both agreed"."""
    return any(c.outcome and winners - {_side(c.outcome.winner)} for c in fixture.against(reader))


def _side(winner: int | None) -> int:
    return DRAW if winner is None else winner


def told_by_results(view: Any) -> Slots:
    return {}


ANSWER = Phrasings("", told_by_results, ())
"""For `confirm`, `dispute`, `paper` and `concede`, whose sentences are among those of `results`."""
