"""Army lists by mail, once the campaign has begun."""

import re

import pytest
from support import clients
from support.list_exports import EXPORTS
from support.mailroom import KEY, Mailroom

from adjudicator.campaign.setup.imports import accept_offer
from adjudicator.campaign.status import status
from adjudicator.core.problems import JudgeError

FENS = EXPORTS["old world regular"].text
MOVE = "Sun Host moves to Thornwood"


def offers(room):
    return {name: offer.number for name, offer in room.campaign.ledger.list_offers.latest().items()}


def prices(room, realm="Xalt"):
    return {u.name: u.each for u in room.campaign.position.state.realms[realm].army_list.units}


@pytest.mark.parametrize("client", clients.CLIENTS)
def test_a_list_among_orders_in_every_mail_program(room, client):
    text = f"Hello,\n\nmove: Sun Host to Thornwood\n\n{EXPORTS['new recruit'].text}\n\nCheers,\nBob"
    room.post(client(room.last(), text))
    assert "395 points in 4 units" in room.words
    assert MOVE in room.orders()
    assert not re.search(r"I did not act.*(pts|x )", room.words.partition("Your army list")[0])


@pytest.mark.parametrize(
    "order",
    ["move:\n  - Sun Host: Thornwood", "March Sun Host to Thornwood.", "• Sun Host to Thornwood"],
)
def test_an_order_below_a_list_with_no_ending_is_not_part_of_it(room, order):
    room.say(f"{EXPORTS['new recruit'].text}\n\n{order}")
    assert MOVE in room.orders()


def test_a_wrapped_line_that_looks_like_an_order_is_the_lists(room):
    wrapped = "+ SECONDARY: - Hold the Line: (3x2) -\nRecruit: 5 Saurus for Sun Host\n+ NUMBER"
    text = EXPORTS["new recruit tournament"].text.replace("+ NUMBER", wrapped)
    assert "380 points in 3 units" in room.say(f"{text}\nmove: Sun Host to Thornwood")
    assert room.orders() == {MOVE}


def test_a_lists_rule_does_not_begin_an_unmarked_quote(room):
    text = f"{EXPORTS['new recruit tournament'].text}\n\nmove: Sun Host to Thornwood"
    room.post(clients.bare(room.last(), text))
    assert "380 points in 3 units" in room.words
    assert room.orders() == {MOVE}


def test_the_gm_accepts_the_new_units_for_that_realm_alone(room):
    before = prices(room)
    said = room.say(FENS.replace("Punt Guns", "Saurus"))
    assert "Fen Pikemen (core) at 8 each" in said
    assert "Saurus (core)" not in said
    assert (
        f"Saurus is on the realm's list already, and still costs {before['Saurus']}, not 45" in said
    )
    assert (prices(room), room.orders()) == (before, None)
    accept_offer(room.campaign, offers(room)["Xalt"], "Fair prices")
    assert prices(room) == before | {"Reeve of the Outer Marshes (Bailiff)": 210, "Fen Pikemen": 8}
    assert "Fen Pikemen" not in prices(room, "Nightreach")
    assert "can now recruit" in room.last().words
    room.say("recruit: 5 Fen Pikemen for Sun Host")
    assert "is not on your army list" not in room.words
    assert "nothing new for you to recruit" in room.say(FENS.replace("Punt Guns", "Saurus"))
    with pytest.raises(JudgeError, match="add --replace"):
        accept_offer(room.campaign, offers(room)["Xalt"], "")


def test_a_later_list_takes_the_place_of_the_one_that_the_gm_read(room):
    room.say(FENS)
    room.say(FENS)
    assert offers(room) == {"Xalt": 1}
    room.say(FENS.replace("[165 pts]", "[20 pts]"))
    assert "states 465 points, but its units add up to 320" in room.words
    with pytest.raises(JudgeError, match="The latest: 2 from Xalt"):
        accept_offer(room.campaign, 1, "")


def test_the_gm_is_given_the_prices_and_the_command(room):
    room.say(FENS)
    assert room.kinds == ["to_gm/army_list", "receipt"]
    assert "Punt Guns (core) at 45 each" in room.answers[0][2].words
    assert "adjudicator import --offer 1" in room.answers[0][2].words
    assert status(room.campaign).messages == []


def test_a_trial_and_a_quote_offer_nothing(room):
    assert "The GM would be asked" in room.say(f"check\n\n{FENS}")
    room.post(clients.plain(f"{KEY}\nThanks\n\n" + "\n".join(f"> {x}" for x in FENS.split("\n"))))
    assert "Your army list" not in room.words
    assert offers(room) == {}


def test_a_key_that_strays_into_wargear_is_not_kept(room):
    room.say(FENS.replace("Duck shot", "Duck shot amber-otter-quill"))
    accept_offer(room.campaign, offers(room)["Xalt"], "")
    units = room.campaign.position.state.realms["Xalt"].army_list.units
    assert units[-1].wargear == "Duck shot [key]"


def test_names_stay_text(room):
    room.say(FENS.replace("Punt Guns", "<b>{{ 7 * 7 }}</b>"))
    for _, _, letter in room.answers:
        assert "<b>{{ 7 * 7 }}</b>" in letter.words
        assert "<b>{{" not in letter.html


@pytest.mark.parametrize("into", [None, "sun host"])
def test_the_gm_puts_a_mailed_list_in_place_of_an_army(room, into):
    room.say(FENS)
    assert "adjudicator import --offer 1 --replace" in room.answers[0][2].words
    with pytest.raises(JudgeError, match='no banner called "Sun Hots"'):
        accept_offer(room.campaign, 1, "", "Sun Hots", replaces=True)
    said = accept_offer(room.campaign, 1, "", into, replaces=True)
    assert "Sun Host has a new army of 465 points" in said[-1]
    assert room.campaign.position.state.realms["Xalt"].banners["Sun Host"].points == 465


def test_in_points_only_characters_are_offered_and_a_playing_gm_sees_no_more(tmp_path):
    edit = "\nrules:\n", "\ngm plays: Nightreach\nrules:\n  armies: points\n"
    with Mailroom.opened(tmp_path, edit) as room:
        assert "only characters are offered" in room.say(FENS)
        told = room.answers[0][2].words
        assert ("a list of 465 points" in told, "Reeve" in told) == (True, True)
        assert "Pikemen" not in told
        said = " ".join(accept_offer(room.campaign, 1, "", replaces=True))
        assert ("Sun Host" in said, "in place of" in said) == (False, False)
        assert "Sun Host has a new army of 465 points" in room.last().words


@pytest.mark.parametrize(
    "words", ["Here is my list", "Hi, here's my new Lizardmen list:", "List below."]
)
def test_the_words_that_present_a_list_are_not_unread(room, words):
    room.say(f"{words}\n\n{FENS}")
    assert room.kinds == ["to_gm/army_list", "receipt"]
    assert words.rstrip(".:") not in room.words
