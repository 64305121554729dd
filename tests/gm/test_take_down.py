"""A story and a photograph reach the site, and the GM takes them off it."""

from support.desk import Desk
from support.photographs import attached, photograph
from support.sample import copy_sample


def test_from_the_mail_to_the_site_and_off_it_again(tmp_path):
    desk = Desk.waiting(tmp_path)
    text = "key: amber-otter-quill\nmove: Sun Host to Blackfen\nstory: The marsh drank deep."
    desk.run("receive", typed=bytes(attached(text, {"a.jpg": photograph()})))
    assert "1: from Xalt, turn 1, not yet published." in desk.run("stories")
    desk.run("adjudicate", "--force")
    desk.run("export", "site")
    pages = "site/turn-001.html", "state/reports/001/public/gazette.html"
    assert all("drank deep" in desk.read(p) and "photo-2.jpg" in desk.read(p) for p in pages)
    assert '"turn-001.html#from-the-players">1 story and 1 photo' in desk.read(
        "site/realm-xalt.html"
    )
    assert 'id="from-the-players"' in desk.read(pages[0])
    assert "Sun Host" not in desk.read("site/realm-xalt.html")

    assert "There is no story or photograph 3" in desk.run("stories", "remove", 2, 3, status=1)
    desk.run("stories", "remove", 2, "--reason", "It shows a face.")
    assert all("drank deep" in desk.read(p) and "photo-2" not in desk.read(p) for p in pages)
    assert not list(tmp_path.rglob("*.jpg"))
    assert "1 photograph of yours. The reason: It shows a face." in desk.letters()[-1].words

    desk.run("finish", "--reason", "Time is up.")
    desk.run("stories", "remove", 1)
    assert not any("drank deep" in desk.read(page) for page in pages)
    assert desk.ask("stories") == []
    assert "Sun Host" in desk.read("site/realm-xalt.html").partition("Records")[2]
    assert "Longest service:" in desk.letters("xalt-report")[-1].words
    desk.run("replay")


def test_a_gm_who_plays_reads_a_rivals_story_early_only_in_the_open(tmp_path):
    desk = Desk(copy_sample(tmp_path))
    desk.edit("gm: gm@example.org", "gm: gm@example.org\ngm plays: Nightreach")
    (tmp_path / "orders/001/xalt.yaml").unlink()
    desk.run("adjudicate")
    desk.mail("Xalt", "story: We crept toward Blackfen.")
    desk.mail("Nightreach", "story: We slept.")
    said = desk.run("stories") + desk.run("stories", "--json")
    assert "We slept" in said
    assert "crept" not in said
    assert "crept" in desk.run("stories", "--full")
    (notice,) = desk.letters("xalt-notice")
    assert "stories and photographs before they are published" in notice.words
