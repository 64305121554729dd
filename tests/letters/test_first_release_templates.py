"""A club that copied templates from the first release still gets whole letters from them."""

from pathlib import Path
from zipfile import ZipFile

import pytest
from support import cases, letters, properties

from adjudicator.campaign.outgoing import turn_reports
from adjudicator.reports.rendering import Renderer

pytestmark = pytest.mark.xdist_group("first release's templates")

COPIED = {
    "everything": lambda name: True,
    "the shared files": lambda name: "/" not in name or name.startswith(("layout/", "table/")),
    "the wording of battles": lambda name: name.endswith(("/battles.j2", "/games.j2")),
}


@pytest.fixture(scope="module")
def sent(tmp_path_factory):
    """The data of each ruleset's reports on its first turn."""
    found = []
    for adapter in properties.adapters():
        game, config = cases.set_up(properties.random_case(adapter, 0))
        root = tmp_path_factory.mktemp(adapter.ruleset)
        with letters.staged(config, root, game.state) as campaign:
            while game.step.turn < 2:
                before = letters.play_by_bots(campaign, game)
            turn_reports.reports(campaign, before)
            found += [mail.data for mail in letters.posted(campaign) if mail.kind == "report"][:2]
    return found


@pytest.mark.parametrize("copied", COPIED)
def test_a_report_keeps_its_orders_its_deadline_and_its_form(sent, copied, tmp_path):
    with ZipFile(Path(__file__).with_name("first_release_templates.zip")) as archive:
        archive.extractall(tmp_path, filter(COPIED[copied], archive.namelist()))
    renderer, packaged, told = Renderer(tmp_path), Renderer(tmp_path / "none"), set()
    reworded = False
    for data in sent:
        text = renderer.plain("report", data)
        renderer.plain("details", data)
        reworded |= text != packaged.plain("report", data)
        assert data["form"] in text
        words = " ".join(text.split())
        assert data["open"]["due"] in words
        for line in data["sections"]["orders"]:
            assert f"{line['order']}: " in words
            told.add(data["ruleset"])
    assert reworded
    assert len(told) == 4
