"""GM actions: rulings, removing a player, finishing, set-up edits and the army export."""

from collections.abc import Iterator, Sequence

from adjudicator.core.names import Names, listed
from adjudicator.core.problems import BadFiles, Refusal
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Text
from adjudicator.documents.phrases import match
from adjudicator.rulesets.common import setup_edits as edits
from adjudicator.rulesets.common.gm_actions import (
    StandardGmActions,
    one_or_everyone,
    ruling_by_verb,
    settle_battle,
)
from adjudicator.rulesets.warbands.orders.base import location_names
from adjudicator.rulesets.warbands.orders.rating import RATINGS
from adjudicator.rulesets.warbands.phases import victory
from adjudicator.rulesets.warbands.play import Play
from adjudicator.rulesets.warbands.setup import Parsed, grant_holdings, read_setup
from adjudicator.rulesets.warbands.state import State

_NOBODY = "nobody"
_INSTEAD = {
    "rating": 'adjudicator rule "rate {name} at 120"',
    "holds": 'adjudicator rule "give LOCATION to {name}"',
    "bonus": "",
}


class Actions(StandardGmActions[State, Play]):
    play_type = Play
    examples = (
        "give LOCATION to PLAYER",
        "give LOCATION to nobody",
        "rate PLAYER at 120",
        "rate everyone at 120",
        "battle 3.1 PLAYER",
        "battle 3.1 uphold PLAYER",
    )

    def make_ruling(self, play: Play, words: Text) -> None:
        verbs = {"give": _give, "rate": _rate, "battle": _battle}
        play.announce(ruling_by_verb(play.state, words, verbs, self.examples))

    def remove_player(self, play: Play, player: str) -> None:
        state = play.state
        if state.game_of(player):
            raise Refusal(f"{player} has a game this week. Give the seat to a bot until it ends.")
        state.warbands[player].left = True
        for place in (held := state.held_by(player)):
            state.hand_over(place, None)
        freed = f", and nobody now holds {listed(held, 'or')}" * bool(held)
        play.announce(f"{player} has left the city{freed}")

    def end_now(self, play: Play) -> None:
        victory.declare_victory(play, called=True)

    def follow_edits(self, play: Play, old: Setup, new: Setup) -> None:
        state, before, now = play.state, read_setup(old), read_setup(new)
        _check(state, before, now)
        news = [
            *_follow_campaign(state, before, now),
            *_follow_players(state, before, now, accepted=new.accepted),
        ]
        if now.reader.problems:
            raise BadFiles(now.reader.problems)
        state.officials = new.officials
        play.announce(*news)

    def armies(self, state: State) -> Sequence[dict[str, str | int]]:
        return [
            {
                "player": player,
                "warband": state.warbands[player].name,
                "type": state.warbands[player].type,
                "rating": state.warbands[player].rating,
                "locations": ", ".join(state.held_by(player)),
            }
            for player in state.players
        ]


def _give(state: State, words: Text) -> str:
    places, takers = location_names(state), Names.of("a player", [*state.players, _NOBODY])
    found = match(
        words, ["give {place} to {to}"], "give LOCATION to PLAYER", place=places, to=takers
    )
    place, taker = found["place"], found["to"]
    if state.holders.get(place, _NOBODY) == taker:
        raise Refusal(f"{place} is already held by {taker}.")
    if game := next((game for game in state.games if game.location == place), None):
        raise Refusal(f"{place} is at stake in battle {game.number}. Wait until the week ends.")
    state.hand_over(place, None if taker == _NOBODY else taker)
    return f"{place} is now held by {taker}"


def _rate(state: State, words: Text) -> str:
    players, patterns = one_or_everyone("a player", state.players), ["rate {player} at? {rating}"]
    found = match(words, patterns, "rate PLAYER at 120", player=players, rating=RATINGS)
    (whom, named), rating = found["player"], found["rating"]
    old = state.warbands[named[0]].rating
    for player in named:
        state.warbands[player].rating = rating
    if named[1:]:
        return f"Everyone's rating is {rating} from the next game"
    return f"The rating of {whom} is {rating} from the next game, and was {old}"


def _battle(state: State, words: Text) -> str:
    return settle_battle(state.fixtures, words)


def _check(state: State, old: Parsed, new: Parsed) -> None:
    edits.check_length(new.campaign.rules, "weeks", state.turn, new.reader)
    gone = old.locations.keys() - new.locations.keys()
    edits.check_places(gone, new.reader, CAMPAIGN_FILE, new.campaign.line("locations"))
    edits.check_players(
        state.scores, state.warbands, old.entries, new.entries, _INSTEAD, new.reader
    )


def _follow_campaign(state: State, old: Parsed, new: Parsed) -> Iterator[str]:
    yield from edits.changed_rules(old.campaign.rules, new.campaign.rules)
    if "scenarios" in edits.changed_keys(old.campaign, new.campaign):
        yield "The campaign's scenarios have changed"
    for place, location in new.locations.items():
        if location != state.locations.get(place):
            how = "has changed" if place in state.locations else "is a new location"
            benefit = f"; benefit: {location.benefit.rstrip('.')}" * bool(location.benefit)
            yield f"{place} {how} (points: {location.points}{benefit})"
    state.rules, state.scenarios = new.campaign.rules, new.campaign.scenarios
    yield from new.races.news(old.races)
    state.locations, state.races = new.locations, new.races


def _follow_players(state: State, old: Parsed, new: Parsed, *, accepted: bool) -> Iterator[str]:
    for name, entry in new.entries.items():
        was = old.entries.get(name)
        if was is None:
            state.warbands[name] = entry.created(state.rules)
            lost = [place for place in entry.holds or () if accepted and place in state.holders]
            kept = tuple(place for place in entry.holds or () if place not in lost)
            grant_holdings(state, entry.model_copy(update={"holds": kept}), new.reader)
            yield f"{name} joins, and will enter a warband"
            if lost:
                yield f"{name} starts without {listed(lost)}, taken while they waited to join"
            continue
        warband = state.warbands[name]
        if entry.warband and entry.warband != was.warband:
            warband.name = entry.warband
            yield f"The warband of {name} is now called {warband.name}"
        if entry.type and entry.type != was.type:
            warband.type = entry.type
            yield f"The warband of {name} is now entered as {warband.type}"
    state.warbands = dict(sorted(state.warbands.items()))
