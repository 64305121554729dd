"""The manual's examples are run, and its commands and links must exist."""

import email.policy
import re
import shlex
import subprocess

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


def test_the_readmes_mail_gets_its_receipt_and_takes_blackfen(tmp_path):
    words, receipt = blocks(PAGES[0], "text")
    folder = copy_sample(tmp_path)
    (folder / "orders/001/xalt.yaml").unlink()
    run(folder, "adjudicate")
    mail = tmp_path / "reply.eml"
    mail.write_text(f"From: xalt@example.org\n\n{words}\n> key: amber-otter-quill\n")
    run(folder, "receive", str(mail))
    run(folder, "adjudicate")
    (sent,) = folder.glob("state/outbox/*-xalt-receipt.eml")
    answer = email.message_from_bytes(sent.read_bytes(), policy=email.policy.default)
    assert receipt in answer.get_body(("plain",)).get_content().replace("\r\n", "\n")
    assert "master of Blackfen" in (folder / "state/reports/001/xalt.txt").read_text("utf-8")


def test_make_sample_starts_the_sample_again_and_spares_any_other_campaign(tmp_path):
    folder = copy_sample(tmp_path)
    run(folder, "adjudicate")
    (folder / "orders/002").mkdir(exist_ok=True)
    (folder / "orders/002/xalt.yaml").write_text("move: Sun Host to Thornwood")
    # MAKE=true leaves installing and playing to this test.
    make = ["make", "-f", ROOT / "Makefile", "MAKE=true", "sample"]
    setup = folder / "state/campaign.yaml"
    sample = setup.read_text("utf-8")
    for other in sample.replace("seed: sample", ""), f"{sample}mail:\n":
        setup.write_text(other)
        refused = subprocess.run(make, cwd=folder, capture_output=True)
        assert b"nothing was deleted" in refused.stderr
        assert (folder / "state/ledger.sqlite").exists()
    setup.write_text(sample)
    subprocess.run(make, cwd=folder, check=True)
    assert not (folder / "orders/002").exists()
    assert "Turn 1 (Spring, year 1) is played." in run(folder, "adjudicate")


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


def links(page):
    """Each link and picture, as the file that it leads to and its anchor."""
    found = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', page.read_text("utf-8"))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def test_the_readme_links_to_every_page():
    assert {page.resolve() for page in PAGES[1:]} <= {target for target, _ in links(PAGES[0])}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_on_a_page_leads_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        if anchor:
            prose = re.sub(r"(?ms)^```.*?^```", "", target.read_text("utf-8"))
            headings = re.findall(r"(?m)^#+ (.*)", prose)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]
