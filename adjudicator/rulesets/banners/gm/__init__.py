"""What the GM may do to a banner campaign that is under way."""

from collections.abc import Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.events import EVERYONE, Event
from adjudicator.core.gm_actions import Ruled
from adjudicator.core.problems import Refusal
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Text
from adjudicator.rulesets.banners.gm import rulings, setup_edits
from adjudicator.rulesets.banners.phases import victory
from adjudicator.rulesets.banners.play import Play
from adjudicator.rulesets.banners.season_state import Season
from adjudicator.rulesets.banners.state import State

Done = tuple[State, Sequence[Event]]


class BannersGmActions:
    examples = rulings.EXAMPLES

    def rule(self, state: State, words: Text, dice: Dice) -> Done:
        play = _play(state, dice)
        rulings.rule(play, words)
        return play.state, play.events

    def withdraw(self, state: State, player: str, dice: Dice) -> Done:
        """Its land turns neutral, and its banners disband."""
        if state.season:
            raise Refusal("Battles are waiting. Give the seat to a bot until the season ends.")
        if [realm.name for realm in state.living] == [player]:
            raise Refusal(f"{player} is the last realm. Use `finish`.")
        play = _play(state, dice)
        play.tell(Ruled(f"{player} has left, and its lands are neutral again", seen_by=EVERYONE))
        for place in state.lands(player):
            rulings.transfer(play, place, None)
        victory.eliminate(play)
        return play.state, play.events

    def finish(self, state: State) -> Done:
        play = _play(state, Dice(b""))
        play.tell(Ruled("The campaign ends here", seen_by=EVERYONE))
        play.state.season = None
        victory.crown(play, "called")
        return play.state, play.events

    def revise(self, state: State, old: Setup, new: Setup, dice: Dice) -> Done:
        play = _play(state, dice)
        setup_edits.revise(play, old, new)
        return play.state, play.events

    def armies(self, state: State) -> Sequence[dict[str, str | int]]:
        return [
            {
                "realm": host.realm,
                "banner": host.name,
                "at": host.at,
                "unit": unit.name,
                "kind": unit.kind.value,
                "models": unit.models,
                "each": unit.each,
                "points": unit.points,
                "items": ", ".join(item.name for item in unit.items),
            }
            for host in state.hosts()
            for unit in host.units
        ]


def _play(state: State, dice: Dice) -> Play:
    state = state.copy()
    return Play(state, state.season or Season(), dice, {})
