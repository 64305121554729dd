"""The sample campaign in a folder of its own, with no mail account."""

import shutil
from pathlib import Path

from click.testing import CliRunner

from adjudicator.cli import main

ROOT = Path(__file__).parents[2]
NOW = ("--now", "2027-03-01T12:00Z")


def copy_sample(folder):
    (folder / "state").mkdir(parents=True)
    for name in "campaign.yaml", "map.yaml":
        shutil.copy(ROOT / "state" / name, folder / "state")
    shutil.copytree(ROOT / "orders" / "001", folder / "orders" / "001")
    return folder


def run(folder, *command, status=0):
    result = CliRunner().invoke(main, ["-C", str(folder), *NOW, *command], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output
