"""What the GM may do to a campaign that is under way."""

from collections.abc import Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.events import EVERYONE, Event
from adjudicator.core.gm_actions import Ruled
from adjudicator.core.problems import Refusal
from adjudicator.core.setup import Setup
from adjudicator.core.tree import Text
from adjudicator.rulesets.sectors.gm import rulings, setup_edits
from adjudicator.rulesets.sectors.phases import victory
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.season_state import Season
from adjudicator.rulesets.sectors.state import State

Done = tuple[State, Sequence[Event]]


class SectorsGmActions:
    examples = rulings.EXAMPLES

    def rule(self, state: State, words: Text, dice: Dice) -> Done:
        play = Play(state.copy(), dice)
        ruled = Ruled(rulings.rule(play, words), seen_by=EVERYONE)
        rulings.tidy(play)
        return play.state, [ruled, *play.events]

    def withdraw(self, state: State, player: str, dice: Dice) -> Done:
        if state.season.waiting:
            raise Refusal("Battles are waiting. Give the seat to a bot until the season ends.")
        if [p.name for p in state.living] == [player]:
            raise Refusal(f"{player} is the last player. Use `finish`.")
        if state.asked == [player]:
            raise Refusal(f"The draft waits only for {player}. Play it with `adjudicate --force`.")
        play = Play(state.copy(), dice)
        play.tell(Ruled(f"{player} has left, and their tiles are unowned again", seen_by=EVERYONE))
        for tile in state.lands(player):
            play.state.give(tile, None)
        victory.retire(play, player)
        return play.state, play.events

    def finish(self, state: State) -> Done:
        play = Play(state.copy(), Dice(b""))
        play.tell(Ruled("The campaign ends here", seen_by=EVERYONE))
        play.state.season = Season()
        victory.crown(play, "called")
        return play.state, play.events

    def revise(self, state: State, old: Setup, new: Setup, dice: Dice) -> Done:
        play = Play(state.copy(), dice)
        setup_edits.revise(play, old, new)
        return play.state, play.events

    def armies(self, state: State) -> Sequence[dict[str, str | int]]:
        return [
            {
                "player": army.player,
                "faction": state.players[army.player].faction,
                "army": army.name,
                "at": army.at,
                "points": army.points,
                "heroes": ", ".join(hero.name for hero in army.heroes),
            }
            for army in state.armies
        ]
