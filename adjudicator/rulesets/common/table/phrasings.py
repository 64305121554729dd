"""How players tell of a battle in sentences: its result, its losses, or that it went unplayed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from adjudicator.core.orders import Document
from adjudicator.core.phrasings import NUMBER, Clause, OneOf, Phrasings, Said, Slots, Spelling
from adjudicator.rulesets.common.paper import Margin
from adjudicator.rulesets.common.table.fixtures import AtTable, Fixture, Stance
from adjudicator.rulesets.common.table.remarks import with_remarks

ME, THEM = "me", "them"
"""Stand-ins for players, until it is known which battle is meant."""

_MARGINS: dict[str, str | tuple[str, ...]] = {
    "minor|minor win|minor victory": "minor",
    "solid|solidly|solid win|solid victory": "solid",
    "massacre|massacre win|massacre victory": "massacre",
}
_ROUGH: dict[str, str | tuple[str, ...]] = {
    "narrow|narrowly|close|barely|only just|marginal|marginally|slight|slim|small|tight|pyrrhic"
    "|by a whisker|by a hair|by a nose|skin of my teeth|skin of "
    "his teeth|not by much|scrappy": "minor",
    "major|comfortable|comfortably|convincing|convincingly|decisive|decisively|clear|clearly|big"
    "|soundly|easily|easy|handily|decent|comprehensive|comprehensively"
    "|heavily|heavy|badly": "solid",
    "crushing|total|complete|utter|overwhelming|huge|massive|wipeout|wipe out|rout|slaughter"
    "|bloodbath|landslide|whitewash|annihilation|tabling|thrashing|hammering": "massacre",
}
_BEAT: dict[str, str | tuple[str, ...]] = {
    "beat|beaten|defeated|bested|overcame|saw off|seen off|outplayed|outfought|held off|drove off"
    "|driven off|repelled|got the better of|won against|won over|won vs|won v": "",
    "massacred": "massacre",
    "edged|edged out|pipped|scraped past|squeaked past|nicked it from|outlasted": "?minor",
    "thrashed|hammered|trounced|battered|mauled|thumped|whipped|walloped"
    "|broke|stuffed|spanked": "?solid",
    "tabled|wiped out|crushed|smashed|destroyed|annihilated|slaughtered|routed|obliterated|stomped"
    "|wrecked|flattened|steamrolled|steamrollered|pasted|demolished|overran|butchered|krumped"
    "|wiped the floor with|murdered|wiped": "?massacre",
}
WIN = "win|victory|result"
LOSS = "loss|defeat"
_HOW = "{margin}? {rough}?"
_GOT = "got|get|gets|was|were|have|has|had|have_been|has_been|'ve_been"
_WON = "won|wins|triumphed|prevailed|took_it|takes_it|carried_the_day|won_the_day|held_the_field"
_DREW = "draw|drew|drawn|tie|tied|stalemate|all_square|dead_heat|honours_even|ended_level|a_wash"
_DICE = "dice|paper|auto_resolve|autoresolve"
_PATTERNS = (
    f"{{winner}} has|have? {{rough}}? {_WON}",
    "{winner} win",
    "won by {winner}",
    "^ got|managed|pulled_off|scored|took|secured {margin} winner=me",
    "^ got|managed|pulled_off|scored|took|secured {rough}? win|victory winner=me",
    "^ {rough}? won|victory|win|victorious winner=me",
    "^ {margin} winner=me unsure=yes",
    f"{{winner}} {_GOT}|scored|took|managed|claim|claims|claimed {{rough}}? {WIN}|victorious"
    "|winner|winners",
    f"{{winner}} {_GOT}|scored|took|managed|claim|claims|claimed {{margin}}",
    f"{{winner}}? scraped|squeaked|edged|nicked|sneaked|snuck it|through|{WIN} rough=minor",
    "{winner} has|have? {rough}? {beat} {loser}",
    "^ {rough}? {beat} {loser} winner=me",
    f"{{loser}} {_GOT} {{rough}}? {{beat}}",
    f"{{loser}} {_GOT} {{rough}}? {{beat}} by {{winner}}",
    f"^ {_GOT}? {{rough}}? {{beat}} by {{winner}}",
    "^ got|was {rough}? {beat} loser=me",
    "{loser} has|have? {rough}? lost|loses|lose",
    "{loser} has|have? {rough}? lost|loses|lose to|against {winner}",
    f"{{loser}} {_GOT}|took|suffered {_HOW} {LOSS}",
    f"^ {{rough}}? lost|{LOSS} loser=me",
    f"^ {{margin}} {LOSS} loser=me",
    "^ {rough}? lost to|against {winner}",
    f"^ {_HOW} {LOSS} to {{winner}}",
    f"{_HOW} {LOSS} for {{loser}}",
    f"^ {{rough}}? {WIN}|went|goes for|to|by {{winner}}",
    "^ {margin} for|to|by {winner}",
    "{margin} in {winner} favour|favor",
    "winner|victor :|was|=|-? {winner}",
    "{winner} :|-|,? {margin}",
    f"{{winner}} {{rough}}? {WIN}",
    f"{_DREW} drawn=yes",
    "confirm|confirms|confirmed|confirming said=confirm",
    "confirm|confirms|confirmed :? {battle*} said=confirm",
    "you? confirm that? battle? {battle}? was {margin}? win? for {winner} said=confirm",
    "you? confirm that? battle? {battle}? was draw drawn=yes said=confirm",
    "you dispute your opponent 's report said=dispute",
    "dispute|disputing :? {battle*} said=dispute",
    "paper :? {battle*} said=paper tense=now",
    "dispute|disputed|disputing|contest|disagree|do_not_agree|not_what_happened said=dispute",
    "let|leave|left|use|roll|rolled|do|settle|settled|resolve|go|put|ask it|that|this? "
    f"{{battle}}? to|on|by|for|with? {_DICE} decide|settle|do? said=paper tense=now",
    f"^ on? {_DICE} said=paper tense=now",
    f"{{battle}} on|by|to|left_to|:|-? {_DICE} said=paper tense=now",
)
_GUESSES = {
    "you concede said=concede tense=now": "Conceding is final.",
    "concede|conceding|forfeit :? {battle*} said=concede tense=now": "Conceding is final.",
    "^ afraid_so|sadly_so|accurate|true|fine_by_me|all_fine|all_good|looks_fine"
    "|fair_enough|no_complaints|no_objection|no_objections|accept|accepted|i_agree|agree "
    "said=confirm": "I took that for a yes.",
    "concede|concedes|conceding|conceded|forfeit|forfeiting|surrender|yield said=concede "
    "tense=now": "Conceding is final.",
}
_LOST = "lost|lose|losing|removed|losses|loss|casualties|dead|cost|cost_of|minus"
_DIED = (
    "died|dead|fell|killed|removed|lost|down|gone|slain|wiped_out|destroyed|fled|carried_off"
    "|cut_down|taken_out"
)
DETAILS = (
    "battle|game|at|in|for|on|of? {battle}",
    "against|vs|v|versus|with|played|fought|faced|over {against}",
    "played|fought|done|finished",
    "if your? opponent|he|she|they agrees|agree",
    "not a? minor|solid|massacre|draw",
    "by|margin|with? :? {margin}",
    "by|margin|with? :? {rough}",
    "it|that|result|margin? was|ended {margin}",
    "it|that|result|margin? was|ended {rough}",
    "last_night|yesterday|today|tonight|earlier|last_week|at_the_weekend|at_the_club|in_the_end|fair_and_square",
    "on|last? monday|tuesday|wednesday|thursday|friday|saturday|sunday night|evening?",
    "{ours_vp} vp|vps|points|pts|victory_points? to|-|v|vs {theirs_vp} vp|vps|points|pts?",
)
LOSSES = (
    f"{{whose}}? only? {_LOST} were|was|are|of|only|:|-? {{troops+}}",
    f"{{whose}}? had? {{troops+}} was|were|got|all? {_DIED}",
    "along_with {troops+}",
    "{killer} killed|slew|got|took_out|destroyed|wiped_out {troops+}",
    "^ all? {troops+} bare=yes",
    "{whose}? no|zero losses|casualties troops=none",
    "{whose}? lost|losses|casualties|removed :|-? nothing|none|nobody|nil|no_one|no_models "
    "troops=none",
    "without {whose}? any|a_single? loss|losses|casualties troops=none",
    "{whose}? did_not lose anything|anyone|a_model|a_single_model|any_models troops=none",
    "{whose} had nothing removed troops=none",
    "{whose}? lost no_character|no_characters troops=none",
    "nobody|no_one|no_character|no_characters fell|died troops=none",
)
HARMLESS = """battle battles game match it that was result results report reporting for on in at
by with as one overall ended ends finished final score both players sadly unfortunately afraid alas
happily pretty very fairly quite really absolutely totally utterly completely well and truly easily
only hers his mine yes yeah yep models model all"""


def slots(view: AtTable) -> dict[str, Any]:
    fixtures, reader = view.table.to_play, view.table.reader
    players = [*dict.fromkeys(player for fixture in fixtures for player in fixture.players)]
    people = {"i|we|me|us|my army|my lot|my lads|my boys|mine|myself": ME}
    people["he|she|they|him|her|them|em|my opponent|opponent|his army|her army"] = THEM
    sides = OneOf(players, dict(people))
    places = {fixture.place: fixture.number for fixture in fixtures}
    battles = {place: tuple(f.number for f in fixtures if f.place == place) for place in places}
    numbers = [fixture.number for fixture in fixtures]
    units = [unit for fixture in fixtures for unit in fixture.roster(*fixture.players)]
    return {
        **dict.fromkeys(("winner", "loser", "killer"), sides),
        "against": OneOf([p for p in players if p != reader], {"him|her|them": THEM}),
        "whose": OneOf(players, {**people, "my|our|you": ME, "his|their": THEM}),
        "battle": OneOf(
            [*numbers, *battles], every="both|both games|both battles" if numbers[1:] else ""
        ),
        "margin": OneOf(words=_MARGINS),
        "rough": OneOf(words=_ROUGH),
        "beat": OneOf(words={word: margin or "plain" for word, margin in _BEAT.items()}),
        "troops": OneOf(dict.fromkeys(units), counted=True),
        **dict.fromkeys(("ours_vp", "theirs_vp"), NUMBER),
    }


@dataclass
class Telling:
    """All that a mail says of one battle."""

    fixtures: list[Fixture]
    """Those that it could be."""
    clauses: list[Clause] = field(default_factory=list)

    def one(self, slot: str) -> str | None:
        return next(filter(None, (clause.one(slot) for clause in reversed(self.clauses))), None)


@dataclass(frozen=True)
class BattlePhrasings(Phrasings):
    """One telling may run over several sentences, and may be any of a player's answers."""

    exact: str = ""
    slots: Any = slots
    patterns: Sequence[str] = _PATTERNS
    details: Sequence[str] = (*DETAILS, *LOSSES)
    guesses: Mapping[str, str] = field(default_factory=lambda: _GUESSES)
    harmless: str = HARMLESS
    past: bool = True

    def figures(self, telling: Telling, fixture: Fixture, view: Any) -> str:
        """What follows the result in its exact form: here, each side's losses."""
        reader, owner = view.table.reader, ME
        lost: dict[bool, list[str]] = {True: [], False: []}
        for clause in (clause for clause in telling.clauses if "troops" in clause.slots):
            if killer := clause.one("killer"):
                owner = THEM if _is_own(killer, fixture, reader) else ME
            owner = clause.one("whose") or owner
            for troops in min(
                clause.slots["troops"],
                key=lambda way: sum(not _has(fixture, owner, reader, t) for t in way.split(", ")),
            ).split(", "):
                is_own = _is_own(owner, fixture, reader)
                said_whose = clause.slots.keys() & {"whose", "killer"}
                lost[
                    is_own if said_whose or _has(fixture, owner, reader, troops) else not is_own
                ].append(troops)
        labels = {True: "removed", False: "they lost"}
        return "".join(
            f", {labels[own]} {', '.join(units)}" for own, units in lost.items() if units
        )

    def spell(self, clauses: Sequence[Clause], view: Any) -> Iterator[Spelling]:
        for telling in _tellings(clauses, view):
            answered = [f for f in telling.fixtures if f.number == telling.one("answers")]
            replies = telling.one("said") in ("confirm", "dispute")
            reported = [f for f in telling.fixtures if replies and f.against(view.table.reader)]
            telling.fixtures = answered or reported or telling.fixtures
            named = {*telling.clauses[0].named}
            likely = [
                f
                for f in telling.fixtures
                if named & {f.number, f.place, *f.opponents(view.table.reader)}
            ]
            is_guess = len(likely) == 1 < len(telling.fixtures)
            if spelling := self._spelt(
                replace(telling, fixtures=likely) if is_guess else telling, view
            ):
                yield (
                    replace(spelling, guess="I had to guess which battle.")
                    if is_guess
                    else spelling
                )

    def _spelt(self, telling: Telling, view: Any) -> Spelling | None:
        reader, clauses, fixture = view.table.reader, telling.clauses, telling.fixtures[0]
        figures, said = self.figures(telling, fixture, view), telling.one("said")
        if typed := telling.one("typed"):
            more = [clause for clause in clauses if "typed" in clause.slots or clause.is_detail]
            number = f"{fixture.number} " * (not typed and not telling.fixtures[1:])
            return (
                Spelling(more, [f"{number}{typed}{figures}"], telling.one("key"))
                if figures
                else None
            )
        winners = {
            side for clause in clauses if (side := _winner(clause, fixture, reader)) is not None
        }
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
        if said == "confirm" and not (theirs or telling.one("battle") or winners):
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
        if said and not (winners and said == "dispute"):
            return Spelling(clauses, [fixture.number + figures * (said == "confirm")], said)
        if winners:
            result, guess = self._result(telling, fixture, reader)
            return Spelling(clauses, [f"{fixture.number} {result}{figures}"], guess=guess)
        return self._figures_alone(telling, fixture, reader, figures) if figures else None

    def _result(self, telling: Telling, fixture: Fixture, reader: str) -> tuple[str, str]:
        """The winner and the margin, and what had to be guessed."""
        side = next(s for c in telling.clauses if (s := _winner(c, fixture, reader)) is not None)
        if side == _DRAW:
            return "draw", ""
        winner, verb = fixture.sides[side][0], telling.one("beat") or ""
        heads = [
            clause for clause in telling.clauses if _winner(clause, fixture, reader) is not None
        ]
        unsure = (
            "You did not say whose win it was." if all("unsure" in c.slots for c in heads) else ""
        )
        margin = telling.one("margin") or (verb if verb == Margin.MASSACRE else "")
        if margin or not fixture.margins[1:]:
            return f"{winner} {margin if fixture.margins else ''}", unsure
        rough = telling.one("rough") or (verb[1:] if verb.startswith("?") else "")
        known = [c.outcome.margin for c in fixture.claims if c.outcome and c.outcome.winner == side]
        if known and not rough and telling.one("assent"):
            return f"{winner} {known[0]}", ""
        if rough in fixture.margins:
            return f"{winner} {rough}", "The margin is my guess from your words."
        return f"{winner} {[*known, fixture.plain_win][0]}", "You gave no margin."

    def _figures_alone(
        self, telling: Telling, fixture: Fixture, reader: str, figures: str
    ) -> Spelling | None:
        """They are added to the writer's own report, or else go with a yes to the opponent's."""
        assents = telling.one("assent")
        for claim in fixture.claims:
            if claim.by == reader and claim.outcome and claim.stance is Stance.REPORTS:
                result = " ".join(fixture.spelt(claim.outcome).values())
                sure = assents or not (claim.proposed or claim.removed or claim.they_lost)
                return Spelling(
                    telling.clauses,
                    [f"{fixture.number} {result}{figures}"],
                    guess="" if sure else "I took these as all of your figures.",
                )
        if fixture.against(reader):
            sure = assents or any(
                claim.by == reader and claim.stance is Stance.CONFIRMS for claim in fixture.claims
            )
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
        return with_remarks(document, said, view.table)


_DRAW = -1


def _side(winner: int | None) -> int:
    return _DRAW if winner is None else winner


def _is_own(player: str, fixture: Fixture, reader: str) -> bool:
    return player == ME or (player in fixture.players and player not in fixture.opponents(reader))


def _has(fixture: Fixture, owner: str, reader: str, troops: str) -> bool:
    players = [reader] if _is_own(owner, fixture, reader) else fixture.opponents(reader)
    return troops == "none" or any(
        troops.lstrip("0123456789 ") == unit.lstrip("0123456789 ")
        for unit in fixture.roster(*players)
    )


def _winner(clause: Clause, fixture: Fixture, reader: str) -> int | None:
    """The side that a clause gives the battle to, if it gives it to just one."""

    def sides(player: str | None) -> set[int]:
        everyone, own = set(range(len(fixture.sides))), fixture.side_of(reader)
        if player in fixture.players:
            return {fixture.side_of(str(player))}
        return {ME: {own}, THEM: everyone - {own}, None: everyone}.get(player, set())

    if "drawn" in clause.slots:
        return _DRAW
    winner, loser = clause.one("winner"), clause.one("loser")
    if winner is None and loser is None:
        return fixture.side_of(reader) if "rough" in clause.slots and not clause.is_detail else None
    left = sides(winner) - (sides(loser) if loser else set())
    return left.pop() if len(left) == 1 else None


def _could_be(clause: Clause, fixture: Fixture) -> bool:
    named = (
        clause.slots[slot]
        for slot in ("winner", "loser", "against", "whose", "killer")
        if slot in clause.slots
    )
    battle = clause.slots.get("battle", (fixture.number,))
    typed = clause.one("typed") or ""
    in_it = all({ME, THEM, *fixture.players}.intersection(players) for players in named)
    return (
        in_it
        and bool({fixture.number, fixture.place}.intersection(battle))
        and (not typed[:1].isdigit() or typed.startswith(fixture.number))
    )


def _tellings(clauses: Sequence[Clause], view: AtTable) -> list[Telling]:
    """A clause goes on with the telling before it, unless it can only be about another battle."""
    tellings: list[Telling] = []
    for clause in clauses:
        fixtures = [fixture for fixture in view.table.to_play if _could_be(clause, fixture)]
        if not fixtures or clause.one("key") not in (None, "results", "confirm"):
            continue
        last = tellings[-1] if tellings else None
        goes_on = last and (last.one("troops") or (clause.one("troops") or "")[:1].isdigit())
        if "bare" in clause.slots and not goes_on:
            continue
        shared = [fixture for fixture in last.fixtures if fixture in fixtures] if last else []
        tells_again = (
            last and not clause.is_detail and any(not old.is_detail for old in last.clauses)
        )
        if not (last and shared) or (
            tells_again
            and view.table.to_play[1:]
            and len(fixtures) != len(shared) + len(fixtures[1:])
        ):
            same = [
                telling for telling in tellings if telling.fixtures == fixtures and not fixtures[1:]
            ]
            last, shared = same[0] if same else Telling(fixtures), fixtures
            tellings += [] if same else [last]
        last.fixtures = shared
        last.clauses.append(clause)
    return tellings


def told_by_results(view: Any) -> Slots:
    return {}


ANSWER = Phrasings("", told_by_results, ())
"""For `confirm`, `dispute`, `paper` and `concede`, whose sentences are among those of `results`."""
