"""The example ruleset, installed as a package of its own and played to its end.

It uses nothing that the first release lacked, and so stands for the plug-ins that clubs have.
"""

import dataclasses
import inspect
import json
import os
import re
import shutil
import subprocess
import sys
import typing
from pathlib import Path

import pytest
from support.cli import answer, judge, saved

from adjudicator import api
from adjudicator.campaign.ruleset_loader import REQUIRED

ROOT = Path(__file__).parents[1]


def test_a_ruleset_in_its_own_package_is_installed_and_played(tmp_path, monkeypatch, request):
    source, site = shutil.copytree(ROOT / "examples/hills", tmp_path / "hills"), tmp_path / "site"
    pip = ["pip", "install", "--quiet", "--no-index", "--no-build-isolation", "--target", site]
    subprocess.run([sys.executable, "-m", *pip, source], check=True, capture_output=True)
    folder = source / "campaign"

    monkeypatch.syspath_prepend(site)
    request.addfinalizer(lambda: sys.modules.pop("hills", None))

    def run(*command):
        return judge("-C", folder, *command).stdout

    def run_apart(*command):
        arguments = [sys.executable, "-m", "adjudicator", "-C", folder, *command]
        done = subprocess.run(
            arguments, env=os.environ | {"PYTHONPATH": str(site)}, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    def play(week, run=run, **storms):
        (folder / f"orders/00{week}").mkdir(parents=True)
        for name, hill in storms.items():
            (folder / f"orders/00{week}/{name}.yaml").write_text(f"storm: {hill}")
        return run("adjudicate")

    assert "Ann took Crow Hill." in play(1, run_apart, ann="crow hill", bob="Gallows Hill")
    assert "You hold Gallows Hill already" in play(2, ann="Windmill Hill", bob="Gallows Hill")
    assert "The campaign is over." in play(3, ann="none", bob="none")
    assert "Ann has won." in (folder / "state/reports/003/bob.txt").read_text("utf-8")
    assert json.loads(run("replay", "--json")) == {"steps": 3, "differences": []}
    run("export", "site")
    assert any("best roll takes it" in p.read_text("utf-8") for p in folder.glob("site/*.html"))


def test_the_guide_names_every_public_name():
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs/programmers/rulesets.md").read_text("utf-8")))
    assert set(api.__all__) <= named


def classes_in(annotation):
    yield from (
        kind for kind in [typing.get_origin(annotation) or annotation] if isinstance(kind, type)
    )
    for argument in typing.get_args(annotation):
        for part in argument if isinstance(argument, list) else [argument]:
            yield from classes_in(part)


def test_all_that_the_public_classes_take_hold_or_return_is_public():
    public = [getattr(api, name) for name in api.__all__]
    members = [
        inspect.getattr_static(api.BasicRuleset, name)
        for name in {*REQUIRED, "awaited"} - {"initializer"}
    ]
    for kind in public:
        if inspect.isclass(kind) and kind is not api.BasicRuleset:
            members += [kind] * dataclasses.is_dataclass(kind)
            members += [
                m for name, m in vars(kind).items() if name == "__init__" or name[0] != "_"
            ] * (kind is not api.Phrasings)
    members = [getattr(m, "fget", None) or getattr(m, "__func__", m) for m in members]
    hints = [
        typing.get_type_hints(m) for m in members if inspect.isfunction(m) or inspect.isclass(m)
    ]
    named = {kind for some in hints for hint in some.values() for kind in classes_in(hint)}
    assert {api.Cancel, api.Text, api.Official, api.Holding} <= named
    assert not [k for k in named if k.__module__.startswith("adjudicator") and k not in public]


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of Hills, installed for this process. A test may edit it before its first command."""
    site = tmp_path / "site"
    saved(site / "hills-1.0.dist-info/METADATA", "Name: hills\nVersion: 1.0\n")
    saved(
        site / "hills-1.0.dist-info/entry_points.txt", "[adjudicator.rulesets]\nhills = hills:Hills"
    )
    ignore = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "examples/hills/hills", site / "hills", ignore=ignore)
    monkeypatch.syspath_prepend(site)
    yield site / "hills"
    sys.modules.pop("hills", None)


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    saved(path, path.read_text("utf-8").replace(old, new))


@pytest.fixture
def there(package, tmp_path):
    """After week 1 Ann and Bob hold a hill each, and Cat has none. It ends on 20 January."""
    folder = shutil.copytree(ROOT / "examples/hills/campaign", tmp_path / "campaign")
    more = "schedule: {ends: 2026-01-20}\nplayers:\n  - {name: Cat, email: cat@example.org}"
    edit(folder / "state/campaign.yaml", "players:", more)
    for name, hill in {"ann": "Crow Hill", "bob": "Gallows Hill", "cat": "none"}.items():
        saved(folder / f"orders/001/{name}.yaml", f"storm: {hill}")
    there = "-C", folder, "--now", "2026-01-05T12:00Z"
    judge(*there, "adjudicate")
    return there


def report(there, week, name):
    return " ".join((there[1] / f"state/reports/00{week}/{name}.txt").read_text("utf-8").split())


@pytest.mark.parametrize(
    ("text", "obeyed", "proposed"),
    [
        ("Hi,\n\nI'll storm Windmill Hill this week, please.\n\nCheers,\nCat", "Windmill", None),
        ("I would like to storm Gallows\nHill", "Gallows", None),
        ("storm windmill", "Windmill", None),
        ("Storm Galows Hill", None, "Gallows"),
        ("Do not\nstorm Crow Hill", None, None),
    ],
)
def test_it_reads_sentences_though_it_declares_no_phrasings(there, text, obeyed, proposed):
    mail = saved(there[1] / "cat.txt", text)
    said = judge(*there, "check", mail, "--json", status=0 if obeyed else 1)
    read = json.loads(said.stdout)
    assert read["in_words"] == ([f"Storm {obeyed} Hill"] if obeyed else [])
    assert read["proposed"] == (proposed and {"turn": 2, "storm": f"{proposed} Hill"})
    assert obeyed or proposed or read["unread"]


def test_it_is_finished_and_opened_again(there):
    assert "Ann: 1 hills (wins)" in judge(*there, "finish").output
    assert "Ann and Bob share the victory." in report(there, 2, "cat")
    assert answer(*there, "status")["open"] is None
    assert answer(*there, "replay")["differences"] == []
    judge(*there, "rollback", "--reason", "Too soon.")
    assert answer(*there, "status")["open"]["turn"] == 2


@pytest.mark.parametrize(
    ("orders", "ending"),
    [("", "Ann and Bob share the victory."), ("Windmill Hill", "Bob has won.")],
)
def test_it_ends_on_its_date(there, orders, ending):
    if orders:
        saved(there[1] / "orders/002/bob.yaml", f"storm: {orders}")
    assert answer(*there[:3], "2026-02-01T12:00Z", "adjudicate")["status"]["open"] is None
    assert ending in report(there, 2, "cat")
    assert answer(*there, "replay")["differences"] == []


def test_a_player_who_leaves_is_not_awaited_and_cannot_win(there):
    judge(*there, "seat", "leave", "Ann")
    for week in 2, 3:
        for name in "bob", "cat":
            saved(there[1] / f"orders/00{week}/{name}.yaml", "storm: none")
        assert answer(*there, "adjudicate")["resolved"]["silent"] == []
    assert "Bob has won." in report(there, 3, "cat")
    assert answer(*there, "replay")["differences"] == []
    judge(*there, "rollback", "--reason", "A slip.")
    judge(*there, "seat", "leave", "Bob")
    assert "Cat is the last player" in judge(*there, "seat", "leave", "Cat", status=1).output
    assert "Cat: 0 hills (wins)" in judge(*there, "finish").output


@pytest.mark.parametrize("starter", ["", '{"state/map.yaml": "hills: 3"}'])
def test_init_starts_it(package, tmp_path, starter):
    if starter:
        more = f'files = ["state/map.yaml"]\n    starter_files = {starter}\n    orders = ('
        edit(package / "__init__.py", "orders = (", more)
    folder = tmp_path / "new"
    assert "3 players" in judge("init", folder, "--ruleset", "hills", "--players", 3).output
    assert len(answer("-C", folder, "status")["open"]["waiting_for"]) == 3
    assert not starter or (folder / "state/map.yaml").read_text("utf-8") == "hills: 3"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("def chart", "def picture", 'it has no "chart"'),
        ("def bot", "def robot", 'it has no "bot"'),
        ("state_type =", "state =", 'it has no "state_type"'),
        ("view, events):", "view):", '"chart" must be a method that takes (view, events)'),
        ("def written", "def spelt", 'its order Storm has no "written"'),
        ('key = "storm"', "", 'its order Storm has no "key"'),
        ("(Storm,)", '("storm",)', "which is not an Order class"),
        ("import api", "import apis", "loading hills:Hills failed (ImportError"),
        ("WEEKS = 3", "WEEKS = ", "SyntaxError"),
        ("rulebook.j2", None, "it has no templates/rulebook.j2"),
    ],
)
def test_an_incomplete_ruleset_is_refused_by_name(package, tmp_path, old, new, fault):
    if new is None:
        (package / "templates" / old).unlink()
    else:
        edit(package / "__init__.py", old, new)
    folder = shutil.copytree(ROOT / "examples/hills/campaign", tmp_path / "campaign")
    for command in ("-C", folder, "adjudicate"), ("init", tmp_path / "new", "--ruleset", "hills"):
        said = judge(*command, status=1).output
        assert 'The ruleset "hills" cannot be used' in said
        assert fault in said
    assert not (folder / "state/ledger.sqlite").exists()
