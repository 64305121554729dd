"""A GM's own templates: used when they work, and harmless when they do not."""

import json
import tempfile

import pytest
from support import letters

from adjudicator.core.problems import BadFiles
from adjudicator.reports.rendering import Renderer

REMINDER = {
    "campaign": "Trial",
    "ruleset": "banners",
    "reader": "Ash",
    "judge": None,
    "open": {"asks_for": "orders", "due": "Monday", "title": "Spring", "paused": False},
    "form": "move: none",
    "sent": False,
    "cautions": ["Hurry."],
}
SUBJECT = b'{% set subject = "Well?" %}\n'


def override(root, name, content):
    path = root / "templates" / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path


def test_an_override_is_used_even_if_it_comes_while_the_judge_is_running(tmp_path):
    assert "waiting for you" in Renderer(tmp_path / "templates").render("reminder", REMINDER).text
    override(tmp_path, "reminder.j2", b"\xef\xbb\xbf" + SUBJECT + b"Wake up,\r\n{{ reader }}.")
    letter = Renderer(tmp_path / "templates").render("reminder", REMINDER)
    assert (letter.subject, letter.text) == ("Well?", "Wake up,\nAsh.\n")


def test_an_older_copy_words_a_newer_way_of_settling_a_battle(tmp_path):
    ways = b'{{ {"unanswered": "Nobody objected.", "no ruling": "Dice."}[way] }}'
    override(tmp_path, "reminder.j2", SUBJECT + ways)
    for way, words in {"report stood": "Nobody objected.\n", "never clear": "Dice.\n"}.items():
        assert Renderer(tmp_path / "templates").render("reminder", {"way": way}).text == words


@pytest.mark.parametrize(
    ("name", "content", "line", "why"),
    [
        ("reminder.j2", SUBJECT + b"\n{% if reader %}\n{% endfor %}", 4, "endfor"),
        ("reminder.j2", SUBJECT + b"{{ raeder }}", 2, "'raeder' is undefined"),
        ("reminder.j2", SUBJECT + b"{{ reader | shout }}", 2, "shout"),
        ("reminder.j2", SUBJECT + b"{{ 1 // 0 }}", 2, "zero"),
        ("reminder.j2", SUBJECT + b'{% include "gone.j2" %}', 2, "there is no template gone.j2"),
        ("reminder.j2", SUBJECT + b"\ncaf\xe9", 3, "UTF-8"),
        ("reminder.j2", SUBJECT + b"{{ lipsum.__globals__.os.environ }}", 2, "unsafe"),
        ("reminder.j2", SUBJECT + b"{% import layout as L %}\n{{ L.section(none) }}", 3, "len"),
        ("reminder.j2", b"Hello", None, "set subject"),
        ("parts.j2", b"{% macro what_to_do() %}\n{{ open.dew }}{% endmacro %}", 2, "dew"),
        ("layout/letter.css", b"p {}\nh1 {% red }", 2, "red"),
    ],
)
def test_a_broken_override_names_its_file_and_line(tmp_path, name, content, line, why):
    override(tmp_path, name, content)
    with pytest.raises(BadFiles) as raised:
        Renderer(tmp_path / "templates").render("reminder", REMINDER)
    (problem,) = raised.value.problems
    assert (problem.file, problem.line) == (f"templates/{name}", line)
    assert why in problem.message


def test_an_override_needs_only_the_macros_that_it_changes(tmp_path):
    override(tmp_path, "parts.j2", b"{% macro the_form() %}No form.{% endmacro %}")
    text = Renderer(tmp_path / "templates").render("reminder", REMINDER).text
    assert "due by Monday" in text
    assert "No form." in text


def test_letters_are_written_with_nowhere_to_cache_templates(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "gone"))
    override(tmp_path, "reminder.j2", SUBJECT)
    assert Renderer(tmp_path / "templates").render("reminder", REMINDER).subject == "Well?"


def test_a_broken_override_neither_loses_a_season_nor_sends_half_of_it(tmp_path):
    """The gazette is rendered last, when every player's report is already queued."""
    run = letters.sample(tmp_path)
    broken = override(tmp_path, "gazette.j2", SUBJECT + b"{{ nothing }}")
    result = run("adjudicate")
    assert result.exit_code == 1
    assert "templates/gazette.j2, line 2" in result.output
    run("deliver")
    assert not list(tmp_path.glob("state/outbox/*report*"))
    assert not (tmp_path / "state/reports/001").exists()
    assert json.loads(run("show", "--json").stdout)["turn"] == 1

    broken.unlink()
    assert run("adjudicate").exit_code == 0
    assert len(list(tmp_path.glob("state/outbox/*report*"))) == 4
