"""Sentences for a battle's figures: points left, fallen heroes, wrecks and heroes killed."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from typing import Any

from adjudicator.core.phrasings import NUMBER, Clause, OneOf, Slots, Spelling
from adjudicator.rulesets.common.table import phrasings as table
from adjudicator.rulesets.common.table import result_details, result_guesses
from adjudicator.rulesets.common.table.fixtures import Claim, Fixture
from adjudicator.rulesets.common.table.phrasings import BattlePhrasings
from adjudicator.rulesets.common.table.tellings import ME, THEM, Telling
from adjudicator.rulesets.sectors.season_state import Battle, Force, Side
from adjudicator.rulesets.sectors.settings import POINTS_A_TOKEN
from adjudicator.rulesets.sectors.views import View

_HAS = (
    "has|had|have|got|with|on|at|kept|down_to|reduced_to|left_with|ended_on|ended_with|finished_on"
    "|finished_with|ended_the_game_on|ended_the_game_with|finished_the_game_on|come_to|came_to"
    "|comes_to|survived_at|survived_on"
    "|finished_the_game_with|finishes_on|ends_on|survived_with|survives_with|was_down_to"
    "|was_left_with"
    "|was_on|ended_up_with|came_out_with|walked_away_with|limped_off_with|still_has|still_had"
    "|still_have|still_got|'d|remain|remains|'ve|'s|'ve_got|'s_got|has_got|have_got|->"
    "|came_through_with"
    "|limped_away_with|escaped_with|ends_with|finishes_with|came_away_with|:|-|=|("
)
_ABOUT = "only|still|just|a_mere|some|about|around|roughly|approx|exactly?"
_PTS = "points|pts|pt|point"
_LEFT = "survive|left|remaining|remain|surviving|survived|standing|still_standing|alive|left_over"
_LEFT += "|left_standing|left_on_the_table|on_the_table|still_on_the_table"
_LEFT += "|made_it|made_it_home|walked_away|got_away|to_spare"
_LEFT += "|left_at_the_end|at_the_end|still_alive|still_standin"
_WAS = "was|were|got|has|have|has_been|both|all?"
_GONE = "wiped_out|wiped|destroyed|annihilated|gone|tabled|dead"
_TABLED = "tabled|wiped|wiped_out|annihilated"
_DIED = (
    "died|dies|dead|fell|falls|fallen|killed|slain|down|went_down|sniped|shot|cut_down|taken_out"
    "|bought_it|gave_his_life|bit_it|bit_the_dust|krumped|did_not_make_it|did_not_survive|kia"
    "|perished|squashed"
    "|eaten"
    "|snuffed_it|copped_it|croaked|carked_it|bought_the_farm|kicked_the_bucket|toast|a_goner"
    "|slaughtered|no_more|has_died|went_under|removed|among_the_dead|among_the_fallen|a_casualty"
    "|removed_as_a_casualty"
    "|out_of_action"
)
_KILLED = "killed|slew|got|took_out|sniped|shot|cut_down|krumped"
_LIVED = "survived|survives|lived|lives|alive|fine|made_it|unhurt|unharmed|still_standing|safe"
_HEROES = "heroes|hero|characters|character"
_VEHICLES = "vehicles|vehicle|tanks|tank|trukks|trukk|transports|wagons|wagon|rhinos"
_WRECKS = "wrecks|wreck|wrecked"
_WRECKED = (
    "wrecked|destroyed|killed|lost|blown_up|blew_up|dead|down|went_up_in_flames|left_wrecked"
    "|exploded|popped|knocked_out|burning"
)
_SCORE = "points_on_objectives|objectives|objective|vp|vps|victory_points|kill_points|kp|kps"
_IN_ALL = "in_total|total|in_all|altogether|between_us|on_both_sides|all_told?"
_FIGURES = (
    # These come first, since "us on 400" and "to her one" are also one side's figure.
    f"{{objectives}} {_SCORE} to his|her|their? {{theirs_vp}}",
    f"both_of_us|each_of_us|we_both|we_each {_HAS}? {_ABOUT} {{left}} {_PTS}? {_LEFT}? each=yes",
    f"{{whose}}? {{force}} only? {_HAS}? {_ABOUT} {{left}} {_PTS}? {_LEFT}?",
    f"{{whose}} only? {_HAS} {_ABOUT} {{left}} {_PTS}? {_LEFT}? in|of|on? {{force}}?",
    f"{{whose}} {{left}} {_PTS}? {_LEFT}?",
    f"{{left}} {_PTS}? {_LEFT} {{other}} {_HAS} {{theirs}} {_PTS}? {_LEFT}?",
    f"{{whose}} {_PTS}? left|remaining|survivors :|-|=|come_to|came_to|total {{left}} {_PTS}?",
    f"{{whose}} {_HAS} {{left}} {_PTS}? {_LEFT}? {{other}} {_HAS} {{theirs}} {_PTS}? {_LEFT}?",
    f"{_ABOUT} {{left}} {_PTS}? {_LEFT}? on {{whose}} 's? side",
    f"{_HAS}? {_ABOUT} {{left}} {_PTS}? {_LEFT}? for|in|of|on|from {{force}} {_LEFT}?",
    f"{_HAS}? {_ABOUT} {{left}} {_PTS}? {_LEFT}? for|of {{whose}} {_LEFT}?",
    f"{_HAS}? {_ABOUT} {{left}} {_PTS}? {_LEFT}? each|apiece|a_side|each_side|on_each_side"
    f"|on_both_sides {_LEFT}? each=yes",
    f"both|each|both_sides|both_armies|each_army|both_forces {_HAS}? {_ABOUT} {{left}} {_PTS}? "
    f"{_LEFT}? each=yes",
    f"{_HAS}? {_ABOUT} {{left}} {_PTS}? {_LEFT}",
    f"{_ABOUT} {{left}} {_PTS}? of {{whose}} {_LEFT}",
    f"down_to|left_with|ended_with|ended_on|finished_with|finished_on {_ABOUT} {{left}} {_PTS}?",
    f"with {_ABOUT} {{left}} {_PTS}",
    f"{{left}} {_PTS}? {_LEFT}? mine|ours whose=me",
    f"{{left}} {_PTS}? {_LEFT}? his|hers|theirs whose=them",
    f"{_ABOUT} {{left}} {_PTS}? {_LEFT} to|vs|v|against {{theirs}} {_PTS}? {_LEFT}?",
    f"{{left}} {_PTS}? to|vs|v|- {{theirs}} {_PTS}? {_LEFT}",
    f"{{whose}}? {_PTS}? left|remaining|surviving|survivors {_PTS}|force|army? :|-"
    f"|=? {{left}} {_PTS}?",
    "when game|it ended|finished",
    "doing_it",
    "or_so|ish|give_or_take",
    f"{_ABOUT} {{left}} {_PTS} of_boyz|of_ladz|of_lads|of_models|of_troops|of_marines"
    f"|of_stuff {_LEFT}?",
    f"{_PTS}? of_boyz|of_models|of_troops",
    f"to|against|vs|v {{other}} {{theirs}} {_PTS}? {_LEFT}?",
    f"{{whose}}? {{force}}? only? lost {_ABOUT} {{gone}} {_PTS}",
    f"{{force}} only? lost {_ABOUT} {{gone}}",
    f"{{whose}} only? lost {_ABOUT} {{gone}}",
    f"{{whose}}? {{force}}? {_HAS}? nothing|none|nobody|no_models {_LEFT} left=0",
    f"{{force}} withdraws|retreats|falls_back with {{left}} {_PTS}?",
    "{left} in his|her|their {force}",
    f"{{whose}} {_HAS} nothing|none left=0",
    "{whose}? {force}? lost|took nothing|no_losses|no_casualties gone=0",
    "{force} untouched|unscathed|intact|at_full_strength gone=0",
    f"{{whose}}? {{fallen+}} :|-? {_WAS} {_DIED}",
    "{whose}? lost|including {fallen+}",
    "last|to_a man|model",
    "{fallen+} and_all|included|with_them",
    "{whose}? lost {gone} of my|his|her? {objectives} $",
    "nothing left of {force} left=0",
    f"{{killer}}? {_KILLED} {{fallen+}}",
    f"{{slayer}} {_KILLED} {{fallen+}}",
    "in combat|challenge|melee|close_combat|duel|assault",
    "on field|table|board|battlefield",
    "to_salvage|for_salvage",
    f"{_HEROES} {_DIED}|lost :|- {{fallen+}}",
    f"fallen|dead|rip {_HEROES}? :|-? {{fallen+}}",
    f"{{whose}}? {{spared+}} {_WAS} {_LIVED}",
    f"no|neither|zero named? {_HEROES} {_WAS} {_DIED}|lost fallen=none",
    f"no fallen|dead {_HEROES}? fallen=none",
    f"nobody|no_one named|important? {_DIED} fallen=none",
    f"fallen {_HEROES}? :|-? none|nobody|nil fallen=none",
    f"both|all? named? heroes|characters both|all? {_LIVED} fallen=none",
    f"both|all named? heroes|characters {_WAS} {_DIED} fallen=all",
    f"{{killer}}? wrecked|blew_up {{wrecks}} his|her|their|mine|ours {_VEHICLES}?",
    f"there_were|there_was|counted? {{wrecks}} x? {_WRECKS} {_VEHICLES}? {_IN_ALL}",
    f"there_were|there_was? {{wrecks}} {_VEHICLES} {_WAS} {_WRECKED} {_IN_ALL}",
    f"{_WRECKED} {{wrecks}} {_VEHICLES} {_IN_ALL}",
    f"{_WRECKS} {_VEHICLES}? count? :|-|=|x? {{wrecks}} {_IN_ALL}",
    f"{_VEHICLES} {_WRECKED} :|-|=? {{wrecks}}",
    f"there_were|there_was? no {_WRECKS} {_VEHICLES}? on_either_side? wrecks=0",
    f"no {_VEHICLES} {_WAS} {_WRECKED}? wrecks=0",
    f"{_WRECKS} :|-? none|nil wrecks=0",
    "nothing wrecked wrecks=0",
    f"{{killer}}? {_KILLED}|captured {{captives}} of? his|her|their? unnamed|other? {_HEROES}",
    f"{{captives}} unnamed|other? {_HEROES} {_WAS} killed|slain|captured by? {{killer}}?",
    f"{_HEROES} killed by? {{killer}}? :|-? {{captives}}",
    f"{{whose}}? both|each? {_HAS}|held|took|by|scored? {{objectives}} {_SCORE} each|apiece?",
    "we_both|we_each|both scored|held {objectives}",
    "on objectives|points|kill_points|victory_points|vp|vps",
    f"forgot_to|did_not|didnt|never count|note|tally up? {_PTS}|survivors|wrecks|them?",
    f"rest|others|{_WRECKS}|{_PTS} {_LEFT}? :? unknown",
)
_PATTERNS = (
    # These come first, since "got wrecked" is also a way to say who lost.
    f"{{wrecks}} {_VEHICLES} got|was|were {_WRECKED} {_IN_ALL}",
    f"no {_VEHICLES} got|was|were {_WRECKED} wrecks=0",
    "nothing got|was wrecked wrecks=0",
    f"{{whose}}? {{force}} :|-? {_WAS} {_GONE} left=0",
    "{winner} took|takes|holds|held|keeps|kept|captured|seized|won|wins {battle}",
    f"{{winner}} {_TABLED} {{loser}} out? tabled=yes",
    f"^ {_TABLED} {{loser}} out? winner=me tabled=yes",
    f"{{loser}} got|was|were {_TABLED} tabled=yes",
    f"^ got|was {_TABLED} loser=me tabled=yes",
    "result|results {battle} :|- {winner}",
)


def _slots(view: View) -> Slots:
    usual = dict(table.slots(view))
    battles = [view.state.season.battle(fixture.number) for fixture in view.table.to_play]
    sides = [side for battle in battles for side in battle.sides]
    heroes = OneOf([hero.label for battle in battles for hero in battle.heroes])
    del usual["troops"], usual["unit"], usual["unhurt"], usual["unhurt_too"]
    return {
        **usual,
        **dict.fromkeys(("left", "theirs", "gone", "wrecks", "captives", "objectives"), NUMBER),
        **dict.fromkeys(("fallen", "spared", "slayer"), heroes),
        "force": OneOf([force.label for side in sides for force in side.forces]),
        "other": usual["whose"],
    }


class _Reports(BattlePhrasings):
    def figures(
        self, telling: Telling, fixture: Fixture, view: Any, old: Claim | None = None
    ) -> str:
        battle, clauses = view.state.season.battle(fixture.number), telling.clauses
        left = [pair for clause in clauses for pair in _left(clause, battle, view.reader)]
        left += _tabled(clauses, battle, view.reader, dict(left))
        fallen, spared = _listed(clauses, "fallen"), _listed(clauses, "spared")
        fallen = [hero.label for hero in battle.heroes] if "all" in fallen else fallen
        counted = [force for force in battle.forces if force.label in dict(left)]
        safe = {hero.label for force in counted for hero in force.heroes}
        killed = [
            f"{_side(clause.one('killer') or ME, battle, view.reader).player} {count}"
            for clause in clauses
            if (count := clause.one("captives"))
        ]
        wrecks = [int(count) for count in _listed(clauses, "wrecks")]
        parts = {
            "left": [f"{label} {points}" for label, points in left],
            "survived": [hero for hero in spared if hero not in safe],
            "fallen": [name for name in fallen if name != "none"] or fallen[:1],
            "wrecks": [str(sum(wrecks))] * bool(wrecks),
            "heroes killed": killed,
        }
        new = "".join(f", {key} {', '.join(said)}" for key, said in parts.items() if said)
        return super().figures(telling, fixture, view, old) + new

    def spell(self, clauses: Sequence[Clause], view: Any) -> Iterator[Spelling]:
        for spelling in super().spell(clauses, view):
            yield replace(spelling, guess=spelling.guess or _doubt(spelling.clauses, view))


def _listed(clauses: Sequence[Clause], slot: str) -> list[str]:
    return [item for c in clauses if slot in c.slots for item in c.slots[slot][0].split(", ")]


def _side(player: str, battle: Battle, reader: str) -> Side:
    own, other = sorted(battle.sides, key=lambda side: side.player != reader)
    return other if player in (THEM, other.player) else own


def _owner(clause: Clause) -> str | None:
    """In "Dave won with 200 left", the points are his."""
    subject = None if "loser" in clause.slots else clause.one("winner")
    return clause.one("whose") or subject


def _left(clause: Clause, battle: Battle, reader: str) -> Iterator[tuple[str, int]]:
    """A figure for a side of several armies is left out, since it cannot be shared among them."""
    forces: Sequence[Force] = _side(_owner(clause) or ME, battle, reader).forces
    if "each" in clause.slots:
        forces = battle.forces
    elif labels := clause.slots.get("force"):
        named = [force for force in battle.forces if force.label in labels]
        forces = [force for force in named if force in forces] if named[1:] else named
    left, gone = clause.one("left"), clause.one("gone")
    if (left or gone) and (not forces[1:] or "0" in (left, gone) or "each" in clause.slots):
        for force in forces:
            yield force.label, int(left) if left else max(0, force.points - int(gone or 0))
    if theirs := clause.one("theirs"):
        forces = _side(clause.one("other") or THEM, battle, reader).forces
        yield from [] if forces[1:] else [(forces[0].label, int(theirs))]


def _tabled(
    clauses: Sequence[Clause], battle: Battle, reader: str, given: Container[str]
) -> list[tuple[str, int]]:
    losers = [clause.one("loser") or THEM for clause in clauses if "tabled" in clause.slots]
    forces = _side(losers[0], battle, reader).forces if losers else ()
    return [(force.label, 0) for force in forces if force.label not in given]


def _doubt(clauses: Sequence[Clause], view: View) -> str:
    """Why the figures can only be proposed, if they can."""
    sides = [side for f in view.table.to_play for side in view.state.season.battle(f.number).sides]
    winners = {clause.one("winner") for clause in clauses} - {None, ME, view.reader}
    for clause in clauses:
        if "tabled" in clause.slots:
            return "I took it that the loser had nothing left."
        figures = {clause.one(slot) for slot in ("left", "gone", "theirs")} - {None, "0"}
        if not figures or "force" in clause.slots:
            continue
        if any(int(str(figure)) < POINTS_A_TOKEN for figure in figures):
            return "I took that figure for points."
        if "each" in clause.slots:
            continue
        if any(side.forces[1:] for side in sides):
            return "Where a side had several armies, I need the points left in each by name."
        if winners and not _owner(clause):
            return "I took the points left to be yours."
    return ""


_USUAL = BattlePhrasings()
REPORT = _Reports(
    slots=_slots,
    patterns=(*_PATTERNS, *_USUAL.patterns),
    details=(*_FIGURES, *result_details.DETAILS),
    clues=(*result_guesses.CLUES, f"{{fallen+}} {_DIED}"),
    # A count of models is no count of points.
    harmless=f"{re.sub('models?', '', result_details.HARMLESS)} left survivors army points "
    "pts aswell rip record surviving remaining were",
)
