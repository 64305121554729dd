"""Bringing army lists and half-played campaigns in."""

from pathlib import Path

from adjudicator.core.problems import BadFiles, Problem, Refusal
from adjudicator.documents.compose import MOST_FILE_BYTES
from adjudicator.documents.text import decode


def read_text(path: Path) -> str:
    """A sheet that was saved as CSV."""
    with path.open("rb") as stream:
        data = stream.read(MOST_FILE_BYTES + 1)
    try:
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise Refusal("This is not CSV. In the spreadsheet, choose Save As and CSV UTF-8.")
        if len(data) > MOST_FILE_BYTES:
            raise Refusal(f"This is over the limit of {MOST_FILE_BYTES // 1024} KB. Shorten it.")
        return decode(data)
    except Refusal as refusal:
        raise BadFiles([Problem(refusal.reason, refusal.line, str(path))]) from None
