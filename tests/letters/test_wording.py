"""Everything that can happen has words, and they fit the page."""

import pkgutil
import re
from importlib import import_module
from importlib.resources import files
from types import SimpleNamespace

import pytest
from support import cases, letters
from support.case_runner import as_written
from support.sample_sizes import every

import adjudicator.rulesets
from adjudicator.campaign import codec
from adjudicator.core.events import Event
from adjudicator.reports import filters
from adjudicator.reports.rendering import Renderer

pytestmark = pytest.mark.xdist_group("rule cases")

CHOICES = ("why", "fate", "way", "border", "question", "occasion", "how", "ending", "spoilt")


def event_classes(base=Event):
    """Those that others inherit from are never told themselves."""
    for sub in base.__subclasses__():
        yield from event_classes(sub) if sub.__subclasses__() else [sub]


def macros(template):
    text = files("adjudicator.templates").joinpath(template).read_text("utf-8")
    return set(re.findall(r"{% macro (\w+)\(", text))


def is_worded(event):
    ruleset = re.match(r"adjudicator\.rulesets\.(?!common)(\w+)", event.__module__)
    own = macros(f"{ruleset[1]}/events.j2") if ruleset else set()
    return event.kind in macros("events.j2") | own


def test_every_kind_of_event_has_wording():
    for module in pkgutil.walk_packages(adjudicator.rulesets.__path__, "adjudicator.rulesets."):
        import_module(module.name)
    import_module("adjudicator.core.gm_actions")
    events = [event for event in event_classes() if event.__module__.startswith("adjudicator.")]
    assert {"ruled", "opponent_wrote", "marched"} <= {event.kind for event in events}
    assert [event.kind for event in events if not is_worded(event)] == []


def test_a_new_kind_of_event_would_be_noticed():
    module = "adjudicator.rulesets.banners.phases.weather"
    assert not is_worded(SimpleNamespace(kind="storm_broke", __module__=module))


def shapes(case, stored):
    """What decides the branch that an event's wording takes."""
    return {
        (case.ruleset, event["kind"], *(event.get(key) for key in CHOICES if key in event))
        for event in stored
    }


def played_cases():
    for number, case in enumerate(cases.all_cases()):
        yield from ((case, played) for played in as_written(number) if played.step)


def test_every_event_of_every_rule_case_is_a_sentence(tmp_path):
    renderer = Renderer(tmp_path)
    for case, played in played_cases():
        data = {"ruleset": case.ruleset, "reader": next(iter(played.step.participants), "GM")}
        # A refusal repeats the player's own words, whatever they were.
        worded = [event for event in played.stored if event["kind"] != "order_refused"]
        for line in renderer.sentences(worded, data):
            assert re.fullmatch(r"[^a-z].*[.!?]\)?", line), (case.name, line)
            assert not re.search(r"\bNone\b(?! was| of)|\w_\w| [.,]|\.\.|[{}]", line), line


def test_reports_on_the_rule_cases_fit_72_columns(tmp_path):
    """One for each shape of event, to whoever may see it."""
    covered = set()
    for case, played in every(5, played_cases()):
        for reader in played.config.seats:
            new = shapes(case, codec.seen_by(reader, played.stored)) - covered
            if new:
                covered |= new
                with letters.staged(played.config, tmp_path, played.state) as campaign:
                    mail = letters.report(campaign, played.step, played.events, reader)
                assert max(map(len, mail.text.splitlines())) <= 72, case.name
                assert "&amp;#" not in mail.html, case.name
    assert len(covered) > 30


def test_a_table_too_wide_for_the_page_wraps_its_widest_column():
    name = "Knights of the Most Ancient and Honourable Order of the Sundered Marches"
    assert filters.columns([[name, "1,200"]], ["Unit", "Points"], [1], None).splitlines() == [
        "Unit".ljust(66) + "Points",
        "-" * 64 + "  ------",
        "Knights of the Most Ancient and Honourable Order of the Sundered   1,200",
        "Marches",
    ]
