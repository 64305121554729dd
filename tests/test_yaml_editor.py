"""Edits to a set-up file change the value that they name, and no other text."""

import pytest

from adjudicator.core.new_campaign import Named
from adjudicator.documents.yaml_editor import append, set_value

FILE = """\
Our club
Players:
  - name: Ann   # founder
    EMAIL:
      - a@x.org  # at work
      - b@x.org
    banners:
      name: Host #2
      # Slow.
      at: Oakvale
  # Joined in May.
  - {name: “Bob, Jr”, email: c@x.org, banners: {name: Van}}
rules: {}  # none yet
start:
"""
ANN, BOB = ("players", Named("ann")), ("players", Named("Bob, Jr"))


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (
            (*ANN, "email"),
            "d@x.org",
            "EMAIL:\n      - a@x.org  # at work\n      - b@x.org",
            "# at work\n    EMAIL: d@x.org",
        ),
        ((*ANN, "key"), "a: b", "Oakvale\n", "Oakvale\n    key: 'a: b'\n"),
        ((*BOB, "email"), ["d@x.org", "e@x.org"], "c@x.org", "[d@x.org, e@x.org]"),
        (BOB, {"key": "red-fox", "gold": 5}, "Van}}", "Van}, key: red-fox, gold: 5}"),
        (
            (*ANN, "banners", Named("Host #2"), "at"),
            "Fen",
            "name: Host #2\n      # Slow.\n      at: Oakvale",
            "- name: Host #2\n        # Slow.\n        at: Fen",
        ),
        (
            (*BOB, "banners", Named("Rear"), "at"),
            "Fen",
            "{name: Van}",
            "[{name: Van}, {name: Rear, at: Fen}]",
        ),
        (("rules", "plunder"), 10, "rules: {}  # none yet", "rules:  # none yet\n  plunder: 10"),
        (("start", "year"), 2, "start:", "start:\n  year: 2"),
        (("lists", Named("Orcs")), {}, "start:", "start:\nlists:\n  - name: Orcs"),
    ],
)
def test_setting_one_value_leaves_the_rest_of_the_file(path, value, old, new):
    assert set_value(FILE, path, value) == FILE.replace(old, new)


def test_a_new_entry_goes_at_the_end_of_its_list():
    text = append(FILE.replace("\n", "\r\n"), "players", {"name": "#1", "race": "Orcs"})
    assert text == FILE.replace("rules", "  - name: '#1'\n    race: Orcs\nrules")
