"""People's names: from the list of players, through `seat`, to the other players."""

import pytest
from support.cli import judge, saved
from support.sample import copy_sample, run

from adjudicator.campaign.folder import Folder
from adjudicator.campaign.settings.config import load_config

CLUB = "Name,Email,Realm\nAnn Price,ann@example.org,Aldermark\nBo Lind,bo@example.org,\n"
CLUB += "Cy Dunn,cy@example.org,Corvia\nDi Moss,di@example.org,Dunmere\n"


def people(folder):
    return {seat.name: seat.person for seat in load_config(Folder(folder)).seats.values()}


@pytest.mark.parametrize("ruleset", ["banners", "ladder", "sectors", "warbands"])
def test_init_names_the_people_and_the_player_that_the_gm_is(tmp_path, ruleset):
    players, folder = saved(tmp_path / "club.csv", CLUB), tmp_path / "new"
    gm = "--gm", "me@example.org", "--gm-plays", "ann price"
    judge("init", folder, "--ruleset", ruleset, "--players", players, *gm)
    assert (people(folder)["Aldermark"], people(folder)["Bo Lind"]) == ("Ann Price", "Bo Lind")
    assert load_config(Folder(folder)).gm_plays == "Aldermark"


def test_init_asks_until_it_knows_whether_the_gm_plays(tmp_path):
    options = "--players", saved(tmp_path / "club.csv", CLUB), "--gm", "me@example.org", "--ask"
    typed = "\n\nyes\nCy Dunn\n" + "\n" * 5
    said = judge("init", tmp_path / "new", "--ruleset", "banners", *options, typed=typed).output
    assert '"yes" is not a player' in said
    assert load_config(Folder(tmp_path / "new")).gm_plays == "Corvia"


def test_names_reach_the_players_and_never_the_public(tmp_path):
    folder = copy_sample(tmp_path)
    file = folder / "state/campaign.yaml"
    text = file.read_text("utf-8").replace(
        "- name: Xalt\n", "- name: Xalt\n    player: Ann Price\n"
    )
    file.write_text(text, "utf-8")
    run(folder, "adjudicate")
    run(folder, "export", "site")
    assert "* Xalt: Ann Price" in (folder / "state/reports/welcome/nightreach.txt").read_text()
    public = [*folder.glob("site/**/*.*"), *folder.glob("state/reports/001/public/*")]
    assert public
    assert [path for path in public if b"Ann Price" in path.read_bytes()] == []

    run(folder, "seat", "replace", "Nightreach", "bo@example.org", "--player", "Bo Lind")
    run(folder, "seat", "replace", "Xalt", "new@example.org")
    run(folder, "seat", "join", "Skarr", "sam@example.org", "race=Skaven", "player=Sam Reed")
    assert "Ann Price" not in file.read_text("utf-8")
    welcome = (folder / "state/reports/welcome/skarr.txt").read_text("utf-8")
    assert "* Nightreach: Bo Lind\n" in welcome
    assert "* Skarr: Sam Reed\n" in welcome
    assert people(folder)["Xalt"] == ""
