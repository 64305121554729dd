"""`adjudicate`, `status` and `doctor` name the same blockers, and the GM is mailed each once."""

import pytest
from support.cli import contents

CAMPAIGN = "state/campaign.yaml"
RULES = "battles: paper"
SUBJECT = '{% set subject = "Hello" %}'


def alerts(desk):
    return desk.letters("gm-alert")


@pytest.mark.parametrize(
    ("file", "old", "new", "kind", "said"),
    [
        (CAMPAIGN, RULES, f"upkeep: lots\n  {RULES}", "set-up file", '"lots"'),
        (CAMPAIGN, "seed: sample", "seed: loaded", "set-up file", "cannot change"),
        (CAMPAIGN, "players:", "players: [", "set-up file", "YAML"),
        (CAMPAIGN, "name: Xalt", "name: Zalt", "set-up file", "needs Xalt"),
        ("state/map.yaml", "Mirewood:", "Marewood:", "set-up file", "Mirewood"),
        ("orders/001/aldermark.yaml", "turn: 1", "move: [Secret Host", "orders file", "check"),
        ("templates/report.j2", None, SUBJECT + "{{ raeder }}", "template", "raeder"),
        ("templates/layout/text.j2", None, "{% if %}", "template", "cannot be used"),
    ],
)
def test_all_three_name_what_holds_the_step_and_the_gm_is_told_once(
    desk, file, old, new, kind, said
):
    desk.mail("Xalt", "move: Sun Host holds")
    good = desk.read(file) if old else None
    desk.write(file, good.replace(old, new, 1) if old else new)
    before = contents(desk.root)
    status, doctor = desk.ask("status", status=1), desk.ask("doctor", status=1)
    assert contents(desk.root) == before
    for _ in range(2):
        blockers = desk.ask("adjudicate", status=1)["blockers"]
    assert blockers == status["blockers"] == doctor["blockers"]
    assert not status["open"]["ready"]
    assert {(blocker["kind"], blocker["file"]) for blocker in blockers} == {(kind, file)}
    (letter,) = alerts(desk)
    for words in letter.words, desk.run("status", status=1):
        assert all(part in words for part in (file, said, blockers[0]["remedy"]))
        assert "Secret Host" not in words

    desk.write(file, good) if old else (desk.root / file).unlink()
    assert desk.open["ready"]
    assert desk.ask("adjudicate")["resolved"]["turn"] == 1


def test_each_new_cause_is_told_and_so_is_one_that_comes_back(desk):
    good = desk.read(CAMPAIGN)
    desk.edit("7 days", "soonish")
    desk.run("adjudicate", status=1)
    desk.write(CAMPAIGN, f"# A line more.\n{desk.read(CAMPAIGN)}")
    desk.write("orders/001/xalt.yaml", "move: [")
    assert len(desk.ask("adjudicate", status=1)["blockers"]) == 2
    assert ["soonish" in letter.words for letter in alerts(desk)] == [True, False]
    desk.write(CAMPAIGN, good)
    (desk.root / "orders/001/xalt.yaml").unlink()
    desk.run("adjudicate")
    desk.edit("7 days", "soonish")
    desk.run("adjudicate", status=1)
    assert len(alerts(desk)) == 3


def test_no_key_is_mailed_with_the_line_that_is_wrong(desk):
    desk.edit("key: amber-otter-quill", "key: [brand-new-words")
    desk.edit("race: Dwarfs", "race: silver-heron-flint")
    assert "brand-new-words" in desk.run("adjudicate", status=1)
    desk.edit("[brand", "brand")
    assert "silver-heron-flint" in desk.run("adjudicate", status=1)
    mailed = "".join(letter.words + letter.html for letter in alerts(desk))
    assert len(alerts(desk)) == 2
    assert "brand-new" not in mailed
    assert "heron" not in mailed


def test_a_turn_that_nobody_wrote_for_is_a_dead_end_and_the_gm_is_told(desk):
    desk.run("adjudicate", "--force")
    assert [blocker["kind"] for blocker in desk.ask("adjudicate")["blockers"]] == ["orders"]
    desk.wait(days=8)
    for command in "adjudicate", "adjudicate", "status", "doctor":
        assert [blocker["kind"] for blocker in desk.ask(command)["blockers"]] == ["silence"]
    (letter,) = alerts(desk)
    assert "adjudicator extend" in letter.words


def test_status_counts_a_file_that_is_yet_to_be_collected_and_names_a_stray(desk):
    desk.write("orders/001/xalr.yaml", "move: Sun Host holds")
    for command in "status", "doctor":
        assert 'Did you mean "xalt"?' in desk.run(command)
    (desk.root / "orders/001/xalr.yaml").rename(desk.root / "orders/001/xalt.yaml")
    assert desk.open["ready"]


def test_mail_is_stored_and_only_the_gm_is_mailed_while_the_files_do_not_load(club):
    club.start()
    club.aldermark.send(club.aldermark.first_orders)
    club.run("collect")
    (club.folder / CAMPAIGN).write_text("players: [")
    club.xalt.send(club.xalt.first_orders)
    club.run("adjudicate", status=1)
    assert "held up" in club.gm.last.subject
    assert club.aldermark.new_letters() == []
    club.configure(mail=None)  # So it cannot be fetched now.
    assert [mail["sender"] for mail in club.ask("collect")["mail"]] == ["Xalt"]


def test_a_mailbox_that_stays_shut_is_told_after_three_hours(club, closed_port):
    club.start()
    port = club.settings["mail"]["imap"]["port"]
    club.configure(mail={"imap": {"port": closed_port}})
    told = []
    for _ in range(4):
        club.run("adjudicate", status=1)
        told.append(len(club.gm.letters))
        club.wait(hours=2)
    assert told == [0, 0, 1, 1]
    assert club.ask("status")["blockers"][0]["kind"] == "mailbox"
    club.configure(mail={"imap": {"port": port}})
    club.run("adjudicate")
    assert [blocker["kind"] for blocker in club.ask("status")["blockers"]] == ["orders"]
