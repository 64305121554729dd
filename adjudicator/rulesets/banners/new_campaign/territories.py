"""Generating a new map's territories: terrain, names, sizes and picks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction

from adjudicator.core.dice import Dice
from adjudicator.core.frozen import frozen
from adjudicator.documents.yaml_writer import Inline
from adjudicator.rulesets.banners.new_campaign.fairness import claims, spread, wealth
from adjudicator.rulesets.banners.new_campaign.map_generator import Geography, geography
from adjudicator.rulesets.banners.pieces import Border, Pick
from adjudicator.rulesets.common.board import Hex
from adjudicator.rulesets.common.continents import around, in_reading_order
from adjudicator.rulesets.common.place_names import place_names

WEALTH_SPREAD = Fraction(5, 100)

_CAPITAL_SIZE = 800
_CAPITAL_PICKS = dict(zip(Pick, (3, 2, 1, 3, 1, 1), strict=True))
_HOME_SIZES = (300, 300, 400, 400, 500, 600)
_OUTER_SIZES = (400, 500, 600, 700)
_SIZE_STEP = 50


@frozen
class NewMap:
    territories: dict[str, Inline]
    borders: list[Inline]
    capitals: list[str]


def new_map(
    players: int, dice: Dice, realms: Sequence[str] = (), *, in_a_ring: bool = False
) -> NewMap:
    land = geography(players, dice, in_a_ring)
    places = in_reading_order(land.borders)
    terrain = {place: _terrain(land, place, places[0][1], places[-1][1], dice) for place in places}
    sorts = ["castle" if place in land.capitals else terrain[place] for place in places]
    names = dict(zip(places, place_names(sorts, dice, players=realms), strict=True))
    sizes, picks = _riches(land, dice)
    _even_wealth(land, sizes)
    territories = {
        names[place]: Inline(
            {"hex": place, "terrain": terrain[place], "size": sizes[place]}
            | ({"castle": True} if place in land.capitals else {})
            | {"picks": {pick.value: number for pick, number in picks[place].items()}}
        )
        for place in places
    }
    borders = [
        Inline(between=(names[one], names[other]), kind=kind.value)
        for kind in (Border.MOUNTAIN, Border.WATER, Border.SEA)
        for one, other in land.edges(kind)
    ]
    return NewMap(territories, borders, [names[place] for place in land.capitals])


def _terrain(land: Geography, place: Hex, north: int, south: int, dice: Dice) -> str:
    """Drawn from a bag that the surroundings fill. Woods come in patches."""
    borders = land.borders[place].values()
    wooded = dice.face(f"woods/{place[0] // 2}/{place[1] // 2}", 0, 5) <= 2
    bag = ["forest" if wooded else "plains"] * 4
    bag += ["hills"] * 8 * (Border.MOUNTAIN in borders)
    bag += ["marsh"] * 3 * (Border.WATER in borders)
    bag += ["coast"] * (land.is_coast(place) + 8 * (Border.SEA in borders))
    bag += ["tundra"] * 8 * (6 * (place[1] - north) < south - north)
    bag += ["jungle"] * 8 * (6 * (south - place[1]) < south - north)
    return bag[dice.face(f"terrain/{place}", 0, len(bag)) - 1]


def _riches(land: Geography, dice: Dice) -> tuple[dict[Hex, int], dict[Hex, Mapping[Pick, int]]]:
    """Every capital is dealt the same neighbours, in its own order. Outer land is richer."""
    sizes: dict[Hex, int] = {}
    picks: dict[Hex, Mapping[Pick, int]] = {}
    for capital in land.capitals:
        sizes[capital], picks[capital] = _CAPITAL_SIZE, _CAPITAL_PICKS
        sizes.update(zip(dice.shuffled("sizes", around(capital)), _HOME_SIZES, strict=True))
        for place, pick in zip(dice.shuffled("picks", around(capital)), Pick, strict=True):
            picks[place] = {pick: 1}
    for place in land.borders.keys() - land.homelands:
        sizes[place] = dice.choose(f"size/{place}", _OUTER_SIZES)
        picks[place] = Counter(dice.choose(f"pick/{place}/{n}", Pick) for n in range(2))
    return sizes, picks


def _even_wealth(land: Geography, sizes: dict[Hex, int]) -> None:
    """Enrich the poorest, a little at a time, in the smallest place that is theirs alone."""
    shares = claims(land.borders, land.capitals)
    worth = {capital: wealth(claim, sizes) for capital, claim in shares.items()}
    while spread(worth.values()) > WEALTH_SPREAD:
        poorest = min(worth, key=worth.__getitem__)
        own = [place for place, share in shares[poorest].items() if share == 1]
        sizes[min(own, key=lambda place: (sizes[place], place))] += _SIZE_STEP
        worth[poorest] += _SIZE_STEP
