"""Friendlies, from the mail that reports one to the prize, the gazette and the GM's strike."""

import json
import shutil
from datetime import UTC, datetime

import pytest
from support import clients
from support.desk import Desk
from support.sample import ROOT, copy_sample
from support.upgrades import first_release

from adjudicator.campaign import step_readiness
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.gm.strike_friendly import strike
from adjudicator.campaign.mailroom.read_message import understand_text
from adjudicator.campaign.mailroom.receive import act
from adjudicator.campaign.mailroom.replies import Answers
from adjudicator.campaign.outgoing.turn_reports import public_news
from adjudicator.campaign.play import decrees, friendly_prizes
from adjudicator.campaign.play.replay import replay
from adjudicator.campaign.run.open_campaign import looking
from adjudicator.core.problems import JudgeError

WON, LOST = "Xalt beat Nightreach", "Nightreach beat Xalt"
KARN = "Karn Dural"


def counted(club):
    turn = club.campaign.open_step().turn
    return [str(row.game) for row in club.campaign.ledger.friendlies.confirmed(turn)]


def prizes(club):
    events = json.loads(club.campaign.position.record.events)
    return {e["realm"]: e["gold"] for e in events if e["kind"] == "friendly_prize"}


def agree(club, first, second, verb="beat"):
    club.write(first, f"friendly: {first} {verb} {second}")
    return club.write(second, "yes")


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (f"friendly: {WON}", WON),
        ("Friendly: I lost to Dave\nCheers\nBob", LOST),
        ("friendly: xalt drew with Karn\nDural", "Karn Dural drew with Xalt"),
        (f"friendly:\n  {WON}", WON),
        (f"friendly: {WON}\nI won solid, and lost 12 Saurus", WON),
        (f"friendly: {WON}\n\nGreat game, Dave was unlucky.", WON),
        (f"result: {WON}, solid (friendly)", WON),
        ("I beat Dave in a friendly last night.", WON),
        ("Hi! Dave and I played a friendly on Tuesday. I won, solid. Lost 12 Saurus.", WON),
        ("Dave massacred me, but it was only a friendly. Great game though!", LOST),
        ("I won, solid.\n\nIt was a friendly against Dave.", WON),
        ("I was beaten by the Dark Elves in a friendly", LOST),
        ("Played a friendly against Ann and won", "Xalt beat Aldermark"),
        ("Friendly against Ann Price: a win for Ann", "Aldermark beat Xalt"),
        ("We had a friendly game, Ann and me, and it was a draw", "Aldermark drew with Xalt"),
        ("confirm: friendly", "yes"),
        ("Dave says he beat me in a friendly", "Dave says he beat me in a friendly"),
    ],
)
def test_a_friendly_is_read_and_is_no_word_on_a_battle(table, text, result):
    outcome = understand_text(table.campaign, "Xalt", text).outcome
    assert [(command.name, command.text) for command in outcome.commands] == [("friendly", result)]
    assert (outcome.is_idle, outcome.holds) == (True, [])


@pytest.mark.parametrize(
    "text",
    [
        "I won 1.2, solid, and lost a friendly to Ann.",
        "I lost to Ann in a friendly. I beat Dave, solid.",
        "friendly: Aldermark beat Xalt\nresult: 1.2 Xalt solid",
    ],
)
def test_a_battle_beside_a_friendly_is_still_read(table, text):
    outcome = understand_text(table.campaign, "Xalt", text).outcome
    assert [command.text for command in outcome.commands] == ["Aldermark beat Xalt"]
    assert [*map(str, outcome.document.orders)] == ["Battle 1.2 was a solid win for Xalt"]


@pytest.mark.parametrize(
    "text",
    [
        "Fancy a friendly on Tuesday?",
        "I will play a friendly against Dave next week.",
        "It was not a friendly, I beat Dave solid",
        "Oakvale is friendly. Just a friendly reminder.",
        f"Suppose I write\nfriendly: {WON}?",
    ],
)
def test_other_talk_reports_no_friendly(table, text):
    assert understand_text(table.campaign, "Xalt", text).outcome.commands == []


@pytest.mark.parametrize("answer", ["yes", "Confirm", "friendly: yes", "I lost a friendly to Xalt"])
def test_it_counts_when_the_other_agrees_and_nobody_has_sent(table, answer):
    table.write("Xalt", "result: 1.2 Xalt massacre")
    awaited = step_readiness.awaited(table.campaign)
    told = table.write("Xalt", f"friendly: {WON}")
    assert f"Xalt reports a friendly: {WON}. Is that right?" in told["Nightreach"]
    assert "not the result of battle 1.2" in told["Xalt"]
    assert counted(table) == []
    told = table.write("Nightreach", answer, answering=table.last("Nightreach"))
    assert ("100 gold" in told["Xalt"], "50 gold" in told["Nightreach"]) == (True, True)
    assert (counted(table), table.kinds) == ([WON], ["game_news", "answers/game"])
    assert (step_readiness.awaited(table.campaign), table.orders("Nightreach")) == (awaited, None)


@pytest.mark.parametrize(
    "answer", ["Yes. Well played, Xalt", "No. I won that game", "No, I beat Xalt, solid"]
)
def test_talk_beside_the_answer_is_no_word_on_their_battle(table, answer):
    table.write("Xalt", f"friendly: {WON}")
    assert "Xalt" in table.write("Nightreach", answer)
    assert table.campaign.ledger.submissions.latest(table.campaign.position.record.id) == {}


def test_a_yes_above_the_quoted_alert_from_someone_outside_the_step(table):
    table.write("Xalt", f"friendly: {KARN} beat Xalt")
    address = table.campaign.config.seats[KARN].addresses[0]
    table.post(clients.gmail(table.last(KARN), "Yes, thanks", sender=address))
    assert counted(table) == [f"{KARN} beat Xalt"]
    assert table.campaign.ledger.submissions.latest(table.campaign.position.record.id) == {}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("Nightreach", "no", f"Nightreach (Dave Moss) denies that {WON}"),
        ("Nightreach", "no we havent played yet", f"Nightreach (Dave Moss) denies that {WON}"),
        ("Nightreach", "no we never played that", f"Nightreach (Dave Moss) denies that {WON}"),
        ("Nightreach", f"friendly: {LOST}", f"disagrees with your report that {WON}"),
        ("Xalt", "friendly: none", f"You take back the report that {WON}"),
    ],
)
def test_one_that_is_denied_or_withdrawn_does_not_count(table, name, text, cause):
    table.write("Xalt", f"friendly: {WON}")
    alert = table.last("Nightreach")
    assert cause in table.write(name, text)["Xalt"]
    assert "too late" in table.write("Nightreach", "yes", answering=alert)["Nightreach"]
    assert counted(table) == []


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("Xalt", "Xalt beat Aldermark", f"you already have one that counts: {WON}"),
        ("Aldermark", "Aldermark beat Xalt", "one friendly a turn, and Xalt already has one"),
        ("Aldermark", f"{KARN} beat Xalt", "Only the two who played"),
        ("Aldermark", "Aldermark beat Nightrech", 'Did you mean "Nightreach"?'),
        ("Aldermark", "Aldermark beat Aldermark", "whom you played and who won"),
        ("Aldermark", "", "whom you played and who won"),
        ("Aldermark", "yes", "No friendly waits"),
    ],
)
def test_a_refusal_names_its_cause_and_reaches_nobody_else(table, name, text, cause):
    agree(table, "Xalt", "Nightreach")
    ((reader, words),) = table.write(name, f"friendly: {text}").items()
    assert (reader, cause in words, counted(table)) == (name, True, [WON])


def test_a_report_with_no_form_has_the_key_that_a_reply_needs(table):
    report = table.last(KARN).words
    assert "Nothing is asked of you now" in report
    assert f"key: {table.campaign.key(KARN)}" in report


def test_a_report_names_the_others_who_have_no_battle(table):
    assert "Free for a friendly" not in table.last(KARN).html  # The other three all fight.
    table.play()
    table.play()
    assert "Free for a friendly: Aldermark (Ann Price), Karn Dural, Nightreach (Dave Moss)." in (
        table.last("Xalt").words
    )


def test_prizes_over_three_turns_and_a_strike(table):
    agree(table, "Xalt", KARN)
    table.write("Aldermark", "friendly: Aldermark drew with Nightreach")
    before = table.gold()
    table.play()
    assert prizes(table) == {"Xalt": 100, KARN: 50}
    assert table.gold()[KARN] == before[KARN] + 50 + 300  # It also plunders Highmoor.
    assert f"In a friendly, Xalt beat {KARN}." in public_news(table.campaign)

    table.write("Nightreach", "yes")
    assert "same opponent two turns running" in agree(table, KARN, "Xalt")[KARN]
    table.play()
    assert prizes(table) == {"Aldermark": 50, "Nightreach": 50}

    agree(table, KARN, "Xalt")
    before = table.gold()
    strike(table.campaign, f"strike friendly {KARN}", "It was not played.")
    assert (counted(table), table.gold()) == ([], before)
    strike(table.campaign, "strike Xalt's friendly in turn 1", "Nor was that.")
    assert table.gold() == before | {"Xalt": before["Xalt"] - 100, KARN: before[KARN] - 50}
    with pytest.raises(JudgeError, match="not a player with a friendly in turn 1"):
        strike(table.campaign, "strike friendly Xalt in turn 1", "Again.")
    assert replay(table.campaign)["differences"] == []


def test_a_rollback_pays_once_and_an_older_copy_of_the_wording_serves(tmp_path):
    desk = Desk(copy_sample(tmp_path))
    desk.edit("  battles: paper", "  friendly prize: 75\n  battles: paper")
    shutil.move(tmp_path / "orders/001/xalt.yaml", tmp_path / "xalt.yaml")
    older = (ROOT / "templates/events.j2").read_text("utf-8").partition("{% macro friendly")[0]
    desk.write("templates/events.j2", older)
    desk.run("adjudicate")
    desk.write("note.txt", f"key: amber-otter-quill\nfriendly: {WON}\ndate: 1.2 on 3 March")
    checked = desk.ask("check", tmp_path / "note.txt", status=1)
    assert checked["commands"] == [{"command": "friendly", "text": WON}]
    assert "1.2 is not a battle of yours" in checked["problems"][0]["message"]
    desk.mail("Xalt", f"friendly: {WON}")
    desk.mail("Nightreach", f"friendly: {WON}")
    assert desk.open["waiting_for"] == ["Xalt"]
    for command in ("status",), ("rollback", "--reason", "A slip"):
        desk.run(*command)
        desk.run("adjudicate", "--force")
        events = json.loads(desk.read("state/reports/001/nightreach.json"))["events"]
        assert [e["gold"] for e in events if e["kind"] == "friendly_prize"] == [37]
        assert f"In a friendly, {WON}." in desk.read("state/reports/001/public/gazette.txt")
    assert "is struck out" in desk.run("rule", "strike friendly Xalt", "--reason", "No")
    assert desk.ask("replay")["differences"] == []


@pytest.mark.parametrize("ruleset", ["sectors", "ladder", "warbands"])
def test_a_ruleset_with_no_gold_records_it(tmp_path, ruleset):
    now = datetime(2026, 1, 6, tzinfo=UTC)
    folder = Folder(first_release(ruleset, tmp_path))
    with looking(folder, lambda: now) as stored, stored.rehearsal() as campaign:
        first, second = campaign.open_step().battles[0].players[:2]
        documents, turn = campaign.documents(), campaign.open_step().turn
        for name, text in (first, f"I beat {second} in a friendly"), (second, "yes"):
            act(Answers(campaign, name, None), understand_text(campaign, name, text))
        assert campaign.documents() == documents
        (decree,) = friendly_prizes.due(campaign, turn)
        record, state = campaign.position.record, campaign.position.state
        after, (event,) = decrees.carry_out(campaign, record, state, decree)
    assert (after, event.result) == (state, f"{first} beat {second}")


@pytest.mark.parametrize(
    ("answer", "news"), [("yes he did", "counts"), ("No he didn't", "not count")]
)
def test_a_short_answer_is_read_whole(table, answer, news):
    table.write("Xalt", f"friendly: {WON}")
    table.write("Nightreach", answer, answering=table.last("Nightreach"))
    assert "receipt" not in table.kinds
    assert news in table.words
