"""Requests to join, as people type them."""

import pytest

from adjudicator.documents.join_request import JoinRequest, has_code, questions_in, read_request
from adjudicator.rulesets.banners.new_campaign import Starter
from adjudicator.rulesets.ladder.races import Races

ANN = {"person": "Ann Price", "realm": "Aldermark", "army": "Empire"}
DWARFS = {"army": "Dwarfs"}


@pytest.mark.parametrize(
    "text",
    [
        "join: frostbite",
        "JOIN FROSTBITE",
        'Hi, the code is "Frostbite"!',
        "Join: frost bite",
        "join:frost-bite.",
    ],
)
def test_the_code_is_found_however_it_is_typed(text):
    assert has_code(text, "frostbite")


@pytest.mark.parametrize(
    "text",
    ["join: frostbit", "join: frostbite2", "frostbites", "mail frostbite@example.org", "join:"],
)
def test_a_near_miss_is_not_the_code(text):
    assert not has_code(text, "frostbite")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("join: frostbite\nname: Ann Price\nrealm: Aldermark\nrace: Empire", ANN),
        (
            "Join : Frostbite\r\n\r\nNAME:Ann Price\r\n\r\nRealm : Aldermark.\r\nArmy: the empire",
            ANN,
        ),
        ("join frostbite\nName Ann Price\nRealm Aldermark\nFaction Empire", ANN),
        ("\u2022 *Name:* Ann Price\n\u2022 Realm - Aldermark\n\u2022 Race = empire please", ANN),
        ("join: frostbite, name: Ann Price, realm: Aldermark, race: Empire", ANN),
        ("join: frostbite name: Ann Price realm: Aldermark race: Empire", ANN),
        ("join frostbite, name Ann Price, realm Aldermark, race empire", ANN),
        ("Hi! My name is Ann Price and my realm is called Aldermark. I'll play Empire.", ANN),
        ("Frostbite. I\u2019m Ann Price and I\u2019m playing empire. Call my realm Aldermark", ANN),
        ("Hi, I'd like to join, code is frostbite, I'm playing dwarves", DWARFS),
        ("Frostbite, Ann Price, Aldermark, Empire", ANN),
        ("join frostbite\nAnn Price\nAldermark\nEmpire\n\nSee you Tuesday", ANN),
        ("I'm Ann Price, I run an Empire army called Aldermark. Code frostbite", ANN),
        ("It's Ann Price & I collect Empire. Call them Aldermark", ANN),
        ("I'm Ann Price playing Empire frostbite\nMy army is called Aldermark", ANN),
        ("I'm Ann Price and my army is Empire (probably). Make my realm Aldermark", ANN),
        ("Hi, I'm Ann de la Cruz", {"person": "Ann de la Cruz"}),
        ("frostbite - Bo - dwarves", DWARFS),
        ("Frostbite! Hello, Thanks, Dwarfs", DWARFS),
        ("Can I play dwarves instead of Empire?", DWARFS),
        ("Change from Empire to Dwarfs", DWARFS),
        ("I play Empire usually but I want to try dwarves", DWARFS),
        ("I've got dwarves", DWARFS),
        ("I play Ogres", {"army": "Ogres"}),
        ("I play Tuesdays. I play badly, so call it a draw", {}),
        ("I don't play Empire", {}),
        ("Sorry, I can't play after all, please take me off the list", {"leaves": True}),
        ("I'll have to drop out, sorry", {"leaves": True}),
        ("If it's on Mondays, count me out", {}),
        ("join frostbite as dwarves", DWARFS),
        ("join: frostbite\nDwarves please\n\nSent from my iPhone\nName: Acme Ltd", DWARFS),
        ("Actually can I switch to dwarves?", DWARFS),
        ("change my race to Dwarves, thanks", DWARFS),
        ("Not Skaven, dwarves", DWARFS),
        ("join frostbite with chaos dwarves", {"army": "Chaos Dwarfs"}),
        ("join frostbite with orcs and goblins", {"army": "Orcs and Goblins"}),
        ("join frostbite. I'm playing Ogres", {"army": "Ogres"}),
        ("race: Dwarfs or Skaven", {"army": "Dwarfs or Skaven"}),
        ("realm: Empire of Dust", {"realm": "Empire of Dust"}),
        ("army name: St. Ives\nrace: tbc", {"realm": "St. Ives", "army": ""}),
        ("join: frostbite\nname:\nrealm:\nrace:", {}),
        ("Looking forward to smashing the Dwarfs", {}),
        ("I'm not playing Skaven. Bob plays Empire", {}),
        ("I'm in! I'm playing on Tuesday", {}),
        ("My list:\nWaaagh [1000 pts]\n- Goblins\n- Standard, Type: Magic", {}),
        ("Ok call it Chotec then", {"realm": "Chotec"}),
        ("Make my realm Chotec for now please", {"realm": "Chotec"}),
        ("realm: Chotec I guess", {"realm": "Chotec"}),
        ("realm: Now and Then", {"realm": "Now and Then"}),
        ("realm: here and now", {"realm": "here and now"}),
        ("im ann", {}),
        ("Chaos - Star Reavers - Raid - [990 pts]", {}),
        ("I'll play dwarves, 2000 points", DWARFS),
        ("List: none", {"drops_list": True}),
        ("Resign.", {"leaves": True}),
        ("I won't resign", {}),
    ],
)
def test_a_request_means(text, meant):
    assert read_request(text.splitlines(), "frostbite", Starter.armies) == JoinRequest(**meant)


@pytest.mark.parametrize("armies", [Starter.armies, None])
def test_a_join_in_one_sentence_serves_with_or_without_a_list_of_armies(armies):
    text = "Hi, I'd like to join, code is frostbite, I'm Ann and I play Empire"
    assert read_request([text], "frostbite", armies) == JoinRequest("Ann", None, "Empire")


def test_any_army_may_be_named_in_a_game_with_no_list_of_them():
    text = "Bo here, frostbite. I'm bringing Sisters of Sigmar"
    assert read_request([text], "frostbite", None) == JoinRequest("Bo", None, "Sisters of Sigmar")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("frostbite, im ann", "Ann"),
        ("hi im ann price and i play empire", "Ann Price"),
        ("I'm ed playing dwarves", "Ed"),
        ("Can I join? code is frostbite. Hal Jones, Dwarfs", "Hal Jones"),
        ("Frostbite! Thanks, Dwarfs", None),
        ("im in", None),
        ("im keen. im interested. i am new here", None),
        ("im joining with frostbite", None),
    ],
)
def test_a_name_in_lower_case_serves_one_who_has_none(text, name):
    assert read_request([text], "frostbite", Starter.armies, nameless=True).person == name


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("join frostbite. When do we start? Cheers", ["When do we start?"]),
        ("realm: Xalt\nhow many points is it", ["how many points is it"]),
        ("gm: I am away in May.\nSorry.", ["I am away in May.\nSorry."]),
        ("Hi, can I join? Can I play dwarves?\nrealm: ?\nIs the code frostbite?", []),
    ],
)
def test_questions_are_those_that_the_receipt_does_not_answer(text, asked):
    assert list(questions_in(text.splitlines(), "frostbite", Starter.armies)) == asked


@pytest.mark.parametrize(("word", "army"), [("Orcs", "Orcs and Goblins"), ("Elves", None)])
def test_an_army_may_be_named_for_short(word, army):
    lines = [f"Hi, Fred here. Frostbite! {word} please"]
    assert read_request(lines, "frostbite", Races().names) == JoinRequest("Fred", None, army)
