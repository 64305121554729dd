from support.servers_club import Person


def settings(club):
    return (club.folder / "state/campaign.yaml").read_text("utf-8")


def test_a_newcomer_joins_at_once_if_nobody_has_written(started):
    started.run("seat", "join", "Skarr", "skarr@example.org", "race=Skaven", "capital=Barrowdown")
    skarr = Person(started, "Skarr", "skarr@example.org")
    assert "Barrowdown Host" in skarr.last.form
    assert "Skarr (Skaven) joins" in started.xalt.last.words
    assert "Skarr" in started.ask("status")["open"]["waiting_for"]
    assert "agrees" in started.run("replay")


def test_a_newcomer_waits_for_the_next_turn_if_anyone_has(started):
    started.send_first_orders()
    started.run("collect")
    said = started.run("seat", "join", "Skarr", "skarr@example.org", "race=Skaven")
    assert "from turn 2" in said
    started.run("adjudicate")
    assert "Skarr" in started.ask("status")["open"]["waiting_for"]
    assert "turn: 2" in Person(started, "Skarr", "skarr@example.org").letters[0].form
    assert "agrees" in started.run("replay")


def test_a_newcomer_who_cannot_join_leaves_the_file_alone(started):
    before = settings(started)
    for details, fault in [
        (["Skarr", "s@example.org"], '"race" is missing'),
        (["xalt", "s@example.org", "race=Skaven"], "too like"),
        (["Skarr", "s@example.org", "race=Skaven", "capital=Ashford"], "holds Ashford"),
        (["Skarr", "nowhere", "race=Skaven"], "not an email address"),
    ]:
        assert fault in started.run("seat", "join", *details, status=1)
    assert settings(started) == before


def test_a_player_who_leaves_is_neither_awaited_nor_mailed(started):
    started.run("seat", "leave", "karn dural", "--reason", "Moved away.")
    started.karn_dural.new_letters()
    for player in started.players[:3]:
        player.send(player.first_orders)
    assert started.ask("adjudicate")["resolved"]["silent"] == []
    assert started.ask("show")["territories"]["Ironhold"]["owner"] is None
    assert started.karn_dural.new_letters() == []
    assert "agrees" in started.run("replay")


def test_a_replacement_gets_a_new_key_and_the_old_one_is_dead(played):
    played.run("seat", "replace", "Xalt", "heir@example.org")
    heir = Person(played, "Xalt", "heir@example.org")
    assert played.xalt.key not in heir.last.text
    played.xalt.send(f"turn: 2\nkey: {played.xalt.key}\nmove: Sun Host holds")
    played.run("collect")
    assert played.sent == []
    heir.send(heir.last.form)
    played.run("collect")
    assert played.sent == ["Xalt"]


def test_a_new_address_keeps_the_key_and_a_new_key_the_address(started):
    started.run("seat", "address", "Xalt", "new@example.org", started.xalt.address)
    assert started.xalt.key in Person(started, "Xalt", "new@example.org").last.form
    assert started.aldermark.key not in started.run("seat", "key", "Aldermark")
    assert started.aldermark.key not in started.aldermark.last.form


def test_a_bot_holds_a_seat_until_its_player_writes(started):
    started.run("seat", "bot", "Karn Dural")
    for player in started.players[:3]:
        player.send(player.first_orders)
    assert started.ask("adjudicate")["resolved"]["silent"] == []
    assert "agrees" in started.run("replay")
    assert started.ask("status")["bots"] == ["Karn Dural"]
    started.karn_dural.send(started.karn_dural.last.form)
    started.run("adjudicate")
    assert started.ask("status")["bots"] == []
    assert "A person gives Karn Dural's orders again" in started.xalt.last.words


def test_a_bot_takes_a_seat_after_the_set_number_of_missed_turns(started):
    started.configure(schedule={"bot after": "2 turns"})
    bots = []
    for turn, writers in enumerate([started.players[:3], started.players[:2]], 1):
        for player in writers:
            player.send(f"turn: {turn}\nkey: {player.key}\nrecruit: none")
        started.run("adjudicate", "--force")
        bots.append(started.ask("status")["bots"])
    assert bots == [[], ["Karn Dural"]]
