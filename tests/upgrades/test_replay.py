"""Replay after an upgrade: wording and new fields pass, corrections are named, edits are caught."""

import json
import shutil
from dataclasses import dataclass, replace

import pytest
from support.sample import copy_sample
from support.upgrades import STORED, first_release, run, tamper

import adjudicator
from adjudicator.campaign.play.compare_outcomes import differences
from adjudicator.core.events import OrderRefused
from adjudicator.core.upgrades import Correction
from adjudicator.rulesets.banners import Banners, upgrades
from adjudicator.rulesets.banners.gm import Actions
from adjudicator.rulesets.banners.phases import upkeep_and_income

pytestmark = pytest.mark.xdist_group("replay")

SPRING_INCOME = Correction(
    "Income is rounded up",
    applies=lambda rerun: any(event["kind"] == "income" for event in rerun.recorded),
    changes=["state/realms/*/gold", "events/income/*/gold"],
)
GOLD = "UPDATE steps SET state = json_set(state, '$.realms.Yewcrown.gold', 9000) WHERE id = {}"
EDITS = [
    GOLD.format(8),
    "UPDATE decrees SET state = json_set(state, '$.realms.Yewcrown.gold', 9000)",
    "UPDATE decrees SET words = 'give Heronreach 10 gold'",
    "UPDATE decrees SET words = 'give Nobody 100 gold'",
    "UPDATE steps SET events = json_remove(events, '$[0]') WHERE id = 6",
    "UPDATE steps SET events = replace(events, '\"territories\":', '\"territories\":1') WHERE id=6",
    "UPDATE steps SET state = json_remove(state, '$.owners.Deephold') WHERE id = 6",
    'UPDATE submissions SET document = \'{"orders":[],"refused":[]}\' WHERE step = 4',
]


def replayed(folder, status=0):
    return json.loads(run(folder, "replay", "--json", status=status))


def change_events(monkeypatch, owner, method, change):
    original = getattr(owner, method)

    def changed(*arguments):
        state, events = original(*arguments)
        return state, [change(event) for event in events]

    monkeypatch.setattr(owner, method, changed)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A ruling and a season with a refused order, played by this release."""
    folder = copy_sample(tmp_path_factory.mktemp("played"))
    (folder / "orders/001/xalt.yaml").write_text("castle: Atlantis")
    run(folder, "collect")
    run(folder, "rule", "give Xalt 5 gold", "--reason", "A gift.")
    run(folder, "adjudicate", "--force")
    assert "Atlantis" in (folder / "state/reports/001/xalt.txt").read_text("utf-8")
    return folder


@pytest.fixture
def old(tmp_path, monkeypatch):
    """Stored by 0.1.0. This release pays a coin more for each territory, and says so."""
    monkeypatch.setattr(upkeep_and_income, "share", lambda percent, size: size * percent // 100 + 1)
    monkeypatch.setattr(upgrades, "CORRECTIONS", [*upgrades.CORRECTIONS, SPRING_INCOME])
    return first_release("banners", tmp_path)


def test_new_wording_and_a_new_field_change_nothing(played, monkeypatch):
    @dataclass(frozen=True)
    class Longer(OrderRefused):
        line: int = 7

    Longer.kind = OrderRefused.kind
    refusals = []

    def reworded(event):
        if isinstance(event, OrderRefused):
            refusals.append(event)
            return Longer(event.order, "That will not do.", seen_by=event.seen_by)
        return replace(event, order="As you command") if getattr(event, "order", "") else event

    change_events(monkeypatch, Banners, "resolve", reworded)
    change_events(monkeypatch, Actions, "rule", lambda e: replace(e, what="A windfall"))
    assert replayed(played) == {"steps": 1, "differences": []}
    assert refusals


def test_a_field_added_to_a_state_is_ignored_and_a_key_added_to_a_table_is_not():
    @dataclass
    class State:
        owners: dict[str, str]
        tally: int

    state = State({"Ashford": "Ann"}, tally=3)
    assert list(differences(state, {"owners": {"Ashford": "Ann"}}, "")) == []
    assert list(differences(state, {"owners": {}}, "")) == ["/owners/Ashford"]
    assert list(differences(state, {"owners": state.owners, "gone": 1}, "")) == ["/gone"]


def test_a_sealed_step_may_differ_only_under_another_release(played, tmp_path, monkeypatch):
    change_events(monkeypatch, Actions, "rule", lambda event: replace(event, gold=6))
    assert replayed(played, status=1)["differences"]
    monkeypatch.setattr(adjudicator, "__version__", "9.0.0")
    assert replayed(played) == {
        "steps": 1,
        "differences": [],
        "corrected": [
            "Turn 1 (orders): release 0.4.0 played it, and a rule has been corrected since."
        ],
    }


@pytest.mark.parametrize(
    "edit",
    [
        "UPDATE steps SET state = json_set(state, '$.realms.Xalt.gold', 9000) WHERE id = 2",
        "UPDATE steps SET events = replace(events, 'Atlantis', 'Lyonesse')",
        "UPDATE steps SET release = '0.1.5' WHERE id = 2",
        "UPDATE steps SET seal = NULL WHERE id = 2",
        "UPDATE steps SET run = 2 WHERE id = 1",
        "UPDATE campaign SET defaults = json_set(defaults, '$.rules.upkeep', 0)",
        "DELETE FROM submissions WHERE participant = 'Aldermark'",
        "DELETE FROM decrees",
    ],
)
def test_an_edit_to_an_older_releases_sealed_step_is_caught(played, tmp_path, monkeypatch, edit):
    shutil.copytree(played / "state", tmp_path / "state", ignore=shutil.ignore_patterns("*box"))
    monkeypatch.setattr(adjudicator, "__version__", "9.0.0")
    tamper(tmp_path, edit)
    assert "The record has been altered." in run(tmp_path, "replay", status=1)


def test_a_declared_correction_is_named_and_an_undeclared_one_is_a_difference(old):
    said = run(old, "replay")
    assert "altered" not in said
    assert (
        "Turn 4 (orders): release 0.1.0 played it, and a rule has been corrected since. "
        "Income is rounded up.\n"
    ) in said
    upgrades.CORRECTIONS.remove(SPRING_INCOME)
    assert {line[:6] for line in replayed(old, status=1)["differences"]} == {"Turn 4"}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_made_before_the_migration_is_not_excused(old, edit):
    tamper(old, edit)
    assert replayed(old, status=1)["differences"]


def test_an_edit_made_after_the_migration_is_caught_even_where_a_correction_applies(old):
    run(old, "collect")
    tamper(old, GOLD.format(6))
    result = replayed(old, status=1)
    assert "Turn 4 (orders): the record is not as the judge wrote it." in result["differences"]
    assert not any(line.startswith("Turn 4") for line in result.get("corrected", []))


def test_a_dispute_that_the_first_release_left_to_the_dice_is_a_corrected_rule(tmp_path):
    """A ladder with no `gm:`, in which both players reported winning battle 1.1."""
    shutil.unpack_archive(STORED / "corrected" / "no-referee.zip", tmp_path)
    result = replayed(tmp_path)
    assert result["differences"] == []
    (excuse,) = result["corrected"]
    assert excuse.startswith("Turn 1 (results): release 0.1.0 played it")
    assert "no referee waits for the GM's ruling" in excuse


def test_losses_that_a_ruling_of_the_first_release_dropped_are_a_corrected_rule(tmp_path):
    """In the sample's battle 1.1 each side gave its own losses, and the GM upheld one."""
    shutil.unpack_archive(STORED / "corrected" / "ruled-losses.zip", tmp_path)
    result = replayed(tmp_path)
    assert result["differences"] == []
    (excuse,) = result["corrected"]
    assert excuse.startswith("Turn 1 (ruling): release 0.1.0 played it")
    assert "keeps the losses that nobody disputed" in excuse
