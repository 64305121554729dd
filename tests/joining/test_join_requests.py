"""Requests to join, as people type them."""

import pytest

from adjudicator.documents.join_request import JoinRequest, has_code, read_request
from adjudicator.rulesets.banners.new_campaign import Starter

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
        ("List: none", {"drops_list": True}),
        ("Resign.", {"leaves": True}),
        ("I won't resign", {}),
    ],
)
def test_a_request_means(text, meant):
    assert read_request(text.splitlines(), "frostbite", Starter.armies) == JoinRequest(**meant)


def test_any_army_may_be_named_in_a_game_with_no_list_of_them():
    text = "Bo here, frostbite. I'm bringing Sisters of Sigmar"
    assert read_request([text], "frostbite", None) == JoinRequest("Bo", None, "Sisters of Sigmar")
