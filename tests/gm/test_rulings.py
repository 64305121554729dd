"""After the sample's first season Xalt holds Blackfen, where Sun Host stands, and 675 gold."""

import pytest


def rule(club, words, status=0):
    return club.run("rule", words, "--reason", "A slip of mine.", status=status)


def realm(club, name):
    return club.ask("show")["realms"][name]


def test_a_ruling_is_told_to_those_it_touches_and_kept_by_replay(played):
    rule(played, "give xalt 100 gold")
    rule(played, "take 30 gold from Xalt")
    assert realm(played, "Xalt")["gold"] == 745
    first, _ = played.xalt.new_letters()
    assert "Xalt gains 100 gold" in first.words
    assert "A slip of mine." in first.words
    assert played.aldermark.new_letters() == []
    played.run("adjudicate", "--force")
    assert "Xalt loses 30 gold" in played.xalt.last.words
    assert "Played 2 steps again. The record agrees." in played.run("replay")


def test_land_that_is_given_away_sends_its_banners_home(played):
    rule(played, "give Blackfen to Nightreach")
    state = played.ask("show")
    assert state["territories"]["Blackfen"]["owner"] == "Nightreach"
    assert state["realms"]["Xalt"]["banners"]["Sun Host"]["at"] == "Reedmere"
    assert "Blackfen now belongs to Nightreach" in played.aldermark.last.words
    assert "Sun Host" not in played.aldermark.last.words


def test_units_are_added_removed_and_moved(started):
    rule(started, "add 10 Saurus to Sun Host")
    rule(started, "remove Kroxigor from Sun Host of Xalt")
    rule(started, "add Bright Eye to Sun Host as wizard at 90 each")
    rule(started, "move Sun Host to Sunspire")
    host = realm(started, "Xalt")["banners"]["Sun Host"]
    units = {unit["name"]: unit["models"] for unit in host["units"]}
    assert units == {"Old Scale": 1, "Bright Eye": 1, "Saurus": 80, "Skinks": 30}
    assert (host["at"], host["points"]) == ("Sunspire", 1500 + 120 - 220 + 90)


def test_a_ruling_on_what_does_not_exist_changes_nothing_and_shows_no_secret(started):
    before = started.ask("show")
    for words, fault in {
        "give Xolt 5 gold": 'Did you mean "Xalt"?',
        "take 301 gold from Xalt": "does not have that much",
        "give Atlantis to Xalt": "is not a territory",
        "add 5 Saurus to Sun Hast": "is not one banner",
        "remove 71 Saurus from Sun Host": "does not have those troops",
        "move Sun Host to Ashford": "not friendly",
        "battle 1.1 draw": "No battle is waiting",
        "smite Xalt": "is not a ruling",
    }.items():
        said = rule(started, words, status=1)
        assert fault in said
        assert not {"300", "70"} & set(said.split())
    assert "needs its reason" in started.run("rule", "give Xalt 5 gold", status=2)
    assert started.ask("show") == before
    assert started.xalt.new_letters() == []


def test_the_gm_can_settle_a_battle_that_waits(club):
    club.configure(rules={"battles": "mixed"})
    club.start()
    club.send_first_orders()
    club.run("adjudicate")
    assert "while battles wait" in rule(club, "give Oakvale to Xalt", status=1)
    assert "a solid win for Nightreach" in rule(club, "battle 1.1 Nightreach solid")
    assert club.ask("adjudicate")["resolved"]["silent"] == []
    assert club.ask("show")["territories"]["Ashford"]["owner"] == "Nightreach"
    assert "agrees" in club.run("replay")


def test_finishing_now_sends_final_reports(played):
    # Aldermark holds 800 + 600 + 400 + 300, and nobody else more than 1,800.
    assert "Aldermark: 4 territories, size 2,100 (wins)" in played.run(
        "finish", "--reason", "Summer is here."
    )
    assert played.ask("show")["finished"]
    assert "Summer is here." in played.xalt.last.words
    assert "agrees" in played.run("replay")
    assert "The campaign is over" in rule(played, "give Xalt 5 gold", status=1)
    played.run("rollback", "--reason", "One more season.", "--amend", "all")
    assert played.turn == 2


def test_preview_changes_and_sends_nothing(started):
    started.send_first_orders()
    started.run("collect")
    ledger = (started.folder / "state" / "ledger.sqlite").read_bytes()
    preview = started.ask("preview")
    assert any("Highmoor" in line for line in preview["news"])
    assert any("vision came true" in line for line in preview["private"]["Xalt"])
    assert (started.folder / "state" / "ledger.sqlite").read_bytes() == ledger
    assert started.xalt.new_letters() == []


@pytest.mark.parametrize("command", [["show"], ["preview"], ["export", "armies"]])
def test_the_players_hear_when_a_gm_who_plays_looks_at_secrets(club, command):
    club.configure(gm=club.xalt.address)
    club.start()
    club.run("status")
    club.run("export", "standings")
    assert club.aldermark.new_letters() == []
    club.run(*command)
    (letter,) = club.aldermark.new_letters()
    assert f'who plays Xalt, has used "{" ".join(command)}"' in letter.words


def test_everyone_hears_of_a_ruling_by_a_gm_who_plays(club):
    club.configure(gm=club.xalt.address)
    club.start()
    rule(club, "give Xalt 777 gold")
    (letter,) = club.aldermark.new_letters()
    assert "a ruling that concerns Xalt" in letter.words
    assert "777" not in letter.words


@pytest.mark.parametrize("words", ["move Black Guard to Frostholm", "give Deepdelve to nobody"])
def test_an_order_that_a_ruling_spoils_is_refused_and_its_player_told(started, words):
    player, order = {
        "move": (started.nightreach, "Black Guard moves to Ashford"),
        "give": (started.karn_dural, "Oath Throng moves to Highmoor"),
    }[words.split()[0]]
    started.send_first_orders()
    started.run("collect")
    rule(started, words)
    assert f"{order}: Not obeyed." in player.last.words
    assert order not in started.aldermark.last.words
    started.run("adjudicate")
    assert f"{order}: Not obeyed." in player.last.words


def test_an_order_stands_again_once_the_ruling_that_spoilt_it_is_reversed(started):
    started.send_first_orders()
    started.run("collect")
    home = realm(started, "Nightreach")["banners"]["Black Guard"]["at"]
    rule(started, "move Black Guard to Frostholm")
    rule(started, f"move Black Guard to {home}")
    assert '"Black Guard moves to Ashford" stands again' in started.nightreach.last.words
