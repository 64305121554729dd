"""The example ruleset, installed as a package of its own and played to its end."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from adjudicator import api

ROOT = Path(__file__).parents[1]


def test_a_ruleset_in_its_own_package_is_installed_and_played(tmp_path):
    source, site = shutil.copytree(ROOT / "examples/hills", tmp_path / "hills"), tmp_path / "site"
    pip = ["pip", "install", "--quiet", "--no-index", "--no-build-isolation", "--target", site]
    subprocess.run([sys.executable, "-m", *pip, source], check=True, capture_output=True)
    folder = source / "campaign"

    def run(*command):
        arguments = [sys.executable, "-m", "adjudicator", "-C", folder, *command]
        done = subprocess.run(
            arguments, env=os.environ | {"PYTHONPATH": str(site)}, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def play(week, **storms):
        (folder / f"orders/00{week}").mkdir(parents=True)
        for name, hill in storms.items():
            (folder / f"orders/00{week}/{name}.yaml").write_text(f"storm: {hill}")
        return run("adjudicate")

    assert "Ann took Crow Hill." in play(1, ann="crow hill", bob="Gallows Hill")
    assert "You hold Gallows Hill already" in play(2, ann="Windmill Hill", bob="Gallows Hill")
    assert "The campaign is over." in play(3, ann="none", bob="none")
    assert "Ann has won." in (folder / "state/reports/003/bob.txt").read_text("utf-8")
    assert json.loads(run("replay", "--json")) == {"steps": 3, "differences": []}
    run("export", "site")
    assert any("best roll takes it" in p.read_text("utf-8") for p in folder.glob("site/*.html"))


def test_the_guide_names_every_public_name():
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/rulesets.md").read_text("utf-8")))
    assert set(api.__all__) <= named
