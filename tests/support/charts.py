"""Made-up charts of any size, for testing how they are drawn."""

import random
from itertools import combinations, product

from adjudicator.core.charts import (
    Army,
    Building,
    Crossing,
    Fight,
    Gait,
    Link,
    MapChart,
    Movement,
    Place,
    Player,
)

STARTS = "Ash Black Grey Thorn Salt Reed Mill High Oak Red Kings Mire Frost Gull Iron Deep Sun Wolf"
ENDS = "ford fen fell wood marsh mere brook moor vale water bridge down holm strand hold spire gate"
NAMES = [start + end for start, end in product(STARTS.split(), ENDS.split())]
TERRAINS = ["plains", "forest", "hills", "marsh", "coast", "tundra", "jungle", "desert"]
CASTLE = Building("castle", fortress=True)


def _centre(at):
    return complex(at[0] + at[1] / 2, at[1] * 0.866)


def world(size, realms, *, hexes=True, reach=1.8, reader="Realm A"):
    """A round continent. Each realm holds the land within `reach` of its capital."""
    chance = random.Random(size)
    grid = sorted(product(range(-12, 13), repeat=2), key=lambda at: abs(_centre(at)))[:size]
    spots = dict(zip(chance.sample(NAMES, size), grid, strict=True))
    centres = {name: _centre(at) for name, at in spots.items()}
    if not hexes:
        for name in spots:
            centres[name] += complex(chance.uniform(-0.3, 0.3), chance.uniform(-0.3, 0.3))
            spots[name] = round(centres[name].real * 50), round(centres[name].imag * 50)

    def apart(one, other):
        return abs(centres[one] - centres[other])

    capitals = [list(spots)[size // 2]]
    while len(capitals) < realms:
        capitals.append(max(spots, key=lambda name: min(apart(name, c) for c in capitals)))
    players = {capital: f"Realm {chr(65 + index)}" for index, capital in enumerate(capitals)}
    places = []
    for name, at in spots.items():
        capital = min(capitals, key=lambda capital: apart(name, capital))
        places.append(
            Place(
                name,
                at,
                chance.choice(TERRAINS),
                players[capital] if apart(name, capital) < reach else None,
                capital=name == capital,
                taken=chance.random() < 0.12,
                buildings=(CASTLE,) if name == capital else (),
            )
        )
    kinds = [Crossing.LAND] * 16 + [Crossing.WATER, Crossing.MOUNTAIN]
    pairs = [pair for pair in combinations(spots, 2) if apart(*pair) < 1.4]
    links = [Link(pair, chance.choice(kinds)) for pair in pairs]
    ours = [place.name for place in places if place.owner == "Realm A"]
    fronts = [pair[::-1] for pair in pairs if pair[1] in ours[:4] and pair[0] not in ours]
    return MapChart(
        "Summer, year 2",
        tuple(Player(name) for name in players.values()),
        tuple(places),
        (*links, Link((capitals[0], capitals[1]), Crossing.SEA)),
        hexes,
        armies=(
            *(Army("Realm A", f"Host {n}", at, 750 * n + 500) for n, at in enumerate(ours[:3])),
            *(Army("Realm B", "Strangers", at, 1200, "Spring, year 2") for _, at in fronts[:1]),
        ),
        movements=tuple(Movement("Realm A", *way, g) for way, g in zip(fronts, Gait, strict=False)),
        fights=tuple(Fight((at,), decided=bool(n)) for n, (_, at) in enumerate(fronts[:2])),
        reader=reader,
    )
