"""A week's orders: `play`, `where` and `stance`."""

from collections import Counter
from collections.abc import Sequence
from typing import Self

from adjudicator.core.frozen import frozen
from adjudicator.core.names import Names, fold, listed
from adjudicator.core.phrasings import DAYS, OneOf, Phrasings, Slots
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Node
from adjudicator.rulesets.warbands.orders.base import (
    BUT_NOT,
    FALLBACKS,
    RANKED,
    RANKING,
    WISHING,
    Listing,
    ListPhrasings,
    WarbandOrder,
    location_slots,
    ranked,
)
from adjudicator.rulesets.warbands.state import ANYONE, Role, Stage, Warband
from adjudicator.rulesets.warbands.views import View

_ROLES = Names[Role](
    "a stance", {"attack": "attack", "defend": "defend", "attacker": "attack", "defender": "defend"}
)

_ANYONE = (
    "anyone|any1|anybody|whoever|whomever|any opponent|any available opponent|all comers"
    "|random opponent|random"
)
_ANYONE += (
    "|anyone else|anybody else|whoever's free|whoever is free|whoever's around"
    "|whoever's going|whoever's about|whoever needs a game|whoever wants a game|whoever's left"
    "|whoever is left|whoever is around|whoever is available|whoever's available|whoever's spare"
    "|anyone who's free|anyone who needs a game|anyone who wants a game|whoever turns up"
    "|anyone who is free|anyone else who is free|anyone else who's free"
    "|anybody who needs a game|anybody who wants a game|anybody who's free|anybody who is free"
)
_PLAYS = (
    "play|plays|playing|fight|fighting|face|facing|challenge|challenging|take_on|taking_on|vs|v"
    "|versus|against|game_with|match_with|opponent|pair_me|paired_with|match_me|name|naming|meet"
    "|put_me_against|put_me_with|put_me_up_against|call_out|calls_out|calling_out"
    "|attack|attacking|comes_for|come_for|hunt|hunting|go_hunting|coming_for|going_after"
    "|go_after|have_a_go_at|rematch|rematch_with"
    "|scrap_with|fight_with|rumble_with|bout_with|dust_up_with|crack_at|shot_at|pop_at|go_at"
    "|matched_with"
    "|drawn_against|pit_me_against|line_me_up|set_me_up|book_me|square_off|throw_down|tackle"
    "|give_me|laik"
)
_ARRANGED = "are_on|playing|game|match|on|booked|arranged|fixed|agreed|fighting|play|meeting"
_AWAY = "away|on_holiday|on_hols|abroad|out_of_town|working|ill|off_sick|busy"
_EASY = "not|do_not|dont fussed|bothered|fussy|mind|care"
_DAY = f"{DAYS}|club_night|weekend|tonight"


def _rivals(view: View) -> Slots:
    rivals = [player for player in view.players if player != view.reader]
    bands = {view.warbands[player].name: player for player in rivals}
    people = OneOf(rivals, {**bands, _ANYONE: ANYONE}, pronouns="him|her")
    return {"names": people, "unwanted": people, "where": OneOf(view.locations)}


_OPPONENTS = ListPhrasings(
    "",
    _rivals,
    patterns=(
        f"{_PLAYS} either? {{names+}} or {{names+}} either=yes",
        "^ either? {names+} or {names+} either=yes",
        "^ {names+} please",
        "^ {names+} if he|she about|around|free|available|up_for_it|keen",
        "^ {names+} first|1st choice|pick?",
        "accept|accepting {names} 's? challenge|invitation|invite|offer",
        "^ {names+} ideally|preferably|for_preference|by_choice ,? but|or|otherwise failing_that? "
        "play? {names+} will_do|is_fine|otherwise?",
        "{names+} agreed|offered|promised|owes|up_for give? game|match|rematch",
        f"up_for? a? {_PLAYS} {{names+}}",
        "name|naming {names} back",
        "^ will_take|will_have {names} $",
        f"me|i and {{names+}} {_ARRANGED}",
        f"{{names+}} and i|me {_ARRANGED}",
        "arranged|agreed|booked|sorted with {names+}",
        "^ {names+} $",
        f"^ {RANKED} $",
        BUT_NOT,
        f"{_PLAYS} {BUT_NOT}",
        "{names+} will_do|is_fine|is_ok|is_okay|is_good|works|as_my_opponent|is_my_opponent"
        "|'s_my_opponent",
        f"{_EASY} who|about_who i? play|get? or_where? names=anyone",
        "pair|match me up? at_random|randomly|by_dice? $ names=anyone",
        "pair|match me up? with somebody|someone names=anyone",
        "put me in_the_hat for? random? opponent? names=anyone",
        "find me game|opponent names=anyone",
        "^ put_me|count_me? up_for|in_for|down_for game $ names=anyone",
        "no preference on|for|about? opponent|opponents names=anyone",
        "sit|sitting|count me? this? week|one? out of_this_one? names=none",
        "no game|games $ names=none",
        "^ sit|sitting out $ names=none",
        "give|giving it|this_week|this_round|this_one miss names=none",
        "take|taking|need|having|have week off names=none",
        "take|taking|having break this_week names=none",
        "^ bye_week names=none",
        "do_not|dont pair|match me up? this_week? $ names=none",
        "will_not|wont|not able to play|make_it|get_a_game in? this_week|this_round $ names=none",
        "can_not|cant do|manage|get_a_game|fit_a_game in? this_week|this_round $ names=none",
        "can_not|will_not|not play|playing|make_it|available|around this_week $ names=none",
        "skip|skipping|miss|missing|pass|passing on? this_week|this_one|this_round names=none",
        "leave|leaving me out names=none",
        "^ 'm_out|am_out this_week|this_round names=none",
        "no game|games for_me? this_week|this_round names=none",
        "have|take|taking|need|give_me bye names=none",
    ),
    details=(
        *FALLBACKS,
        f"on|for|at? {_DAY} night|evening?",
        "at the club",
        "after work",
        "each other",
        "he|she has? said_yes|agreed|knows|is_keen|'s_keen",
        f"{_EASY} which|who|where",
        "either is_fine",
        "no preference",
        "anywhere|any_location|wherever will_do|is_fine?",
        "two|2 games",
        "whichever|whoever is|'s free|around|available|about",
        "if he|she|they names|name|picks me",
        "if he|she|they free|around|about",
        "or against {names+} if {unwanted} cannot|can_not make_it",
        "if|should {unwanted} taken|busy|unavailable|not_free|not_around|can_not",
        "if he|she|they does_not|do_not name|pick me",
        "if {unwanted} does_not name|pick me",
    ),
    guesses={
        "^ 'm_in|am_in|count_me_in|in_for_this_week $ names=anyone": "You named nobody.",
        f"^ {_AWAY} this_week|all_week|all_this_week names=none away=yes": "You are away.",
    },
    harmless=f"{WISHING} {_ARRANGED} happy glad up with got lined sorted fine pencilled in find "
    "keen going looking pencil put stick fancy down either free both",
    clues=(
        "{names} play|playing|fight|rematch|grudge|revenge|score_to_settle|opponent|game|scrap"
        "|match",
        "{where} {names}",
    ),
)
_IF_MINE = (
    "if|should|when i|we|you? win|get|have roll_off|rolloff|roll|pick|choice|choose|toss",
    "if it my pick|choice|call",
    "if i|we get_to? pick|choose",
)
_WHERE = ListPhrasings(
    "",
    location_slots,
    patterns=(
        "fight|fighting|play|playing|battle|game|scrap|it? at|in|for|over {names+}",
        "{names+} for|as location|venue",
        "first|1st|top choice|pick {names+}",
        "place|location : first {names+}",
        "{names+} is what|where i|we after|want",
        "{names+} is my|our pick|choice|preference",
        "{names+} would_be fun|nice|good|great",
        "{names+} would_be|would_be_my? first choice|pick? ,? then {names+}",
        "{names+} first choice|pick? ,|and {names+} second",
        "meet him|her|them? at|in|on {names+}",
        "where|location|locations|venue|want|like|pick|choose|choice|prefer|fancy|after|target"
        "|attack|attacking|take|go_for|going_for|try_for|gunning_for|aiming_for|eye_on"
        "|eyes_on|sights_on|contest|raid|hit|grab {names+}",
        "^ {names+} $",
        f"^ {RANKED} $",
        "^ {names+} , or {names+} if_not $",
        "^ {names+} in that order",
        "^ {names+} ,? or {names+} as backup|fallback|second_choice $",
        "loc|locs {names+}",
        "own? pick|choice would_be {names+}",
        BUT_NOT,
        "hoping|hopefully|ideally|preferably for|at {names+}",
        "^ for|at? {names+} hopefully|ideally|preferably|if_possible",
        "where|location|locations in_order|best_first? : heading=yes",
        *(f"{{names+}} {when}" for when in _IF_MINE),
        *(f"{when} {{names+}}" for when in _IF_MINE),
    ),
    details=(*FALLBACKS, *_IF_MINE, "off|from him|her|them"),
    harmless=f"{WISHING} got as venue their his her own preferred fight play at pick choose "
    "take place location top over",
    clues=("{names} meet|fight|battle|attack|roll_off|location|want|after|prize", "{names}"),
)
_ROLE = OneOf(
    words={
        "attack|attacks|attacking|attacker|offensive|sally out": "attack",
        "defend|defends|defending|defender|defence|defense|defensive": "defend",
    }
)
_MINE = "mine|yours|place|places|location|locations|turf|ground|patch|home|territory"
_AT_HOME = (
    "if|when? game|it|we? is|end_up|ends_up|winds_up|winds_up_being|ends_up_being|fight|play? at"
    "|on|in one_of|location_of? own? "
)
_AT_HOME += _MINE
_STANCE = Phrasings(
    "{role}",
    lambda view: {"role": _ROLE, "other": _ROLE, "own": OneOf(view.held_by(view.reader))},
    patterns=(
        "^ always|rather|prefer|'d_rather|would_rather? {role} $",
        f"^ always? {{role}} my|our own? {_MINE} $",
        "stance|as_holder {role}",
        "want|like to_be {role}",
        "happy_to {role} at_home? $",
        "rather? {role} than|rather_than|not|instead_of {other}",
        f"{_AT_HOME} rather? {{role}}",
        f"{{role}} {_AT_HOME}",
        "{role} if|when game|it|we? is|ends_up|fight|play? at|in {own}",
        "if|when game|it|we? is|ends_up|end_up|fight|play? at|in {own} rather? {role}",
        "if attacked|challenged {role}",
        f"if|when they|anyone|someone|he|she come|comes|attack|attacks|pick|picks {_MINE} "
        f"rather? {{role}}",
        "{role} if attacked|challenged",
        "if|when they|anyone|someone|he|she come|comes|attack|attacks|pick|picks {own} rather? "
        "{role} it?",
    ),
    details=("than|rather_than|not|instead_of {other}", f"even_though|even_if it {_MINE}"),
    harmless=f"{WISHING} always as being set switch change put",
)


def _week_closed(view: View) -> str | None:
    if view.stage in (Stage.ORGANISER, Stage.ENTRY):
        return "Games are arranged once every warband has made its entry."
    return None if view.stage is Stage.ORDERS else "This week's games are already arranged."


@frozen
class Opponents(Listing):
    key = "play"
    aliases = ("opponent", "opponents")
    phrasings = _OPPONENTS
    joiner = r" & |(?:^| )or(?: else)? (?=any(?:one|body)\W*$)"

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        return _week_closed(view)

    @classmethod
    def choices(cls, view: View) -> Names[str]:
        """A warband's name will do for its player's, unless it could mean somebody else."""
        names = {player: player for player in view.players} | {ANYONE: ANYONE, "anybody": ANYONE}
        warbands = {player: view.warbands[player].name for player in view.players}
        uses = Counter(map(fold, [*names, *warbands.values()]))
        return Names("a player", names | {w: p for p, w in warbands.items() if uses[fold(w)] == 1})

    def check_name(self, name: str, view: View) -> None:
        if name == view.reader:
            raise Refusal(f"You cannot play yourself. Name another player, or {ANYONE}.")
        if name != ANYONE and name not in view.players:
            raise Refusal(f"{name} has left the campaign. Name another player, or {ANYONE}.")

    @property
    def players(self) -> list[str]:
        return [name for name in self.names if name != ANYONE]

    def __str__(self) -> str:
        choices = [listed(self.players), ANYONE * (ANYONE in self.names)]
        return f"Play {ranked(filter(None, choices))}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        hints = [f'Players who name you too, or "{ANYONE}", or both. With none, you sit out.']
        return hints + [f"Named you so far: {listed(view.invited_by)}."] * bool(view.invited_by)


@frozen
class Where(Listing):
    key = "where"
    aliases = ("fight at", "location", "locations")
    phrasings = _WHERE
    joiner = RANKING

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        return _week_closed(view)

    def __str__(self) -> str:
        return f"Fight at {ranked(self.names)}"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        free = view.uncontrolled[:2]
        like = f", like: {', '.join(free)}" if free else "."
        return [f"Locations that are uncontrolled or held in your game, best first{like}"]


@frozen
class Stance(WarbandOrder):
    key = "stance"
    aliases = ("as holder",)
    phrasings = _STANCE

    role: Role

    @classmethod
    def untimely(cls, view: View, own: Warband) -> str | None:
        return _week_closed(view)

    @classmethod
    def read(cls, entry: Node, view: View) -> Self:
        return cls(_ROLES.find(str(entry).rstrip(".!"), entry.line))

    def written(self) -> str:
        return self.role

    def __str__(self) -> str:
        return f"{self.role.capitalize()} when the game is at a location of yours"

    @classmethod
    def hints(cls, view: View) -> Sequence[str]:
        if view.reader not in view.holders.values():
            return ["For when you hold a location: attack or defend."]
        stance = view.warbands[view.reader].stance
        return [f"At your own locations: attack or defend. With none, you {stance}."]
