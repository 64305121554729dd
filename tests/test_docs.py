"""The manual's examples are run, and its commands and links must exist."""

import re
import shlex

import click
import pytest
from support import case_runner, cases
from support.sample import ROOT, copy_sample, run

from adjudicator.cli import main

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text("utf-8"))


def commands(group=main, path=()):
    for name, command in group.commands.items():
        yield (*path, name), command
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


def test_the_readme_shows_the_samples_own_orders_and_report(tmp_path):
    folder = copy_sample(tmp_path)
    assert blocks(PAGES[0], "yaml") == [(folder / "orders/001/xalt.yaml").read_text("utf-8")]
    run(folder, "adjudicate")
    report = (folder / "state/reports/001/xalt.txt").read_text("utf-8")
    for passage in blocks(PAGES[0], "text")[0].split("\n\n"):
        assert passage in report


def test_the_gms_guide_shows_what_its_commands_print(tmp_path):
    (session,) = blocks(ROOT / "docs/gm/running.md", "console")
    command, _, output = session.partition("\n")
    folder = copy_sample(tmp_path)
    run(folder, "adjudicate")
    assert run(folder, *shlex.split(command)[2:]).startswith(output)


def test_the_example_of_a_case_passes(tmp_path, monkeypatch):
    (tmp_path / "banners").mkdir()
    prelude = cases.CASES / "banners/_prelude.yaml"
    (tmp_path / "banners/_prelude.yaml").write_bytes(prelude.read_bytes())
    (tmp_path / "banners/example.yaml").write_text(
        *blocks(ROOT / "docs/programmers/testing.md", "yaml")
    )
    monkeypatch.setattr(cases, "CASES", tmp_path)
    (case,) = cases.all_cases.__wrapped__()
    assert case_runner.play(case, None)


def test_the_reference_lists_every_command():
    reference = (ROOT / "docs/gm/commands.md").read_text("utf-8")
    assert [path for path, _ in commands() if f"`{' '.join(path)}" not in reference] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_command_and_flag_on_a_page_exists(page):
    known = dict(commands())
    for line in re.findall(
        r"(?m)(?:`|^ {4}|^\$ |^)adjudicator ([-a-z][^`\n#]*)", page.read_text("utf-8")
    ):
        words = re.sub(r'-C \S+|--now \S+|"[^"]*"', "", line).split()
        command = known.get(tuple(words[:2])) or known.get(tuple(words[:1]), main)
        assert command is not main or words[0].startswith("--"), line
        flags = {flag for option in command.params for flag in option.opts + option.secondary_opts}
        assert {word for word in words if word.startswith("--")} <= flags | {"--help"}, line


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_on_a_page_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
