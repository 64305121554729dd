"""The letters of the sample campaign's first season, and of larger and stranger campaigns."""

import json
import re
from dataclasses import replace
from html import escape, unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from inscriptis import get_text
from support import cases, letters

from adjudicator.campaign.outgoing import turn_reports
from adjudicator.core.gm_actions import Ruled
from adjudicator.ledger.seats import Holder
from adjudicator.mail.outgoing import Envelope, compose

pytestmark = [pytest.mark.xdist_group("letters"), pytest.mark.usefixtures("real_maps")]

GMAIL_CLIPS_AT = 102_000
STRANGE = (
    "<b>Ash</b> & Co",
    '\'Ard "Boyz" \U0001f525',
    "\u05e9\u05dc\u05d5\u05dd",
    "{{ 7 }}: ../%s",
)


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    root = tmp_path_factory.mktemp("season")
    assert letters.sample(root)("adjudicate").exit_code == 0
    return root


def test_a_report_goes_from_the_news_to_the_form(season):
    text = letters.filed(season, "aldermark-report").text
    marks = ["YOUR ORDERS", "are due by", "YOUR BATTLES", "A KNIFE IN THE DARK", "YOUR BANNERS"]
    marks += ["1 season, free", "TREASURY", "STANDINGS", "Dice and full lists", "# begin orders"]
    assert sorted(marks, key=text.index) == marks
    assert text.endswith("# end orders\n")


def test_a_battle_is_told_once_to_those_who_fought_it(season):
    """Nightreach fought at Ashford and Blackfen, and only heard of Highmoor."""
    report = letters.filed(season, "nightreach-report").words
    news = report.partition("NEWS OF THE WAR")[2].partition("STANDINGS")[0]
    assert "Battle 1.1: Ashford" in report
    assert "took Highmoor" in news
    assert "Ashford" not in news
    assert "Blackfen" not in news


def test_the_map_is_inline_in_the_mail_and_beside_the_copy(season):
    mail, kept = letters.filed(season, "xalt-report"), season / "state/reports/001"
    (picture,) = (part for part in mail.message.walk() if part.get_content_type() == "image/png")
    assert f'src="cid:{picture["Content-ID"].strip("<>")}"' in mail.html
    assert picture.get_content() == (kept / "xalt.png").read_bytes()
    assert 'src="xalt.png"' in (kept / "xalt.html").read_text("utf-8")
    assert mail.data == json.loads((kept / "xalt.json").read_bytes())
    assert mail.text == (kept / "xalt.txt").read_text("utf-8")


def test_the_digest_and_the_gazette_keep_the_players_secrets(season):
    gazette = (season / "state/reports/001/public/gazette.txt").read_text("utf-8")
    digest = letters.filed(season, "gm-digest")
    assert "Sent no" not in digest.words
    assert "states a seed" in digest.words
    for public in gazette, digest.words:
        assert "took Blackfen" in " ".join(public.split())
        assert not re.search("Whisper|Oriel|Sun Host|Black Guard|amber-otter|gold", public)


def test_the_digest_names_the_silent(tmp_path):
    run = letters.sample(tmp_path)
    (tmp_path / "orders/001/xalt.yaml").unlink()
    run("adjudicate", "--force")
    assert "Sent no orders: Xalt." in letters.filed(tmp_path, "gm-digest").words


def test_a_campaign_ended_with_battles_unplayed_gets_its_final_reports(tmp_path):
    run, file = letters.sample(tmp_path), tmp_path / "state/campaign.yaml"
    file.write_text(file.read_text("utf-8").replace("battles: paper", "battles: table"), "utf-8")
    run("adjudicate")
    assert run("seat", "replace", "Xalt", "heir@example.org").exit_code == 0
    assert "BATTLE 1.2: BLACKFEN" in letters.filed(tmp_path, "xalt-welcome").text
    assert run("finish").exit_code == 0
    final, digest = letters.filed(tmp_path, "xalt-report"), letters.filed(tmp_path, "gm-digest")
    assert "final report" in final.message["Subject"]
    assert not re.search("1 season,|on the table|begin orders|Your reply", final.words)
    assert "Sent no" not in digest.words


def test_the_treasury_adds_up_with_a_ruling_in_it(tmp_path):
    """Ash has 600 gold, of which the GM has just given 150."""
    game, config = letters.crowded(["Ash", "Birch"], 3)
    ruling = Ruled("Ash gains 150 gold", 150, "A painted army.", seen_by=("Ash",))
    with letters.staged(config, tmp_path, game.state) as campaign:
        words = letters.report(campaign, game.step, [ruling], "Ash").words
    assert re.search(r"Brought forward 450 The GM's ruling \+150 [- ]+ Gold in hand 600", words)
    assert "The reason: A painted army." in words


def test_a_sheet_gives_the_opponents_address_unless_a_bot_has_the_seat(tmp_path):
    game, config = letters.crowded(
        ["Ash", "Birch"], 2, ["Netherford", "Nethermoor"], battles="table"
    )
    config.seats["Birch"] = replace(config.seats["Birch"], person="Bo Lind")
    with letters.staged(config, tmp_path, game.state) as campaign:
        assert not game.submit("Ash", "move: Netherford Host to Nethermoor")
        step, events = game.step, game.resolve(cases.ScriptedDice({}))
        campaign.advance(game.state, events)
        sheet = letters.report(campaign, step, events, "Ash")
        assert "battle sheet" in sheet.message["Subject"]
        assert "Write to Birch: Bo Lind, player1@example.org" in sheet.words
        campaign.ledger.seats.hand_to("Birch", Holder.BOT)
        sheet = letters.report(campaign, step, events, "Ash")
        assert "Birch: A bot has this seat" in sheet.words
        assert "player1@example.org" not in sheet.words


def test_late_reports_of_eight_players_are_not_clipped_by_gmail(tmp_path):
    names = ["Ash", "Birch", "Cedar", "Dogwood", "Elm", "Fir", "Gorse", "Hazel"]
    game, config = letters.crowded(names, 8, years=4, **{"victory share": 100})
    with letters.staged(config, tmp_path, game.state) as campaign:
        while game.step.turn < 16:
            before = letters.play_by_bots(campaign, game)
        events = json.loads(campaign.position.record.events)
        leader = game.ruleset.standings(game.view(""))[0].player
        chapter = turn_reports.PlayedTurn(before.step.turn, before.step.title, events, game.state)
        turn_reports.send(campaign, "report", [leader], chapter, {"complete": True})
        turn_reports.reports(campaign, letters.play_by_bots(campaign, game))
        late, *finals = (mail for mail in letters.posted(campaign) if mail.kind == "report")
    assert len(finals) == 8
    for mail in late, *finals:
        assert len(mail.message.get_body(["html"]).as_bytes()) < GMAIL_CLIPS_AT
        assert max(map(len, mail.text.splitlines())) <= 72
    assert letters.SECRET.encode() not in late.raw
    assert letters.SECRET not in late.text + json.dumps(late.data)
    for mail in finals:
        assert letters.SECRET in mail.text
        assert "THE FOG LIFTS" in mail.text


def test_strange_names_stay_text(tmp_path):
    game, config = letters.crowded(STRANGE, 3)
    reason = "<script>alert(1)</script>\nBcc: spy@example.org"
    with letters.staged(config, tmp_path, game.state) as campaign:
        for _ in range(2):
            before = letters.play_by_bots(campaign, game)
        kept = turn_reports.reports(campaign, before)
        mails = letters.posted(campaign)
        ruling = Ruled("All is well", reason=reason, seen_by=None)
        ruled = letters.report(campaign, before.step, [ruling], STRANGE[0])
    assert escape("<script>") in ruled.html
    assert "\nBcc" not in ruled.text
    assert {file.stem for file in kept.glob("*.html")} == {
        "b-ash-b-co",
        "ard-boyz",
        STRANGE[2],
        "7-s",
    }
    for mail in (*mails, ruled):
        shown = get_text(mail.html)
        assert not re.search("&(amp|lt|gt|#)", shown)
        assert shown.count("Ash") == shown.count("<b>Ash</b> & Co")
        assert all(name in shown and name in mail.words for name in STRANGE)
        assert mail.message["To"].addresses[0].display_name == mail.reader
    for mail in mails[1:]:
        link = unescape(re.search(r'href="(mailto:[^"]*)"', mail.html)[1])
        (form,) = parse_qs(urlsplit(link).query)["body"]
        assert form.replace("\r\n", "\n") in mail.text
        assert game.submit(mail.reader, form) == []


def test_a_header_cannot_be_broken_by_an_encoded_word():
    name = "=?utf-8?q?x=0D=0ABcc:_spy@example.org?="
    envelope = Envelope(name, "judge@example.org", name, "ash@example.org", "t", letters.NOW)
    message = letters.Mail("", "", compose(envelope, f"{name}\nBcc: b@example.org", "", "")).message
    assert message["Bcc"] is None
    assert message["Subject"].replace("\u2060", "") == f"{name} Bcc: b@example.org"
    assert message["To"].addresses[0].display_name.replace("\u2060", "") == name
