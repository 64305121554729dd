"""Stories and photographs, from the mail to the ledger."""

from io import BytesIO

import pytest
from PIL import Image
from support import clients
from support.mailroom import KEY
from support.photographs import PRIVATE, attached, inline, photograph

from adjudicator.campaign.outgoing import turn_reports
from adjudicator.campaign.step_readiness import readiness

STORY = f"{KEY}\nstory: The marsh drank deep."


def texts(room):
    return [row.text for row in room.campaign.ledger.stories.standing() if row.text]


def kept(room):
    stories = room.campaign.ledger.stories
    return [stories.photograph(row.id) for row in stories.standing() if not row.text]


def opened(data):
    return Image.open(BytesIO(data))


def test_a_story_is_never_an_order_and_the_orders_after_it_are_read(room):
    room.say("story:\nmove: Sun Host to Ashford\n\nSo he said.\nend story\nlosses: troops")
    assert texts(room) == ["move: Sun Host to Ashford\n\nSo he said."]
    (order,) = room.orders()
    assert "troops" in order
    assert room.kinds == ["receipt", "answers/story"]
    assert "Everyone will see your story when this turn ends" in room.words


def test_one_that_may_end_in_an_order_waits_for_a_yes_with_its_photograph(room):
    room.post(attached(f"{STORY}\n\nSun Host to Ashford", {"a.jpg": photograph()}))
    assert "Publish this story?" in room.words
    assert not texts(room) + kept(room)
    room.say("yes")
    assert len(texts(room)) == len(kept(room)) == 1
    assert not room.orders()


@pytest.mark.parametrize(
    ("story", "reason"),
    [
        ("story:\nThe word was Amber Otter\nQuill.\nend story", "It holds your key"),
        (f"story:\n{'ha ' * 1700}\nend story", "limit of 5,000 characters"),
        ("story: 9.1\nWe won.", "There has been no battle 9.1"),
        ("check\nstory: We won.", "That was a trial"),
    ],
)
def test_a_refused_story_keeps_nothing(room, story, reason):
    room.post(attached(f"{KEY}\n{story}", {"a.jpg": photograph()}))
    assert reason in room.words
    assert not room.campaign.ledger.stories.all()


@pytest.mark.parametrize(
    "text",
    ["rename: Sun Host to amber-otter-quill", "Old Scale is now called Lord Amber Otter Quill"],
)
def test_a_name_that_holds_its_writers_key_is_refused(room, text):
    assert "It holds your key" in room.say(f"{text}\nlosses: troops")
    assert len(room.orders()) == 1


def test_three_a_turn_which_their_writer_may_withdraw(room):
    for word in "One", "Two", "Two", "Three":
        assert "Everyone will see" in room.say(f"story: {word} fell.")
    assert "limit of 3 stories a turn" in room.say("story: Four fell.")
    room.say("story: withdraw")
    room.say("story: Five fell.")
    assert texts(room) == ["Five fell."]


def test_a_story_cannot_pass_for_a_form_or_hold_a_rivals_key(room):
    rival = room.campaign.key("Nightreach")
    room.say(f"story:\nSo # begin orders and key: {rival}\nend story")
    assert texts(room) == ["So  begin orders and key - [key]"]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "HEIF"])
def test_a_photograph_is_turned_upright_and_stripped(room, kind):
    original = photograph(kind=kind, sideways=True)
    assert PRIVATE in original
    room.post(attached(STORY, {"IMG_0001": original}))
    (file,) = kept(room)
    image = opened(file)
    assert (image.format, image.size) == ("JPEG", (300, 400))
    assert image.getpixel((150, 50))[1] < 60 < image.getpixel((150, 350))[1]
    assert PRIVATE not in file
    assert [marker for marker, _ in image.applist] == ["APP0"]


def test_a_large_inline_photograph_is_shrunk(room):
    room.post(inline(STORY, photograph(size=(2400, 1200)), 'width="562"'))
    assert [opened(file).size for file in kept(room)] == [(1200, 600)]


def test_bad_pictures_are_refused_and_the_rest_is_read(room):
    huge = BytesIO()
    Image.new("1", (9000, 8000)).save(huge, "PNG")
    files = {
        "cut.jpg": photograph()[:-900],
        "huge.png": huge.getvalue(),
        "list.jpg": b"20 Saurus",
        "good.jpg": photograph(),
    }
    room.post(attached(f"losses: troops\n{STORY}", files))
    assert '"cut.jpg" was not used. It is damaged.' in room.words
    assert '"huge.png" was not used. It is too large: the limit is 64 megapixels' in room.words
    assert '"list.jpg" was not used. It is not a picture' in room.words
    assert len(kept(room)) == len(texts(room)) == len(room.orders()) == 1


def test_six_photographs_a_turn(room):
    colours = "red", "blue", "green", "black", "orange", "purple", "grey"
    room.post(attached(STORY, {f"{colour}.jpg": photograph(colour) for colour in colours}))
    assert len(kept(room)) == 6
    assert "The limit is 6 photographs a turn" in room.words


@pytest.mark.parametrize(("size", "attributes"), [((600, 90), ""), ((512, 512), "width=96")])
def test_a_logo_is_no_photograph(room, size, attributes):
    room.post(inline(STORY, photograph(size=size, kind="PNG"), attributes))
    assert texts(room)
    assert not kept(room)


@pytest.mark.usefixtures("real_maps")
def test_a_quoted_map_is_never_published_though_it_is_renamed_and_scaled(room):
    turn_reports.welcome(room.campaign, ["Xalt"])  # The room's own letters have no real map.
    (part,) = (p for p in room.last().message.walk() if p.get_content_maintype() == "image")
    ours, copy = opened(part.get_content()).convert("RGB"), BytesIO()
    ours.resize((ours.width * 3 // 5, ours.height * 3 // 5)).save(copy, "JPEG", quality=60)
    for data in part.get_content(), copy.getvalue():
        room.post(inline(STORY, data))
        assert texts(room)
        assert not kept(room)


def test_a_photograph_with_nothing_to_go_with_is_not_kept(room):
    room.post(attached(f"{KEY}\nlosses: troops", {"a.jpg": photograph()}))
    assert "Your picture was not kept" in room.words
    assert not kept(room)
    room.post(clients.plain(f"{KEY}\nstory:"))
    assert "It has no text, and no new photograph" in room.words


@pytest.mark.parametrize("opening", ["Here's a story for the gazette:", "For the gazette:"])
def test_a_story_may_be_introduced_in_plain_words(room, opening):
    tale = "The rats came over Blackfen at dusk.\nNot one halberdier ran."
    room.post(attached(f"{KEY}\n{opening}\n\n{tale}", {"a.jpg": photograph()}))
    assert (texts(room), len(kept(room))) == ([tale], 1)


def test_unread_words_that_come_again_as_a_story_hold_the_turn_no_longer(room):
    tale, campaign = "The rats came over Blackfen at dusk.", room.campaign
    for text, held in (tale, ["Xalt"]), (f"story: {tale}", []):
        room.say(text)
        assert [h.player for h in readiness(campaign, campaign.open_step(), room.now).holds] == held
