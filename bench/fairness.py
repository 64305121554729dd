"""How fair the maps that `init` writes are: python bench/fairness.py [SEEDS]

Exit status 1 if any map is in pieces, or any start is more than 15% better than another.
"""

import sys
import time
from fractions import Fraction

from adjudicator.core.dice import Dice
from adjudicator.documents.compose import compose_file
from adjudicator.rulesets.banners.new_campaign.fairness import claims, room, spread, wealth
from adjudicator.rulesets.banners.new_campaign.starter_files import map_file
from adjudicator.rulesets.banners.new_campaign.territories import new_map
from adjudicator.rulesets.banners.setup.land import read_map
from adjudicator.rulesets.common.board import distances

LIMIT = Fraction(15, 100)


def measure(players, seed):
    """From the file as the judge reads it back. Every other map has its capitals in a ring."""
    made = new_map(players, Dice(str(seed).encode()), in_a_ring=seed % 2 == 1)
    board, territories = read_map(compose_file(map_file(made.territories, made.borders)), [])
    roads = {place: board.by_land(place) for place in territories}
    marches = {capital: distances(roads, capital) for capital in made.capitals}
    sizes = {place: territory.size for place, territory in territories.items()}
    shares = claims(board.borders, made.capitals).values()
    return (
        len(territories),
        len(marches[made.capitals[0]]) == len(territories),
        spread(map(room, shares)),
        spread(wealth(claim, sizes) for claim in shares),
        max(min(marches[a][b] for b in marches if b != a) for a in marches),
    )


def main(seeds):
    print("players  territories  connected  worst room  worst wealth  nearest rival  CPU s a map")
    fair = True
    for players in range(2, 17):
        began = time.process_time()
        maps = [measure(players, seed) for seed in range(seeds)]
        sizes, whole, rooms, wealths, rivals = zip(*maps, strict=True)
        fair &= all(whole) and max(rooms + wealths) <= LIMIT
        print(
            f"{players:7}  {min(sizes):4} to {max(sizes):3}  {sum(whole):9}  "
            f"{float(max(rooms)):10.1%}  {float(max(wealths)):12.1%}  {max(rivals):13}  "
            f"{(time.process_time() - began) / seeds:11.2f}",
            flush=True,
        )
    return not fair


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100))
