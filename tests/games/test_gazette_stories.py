"""Stories, photographs, records and honours, as players and the public are shown them."""

import pytest
from support import clients
from support.photographs import attached, photograph

from adjudicator.campaign.outgoing import story_sections
from adjudicator.core.records import Record, Veteran, honours

RESULTS = {
    "Nightreach": "result: 1.1 draw\nresult: 1.2 Xalt solid",
    "Aldermark": "confirm: 1.1",
}


def send(club, name, text, files):
    address = club.campaign.config.seats[name].addresses[0]
    club.post(attached(f"key: {club.campaign.key(name)}\n{text}", files, sender=address))


def images(letter):
    parts = letter.message.walk()
    return [part.get_content_type() for part in parts if part.get_content_maintype() == "image"]


@pytest.mark.parametrize(
    ("name", "text", "battle"),
    [
        ("Xalt", "story: What a day.", "1.2"),
        ("Xalt", "story: 1.1\nI watched.", "1.1"),
        ("Nightreach", "story: What a day.", ""),
        ("Nightreach", "story: In 1.2 we ran.", "1.2"),
        ("Nightreach", "story: Blackfen was wet.", "1.2"),
        ("Nightreach", "result: 1.1 draw\nstory: Revenge for Blackfen!", "1.1"),
        ("Xalt", "friendly: Xalt beat Aldermark\nstory: What a day.", ""),
    ],
)
def test_a_story_goes_with_its_battle(table, name, text, battle):
    table.write(name, text)
    assert [row.battle for row in table.campaign.ledger.stories.all()] == [battle]


def test_everyone_is_shown_them_as_the_turn_ends_and_a_reply_takes_no_order_from_them(table):
    tale = "<b>We</b> kept them in\n\ncheck\n\nlosses: troops\n\nkey: a key: b key: c key: d key: e"
    table.write("Nightreach", f"story: 1.2\n{tale}\nend story")
    for name, text in RESULTS.items():
        table.write(name, text)
    send(table, "Xalt", "I beat Dave, solid", {"a.heic": photograph(kind="HEIF")})
    assert "1 photograph when this turn ends, with battle 1.2 at Blackfen" in table.words
    table.play()
    for name in "Aldermark", "Xalt":
        report = table.last(name)
        assert "Battle 1.2, at Blackfen" in report.words
        assert "Nightreach writes: <b>We</b> kept them in" in report.words
        assert "&lt;b&gt;We" in report.html
        assert "image/jpeg" in images(report)
    assert "Sun Host: won 1 of 1 battle" in report.words
    for client in clients.gmail, clients.iphone, clients.outlook, clients.bare:
        with table.borrowed():
            table.post(client(report, edits=[("Sun Host: hold", "Sun Host: Reedmere")]))
            assert table.orders() == {"Sun Host moves to Reedmere"}, client


def test_long_stories_give_way_to_short_ones_in_a_report():
    assert story_sections._room([5000, 5000, 5000]) is None
    assert story_sections._room([5000, 0, 600, 5000, 5000, 5000]) == 3600


def test_equals_share_an_honour_and_none_is_given_for_nothing():
    veterans = [
        Veteran("Red", "Host", "banner", Record(battles=3, wins=2)),
        Veteran("Blue", "Guard", "banner", Record(battles=4, wins=2)),
        Veteran("Red", "Grim", "lord", Record(battles=5, wins=3), is_character=True),
        Veteran("Blue", "Duke", "lord", Record(battles=1, fell_at="Weald"), is_character=True),
    ]
    assert [(h.deed, h.figure, [v.name for v in h.holders]) for h in honours(veterans)] == [
        ("wins", 2, ["Host", "Guard"]),
        ("battles", 4, ["Guard"]),
        ("wins led", 3, ["Grim"]),
        ("fallen", 1, ["Duke"]),
    ]
