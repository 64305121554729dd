"""A season of the sample by mail, with armies in points and games cut to size."""

import pytest
from support import clients
from support.desk import Desk
from support.mailroom import Mailroom

SETTINGS = "battles: paper", "armies: points\n  mist on: 7\n  table points: 1100\n  battles: table"


@pytest.fixture(scope="module")
def _battle(tmp_path_factory):
    """Xalt's 1,500 points attack Nightreach's defensive force of 500, as battle 1.2."""
    with Mailroom.opened(tmp_path_factory.mktemp("points"), SETTINGS, played=True) as room:
        yield room


@pytest.fixture
def room(_battle):
    with _battle.borrowed():
        yield _battle


def test_the_sheet_is_enough_to_play_from_and_counts_no_model(room):
    sheet = room.last("Nightreach").words.partition("BATTLE 1.2")[2].partition("YOUR ORDERS")[0]
    in_order = [
        "You field 350 points, and Xalt 1,100.",
        "Your side, Nightreach (Dark Elves)",
        "only 350 of its 500 points take the field",
        "Defensive force: 500 free points",
        "Limits, from your picks",
        "Xalt (Lizardmen)",
        "Old Scale (lord) 260",
        "Troop points 1,240",
        "a lead of 52 is a minor win, 105 a solid win and 210 a massacre",
        "result: 1.2 WINNER MARGIN",
    ]
    assert [words for words in in_order if words not in sheet] == [], sheet
    assert sorted(in_order, key=sheet.index) == in_order
    assert "model" not in room.last("Nightreach").words.lower()


@pytest.mark.parametrize("client", clients.CLIENTS)
def test_the_line_to_send_back_is_read_only_where_it_was_filled_in(room, client):
    room.post(client(room.last(), "result: 1.2 Xalt minor, Old Scale fell"))
    assert room.orders() == {"Battle 1.2 was a minor win for Xalt; you lost Old Scale"}
    assert not room.unsettled(), room.words


def test_a_campaign_may_change_to_points_and_not_back(tmp_path):
    desk = Desk.waiting(tmp_path)
    desk.edit("battles: paper", "armies: points")
    desk.run("adjudicate", "--force")
    before = desk.ask("show")["realms"]["Xalt"]["banners"]["Sun Host"]["troop_points"]
    for ruling in "add 300 points to", "add 10 Saurus to", "remove 60 points from":
        desk.run("rule", f"{ruling} Sun Host", "--reason", "A test.")
    units = desk.ask("show")["realms"]["Xalt"]["banners"]["Sun Host"]["units"]
    assert [unit["points"] for unit in units] == [260, before + 300 + 120 - 60]
    desk.edit("armies: points", "armies: lists")
    assert "cannot be turned back into models" in desk.run("collect", status=1)


def test_the_final_standings_show_the_size_that_decides(tmp_path):
    desk = Desk.waiting(tmp_path)
    assert "size" not in desk.run("export", "standings")
    # Kingsbridge, Ashford and Millbrook are 800, 600 and 400.
    assert "Aldermark: 3 territories, size 1,800 (wins)" in desk.run("finish", "--reason", "Time.")
    assert "status,size Aldermark,Empire,3,won,1800" in desk.run("export", "standings")
    desk.run("export", "site")
    assert ">1,800<" in desk.read("site/index.html")
