"""Edits to the set-up files of a campaign that is under way."""


def edit_map(club, old, new):
    path = club.folder / "state/map.yaml"
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def test_an_edit_takes_effect_at_once_while_nobody_has_written(started):
    edit_map(
        started, "terrain: forest, size: 400, picks: {characters", "size: 900, picks: {characters"
    )
    started.configure(rules={"plunder": 10})
    said = started.run("adjudicate")
    assert 'The rule "plunder" is now 10, and was 75.' in said
    assert "The map has changed at Oakvale" in started.xalt.last.words
    assert "900" not in started.xalt.last.words
    assert started.ask("show")["territories"]["Oakvale"]["size"] == 900
    assert "agrees" in started.run("replay")


def test_an_edit_never_changes_a_turn_that_has_been_written_for(started):
    started.send_first_orders()
    started.configure(rules={"plunder": 10})
    assert "take effect from turn 2" in started.run("adjudicate")
    # Blackfen, of size 500, is plundered at the old 75%.
    assert started.ask("show")["realms"]["Xalt"]["gold"] == 300 + 375
    assert 'The rule "plunder" is now 10' in started.xalt.last.words
    assert "agrees" in started.run("replay")


def test_an_army_list_can_grow(started):
    newt = {"name": "Giant Newts", "kind": "core", "each": 20}
    started.configure(**{"army lists": {"Lizardmen": {"units": [newt]}}})
    started.run("adjudicate")
    started.xalt.send(f"turn: 1\nkey: {started.xalt.key}\nrecruit: 5 Giant Newts")
    started.run("adjudicate")
    assert "Recruit 5 Giant Newts at Sunspire" in started.xalt.last.words
    assert started.aldermark.new_letters() == []


def test_history_cannot_be_edited(started):
    started.send_first_orders()
    started.settings["players"][0]["gold"] = 9000
    started.configure()
    assert 'adjudicator rule "give Xalt 100 gold"' in started.run("adjudicate", status=1)
    started.settings["players"][0]["gold"] = 300
    started.configure(seed="another")
    assert '"seed" cannot change' in started.run("adjudicate", status=1)
    started.configure(seed="sample")
    edit_map(started, "Mirewood:", "Marewood:")
    assert "needs Mirewood" in started.run("adjudicate", status=1)
    edit_map(started, "Marewood:", "Mirewood:")
    gone = started.settings["players"].pop()
    started.configure()
    assert "seat leave" in started.run("adjudicate", status=1)
    started.settings["players"].append(gone)
    started.configure()
    assert started.ask("adjudicate")["resolved"]["turn"] == 1
