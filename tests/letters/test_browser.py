"""Every kind of letter and page in Chromium, at the widths of a phone and a desktop."""

import json
import os
import re
import shutil
import subprocess
from html import escape, unescape
from pathlib import Path
from unittest import mock
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from support import cases, letters, properties
from support.photographs import photograph
from support.sample_sizes import size

from adjudicator.campaign.outgoing import letters as post_office
from adjudicator.campaign.outgoing import notices, site, turn_reports

pytestmark = [pytest.mark.xdist_group("browser"), pytest.mark.usefixtures("real_maps")]

WIDTHS = size([375], [375, 900])
SCREEN = 667
"""The height of the shortest phone that is 375 px wide."""
FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync"
)
MEASURE = """<script>
function* brokenWords(page) {
  for (const cell of page.querySelectorAll("td, th"))
    for (const word of cell.firstChild?.data?.matchAll(/\\b[A-Za-z]{2,11}\\b/g) ?? []) {
      const range = page.createRange();
      range.setStart(cell.firstChild, word.index);
      range.setEnd(cell.firstChild, word.index + word[0].length);
      if (range.getClientRects().length > 1) yield word[0];
    }
}
onload = () => {
  const found = [...document.querySelectorAll("iframe")].map(frame => {
    const page = frame.contentDocument, root = page.documentElement;
    const foot = selector => page.querySelector(selector)?.getBoundingClientRect().bottom;
    return {
      file: frame.name,
      width: Number(frame.width),
      overflow: root.scrollWidth - root.clientWidth,
      broken: [...brokenWords(page)],
      news: foot(".lead") ?? foot("ul"),
      map: foot("img"),
      deadline: foot(".notice"),
      links: [...page.links].map(link => link.href),
      pictures: [...page.images].map(image => image.naturalWidth),
    };
  });
  document.body.innerHTML = "<output></output>";
  document.querySelector("output").textContent = JSON.stringify(found);
}</script>"""
NAMES = ("W" * 40, "<i>Ash</i> \U0001f525", "\u05e9\u05dc\u05d5\u05dd", "Dogwood")


def write_letters(root):
    """A year with battles on the table, under the longest and strangest of names."""
    game, config = letters.crowded(NAMES, 3, battles="table", years=1, **{"victory share": 100})
    with letters.staged(config, root, game.state) as campaign:
        name, sheets = NAMES[0], False
        turn_reports.welcome(campaign, [name])
        notices.announce(campaign, "resumed", to=[name], with_form=True)
        standing = post_office.standing(campaign, name, {})
        post_office.post(campaign, "reminder", name, {"sent": False} | standing)
        mails = letters.posted(campaign)
        mails.append(letters.receipt(campaign, name, f"move: {'x' * 200}"))
        for content in f"See https://example.org/{'long' * 40}", photograph(size=(1200, 300)):
            campaign.ledger.stories.add(3, name, "", "", content)
        while game.step:
            before, waits = letters.play_by_bots(campaign, game), not campaign.position.opens_turn
            if (waits and not sheets) or not game.step or (game.step.turn == 3 and not waits):
                turn_reports.reports(campaign, before)
            sheets |= waits
        assert sheets
        site.publish(campaign, root / "site")
        for number, mail in enumerate(mails + letters.posted(campaign)):
            if mail.kind not in ("welcome", "report"):
                (root / f"{mail.kind}-{number}.html").write_text(mail.html, "utf-8")


def write_first_turn(adapter, root):
    """Another ruleset's site, and the letters and a story of a player with the longest name."""
    case = properties.random_case(adapter, 0)
    case.files["campaign"]["players"][-1]["name"] = NAMES[0]
    game, config = cases.set_up(case)
    with letters.staged(config, root, game.state) as campaign:
        campaign.ledger.stories.add(1, NAMES[0], "", "", "Aaargh" * 40)
        turn_reports.welcome(campaign, NAMES[:1])
        while game.step.turn < 2:
            before = letters.play_by_bots(campaign, game)
        with mock.patch.object(turn_reports, "_readers", return_value=NAMES[:1]):
            turn_reports.reports(campaign, before)
        site.publish(campaign, root / "site")


def frame(file, width):
    """A frame's inner document can be measured only if it shares the outer one's origin."""
    page = file.read_text("utf-8").replace("<head>", f'<head><base href="{file.as_uri()}">', 1)
    name = escape(file.as_posix())
    return f'<iframe name="{name}" width="{width}" srcdoc="{escape(page)}"></iframe>'


@pytest.fixture(scope="module")
def measured(needs, tmp_path_factory):
    chromium = needs(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    root, harness = tmp_path_factory.mktemp("letters"), tmp_path_factory.mktemp("harness")
    write_letters(root)
    for adapter in properties.adapters():
        if adapter.ruleset != "banners":
            write_first_turn(adapter, root / adapter.ruleset)
    (root / "too-wide.html").write_text('<head></head><p style="width: 500px">Control')
    (root / "too-narrow.html").write_text('<table style="overflow-wrap: anywhere" width=9><td>Slim')
    frames = [frame(file, width) for file in sorted(root.rglob("*.html")) for width in WIDTHS]
    page = harness / "frames.html"
    page.write_text(f'<meta charset="utf-8">{MEASURE}{"".join(frames)}', "utf-8")
    as_root = ["--no-sandbox"] if getattr(os, "geteuid", lambda: 1)() == 0 else []
    profile = f"--user-data-dir={harness / 'profile'}"
    command = [chromium, *FLAGS.split(), *as_root, profile, "--dump-dom", page.as_uri()]
    dom = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout.decode()
    return json.loads(unescape(re.search("<output>(.*)</output>", dom.partition("<body>")[2])[1]))


def test_nothing_overflows(measured):
    overflowing = [(Path(p["file"]).name, p["width"]) for p in measured if p["overflow"] > 0]
    assert overflowing == [("too-wide.html", 375)]


def test_no_table_breaks_a_word_of_the_usual_length(measured):
    broken = {(Path(page["file"]).name, word) for page in measured for word in page["broken"]}
    assert broken == {("too-narrow.html", "Slim")}


def on_a_phone(measured, pattern):
    pages = [p for p in measured if p["width"] == 375 and re.search(pattern, p["file"])]
    assert len({page["file"].partition("/state/")[0] for page in pages}) == 4
    return pages


def test_the_news_the_map_and_the_deadline_are_within_three_screens(measured):
    for page in on_a_phone(measured, r"/reports/\d+/(?!public)"):
        assert page["news"] < page["map"] < 3 * SCREEN, page["file"]
        is_final = Path(page["file"]).parent.name == "004"
        if not is_final:
            assert page["map"] < page["deadline"] <= 3 * SCREEN, page["file"]


def test_a_welcomes_first_screen_has_what_to_do_and_by_when(measured):
    for page in on_a_phone(measured, "/reports/welcome/"):
        assert page["deadline"] <= SCREEN, page["file"]


def test_every_kept_report_and_page_shows_its_pictures(measured):
    for page in measured:
        if "/reports/" in page["file"] or re.search(r"/site/(?!.*rules)", page["file"]):
            assert page["pictures"], page["file"]
            assert all(page["pictures"]), page["file"]


def test_the_sites_links_work_and_reach_every_page(measured):
    site = {Path(page["file"]): page["links"] for page in measured if "/site/" in page["file"]}
    targets = {Path(url2pathname(urlsplit(link).path)) for links in site.values() for link in links}
    assert len({page.parent for page in site}) == 4
    assert all(target.is_file() for target in targets)
    assert site.keys() <= targets
