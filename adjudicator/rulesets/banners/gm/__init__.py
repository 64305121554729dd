"""GM actions: rulings, removing a player, finishing, set-up edits and the army export."""

from collections.abc import Sequence

from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.problems import Refusal
from adjudicator.rulesets.banners.gm import rulings, setup_edits
from adjudicator.rulesets.banners.phases import victory
from adjudicator.rulesets.banners.play import Play, Private
from adjudicator.rulesets.banners.state import State
from adjudicator.rulesets.common.gm_actions import StandardGmActions


class FriendlyPrize(Private):
    """Paid for a friendly, or taken back when the GM strikes it."""


class Actions(StandardGmActions[State, Play]):
    play_type = Play
    examples = rulings.EXAMPLES
    losses_ruling = "remove 5 UNIT from BANNER"
    make_ruling = staticmethod(rulings.rule)
    follow_edits = staticmethod(setup_edits.revise)

    def remove_player(self, play: Play, player: str) -> None:
        """Its land turns neutral, and its banners disband."""
        if play.state.season:
            raise Refusal("Battles are waiting. Give the seat to a bot until the season ends.")
        play.announce(f"{player} has left, and its lands are neutral again")
        for place in play.state.lands(player):
            rulings.transfer(play, place, None)
        victory.eliminate(play)

    def end_now(self, play: Play) -> None:
        play.state.season = None
        victory.declare_victory(play, called=True)

    def friendly_prize(self, state: State) -> int:
        return state.rules.friendly_prize

    def pay_prize(self, state: State, player: str, gold: int) -> tuple[State, Sequence[Event]]:
        """A realm that has fallen has no treasury."""
        play, realm = Play(state.copy(), Dice(b"")), state.realms[player]
        if realm.capital and (gold := max(gold, -realm.gold)):
            play.tell(FriendlyPrize(player, gold=gold))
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
