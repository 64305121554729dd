"""A month's games told in sentences: the fixture's result, further battles, and the spoils."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from adjudicator.core.frozen import frozen
from adjudicator.core.phrasings import DAYS, NUMBER, Clause, OneOf, Spelling
from adjudicator.rulesets.common.table import phrasings as table
from adjudicator.rulesets.common.table import result_guesses
from adjudicator.rulesets.common.table.fixtures import Fixture, Table
from adjudicator.rulesets.common.table.tellings import THEM, Telling
from adjudicator.rulesets.ladder.offers import Word
from adjudicator.rulesets.ladder.orders.terms import AT_STAKE, CARDS, PICKS, TERMS, THEIR
from adjudicator.rulesets.ladder.views import View

_USUAL = table.BattlePhrasings()
_PEOPLE = ("winner", "loser", "against")
_EXTRA = "further|extra|another|second|additional|bonus|other|2nd"
_GAME = "game|battle|match|one"
_FURTHER = f"{_EXTRA} {_GAME} with|against|vs|v"
_PANEL = "pools_panel|panel"

_PATTERNS = (
    *_USUAL.patterns,
    "lost my|our {stake} to {winner} loser=me",
    "{winner} took|won my|our {stake} loser=me",
    "took|won {loser} 's {prize} winner=me",
    "took|won {prize} off|from {loser} winner=me",
    "that you won winner=me",
    "that you lost loser=me",
    f"you? agree to {_FURTHER} {{against}} on paper said=paper extra=yes tense=now",
    f"confirm|confirming|confirmed {_EXTRA}? {_GAME}? with|against|vs|v? {{offerer}} said=confirm",
    f"you? decline|declining|reject|deny {_EXTRA}? {_GAME}? with|against|vs|v? {{against}} "
    "said=decline extra=yes tense=now",
)
_DETAILS = (
    *_USUAL.details,
    *TERMS,
    f"{{named}} 's {{prize}} was|is? {AT_STAKE}?",
    f"had|played|got|got_in|squeezed_in|fitted_in|managed? {_EXTRA} {_GAME} in? afterwards|after? "
    "extra=yes",
    f"had|played|got {_GAME} in? with|against|vs|v {{against}}",
    f"you? report {_FURTHER} {{against}} extra=yes",
    f"when? was|were? trying|playing|going for {THEIR} {{prize}}",
    "rematch extra=yes",
    f"fitted_in|got_in|squeezed_in|played {_EXTRA} one|game on? {DAYS}? where? extra=yes",
    f"had? better_luck? in {_EXTRA} {_GAME} extra=yes",
    "played|fought {against} again extra=yes",
    "game {game} extra=yes",
    "lost|lose|losing|there_goes my|our {stake}",
    "bye_bye|goodbye|farewell my|our? {stake}",
    "he|she|they|to? {named}? takes|took|gets|can_have|can_take|is_taking my|our {stake} tense=now",
    f"{{named}}? he|she|they? keeps|can_keep {THEIR} {{prize}} tense=now",
    *(f"{pattern} tense=now" for pattern in PICKS),
    "for a win ,? you take the stake pick=take",
    "for a win ,? you roll for a new territory pick=roll",
    "^ random|new territory|one $ pick=roll short=yes tense=now",
    f"get|nabbed|grabbed|pinched|nicked|hand_over {THEIR}? {{prize}} pick=take tense=now",
    "take what he|she|they staked pick=take tense=now",
    "^ take|taking $ pick=take tense=now",
    "^ rather? roll|rolling for_it|for_that_one? $ pick=roll short=yes tense=now",
)
_GUESSES = {
    **_USUAL.guesses,
    f"send|leave|put|give|let|refer|go|goes|over|one? it|that|this? to|for|before? {_PANEL} "
    "can|will? decide|settle|sort_it_out? said=paper tense=now": "A challenge that is not fought "
    "goes to the Pools Panel with no order. This would leave it to the dice instead.",
}


def _slots(view: View) -> dict[str, Any]:
    slots, rivals = dict(_USUAL.slots(view)), [rival.name for rival in view.rivals]
    for slot in _PEOPLE:
        slots[slot] = replace(slots[slot], names=[*dict.fromkeys([*slots[slot].names, *rivals])])
    return slots | {
        **dict.fromkeys(("prize", "stake", "won"), CARDS),
        "battle": replace(slots["battle"], names=[f.number for f in view.table.to_play]),
        "named": OneOf(rivals),
        "offerer": OneOf([offer.by for offer in view.offers]),
        "game": NUMBER,
    }


@dataclass(eq=False)
class _Game:
    """The clauses about one game."""

    is_further: bool
    rival: str | None = None
    clauses: list[Clause] = field(default_factory=list)

    def one(self, slot: str) -> str | None:
        return Telling([], self.clauses).one(slot)

    @property
    def has_result(self) -> bool:
        return any(map(_is_result, self.clauses))


@frozen
class MonthPhrasings(table.BattlePhrasings):
    """One set reads them all, since "I won" is about whichever game was last spoken of."""

    slots: Any = _slots
    patterns: Sequence[str] = _PATTERNS
    details: Sequence[str] = _DETAILS
    clues: Sequence[str] = result_guesses.CLUES
    guesses: Mapping[str, str] = field(default_factory=lambda: _GUESSES)
    harmless: str = f"{_USUAL.harmless} challenge fixture 'd"

    def spell(self, clauses: Sequence[Clause], view: View) -> Iterator[Spelling]:
        games = _games(clauses, view)
        for game in games:
            spelt = list((self._further if game.is_further else self._fixture)(game, view))
            if doubt := _other_rival(game, games, view):
                spelt = [replace(spelling, guess=spelling.guess or doubt) for spelling in spelt]
            used = {clause for spelling in spelt for clause in spelling.clauses}
            yield from spelt
            for clause in game.clauses:
                if clause not in used and (pick := clause.one("pick")):
                    guess = "I took that for your spoils." if "short" in clause.slots else ""
                    yield Spelling([clause], [pick], "spoils", guess)

    def _fixture(self, game: _Game, view: View) -> Iterator[Spelling]:
        for spelling in super().spell(game.clauses, view):
            key, pick = spelling.key or "results", game.one("pick")
            if pick and key in ("results", "confirm"):
                picks = [c for c in game.clauses if "pick" in c.slots]
                options = [f"{option}, {pick}" for option in spelling.options]
                spelling = replace(spelling, clauses=[*spelling.clauses, *picks], options=options)
            yield replace(spelling, key=key, guess=spelling.guess or _other_stakes(game, view))

    def _further(self, game: _Game, view: View) -> Iterator[Spelling]:
        """It is told as a fixture would be, so it is read as one."""
        if not game.rival:
            return
        word, guess = game.one("said"), ""
        if word not in ("confirm", "decline", "dispute"):
            fixture = Fixture("0.0", "", ((view.reader,), (game.rival,)), margins=())
            alone = replace(view, table=Table(view.reader, (fixture,)))
            told = next(super().spell(game.clauses, alone), None)
            if told is None or told.key not in (None, "paper"):
                return
            words = {view.reader: Word.BEAT, game.rival: Word.LOST, "draw": Word.DREW}
            winner = told.options[0].removeprefix(fixture.number).strip()
            word, guess = words.get(winner, Word.PAPER), told.guess
        parts = {
            " for {}": game.one("prize") or game.one("won"),
            " staking {}": game.one("stake"),
            ", game {}": game.one("game"),
            ", {}": game.one("pick"),
        }
        terms = "".join(form.format(value) for form, value in parts.items() if value)
        word = Word.DECLINE if word == "dispute" else word
        yield Spelling(game.clauses, [f"{word} {game.rival}{terms}"], "further", guess)


def _is_result(clause: Clause) -> bool:
    return bool(clause.slots.keys() & {"winner", "loser", "drawn", "said"})


def _games(clauses: Sequence[Clause], view: View) -> list[_Game]:
    """A clause goes on with the game before it, unless it names another or gives a new result."""
    opponents = {name for fixture in view.table.to_play for name in fixture.players}
    rivals = {rival.name for rival in view.rivals}
    fixture = game = _Game(False)
    games = [fixture]
    for clause in clauses:
        named = (clause.one(slot) for slot in (*_PEOPLE, "named", "offerer"))
        rival = next((name for name in named if name in rivals), None)
        if not rival and "assent" in clause.slots and THEM in map(clause.one, _PEOPLE):
            # Beside a yes to the fixture, "I beat him" is about whoever else is named.
            others = (clause.named & rivals) - opponents
            rival = min(others) if len(others) == 1 else None
        is_extra = "extra" in clause.slots or (rival and rival not in opponents)
        is_new = (rival and game.rival not in (None, rival)) or (
            _is_result(clause) and game.has_result
        )
        if clause.slots.keys() & {"battle", "typed"}:
            game = fixture
        elif is_extra and (is_new or not game.is_further):
            game = _Game(True)
            games.append(game)
        elif is_new and (rival or "said" in clause.slots):
            game = fixture
        game.rival = game.rival or rival
        game.clauses.append(clause)
    for game in games[1:2]:
        _take_result(fixture, game)
    return games


def _take_result(fixture: _Game, game: _Game) -> None:
    """In "I won, against Tom" the result comes before the words that say which game it is of."""
    loose = [clause for clause in fixture.clauses if clause.sentence == game.clauses[0].sentence]
    if not (game.has_result or fixture.rival or fixture.one("battle") or fixture.one("said")):
        game.clauses[:0] = loose
        fixture.clauses = [clause for clause in fixture.clauses if clause not in loose]


def _other_rival(game: _Game, games: Sequence[_Game], view: View) -> str:
    """Why a result that names nobody may be that of a game which was told in unread words."""
    if game.rival or game.one("battle") or game.one("said") or not game.has_result:
        return ""
    placed = {other.rival for other in games}.union(*(f.players for f in view.table.to_play))
    named = game.clauses[0].named - placed
    return next((f"You also wrote of {r.name}." for r in view.rivals if r.name in named), "")


def _other_stakes(game: _Game, view: View) -> str:
    """Why a result may be that of a further battle with the same opponent."""
    named = {game.one(slot) for slot in ("prize", "stake", "won")} - {None}
    bouts = (bout for bout in view.bouts if view.reader in bout.players)
    wrong = next((bout for bout in bouts if not named <= set(bout.stakes)), None)
    return f"You named other stakes than those of battle {wrong.number}." if wrong else ""


TOLD = MonthPhrasings()
