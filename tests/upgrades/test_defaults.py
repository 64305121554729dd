"""A later release's defaults never reach a campaign that has started."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from importlib.metadata import distribution

import pytest
from support.sample import copy_sample
from support.upgrades import first_release, run, tamper

from adjudicator.campaign import settings
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.run.open_campaign import looking
from adjudicator.campaign.settings.schedule import Policy
from adjudicator.documents.defaults import defaults_of, first_defaults
from adjudicator.rulesets.banners import Banners
from adjudicator.rulesets.banners.settings import Rules
from adjudicator.rulesets.ladder.entitlements import USUAL, Entitlement

BUILT_IN = distribution("adjudicator").entry_points.select(group="adjudicator.rulesets")


def opened(folder):
    with looking(Folder(folder), lambda: datetime(2026, 1, 6, tzinfo=UTC)) as campaign:
        return campaign.position.state, campaign.config.schedule


def edit(folder, old, new):
    file = folder / "state/campaign.yaml"
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), "utf-8")
    return run(folder, "collect")


def change_default(monkeypatch, model, key, value):
    monkeypatch.setattr(model.model_fields[key], "default", value)


@pytest.fixture
def sample(tmp_path):
    folder = copy_sample(tmp_path / "sample")
    for orders in folder.glob("orders/001/*"):
        orders.unlink()
    return folder


def test_an_edit_changes_only_what_it_names(sample, tmp_path, monkeypatch):
    change_default(monkeypatch, Rules, "upkeep", 15)
    change_default(monkeypatch, Policy, "corrections", "6 hours")
    monkeypatch.setitem(Banners.schedule, "ruling", "2 days")
    run(sample, "collect")
    before = opened(sample)

    change_default(monkeypatch, Rules, "upkeep", 30)
    change_default(monkeypatch, Rules, "income", 5)
    change_default(monkeypatch, Policy, "corrections", "1 hour")
    monkeypatch.setitem(Banners.schedule, "ruling", "9 days")
    assert opened(copy_sample(tmp_path / "new"))[0].rules.upkeep == 30
    assert "rule" not in edit(sample, "xalt@", "xalt.at.home@")
    said = edit(sample, "\nrules:\n", "\nrules:\n  income: 60\n")
    assert said.count("The rule") == 1
    state, schedule = opened(sample)
    assert (state.rules.upkeep, state.rules.income) == (15, 60)
    assert schedule.policy.corrections == timedelta(hours=6)
    assert schedule.allowed["ruling"] == timedelta(days=2)

    assert '"income" is now 75, and was 60' in edit(sample, "  income: 60\n", "")
    assert opened(sample)[0] == before[0]
    assert "The record agrees." in run(sample, "replay")


def test_simulate_and_doctor_use_the_defaults_of_the_start(tmp_path, monkeypatch):
    folder = first_release("warbands", tmp_path)
    before = run(folder, "simulate", "--games", "1", "--json")
    # Files read against either of these defaults would be refused.
    change_default(monkeypatch, type(opened(folder)[0].rules), "bonus_locations", 100)
    change_default(monkeypatch, Policy, "grace", "no such length")
    assert run(folder, "simulate", "--games", "1", "--json") == before
    assert "has started" in run(folder, "doctor")


def test_a_late_joiner_gets_the_starter_list_and_points_of_the_start(sample, monkeypatch):
    run(sample, "collect")
    change_default(monkeypatch, Rules, "starting_points", 3000)
    today = Banners().upgrades()
    today.defaults["starter_lists"]["Skaven"] = "units: {name: Laser Rats, kind: core, each: 1}"
    monkeypatch.setattr(Banners, "upgrades", lambda _: today)
    run(sample, "seat", "join", "Skarr", "skarr@example.org", "race=Skaven")
    realm = opened(sample)[0].realms["Skarr"]
    units = [unit for banner in realm.hosts for unit in banner.units]
    assert "Laser Rats" not in {unit.name for unit in realm.army_list.units}
    assert realm.gold + sum(unit.points for unit in units) == 1500


@pytest.mark.parametrize("entry", BUILT_IN, ids=lambda entry: entry.name)
def test_a_format_1_campaign_keeps_the_defaults_of_the_first_release(entry, tmp_path, monkeypatch):
    folder = first_release(entry.name, tmp_path)
    state, schedule = opened(folder)
    change_default(monkeypatch, type(state.rules), "paper_bonus", 50)
    change_default(monkeypatch, Policy, "grace", "3 days")
    monkeypatch.setitem(USUAL, "Road", Entitlement(points=500))
    assert opened(folder)[1].policy.grace == schedule.policy.grace == timedelta()
    assert "The record agrees." in run(folder, "replay")


@pytest.mark.parametrize(
    ("ruleset", "kept"),
    [("banners", {"upkeep": 10, "core_share": 100}), ("ladder", {"need_replaces": "choice"})],
)
def test_a_stored_campaign_is_not_rebalanced(ruleset, kept, tmp_path):
    rules = opened(first_release(ruleset, tmp_path))[0].rules
    for key, value in kept.items():
        assert getattr(rules, key) == value != getattr(type(rules)(), key)


def test_a_setting_added_later_has_its_first_value_in_an_older_campaign(tmp_path, monkeypatch):
    folder = first_release("banners", tmp_path)
    tamper(folder, "UPDATE decrees SET state = json_remove(state, '$.rules.terrain_pieces')")
    today = Banners().upgrades()
    first = {"rules": today.first_defaults["rules"] | {"terrain_pieces": 0}}
    newer = replace(today, first_defaults={**today.first_defaults, **first})
    monkeypatch.setattr(Banners, "upgrades", lambda _: newer)
    assert opened(folder)[0].rules.terrain_pieces == 0


@pytest.mark.parametrize("entry", BUILT_IN, ids=lambda entry: entry.name)
def test_every_setting_has_a_first_default(entry):
    """For a new setting, add to first_defaults.json the value that plays as before it existed."""
    ruleset = entry.load()()
    upgrades = ruleset.upgrades()
    for section, today in {"schedule": ruleset.schedule, **upgrades.defaults}.items():
        assert today.keys() == upgrades.first_defaults[section].keys(), "See first_defaults.json"
    assert defaults_of(Policy).keys() == first_defaults(settings.__name__)["schedule"].keys()
