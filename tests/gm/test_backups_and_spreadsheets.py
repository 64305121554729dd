import csv
import zipfile


def test_a_backup_restores_the_whole_campaign_elsewhere(played, tmp_path):
    played.xalt.send(played.xalt.last.form)
    played.run("adjudicate")
    state, backup = played.ask("show"), str(tmp_path / "spring.zip")
    played.run("export", "backup", backup)
    assert "already there" in played.run("export", "backup", backup, status=1)
    assert "has files in it" in played.run("restore", backup, str(played.folder), status=1)
    played.run("restore", backup, str(tmp_path / "new" / "home"))
    played.folder = tmp_path / "new" / "home"
    assert played.ask("show") == state
    assert (played.folder / "state/reports/001/xalt.txt").exists()
    for player in played.players[1:]:
        player.send(player.last.form)
    round_ = played.ask("adjudicate")
    assert (len(round_["collected"]["mail"]), round_["resolved"]["silent"]) == (3, [])
    assert "agrees" in played.run("replay")


def test_a_file_that_is_no_backup_restores_nothing(club, tmp_path):
    with zipfile.ZipFile(tmp_path / "other.zip", "w") as other:
        other.writestr("notes.txt", "hello")
    for file in tmp_path / "other.zip", club.folder / "state/map.yaml":
        said = club.run("restore", str(file), str(tmp_path / "home"), status=1)
        assert "is not a whole backup" in said
    assert not (tmp_path / "home").exists()


def test_names_stay_text_in_a_spreadsheet(club, tmp_path):
    club.settings["players"][0]["name"] = "=Xält"
    club.configure()
    club.run("export", "armies", str(tmp_path / "armies.csv"))
    with (tmp_path / "armies.csv").open(encoding="utf-8-sig", newline="") as file:
        saurus = next(row for row in csv.DictReader(file) if row["unit"] == "Saurus")
    assert (saurus["realm"], saurus["models"], saurus["points"]) == ("'=Xält", "70", "840")
    assert club.run("export", "standings").splitlines()[:3] == [
        "player,army,territories,status",
        "Aldermark,Empire,3,",
        "'=Xält,Lizardmen,2,",
    ]
