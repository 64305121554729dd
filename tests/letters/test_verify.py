"""A player checks the dice, with a report and the secret alone."""

import hashlib
import hmac
import json

import pytest
from support import letters

from adjudicator.campaign.outgoing import verify_dice


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    root = tmp_path_factory.mktemp("season")
    letters.sample(root)("adjudicate")
    return root


@pytest.fixture
def report(season):
    return letters.filed(season, "aldermark-report").data


def verify(tmp_path, report, secret="sample", *options):
    file = tmp_path / "report.json"
    file.write_bytes(report if isinstance(report, bytes) else json.dumps(report).encode())
    return letters.run("-C", tmp_path, "verify", file, "--secret", secret, *options)


def first_roll(report):
    battle = next(event for event in report["events"] if event["kind"] == "battle_account")
    return battle["armies"][0]["score"]["roll"]


def test_an_honest_report_passes(tmp_path, report):
    result = verify(tmp_path, report, " sample\n", "--json")
    (verified,) = json.loads(result.stdout)
    assert result.exit_code == 0
    assert len(verified["rolls"]) == json.dumps(report).count('"faces"') > 10


def test_a_saved_mail_will_do(tmp_path, season):
    mails = sorted(season.glob("state/outbox/*-report.eml"))
    result = letters.run("-C", tmp_path, "verify", *mails, "--secret", "sample")
    assert (result.exit_code, result.output.count(": honest.")) == (0, 4)


def test_a_changed_roll_fails_and_is_named(tmp_path, report):
    roll = first_roll(report)
    true, roll["faces"] = roll["faces"], [7 - face for face in roll["faces"]]
    result = verify(tmp_path, report)
    assert result.exit_code == 1
    assert "Rolls changed: 1 of" in result.output
    assert (
        "{}: {} {}, but it was {} {}".format(roll["label"], *roll["faces"], *true) in result.output
    )


def test_another_secret_fails_even_with_no_rolls_to_check(tmp_path, season):
    result = verify(tmp_path, letters.filed(season, "xalt-welcome").data, "Sample")
    assert result.exit_code == 1
    assert "not the secret" in result.output


@pytest.mark.parametrize("change", [{"step": None}, {"step": "x"}, {"sides": 0}, {"faces": ["x"]}])
def test_a_roll_that_cannot_be_checked_is_not_passed_over(tmp_path, report, change):
    first_roll(report).update(change)
    result = verify(tmp_path, report)
    assert result.exit_code == 1
    assert "has been altered" in result.output


@pytest.mark.parametrize("content", [b"", b"Dear GM", b"[]", b"{}", b"\xff\x00", b"[" * 100_000])
def test_another_file_is_refused_in_words(tmp_path, content):
    result = verify(tmp_path, content)
    assert result.exit_code == 1
    assert "is not a report" in result.output


def test_a_huge_file_is_refused(tmp_path):
    assert "over 25 MB" in verify(tmp_path, bytes(verify_dice.MOST_BYTES + 1)).output


def test_the_recipe_in_the_manual_gives_the_commitment_and_the_dice(season, report):
    def h(key, text):
        return hmac.digest(key, text.encode(), "sha256")

    assert h(b"sample", "commitment").hex() in letters.filed(season, "xalt-welcome").text
    roll = first_roll(report)
    seed = h(b"sample", "step/1/orders")
    faces = [int.from_bytes(h(seed, f"{roll['label']}#{i}")) % 6 + 1 for i in range(2)]
    assert roll["faces"] == faces


def test_the_commitment_to_a_long_secret_is_not_its_key():
    """HMAC replaces a key of over 64 bytes with its hash."""
    secret = b"a long seed, typed by a GM who was told that long ones are harder to guess"
    assert verify_dice.commitment(secret) != hashlib.sha256(secret).hexdigest()


def test_the_victims_dice_do_not_name_the_assassin(report):
    (attack,) = (event for event in report["events"] if event["kind"] == "assassin_struck")
    assert '"label"' in json.dumps(attack)
    assert not any(name in json.dumps(attack) for name in ("Whisper", "Nightreach", "Black Guard"))


def test_a_report_with_no_rolls_says_what_else_to_check(tmp_path, report):
    assert "Name the earlier ones" in verify(tmp_path, {"commitment": report["commitment"]}).output
