"""The link that starts a mail is short enough for any mail program to open."""

from urllib.parse import parse_qs, urlsplit

import pytest

from adjudicator.reports.filters import mailto

HEAD = "turn: 2\nkey: amber-otter-quill\n"
MOVE, HINT = "move: Sun Host to Oakvale\n", "# move: Sun Host to PLACE\n"


def form(lines):
    return f"# begin orders\n{HEAD}{lines}# end orders"


@pytest.mark.parametrize(
    ("subject", "lines", "kept"),
    [
        ("Turn 2", MOVE + HINT, form(MOVE + HINT)),
        ("Turn 2", MOVE + HINT * 50, form(MOVE)),
        ("Turn 2", MOVE * 50, HEAD),
        ("戦" * 200, MOVE, HEAD),
    ],
    ids=["short", "many hints", "many orders", "long subject"],
)
def test_a_long_form_is_cut_down_and_never_cut_off(subject, lines, kept):
    link = mailto("judge@example.org", subject, form(lines))
    assert len(link) < 1500
    assert parse_qs(urlsplit(link).query)["body"] == [kept.replace("\n", "\r\n")]
