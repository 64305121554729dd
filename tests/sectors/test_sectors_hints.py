"""The form's hints use the player's own armies and tiles."""

import pytest
from support import cases

from adjudicator.rulesets.sectors.orders import ORDERS

LAND = {name: {"hex": [q, 0]} for q, name in enumerate(["Wick", "Weald", "East", "Edge"])}
BLUE = {
    "name": "Blue",
    "capital": "Wick",
    "tiles": ["Weald"],
    "tokens": 30,
    "buildings": {"Wick": "teleporter"},
    "armies": [
        {"name": "Host", "points": 500, "heroes": {"Vale": 100}},
        {"name": "Rear", "points": 500},
        {"name": "Van", "at": "Weald", "points": 500},
    ],
}
RED = {"name": "Red", "faction": "Tau", "capital": "Edge", "tiles": ["East"]}


@pytest.mark.parametrize(
    ("faction", "key", "example"),
    [
        ("Tau", "challenge", "Van at East"),
        ("Tau", "consolidate", "Host to Weald"),
        ("Tau", "teleport", "Host to Weald"),
        ("Tau", "transfer", "Vale to Rear"),
        ("Orks", "waaagh", "Van to East"),
        ("Daemons", "incursion", "Host to East"),
    ],
)
def test_a_hint_has_an_example_that_is_accepted(faction, key, example):
    campaign = {"players": [BLUE | {"faction": faction}, RED], "rules": {"victory share": 100}}
    files = {"map": {"territories": LAND}, "campaign": campaign}
    game, _ = cases.set_up(cases.Case("", "sectors", files, []))
    (kind,) = (kind for kind in ORDERS if kind.key == key)
    assert example in " ".join(kind.hints(game.view("Blue")))
    assert game.submit("Blue", f"{key}: {example}") == []
