"""Reading army lists. A file is known by what is in it, whatever it is called."""

import io
import json
import re
import zipfile
import zlib

from pydantic import ValidationError

from adjudicator.core.problems import Refusal
from adjudicator.core.rosters import Roster
from adjudicator.documents.text import decode
from adjudicator.rosters import battlescribe, old_world_builder, spreadsheet, text_export
from adjudicator.rosters.limits import (
    MOST_BYTES,
    MOST_LEVELS,
    MOST_UNITS,
    NOT_A_LIST,
    TOO_DEEP,
    TOO_LARGE,
)

__all__ = ["MOST_BYTES", "find_export", "has_export", "read_roster"]


def read_roster(data: bytes, file: str) -> Roster:
    """Raises Refusal, or BadFiles naming `file`."""
    if data.startswith(b"PK\x03\x04") and len(data) <= MOST_BYTES:
        data = _unzipped(data)
    if len(data) > MOST_BYTES:
        raise Refusal(TOO_LARGE)
    try:
        roster = _read(decode(data), file)
    except ValidationError as error:
        fault = error.errors()[0]
        place = "/".join(map(str, fault["loc"]))
        raise Refusal(
            TOO_DEEP
            if len(fault["loc"]) > MOST_LEVELS
            else f"This army list is damaged at {place}. Export it again."
        ) from None
    return _checked(roster)


def has_export(text: str) -> bool:
    """A quick look for a builder's marks."""
    return text_export.builder_of(text) != text_export.TYPED


def find_export(text: str) -> text_export.Found | None:
    """A builder's text export, among other words. Raises Refusal if it cannot be used."""
    if found := text_export.find(text):
        _checked(found.roster)
    return found


def _checked(roster: Roster) -> Roster:
    if not 1 <= len(roster.units) <= MOST_UNITS:
        raise Refusal(
            f"An army list has 1 to {MOST_UNITS} units, and this has {len(roster.units)}. "
            "Check that it is the right file."
        )
    return roster


def _read(text: str, file: str) -> Roster:
    if text.lstrip().startswith("<"):
        return battlescribe.from_xml(text.lstrip())
    if not text.lstrip().startswith("{"):
        return _from_text(text, file)
    try:
        tree = json.loads(text)
    except RecursionError:
        raise Refusal(TOO_DEEP) from None
    except ValueError as error:
        line = getattr(error, "lineno", None)
        raise Refusal("This cannot be read as JSON. Export the list again.", line) from None
    if "roster" in tree or "forces" in tree:
        return battlescribe.from_tree(tree.get("roster", tree), "New Recruit")
    if tree.keys() & old_world_builder.SECTIONS:
        return old_world_builder.read(tree)
    if isinstance(tree.get("lists"), list):
        raise Refusal(
            "This is a backup of all the lists in Old World Builder. Open the one that you mean "
            "there, and export it alone."
        )
    raise Refusal(NOT_A_LIST)


def _from_text(text: str, file: str) -> Roster:
    """A GM may have saved it from a mail that quotes it."""
    unquoted = re.sub(r"(?m)^>[> ]*", "", text)
    if found := text_export.find(unquoted):
        return found.roster
    if roster := spreadsheet.read(text, file):
        return roster
    if found := text_export.find(unquoted, typed=True):
        return found.roster
    raise Refusal(NOT_A_LIST)


def _unzipped(data: bytes) -> bytes:
    """Never more than just past the limit, whatever size the archive claims."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [
                member
                for member in archive.infolist()
                if member.filename.lower().endswith(".ros")
                and not member.filename.startswith("__MACOSX")
                and member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
            ]
            if len(members) != 1:
                raise Refusal(NOT_A_LIST)
            with archive.open(members[0]) as stream:
                return stream.read(MOST_BYTES + 1)
    except Refusal:
        raise
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Refusal("This archive is damaged or locked. Export the list again.") from None
