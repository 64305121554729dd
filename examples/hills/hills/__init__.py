"""Hills: each week, everyone storms one hill in secret, and the best roll there takes it."""

from dataclasses import dataclass, replace

from adjudicator import api

HILLS = ("Crow Hill", "Gallows Hill", "Windmill Hill")
WEEKS = 3


@dataclass(frozen=True)
class State:
    players: tuple[str, ...]
    holders: dict[str, str]
    week: int = 1


@dataclass(frozen=True)
class View:
    reader: str
    state: State
    """This game has no fog. Only the orders are secret."""


@dataclass(frozen=True)
class Storm(api.Order[View]):
    key = "storm"

    hill: str

    @classmethod
    def read(cls, entry, view):
        return cls(api.Names.of("a hill", HILLS).find(str(entry)))

    def check(self, view):
        if view.state.holders.get(self.hill) == view.reader:
            raise api.Refusal(f"You hold {self.hill} already. Choose another.")
        return view

    def written(self):
        return self.hill

    def __str__(self):
        return f"Storm {self.hill}"


@dataclass(frozen=True)
class Stormed(api.Event):
    order: str
    roll: api.Roll


@dataclass(frozen=True)
class HillTaken(api.Event):
    hill: str
    by: str


class Hills(api.BasicRuleset[State, View]):
    state_type = State
    orders = (Storm,)

    def start(self, setup, dice):
        return State(setup.players, {}), []

    def step(self, state):
        if state.week > WEEKS:
            return None
        return api.Step(state.week, "orders", f"Week {state.week}", "orders", state.players)

    def view(self, state, reader, documents):
        return View(reader, state)

    def resolve(self, state, documents, dice):
        events, best = [], {}
        for player in dice.shuffled("ties", documents):
            for refused in documents[player].refused:
                events.append(api.OrderRefused(refused.order, refused.reason, seen_by=(player,)))
            for storm in documents[player].of(Storm):
                roll = dice.roll(f"storm/{player}")
                events.append(Stormed(str(storm), roll, seen_by=(player,)))
                if roll.total > best.get(storm.hill, (0, None))[0]:
                    best[storm.hill] = roll.total, player
        taken = {hill: player for hill, (_, player) in sorted(best.items())}
        events += [HillTaken(hill, by, seen_by=api.EVERYONE) for hill, by in taken.items()]
        return replace(state, holders=state.holders | taken, week=state.week + 1), events

    def standings(self, view):
        state = view.state
        scores = {player: list(state.holders.values()).count(player) for player in state.players}
        winning = max(scores.values()) if state.week > WEEKS else None
        return [
            api.Standing(player, "", scores[player], "hills", won=scores[player] == winning)
            for player in sorted(scores, key=scores.get, reverse=True)
        ]

    def chart(self, view, events):
        holdings = tuple(api.Holding(hill, view.state.holders.get(hill)) for hill in HILLS)
        return api.HoldingsChart("The hills", tuple(map(api.Player, view.state.players)), holdings)

    def bot(self, view, dice):
        open_to_it = [hill for hill in HILLS if view.state.holders.get(hill) != view.reader]
        return f"storm: {dice.choose('hill', open_to_it or ['none'])}"
