"""Loading and playing the rule cases. docs/programmers/testing.md has an example.

A step's keys give or expect these:

`orders`, `mail`: What each player sends. `mail` is a list, for when the order of arrival matters.
`remark`, in a mail: Words that did not become an order, with their `battle` and any result
    `proposed` for them.
`alerts`: Every alert that the mail causes, in order.
`dice`: Faces by label, with `*` as a wildcard. Any other die shows 4. A label that is never rolled
    fails the case.
`problems`, `cautions`: Part of each line of a player's receipt. Any problem not listed fails the
    case.
`readings`: For a player, texts and what each means alone, or `!` and part of its refusal.
`awaited`: Who has yet to write.
`events`, `no events`: Events that must happen, and must not.
`state`, `views`, `next`: Parts of `show`, of a player's view, and of the next step.
`records`: For a reader, parts of the records that they may know, by name.
`secrets`: For a reader, words that must be nowhere in their view or events.

An expected mapping need list only some keys. Text that begins with `~` need only occur, and
`(absent)` matches a missing key.
"""

import json
import random
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import yaml

from adjudicator.campaign import codec
from adjudicator.campaign.sandbox import Sandbox
from adjudicator.campaign.settings.config import parse_config
from adjudicator.core.dice import Dice
from adjudicator.core.events import Event
from adjudicator.core.names import slug
from adjudicator.core.orders import Document, Remark
from adjudicator.documents.forms import as_yaml

CASES = Path(__file__).parent.parent / "cases"
USUAL_FACE = 4
UNORDERED = ("players", "banners", "territories", "borders", "units")


@dataclass(frozen=True)
class Case:
    name: str
    ruleset: str
    files: dict
    steps: list


class ScriptedDice(Dice):
    """A label that matches a pattern shows its faces, and then the last of them again."""

    def __init__(self, script):
        super().__init__(b"", "scripted")
        self.script = {k: v if isinstance(v, list) else [v] for k, v in script.items()}
        self.rolled = set()
        self.unused = set(script)

    def face(self, label, index, sides):
        self.rolled.add(label)
        for pattern, faces in self.script.items():
            if fnmatchcase(label, pattern):
                self.unused.discard(pattern)
                face = faces[min(index, len(faces) - 1)]
                assert 1 <= face <= sides, f"{label} is a D{sides}, and cannot show {face}"
                return face
        return min(USUAL_FACE, sides)


@cache
def all_cases():
    return [case for path in sorted(CASES.glob("*/**/[!_]*.yaml")) for case in _load(path)]


def _load(path):
    ruleset = path.relative_to(CASES).parts[0]
    folders = reversed(path.relative_to(CASES).parents)
    preludes = [file for folder in folders for file in (CASES / folder).glob("_prelude.yaml")]
    text = "\n".join(file.read_text("utf-8") for file in (*preludes, path))
    data = yaml.load(text, yaml.CSafeLoader)
    for name, body in data["cases"].items():
        body = dict(body)
        files = {"campaign": {}} | data.get("files", {})
        files = {file: usual | body.pop(file, {}) for file, usual in files.items()}
        steps = body.pop("steps") if "steps" in body else [body]
        assert steps == [body] or not body, f"{path}, {name}: {list(body)} belongs in a step"
        title = path.relative_to(CASES).with_suffix("").as_posix()
        yield Case(f"{title}: {name}", ruleset, files, steps)


def set_up(case, shuffle=None):
    """The case's opening position, and the configuration that it was read from."""
    files = _shuffled(case.files, shuffle) if shuffle else case.files
    campaign = {"name": "Case", "ruleset": case.ruleset} | files["campaign"]
    campaign["players"] = [
        {"email": f"{slug(player['name'])}@example.org"} | player for player in campaign["players"]
    ]
    files = files | {"campaign": campaign}
    # JSON is YAML too, and far quicker to write.
    config = parse_config(lambda file: json.dumps(files[Path(file).stem], ensure_ascii=False))
    state, _ = config.ruleset.start(config.setup, ScriptedDice({}))
    return Sandbox(config.ruleset, state), config


def _shuffled(data, shuffle: random.Random, key=None):
    if not isinstance(data, dict | list):
        return data
    items = list(data.items() if isinstance(data, dict) else enumerate(data))
    if key in UNORDERED:
        shuffle.shuffle(items)
    # An army list's order says what a starting army is made of.
    items = [(k, v if k == "army lists" else _shuffled(v, shuffle, k)) for k, v in items]
    return dict(items) if isinstance(data, dict) else [value for _, value in items]


def submit(game, step, shuffle=None, alerts=None):
    """Send a step's mail, and return each sender's problems. Its alerts are added to `alerts`.

    `orders` may arrive in any order. `mail` is a list, for when the order matters.
    """
    orders = list(step.get("orders", {}).items())
    if shuffle:
        shuffle.shuffle(orders)
    problems = {}
    for name, text in orders + [pair for mail in step.get("mail", []) for pair in mail.items()]:
        before = dict(game.documents)
        if isinstance(text, dict) and "remark" in text:
            _remark(game, name, text)
        else:
            for problem in game.submit(name, text if isinstance(text, str) else as_yaml(text)):
                problems.setdefault(name, []).append(problem.message)
        if alerts is not None:
            alerts += as_json(game.ruleset.alerts(game.state, name, before, game.documents))
    return problems


def _remark(game, name, mail):
    """Words that did not become an order, and the result that the judge proposes for them."""
    proposed = read_alone(game, name, mail["proposed"])[0].orders if "proposed" in mail else ()
    assert proposed or "proposed" not in mail, f"{mail['proposed']} is not a legal result"
    old = game.documents.get(name, Document())
    remarks = (*old.remarks, Remark(mail["battle"], mail["remark"]))
    game.documents[name] = replace(old, remarks=remarks, proposed=old.proposed + proposed)


def as_json(events):
    return [{"kind": event.kind, **codec.plain(event)} for event in events]


def read_alone(game, name, text):
    """The document that one mail would make, and its problems. The game is left as it was."""
    aside = Sandbox(game.ruleset, game.state)
    problems = [problem.message for problem in aside.submit(name, text)]
    return aside.documents[name], problems


def resolve(game, dice):
    """Play the open step from what a ledger would have stored, and return its events."""
    ruleset = game.ruleset
    stored = codec.plain(game.state)
    game.state = before = codec.decode(ruleset.state_type, stored)
    game.documents = {
        name: codec.decode_document(codec.encode_document(document), ruleset.orders)
        for name, document in game.documents.items()
    }
    events = game.resolve(dice)
    assert codec.plain(before) == stored, "resolve changed the state that it was given"
    return events


def event_kinds(base=Event):
    """The kinds of event that the rulesets loaded so far define."""
    return {kind for sub in base.__subclasses__() for kind in (sub.kind, *event_kinds(sub))}
