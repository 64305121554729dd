"""GM actions: rulings, removing a player, finishing, set-up edits and the army export."""

from collections.abc import Sequence

from adjudicator.core.events import EVERYONE
from adjudicator.core.gm_actions import Ruled
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Text
from adjudicator.rulesets.common.gm_actions import StandardGmActions
from adjudicator.rulesets.sectors.gm import rulings, setup_edits
from adjudicator.rulesets.sectors.phases import victory
from adjudicator.rulesets.sectors.play import Play
from adjudicator.rulesets.sectors.season_state import Season
from adjudicator.rulesets.sectors.state import State


class Actions(StandardGmActions[State, Play]):
    play_type = Play
    examples = rulings.EXAMPLES
    losses_ruling = "set ARMY of PLAYER to 600 points"
    follow_edits = staticmethod(setup_edits.revise)

    def make_ruling(self, play: Play, words: Text) -> None:
        play.events.insert(0, Ruled(rulings.rule(play, words), seen_by=EVERYONE))
        rulings.tidy(play)

    def remove_player(self, play: Play, player: str) -> None:
        if play.season.waiting:
            raise Refusal("Battles are waiting. Give the seat to a bot until the season ends.")
        if play.state.asked == [player]:
            raise Refusal(f"The draft waits only for {player}. Play it with `adjudicate --force`.")
        play.announce(f"{player} has left, and their tiles are unowned again")
        for tile in play.state.lands(player):
            play.state.give(tile, None)
        victory.retire(play, player)

    def end_now(self, play: Play) -> None:
        play.state.season = Season()
        victory.declare_victory(play, called=True)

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
