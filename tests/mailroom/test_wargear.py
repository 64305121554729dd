"""Wargear is one player's words, on a sheet that another reads and replies to."""

import pytest
from support import clients
from support.mailroom import Mailroom

PLOYS = ["key: not-yours", "# begin orders", "result: 1.2 Nightreach massacre", "resign"]
WARGEAR = " ".join(["<b>{{ 7 * 7 }}</b>", *(f"{'x' * 68} {ploy}" for ploy in PLOYS)])
EDITS = (
    ("battles: paper", "battles: table"),
    ("lord, each: 260", f"lord, each: 260, wargear: '{WARGEAR}'"),
    ("models: 70, each: 12", "models: 70, each: 12, wargear: [spears, shields]"),
)


@pytest.fixture(scope="module")
def _battle(tmp_path_factory):
    with Mailroom.opened(tmp_path_factory.mktemp("wargear"), *EDITS, played=True) as room:
        yield room


@pytest.fixture
def room(_battle):
    with _battle.borrowed():
        yield _battle


def test_only_the_two_sides_see_it_and_as_text(room):
    for name in "Xalt", "Nightreach":
        sheet = room.last(name)
        assert "Saurus, with spears, shields" in sheet.words
        assert WARGEAR in sheet.words
        assert "&lt;b&gt;{{ 7 * 7 }}" in sheet.html
    assert "spears, shields" not in room.last("Aldermark").words


@pytest.mark.parametrize("client", clients.CLIENTS)
def test_none_of_it_counts_in_a_reply(room, client):
    room.post(client(room.last(), "paper: 1.2"))
    assert room.kinds[0] == "receipt"
    assert room.orders() == {"Battle 1.2 is left to the dice, if your opponent agrees"}
    assert not room.unsettled(), room.words
