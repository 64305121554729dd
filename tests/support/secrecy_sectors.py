"""What Sectors keeps from a player: what the others mean to do."""

from adjudicator.rulesets.sectors.pieces import Withdrawal
from adjudicator.rulesets.sectors.season_state import Embassy, Plan


def disguised(state, reader, rng):
    state, tiles = state.copy(), sorted(state.tiles)
    for player in (player for player in state.living if player.name != reader):
        player.withdrawal = rng.choice(list(Withdrawal))
        if state.season.waiting:
            state.season.embassies[player.name] = Embassy("Other envoys", rng.choice(tiles))
            state.season.plans[player.name] = {
                army: Plan("Another plan", (rng.choice(tiles),), waaagh=rng.random() < 0.5)
                for army in player.armies
            }
    return state
