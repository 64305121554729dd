"""The sample campaign, played from its files with no mail account."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from support.sample import NOW, copy_sample, run
from support.sample_sizes import size

pytestmark = [pytest.mark.xdist_group("sample"), pytest.mark.usefixtures("real_maps")]


@pytest.fixture
def folder(tmp_path):
    return copy_sample(tmp_path / "sample")


def files(folder, pattern="**/*"):
    paths = sorted(path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def test_the_first_season_has_a_vision_an_assassin_and_a_battle(folder):
    orders = files(folder / "orders")
    assert "The reports are in state/reports/001/." in run(folder, "adjudicate")
    reports = {
        n: json.loads(text) for n, text in files(folder / "state/reports/001", "*.json").items()
    }
    xalt, aldermark = (
        {e["kind"]: e for e in reports[f"{n}.json"]["events"]} for n in ("xalt", "aldermark")
    )
    assert xalt["vision"]["came_true"]
    assert xalt["battle_account"]["place"] == "Blackfen"
    assert aldermark["assassin_struck"]["victim"] == "Magister Oriel"
    assert files(folder / "orders") == orders
    report = " ".join((folder / "state/reports/001/xalt.txt").read_text("utf-8").split())
    assert "one of its Skinks" in report
    assert "1 Skinks" not in report


def test_a_second_run_plays_and_mails_nothing_and_says_what_to_do(folder):
    run(folder, "adjudicate")
    outbox = files(folder / "state/outbox")
    said = run(folder, "adjudicate")
    assert "Waiting for: Aldermark, Karn Dural, Nightreach and Xalt" in said
    assert "orders/002/NAME.yaml" in said
    assert "delete" not in said
    assert files(folder / "state/outbox") == outbox


def test_looking_at_a_new_campaign_does_not_start_it(folder):
    before = files(folder)
    assert json.loads(run(folder, "show", "--json"))["realms"]["Xalt"]["gold"] == 300
    assert json.loads(run(folder, "status", "--json"))["open"]["ready"]
    run(folder, "check", str(folder / "orders/001/xalt.yaml"))
    run(folder, "preview")
    assert files(folder) == before


def test_an_illegal_order_is_listed_and_the_legal_ones_stand(folder):
    path = folder / "orders/001/aldermark.yaml"
    path.write_text("move: River Watch to Greyfell\nmove: Crown Host to Redwater\n")
    assert "aldermark.yaml, line 1: Mountains bar the way" in run(folder, "adjudicate")
    state = json.loads(run(folder, "show", "--json"))
    assert state["territories"]["Redwater"]["owner"] == "Aldermark"
    report = (folder / "state/reports/001/aldermark.txt").read_text("utf-8")
    assert "Mountains bar the way" in " ".join(report.split())


def test_files_that_cannot_be_read_are_all_named_and_nothing_changes(folder):
    (folder / "orders/001/xalt.yaml").write_text("turn: 1\nmove: [Sun Host\n")
    (folder / "orders/001/nightreach.yaml").write_text("turn: 2\nmove: Black Guard holds\n")
    before = files(folder)
    said = run(folder, "adjudicate", status=1)
    for place in "xalt.yaml, line 2", "nightreach.yaml, line 1":
        assert place in said
    assert files(folder) == before


def test_an_edit_to_a_played_step_gets_a_warning(folder):
    run(folder, "adjudicate")
    (folder / "orders/001/xalt.yaml").write_text("move: Sun Host holds\n")
    assert "orders/001/xalt.yaml was edited after" in run(folder, "adjudicate")


@pytest.fixture(scope="module")
def two_seasons(tmp_path_factory):
    folder = copy_sample(tmp_path_factory.mktemp("played"))
    run(folder, "adjudicate")
    run(folder, "rule", "give Xalt 5 gold", "--reason", "A gift.")
    run(folder, "adjudicate", "--force")
    assert "The record agrees." in run(folder, "replay")
    return folder


@pytest.mark.parametrize(
    "tampering",
    [
        "UPDATE steps SET state = replace(state, '\"gold\":675', '\"gold\":6750')",
        "UPDATE steps SET events = replace(events, 'massacre', 'minor')",
        "UPDATE submissions SET document = replace(document, 'Highmoor', 'Greyfell')",
        "UPDATE campaign SET secret = 'loaded'",
        "UPDATE decrees SET words = 'give Xalt 50 gold'",
        "DELETE FROM decrees",
        "UPDATE steps SET state = '{}' WHERE id = 1",
    ],
)
def test_replay_notices_a_tampered_record(two_seasons, tmp_path, tampering):
    folder = shutil.copytree(two_seasons, tmp_path / "copy")
    with closing(sqlite3.connect(folder / "state/ledger.sqlite")) as ledger, ledger:
        assert ledger.execute(tampering).rowcount
    assert "agrees" not in run(folder, "replay", status=1)


def test_a_ledger_from_a_later_release_is_left_alone(folder):
    run(folder, "collect")
    with closing(sqlite3.connect(folder / "state/ledger.sqlite")) as ledger:
        ledger.execute("PRAGMA user_version = 99")
    assert "Upgrade adjudicator" in run(folder, "adjudicate", status=1)


def test_the_outcome_is_the_same_whatever_the_machine_and_the_listing(tmp_path):
    outcomes = []
    for number, locale in enumerate(["C.UTF-8", "tr_TR.UTF-8", *size([], ["C"])]):
        folder = copy_sample(tmp_path / str(number))
        if number == 1:
            reverse_listing(folder / "state")
            mail_in_reverse(folder)
        environment = os.environ | {"PYTHONHASHSEED": str(number), "LC_ALL": locale}
        environment |= {"TZ": ["UTC", "Asia/Tokyo", "America/Lima"][number], "PYTHONUTF8": "0"}
        arguments = [sys.executable, "-m", "adjudicator", "-C", folder, *NOW, "adjudicate"]
        subprocess.run(arguments, env=environment, capture_output=True, check=True)
        outcomes.append((run(folder, "show", "--json"), files(folder / "state/reports/001")))
    assert outcomes[0] == outcomes[1] == outcomes[-1]


def reverse_listing(state):
    campaign, land = (
        yaml.safe_load((state / n).read_text()) for n in ("campaign.yaml", "map.yaml")
    )
    campaign["players"].reverse()
    for player in campaign["players"]:
        player["banners"].reverse()
    land["territories"] = dict(reversed(land["territories"].items()))
    (state / "campaign.yaml").write_text(yaml.safe_dump(campaign))
    (state / "map.yaml").write_text(yaml.safe_dump(land, sort_keys=False))


def mail_in_reverse(folder):
    typed = files(folder / "orders/001")
    shutil.rmtree(folder / "orders")
    for name, text in reversed(typed.items()):
        message = folder / "message.eml"
        message.write_bytes(f"From: {Path(name).stem}@example.org\n\n".encode() + text)
        run(folder, "receive", str(message))


def test_a_run_with_nothing_to_read_or_write_imports_none_of_the_slow_modules(folder):
    run(folder, "adjudicate")
    slow = ("PIL", "jinja2", "smtplib", "adjudicator.rosters", "adjudicator.campaign.reading")
    for_acting = ("imapclient", "rapidfuzz", "turn_reports", "mailbox_poll", "read_mail")
    for_acting += ("reader.layout", "charts", "new_campaign")
    for command, needless in ("status", slow + for_acting), ("adjudicate", slow):
        judge = ["-m", "adjudicator", "-C", folder, *NOW, command]
        log = subprocess.run(
            [sys.executable, "-X", "importtime", *judge], capture_output=True, text=True, check=True
        )
        imported = {line.rpartition("|")[2].strip() for line in log.stderr.splitlines()}
        assert "adjudicator.campaign.status" in imported
        assert [name for name in imported if name.endswith(needless)] == []
