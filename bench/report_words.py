"""Count the words in bot-played reports, as today's templates and older ones word the same data.

Give it the `templates` folders of older checkouts. It exits 1 unless every ruleset's reports have
under two thirds of the words that each of those gives them.
"""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from unittest import mock

import click

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import Folder
from adjudicator.campaign.outgoing import turn_reports
from adjudicator.campaign.sandbox import Sandbox
from adjudicator.campaign.settings.config import load_config
from adjudicator.campaign.setup.new_campaign import InitOptions, create_campaign
from adjudicator.core.dice import Dice
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.ledger import Ledger
from adjudicator.ledger.history import Beginning
from adjudicator.reports import maps
from adjudicator.reports.rendering import Renderer

RULESETS = ("banners", "sectors", "ladder", "warbands")
PLAYERS, TURNS = 6, 6
NOW = datetime(2027, 3, 1, tzinfo=UTC)
MAILBOX = """
mail:
  address: judge@example.org
  imap: {host: localhost, user: judge}
  smtp: {host: localhost, user: judge}
"""
"""So that letters ask for a reply. Nothing connects to it."""


@mock.patch.object(maps, "draw", mock.Mock(return_value=b""))
def play(ruleset: str, root: Path) -> None:
    """A campaign as `init` writes it. It leaves copies of its letters, less maps, in `root`."""
    options = InitOptions(ruleset, PLAYERS, "words", gm="gm@example.org")
    create_campaign(root, options, NOW)
    with (root / CAMPAIGN_FILE).open("a") as file:
        file.write(MAILBOX)
    config, beginning = load_config(Folder(root)), Beginning(ruleset, "words", NOW)
    state, events = config.ruleset.start(config.setup, Dice(b"words"))
    game = Sandbox(config.ruleset, state)
    with closing(Ledger(None)) as ledger:
        campaign = Campaign(Folder(root), config, ledger, beginning, lambda: NOW)
        ledger.history.begin(beginning, config.texts)
        campaign.advance(state, events)
        turn_reports.welcome(campaign)
        while (step := game.step) and step.turn <= TURNS:
            before = campaign.position
            for name in step.participants:
                dice = Dice(f"{step.turn}/{step.name}/{name}".encode())
                game.submit(name, game.ruleset.bot(game.view(name), dice))
            events = game.resolve(campaign.dice(before.record))
            campaign.advance(game.state, events)
            turn_reports.reports(campaign, before)


def lengths(root: Path, pattern: str, templates: Path) -> Iterator[int]:
    """A word has a letter or a digit in it. The form is counted, and attachments are not."""
    renderer = Renderer(templates)
    for file in sorted(root.glob(f"state/reports/{pattern}.json")):
        if file.parent.name != "public":
            text = renderer.plain("report", json.loads(file.read_bytes()))
            yield sum(bool(re.search(r"\w", word)) for word in text.split())


@click.command(help=__doc__)
@click.argument("older", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--ruleset", "rulesets", multiple=True, default=RULESETS)
def main(older: tuple[Path, ...], rulesets: tuple[str, ...]) -> None:
    shares = []
    with TemporaryDirectory() as scratch:
        for ruleset in rulesets:
            play(ruleset, root := Path(scratch, ruleset))
            for kind, pattern in ("reports", "[0-9]*/*"), ("mid-turn letters", "[0-9]*/*/*"):
                if today := list(lengths(root, pattern, root / "templates")):
                    line = f"{ruleset}, {len(today)} {kind}: {mean(today):.0f} words"
                    for templates in older:
                        then = mean(lengths(root, pattern, templates))
                        line += f"; {mean(today) / then:.0%} of {then:.0f}"
                        shares += [mean(today) / then] * (kind == "reports")
                    click.echo(line)
    sys.exit(any(share >= 2 / 3 for share in shares))


if __name__ == "__main__":
    main()
