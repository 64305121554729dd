"""Joining by mail, from `init --invite` to the welcomes."""

import json
import re
import shlex
import shutil
import sqlite3
from unittest import mock

import pytest
import yaml
from support import clients
from support.cli import judge
from support.signing_up import SignUp, key_in, mail, reader_of, with_list

from adjudicator.campaign.joining.joiners import roster_of
from adjudicator.campaign.run import begin

ANN = "join: frostbite\nname: Ann Price\nrealm: Aldermark\nrace: Empire"
UNEVEN = """\
===
Raid [690 pts]
===
++ Characters [200 pts] ++
Dreadlord [200 pts]
++ Core Units [490 pts] ++
40 Corsairs [490 pts]
- Spears
---
Created with "Old World Builder"
"""


@pytest.fixture
def folder(tmp_path_factory):
    """One path for every test, since the judge compiles its templates once for each folder."""
    top = tmp_path_factory.getbasetemp() / "joining"
    shutil.rmtree(top, ignore_errors=True)
    return top / "league"


@pytest.fixture
def club(folder):
    return SignUp(folder, "--places", "3")


def entry(club, email="ann@example.org"):
    (one,) = (one for one in club.joiners if one.address == email)
    return one.person, one.realm, one.army, one.roster and roster_of(one).points


def players(club):
    return {one["name"]: one for one in yaml.safe_load(club.file.read_bytes())["players"]}


def test_init_writes_a_clubs_rules_and_an_invitation_that_can_be_sent_as_it_is(club):
    settings = yaml.safe_load(club.file.read_bytes())
    assert settings["players"] is None
    assert not (club.folder / "state/map.yaml").exists()
    assert (settings["rules"]["armies"], settings["rules"]["table odds"]) == ("points", 150)
    status = club.ask("status")
    assert (status["started"], status["finished"], status["joined"]) == (False, False, [])
    assert status["invitation"]["text"] in club.printed

    (receipt,) = club.send('"Price, Ann" <ann@example.org>', status["invitation"]["text"])
    assert "You have a place" in receipt.text
    assert entry(club) == ("Ann Price", "", "", "")


def test_only_the_key_changes_an_entry(club):
    (receipt,) = club.send("ann", ANN, "Frostbite")
    again = club.post(
        mail("ann", "join: frostbite\nrealm: Stolen"),
        mail("ann+x@example.org", "key: four-wrong-little-words\nresign", Reply_To="x@example.org"),
    )
    assert [(reader_of(one), key_in(one)) for one in again] == [
        ("ann@example.org", key_in(receipt))
    ] * 2
    assert entry(club) == ("Ann Price", "Aldermark", "Empire", "")

    quote = clients.marked(receipt.text.replace("\nrealm: Aldermark", "\nrealm: Karn Dural"))
    (changed,) = club.send("ann", f"Actually I'll play dwarves\n\n{quote}")
    assert entry(club) == ("Ann Price", "Karn Dural", "Dwarfs", "")
    assert key_in(changed) == key_in(receipt)
    # The old receipt in the quote undoes nothing.
    club.post(clients.gmail(receipt, "Thanks!", sender="ann@example.org"))
    assert entry(club) == ("Ann Price", "Karn Dural", "Dwarfs", "")

    (farewell,) = club.post(clients.gmail(receipt, "Resign", sender="ann@example.org"))
    assert club.post(clients.gmail(farewell, "Thanks!", sender="ann@example.org")) == []
    assert club.joiners == []
    club.post(clients.gmail(farewell, "Frostbite after all", sender="ann@example.org"))
    assert len(club.joiners) == 1


def test_what_is_refused_is_asked_again_and_the_place_is_kept(club):
    bo = mail("bo", "join frostbite\nname: <b>Bo</b>\nrealm: ALDERMARK\nrace: Skavne")
    _, receipt = club.post(mail("ann", ANN), with_list(bo, models=141))
    assert '"ALDERMARK" is already the name of another player.' in receipt.words
    assert 'Did you mean "Skaven"?' in receipt.words
    assert "1,510 points, and a starting army may have 1,500" in receipt.words
    assert "<b>Bo" not in receipt.html
    assert entry(club, "bo@example.org") == ("<b>Bo</b>", "", "", "")

    club.post(with_list(mail("bo", f"key: {key_in(receipt)}\nrealm: Bolund"), 140, "Dwarf Throng"))
    assert entry(club, "bo@example.org") == ("<b>Bo</b>", "Bolund", "Dwarfs", 1500)
    status = club.ask("status")
    assert status["joined"] == ["Aldermark", "Bolund"]
    assert [one["list_points"] for one in status["invitation"]["joiners"]] == [None, 1500]


def test_the_race_that_a_builder_names_counts_before_a_lists_title(club):
    built = mail("bo", "join frostbite")
    tree = {"game": "the-old-world", "name": "Dwarf Bane", "army": "wood-elf-realms"}
    tree["core"] = [{"name_en": "Archers", "points": 10, "strength": 10}]
    built.add_attachment(json.dumps(tree).encode(), "application", "json", filename="a.owb.json")
    club.post(with_list(mail("ann", "join frostbite"), name="Dwarf Bane", book="Skaven"), built)
    assert [one.army for one in club.joiners] == ["Skaven", "Wood Elves"]


def test_strangers_and_robots_get_no_answer_unless_the_gm_lets_them_in(club):
    (told,) = club.post(
        mail("ann", "join: frostbit\nrealm: Aldermark"),
        mail("bo", "I am away", "Re: join frostbite", Auto_Submitted="auto-replied"),
        mail(f"{'c' * 200}@example.org", "join: frostbite"),
        mail("judge@adjudicator.invalid", "join: frostbite"),
    )
    assert reader_of(told) == "gm@example.org"
    assert "\nadjudicator aside accept 1\n" in told.text
    assert "1: from ann@example.org" in club.run("aside")
    club.run("aside", "accept", "1")
    letters = club.post(mail("di", "join frostbit"), mail("di", "Oops: frostbite\nrealm: Xalt"))
    assert "gm@example.org" not in map(reader_of, letters)
    status = club.ask("status")
    assert status["joined"] == ["Aldermark", "Xalt"]
    assert not {"ann@example.org", "di@example.org"} & {m["sender"] for m in status["set_aside"]}


def test_the_gm_hears_of_five_wrong_codes_a_day_and_once_of_each_address(club):
    letters = club.post(*(mail(who, f"join {n}") for n, who in enumerate("aabcdefg")))
    assert [reader_of(one) for one in letters] == ["gm@example.org"] * 5
    assert "e@example.org does not have" in letters[-1].words


def test_a_joiners_question_goes_to_the_gm_without_their_key(club):
    (receipt,) = club.send("ann", f"{ANN}\nCan I join?")
    key = key_in(receipt)
    asked = [mail("ann", f"key: {key}\nIs {key} secret? Thanks {n}") for n in range(4)]
    letters = club.post(*asked)
    told = [one for one in letters if reader_of(one) == "gm@example.org"]
    assert len(told) == 3
    assert "| Is [key] secret?" in told[0].text
    assert "write to ann@example.org" in told[0].words
    assert "Your question has been passed to the GM" in letters[1].words


def test_begin_flags_what_was_never_put_right_and_clears_repeated_joins(club):
    club.edit("armies: points", "armies: lists")
    _, bo, *_ = club.post(
        mail("ann", f"{ANN}\n\n{UNEVEN}"),
        with_list(mail("bo", "join frostbite\nname: Ann Price\nrealm: Aldermark"), models=141),
        mail("ann", "join frostbite\nrealm: Again"),
    )
    club.send("bo", f"key: {key_in(bo)}\nrealm: Bolund")
    shown = " ".join(club.run("begin").split())
    assert "Their name was sent back" in shown
    assert "Their list was sent back" in shown
    assert "Their realm was sent back" not in shown
    assert "Dreadlord takes +10 to keep the total" in shown
    assert club.ask("status")["set_aside"] == []


def test_troop_points_take_up_the_rounding_and_a_key_in_wargear_is_not_kept(club):
    receipt, _ = club.post(mail("ann", ANN), mail("bo", "join frostbite"))
    key = key_in(receipt)
    club.send("ann", UNEVEN.replace("Spears", f"Spears {key}"))
    assert "to keep the total" not in club.run("begin")
    (banner,) = players(club)["Aldermark"]["banners"]
    assert banner["units"][1]["wargear"] == "Spears [key]"
    (host,) = club.ask("show")["realms"]["Aldermark"]["banners"].values()
    worth = {unit["name"]: unit["each"] * unit["models"] for unit in host["units"]}
    assert worth == {"Dreadlord": 200, "troop points": 490}


def test_init_sets_the_size_of_a_starting_army_and_the_invitation_states_it(folder):
    club = SignUp(folder, "--set", "starting points=2,000", "--set", "fog=false")
    assert "an army list of up to 2,000 points" in " ".join(club.printed.split())
    assert yaml.safe_load(club.file.read_bytes())["rules"]["fog"] is False
    club.post(
        with_list(mail("ann", ANN), models=190),
        with_list(mail("bo", "join frostbite"), name="Xenos - T'au Empire"),
    )
    assert [entry(club, f"{who}@example.org")[2:] for who in ("ann", "bo")] == [
        ("Empire", 2000),
        ("", 500),
    ]


@pytest.mark.parametrize("ruleset", ["banners", "ladder"])
def test_the_command_for_a_late_joiner_works_as_it_stands(folder, ruleset):
    club = SignUp(folder, ruleset=ruleset)
    club.post(mail("ann", "join frostbite"), mail("bo", "join frostbite"))
    club.run("begin")
    club.new_letters()
    _, told = club.send("Josephine Longname-Smith <jo@example.org>", "join frostbite")
    (command,) = re.findall(r"(?m)^adjudicator (seat join .+)$", told.text)
    club.edit("\nrules:", "\nraces:\n  Gnomes: Short.\nrules:")
    club.run(*shlex.split(command))
    name, joined = list(players(club).items())[-1]
    assert (name.isupper(), joined["player"]) == (False, "Josephine Longname-Smith")
    assert club.ask("status")["set_aside"] == []
    assert [reader_of(one) for one in club.new_letters()].count("ann@example.org") == 1


def test_forged_joins_cause_a_bounded_number_of_letters(club):
    letters = club.post(
        *(mail(f"p{n}", "", "frostbite") for n in range(16)),
        *(mail("p0", "join: frostbite") for _ in range(7)),
    )
    readers = [reader_of(letter) for letter in letters]
    # Three receipts, five sent again, and ten refusals of which the GM hears too.
    assert (len(readers), readers.count("p0@example.org")) == (3 + 5 + 10 + 10, 1 + 5)
    assert "Every place is taken" in letters[readers.index("p3@example.org")].text
    told = letters[readers.index("gm@example.org")]
    assert "p3@example.org asks to join. All 3 places are taken." in told.words
    assert len(club.ask("status")["set_aside"]) == 13


def test_joining_and_resigning_from_new_addresses_comes_to_an_end(club):
    club.edit("places: 3", "places: 2")
    for pair in "ab", "cd":
        receipts = club.post(*(mail(who, "frostbite") for who in pair))
        club.post(*(mail(reader_of(one), f"key: {key_in(one)}\nresign") for one in receipts))
    refusal, _ = club.send("e", "frostbite")
    assert "Too many have asked today" in refusal.text
    assert club.joiners == []


def test_no_name_can_pass_for_a_line_of_a_form_or_for_the_public_folder(folder):
    club = SignUp(folder, ruleset="ladder")
    text = "frostbite\nrealm: Public\narmy: # end orders"
    (receipt,) = club.send('"key: a-b-c-d" <ann@example.org>', text)
    assert entry(club) == ("", "", "", "")
    assert 'Leave out any ":" or "#".' in receipt.words
    assert "the folder of reports that anyone may see" in receipt.words


def test_a_struck_name_frees_its_place_and_cannot_come_back(club):
    club.send("ann", ANN)
    club.run("seat", "leave", "aldermark", "--reason", "Not a member")
    (letter,) = club.new_letters()
    assert "off the list of players. Not a member." in letter.words
    assert club.send("ann", ANN) == []
    club.send("bo", ANN)
    assert [one.address for one in club.joiners] == ["bo@example.org"]


def test_before_begin_other_commands_say_so(club, tmp_path):
    club.send("ann", ANN)
    for command in (
        *(["show"], ["preview"], ["replay"], ["pause"], ["rule"], ["finish"], ["simulate"]),
        *(["export", "site"], ["seat", "bot", "Aldermark"], ["check", club.file]),
    ):
        assert "`adjudicator begin` starts the campaign" in club.run(*command, status=1), command
    assert "1 of 3 places are taken" in club.run("adjudicate", "--force")
    assert "is ready for players to join" in club.run("doctor")
    assert "needs 2 players, and only one has joined" in club.run("begin", status=1)


def test_a_wrong_edit_is_named_by_its_line_and_mail_waits_for_it(club):
    with club.file.open("a") as file:
        file.write("start: {year: soon}\n")
    line = club.file.read_text().count("\n")
    assert f"line {line}: " in club.run("status", status=1)
    club.run("receive", typed=bytes(mail("ann", ANN)), status=1)
    club.edit("year: soon", "year: 2")
    assert club.ask("adjudicate")["status"]["joined"] == ["Aldermark"]


def test_joins_are_in_both_kinds_of_backup(club, tmp_path):
    (receipt,) = club.send("ann", ANN)
    club.run("export", "backup", tmp_path / "all.zip")
    judge("restore", tmp_path / "all.zip", tmp_path / "copy")
    assert "Aldermark: Ann Price" in judge("-C", tmp_path / "copy", "status").output

    (club.folder / "state/ledger.sqlite").unlink()
    assert "but players have been joining" in club.run("adjudicate", status=1)
    club.run("restore")
    club.send("ann", f"key: {key_in(receipt)}\nrace: Skaven")
    assert entry(club) == ("Ann Price", "Aldermark", "Skaven", "")


@pytest.mark.parametrize(
    ("ruleset", "army", "key", "kept"),
    [
        ("sectors", "nids", "faction", "Tyranids"),
        ("ladder", "wood elf", "race", "Wood Elves"),
        ("warbands", "orcs", "type", "Orcs"),
    ],
)
def test_each_game_begins_for_those_who_came(folder, ruleset, army, key, kept):
    club = SignUp(folder, ruleset=ruleset)
    receipts = club.post(
        mail("ann", f"join frostbite as {army}\nrealm: Aldermark"),
        mail("bo", "", "Frostbite"),
        mail("gm", "join frostbite\nrealm: Anybody"),
    )
    assert "means something else in orders" in receipts[2].words
    assert "(dealt)" in club.run("begin")
    assert len(players(club)) == 3
    assert players(club)["Aldermark"][key] == kept
    welcomes = {reader_of(one): one for one in club.new_letters() if "welcome" in one.subject}
    assert [key_in(welcomes[reader_of(one)]) for one in receipts] == list(map(key_in, receipts))
    assert club.ask("status")["started"]


def test_begin_keeps_the_gms_own_map_race_and_player(club):
    (club.folder / "state/map.yaml").write_text(
        "territories:\n"
        + "".join(
            f"  {n}: {{hex: [{q}, 0], size: 500}}\n"
            for q, n in enumerate(["Wick", "Weald", "Edge"])
        )
    )
    club.edit(
        "\nplayers:\n", "\nplayers:\n  - {name: Old Guard, race: Empire, email: o@example.org}\n"
    )
    club.edit("\nrules:", "\n# Ours.\nraces:\n  Ogres: {rule: They eat.}\nrules:")
    ann, _, full, _ = club.post(
        with_list(mail("ann", "join frostbite as ogres\nrealm: the Weald")),
        with_list(mail("bo", "join frostbite\nrealm: Bolund")),
        mail("cy", "join frostbite"),
    )
    assert "too like the name of a place" in ann.words
    assert "Every place is taken" in full.text
    shown = club.run("begin", "--ask", typed="n\n").partition("Begin with these players?")[0]
    assert "400  40 Ironbeards" in shown
    assert "Set aside: message 3 from cy@example.org" in shown
    assert not club.ask("status")["started"]

    club.run("begin", "--without-list", "Bolund")
    assert "# Ours." in club.file.read_text()
    guard, ogres, bolund = players(club).values()
    assert (guard["name"], ogres["race"], "banners" in bolund) == ("Old Guard", "Ogres", False)
    state = club.ask("show")
    assert sorted(state["territories"]) == ["Edge", "Weald", "Wick"]
    assert state["realms"][ogres["name"]]["gold"] == 1000


def test_a_begin_that_dies_can_be_given_again_and_a_late_join_goes_to_the_gm(club):
    receipts = club.post(mail("ann", ANN), mail("bo", "join frostbite"))
    write = begin.write

    def all_but_the_last(path, content):
        if path.name == "campaign.yaml":
            raise OSError(28, "No space left on device")
        write(path, content)

    with mock.patch.object(begin, "write", all_but_the_last):
        club.run("begin", status=1)
    club.send("cy", "join frostbite")
    with mock.patch("adjudicator.campaign.outgoing.turn_reports.welcome") as welcome:
        welcome.side_effect = sqlite3.OperationalError("disk I/O error")
        club.run("begin", status=1)
    assert club.new_letters() == []
    assert club.ask("adjudicate")["delivered"]["sent"] == 3
    assert len({one["capital"] for one in players(club).values()}) == 3
    assert key_in(club.new_letters()[0]) in [one["key"] for one in players(club).values()]
    assert players(club)["Aldermark"]["key"] == key_in(receipts[0])
    assert "Nobody is waiting to begin" in club.run("begin", status=1)

    late, gm = club.post(
        mail("di", "join frostbite\nrealm: Far Isles\nrace: skaven"), mail("ed", "Hello")
    )
    assert "The campaign has begun" in late.text
    command = 'adjudicator seat join "Far Isles" di@example.org race=Skaven'
    assert command in gm.words
    club.run("seat", "join", "Far Isles", "di@example.org", "race=Skaven")
    club.run("replay")
