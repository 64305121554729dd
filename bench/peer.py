"""Prints the CPU seconds that the peer, `diplomacy`, takes to resolve games, and their orders."""

import random
import time

from diplomacy import Game

GAMES, PHASES = 3, 60


def main() -> None:
    seconds, count = 0.0, 0
    for seed in range(GAMES):
        game, chance = Game(), random.Random(seed)
        for _ in range(PHASES):
            legal = game.get_all_possible_orders()
            for power, places in sorted(game.get_orderable_locations().items()):
                orders = [chance.choice(sorted(legal[at])) for at in sorted(places) if legal[at]]
                game.set_orders(power, orders)
                count += len(orders)
            began = time.process_time()
            game.process()
            seconds += time.process_time() - began
    print(seconds, count)


if __name__ == "__main__":
    main()
