"""The pictures themselves, their lettering and their alt text."""

import os
import re
import subprocess
import sys
from dataclasses import replace
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from support.charts import world

from adjudicator.core.charts import (
    Army,
    Building,
    Crossing,
    Fight,
    Gait,
    Holding,
    HoldingsChart,
    Link,
    MapChart,
    Movement,
    Place,
    Player,
)
from adjudicator.core.standings import Standing
from adjudicator.reports import maps
from adjudicator.reports.maps import heraldry, text_fit
from adjudicator.reports.maps.canvas import BLOOD, Canvas

pytestmark = pytest.mark.usefixtures("real_maps")

ODD_NAMES = [
    '<b>"Bold" & Co</b>',
    "🔥 Dragon 🐉",
    "🐉",
    "ממלכת הצפון",
    "\u202eBackward",
    "Château d'Éowyn",
    "Two\nlines\x00",
    "Z" + "\u0301" * 300,
    "W" * 40,
    "The Most Serene Republic of Upper Marrow",
    "-",
]
PAIR = MapChart(
    "Spring",
    (Player("Blue"), Player("Red")),
    (Place("A", (0, 0), "hills", "Red"), Place("B", (1, 0), "hills")),
    (Link(("A", "B")),),
)


def opened(data):
    return Image.open(BytesIO(data), formats=["PNG"]).convert("RGB")


@pytest.mark.parametrize("size", [19, 60, 300])
def test_a_players_map_is_a_small_file_of_the_usual_width(size):
    data = maps.draw(world(size, 8))
    assert opened(data).width == 750
    assert len(data) < 100_000


def test_another_process_draws_the_same_bytes():
    script = (
        "import sys; from support.charts import world; from adjudicator.reports.maps import draw;"
        "sys.stdout.buffer.write(draw(world(60, 6, hexes=False)))"
    )
    env = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(Path(__file__).parents[1])}
    other = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, check=True)
    assert other.stdout == maps.draw(world(60, 6, hexes=False))


def test_every_kind_of_thing_looks_different_on_the_map_without_colour():
    a, b = PAIR.places
    buildings = [Building("castle", True), Building("castle", True, False), Building("mine")]
    changes = [{"owner": "Blue"}, {"capital": True}, {"taken": True}, {"terrain": "glass"}]
    changes += [{"buildings": (building,)} for building in buildings]
    army = Army("Red", "Host", "A", 500)
    armies = [army, replace(army, last_seen="Winter"), replace(army, garrison=True)]
    fights = [Fight(("A",)), Fight(("A",), decided=False), Fight(("A", "B"))]
    charts = [
        replace(PAIR, links=()),
        *(replace(PAIR, places=(replace(a, **change), b)) for change in changes),
        *(replace(PAIR, links=(Link(("A", "B"), crossing),)) for crossing in Crossing),
        *(replace(PAIR, movements=(Movement("Red", "A", "B", gait),)) for gait in Gait),
        *(replace(PAIR, armies=(army,)) for army in armies),
        *(replace(PAIR, fights=(fight,)) for fight in fights),
    ]
    above_legend = [opened(maps.draw(c)).convert("L").crop((0, 0, 750, 330)) for c in charts]
    for one, other in combinations(above_legend, 2):
        assert ImageChops.difference(one, other).getextrema()[1] > 80


def test_sixteen_shields_differ_in_grey_at_the_size_of_a_phone():
    shields = []
    for livery in heraldry.liveries("ABCDEFGHIJKLMNOP").values():
        canvas = Canvas.blank(12 + 12j, 1)
        heraldry.arms(canvas, 6 + 6j, 6, livery)
        shields.append(canvas.finish().convert("L"))
    for one, other in combinations(shields, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 12


def test_every_shield_has_its_realms_own_colour_however_little_of_it_there_is():
    """The far realms have no more than two small shields each, on and beside the overview."""
    chart = world(150, 16, reach=0.5)
    counts = {colour: count for count, colour in opened(maps.draw(chart)).getcolors()}
    for livery in heraldry.liveries(player.name for player in chart.players).values():
        assert counts.get(livery.colour, 0) > 100


@pytest.mark.parametrize("way", [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)])
def test_an_arrow_between_crowded_places_neither_hides_them_nor_is_hidden(way):
    def colours(chart):
        picture = opened(maps.draw(chart))
        return {colour: count for count, colour in picture.getcolors()}

    def arrow_and_shields(chart):
        moving = replace(chart, movements=(Movement("Blue", "Ashford", "Oakvale"),))
        before, after = colours(chart), colours(moving)
        return after[BLOOD] - before.get(BLOOD, 0), after[blue] - before[blue]

    blue = heraldry.liveries(["Ann", "Blue"])["Blue"].colour
    places = (Place("Ashford", (0, 0), owner="Blue"), Place("Oakvale", way, owner="Blue"))
    bare = MapChart("", (Player("Ann"), Player("Blue")), places, (Link(("Ashford", "Oakvale")),))
    crowded = replace(
        bare,
        places=tuple(replace(place, buildings=(Building("castle", True),)) for place in places),
        armies=tuple(Army("Blue", "Host", place.name, 1500) for place in places),
    )
    (whole, _), (seen, hidden) = arrow_and_shields(bare), arrow_and_shields(crowded)
    assert seen > 0.85 * whole
    assert abs(hidden) < 5


def test_the_overview_of_many_realms_names_the_eight_nearest_the_reader(monkeypatch):
    places = tuple(Place(f"P{q}", (q, 0), owner=f"R{q}", capital=True) for q in range(40))
    chart = MapChart("", tuple(Player(place.owner) for place in places), places, reader="R0")
    written, ink = set(), text_fit.ink
    monkeypatch.setattr(text_fit, "ink", lambda line: written.add(line.text) or ink(line))
    maps.draw(chart)
    assert {f"R{q}" for q in range(8)} == {text for text in written if re.fullmatch(r"R\d+", text)}


def test_no_two_of_forty_players_share_a_livery_however_they_are_listed():
    players = [f"Player {n}" for n in range(40)]
    assert len(set(heraldry.liveries(players).values())) == 40
    assert heraldry.liveries(players) == heraldry.liveries(players[::-1])


@pytest.mark.parametrize("name", ODD_NAMES, ids=range(len(ODD_NAMES)))
@pytest.mark.parametrize("room", [30, 80, 140])
def test_a_label_stays_inside_its_room(name, room):
    canvas = Canvas.blank(300 + 100j, 1, (255, 255, 255))
    canvas.label(150 + 50j, name, 20, room)
    left, top, right, bottom = ImageChops.invert(canvas.finish()).getbbox()
    assert 150 - room / 2 - 2 <= left < right <= 150 + room / 2 + 2
    assert 30 <= top < bottom <= 70


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Kingsbridge", ["Kingsbridge"]),
        ("Vale of the Kings", ["Vale of", "the Kings"]),
        ("Stoke-on-the-Water", ["Stoke-on-", "the-Water"]),
        ("<i>", ["<i>"]),
        ("Lo\u0301dz\u0301", ["Lódź"]),
        ("Новгород", ["Новгород"]),
        ("🔥 Peak\n🐉", ["Peak"]),
        ("ממלכת הצפון", ["?"]),
    ],
)
def test_how_a_name_is_lettered(name, lines):
    assert [line.text for line in text_fit.wrap(name, 19, 84)] == lines


def test_a_name_that_is_cut_says_so():
    assert text_fit.fit("Marrow" * 9, 19, 84).text.endswith("…")


def test_odd_names_can_stand_anywhere():
    players = tuple(Player(name, name) for name in ODD_NAMES)
    places = tuple(
        Place(name, (n % 4, n // 4), name, name, buildings=(Building(name),) * 5)
        for n, name in enumerate(ODD_NAMES)
    )
    crowd = tuple(Army(name, name, "-", 10**7) for name in ODD_NAMES)
    links = (Link((ODD_NAMES[0], "-"), Crossing.SEA),)
    holdings = tuple(Holding(name, name, name) for name in ODD_NAMES)
    history = [(name, [Standing(n, n, 3, name) for n in ODD_NAMES]) for name in ODD_NAMES]
    for data in (
        maps.draw(MapChart("W" * 200, players, places, links, armies=crowd)),
        maps.draw(HoldingsChart("W" * 200, players, holdings)),
        maps.draw_progress(history),
    ):
        assert opened(data).width == 750


@pytest.mark.parametrize("step", [(1, 0), (0, 1), (10**6, 0)])
def test_a_long_thin_map_has_a_bounded_picture(step):
    places = tuple(Place(f"P{n}", (n * step[0], n * step[1])) for n in range(80))
    picture = opened(maps.draw(MapChart("Coast road", (), places)))
    assert picture.width <= 2400
    assert picture.height < 4500


@pytest.mark.parametrize("turns", [0, 1, 60])
def test_progress_is_drawn_for_any_number_of_turns(turns):
    def rows(turn):
        return [Standing(f"P{n}", "", n * turn, "tiles") for n in range(2 + turn // 4)]

    assert opened(maps.draw_progress([(f"Turn {t}", rows(t)) for t in range(turns)])).width == 750


def test_a_rising_score_is_drawn_rising():
    history = [(str(turn), [Standing("Red", "", 10 * turn, "tiles")]) for turn in range(2)]
    picture = opened(maps.draw_progress(history))

    def height(x):
        return max(range(70, 480), key=lambda y: (p := picture.getpixel((x, y)))[0] - p[1])

    # The plot is 416 by 380 pixels, so 208 across is 190 up.
    assert height(168) - height(376) == pytest.approx(190, abs=4)


def test_holdings_are_described_player_by_player():
    holdings = (Holding("Mill", "Red"), Holding("Mill", "Red"), Holding("Docks"))
    chart = HoldingsChart("Week 2", (Player("Red"), Player("Blue")), holdings)
    assert maps.describe(chart) == (
        "Who holds what: Week 2. Red: Mill, Mill. Blue: nothing. Unclaimed: Docks."
    )
    assert opened(maps.draw(chart)).height > opened(maps.draw(replace(chart, holdings=()))).height


def test_a_map_is_described_in_one_paragraph():
    armies = (Army("Red", "Red\nHost", "A", 500), Army("Blue", "Strangers", "B", 500))
    fights = (Fight(("A", "B")), Fight(("B",), decided=False))
    assert maps.describe(replace(PAIR, reader="Red", armies=armies, fights=fights)) == (
        "Map: Spring. Of 2 places: Red 1. Your troops: Red Host at A. "
        "Battle: A and B. Battle to be fought: B."
    )


def test_one_place_is_singular_and_two_battles_are_plural():
    lone = replace(PAIR, places=PAIR.places[:1], links=())
    assert maps.describe(lone) == "Map: Spring. Of 1 place: Red 1."
    fights = (Fight(("A",)), Fight(("B",)))
    assert maps.describe(replace(PAIR, fights=fights)).endswith("Battles: A, B.")


def test_progress_is_described_by_its_latest_scores():
    history = [(f"Week {n}", [Standing("Red", "", n * 600, "points")]) for n in (1, 2)]
    assert maps.describe_progress(history) == (
        "Chart of points from Week 1 to Week 2. Latest: Red 1,200."
    )
