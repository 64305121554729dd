"""A club's first campaign, with the commands that the GM's guide gives."""

import re
import shutil

import yaml
from support.servers_club import Person

PLAYERS = """\
Winter league

Name,Email,Army,Realm
Ann Price,ann@example.org,Empire,Aldermark
Bo Lind,bo@example.org,,
Cy,cy@example.org,dwarves,Karak
Di,di@example.org,Orcs,Grum
Ed,ed@example.org,Skaven,
Flo,flo@example.org,lizardmen,Xalt
"""


def test_three_seasons_with_all_that_goes_wrong(club, tmp_path):
    (tmp_path / "club.csv").write_text(PLAYERS, "utf-8")
    folder, mail = tmp_path / "league", club.settings["mail"]
    options = ["--players", str(tmp_path / "club.csv"), "--set", "battles=table", "--seed", "3"]
    club.run("init", str(folder), *options)
    shutil.copy(club.folder / "ca.pem", folder)
    club.folder = folder
    club.settings = yaml.safe_load((folder / "state/campaign.yaml").read_text("utf-8"))
    club.configure(mail=mail, seed="league")
    club.players = [Person(club, p["name"], p["email"], p["key"]) for p in club.settings["players"]]
    *_, grum, _, xalt = club.players
    club.start()

    def season(players):
        for player in players:
            player.send(player.last.form)

    season(player for player in club.players if player.name != "Ed")
    assert "Nothing came from Ed" in club.run("adjudicate", "--force")
    club.run("seat", "bot", "Ed")

    # Xalt is given a base beside Grum's capital, and marches on a province of Grum's.
    for ruling in "give Elderglade to Xalt", "give Ravenshaw to Grum":
        club.run("rule", ruling, "--reason", "To bring them together.")
    club.run("rule", "move Dawnburg Host to Elderglade", "--reason", "The same.")
    xalt.send(f"key: {xalt.key}\nmove: Dawnburg Host to Ravenshaw")
    (battle,) = re.findall(r"Battle (\S+) at Ravenshaw", club.run("adjudicate", "--force"))
    xalt.send(f"key: {xalt.key}\nresult: {battle} Grum solid, removed none")
    grum.send(f"key: {grum.key}\nconfirm: {battle}")
    club.run("adjudicate")
    club.run("seat", "join", "Skarr", "skarr@example.org", "race=Skaven")
    skarr = Person(club, "Skarr", "skarr@example.org")
    club.run("seat", "leave", "Karak")

    said = club.run("rollback", "--reason", "Xalt won, and typed the wrong name")
    assert "Undone with it: seat leave Karak" in said
    assert "before you joined" in skarr.last.words
    before = club.ask("show")["realms"]["Xalt"]["banners"]["Dawnburg Host"]["units"]
    club.run("rule", f"battle {battle} Xalt solid", "--reason", "Both agree")
    assert "The reason: Both agree." in xalt.last.words
    assert "# begin orders" not in xalt.last.text
    club.run("adjudicate", "--force")
    state = club.ask("show")
    assert state["territories"]["Ravenshaw"]["owner"] == "Xalt"
    assert state["realms"]["Xalt"]["banners"]["Dawnburg Host"]["units"] == before
    club.run("seat", "leave", "Karak")

    club.run("export", "backup", str(tmp_path / "backup.zip"))
    club.run("restore", str(tmp_path / "backup.zip"), str(tmp_path / "moved"))
    club.folder = tmp_path / "moved"
    season([skarr, *(player for player in club.players if player.name not in ("Ed", "Karak"))])
    assert "Turn 3 (Autumn, year 1) is" in club.run("adjudicate")
    assert "Played 4 steps again. The record agrees." in club.run("replay")
