"""The files under orders/: the GM's way to submit, and a plain view of what is in force."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import write
from adjudicator.campaign.reading import Reading, read
from adjudicator.core.names import Names, slug
from adjudicator.core.problems import BadFiles, Problem, Refusal
from adjudicator.core.steps import Step
from adjudicator.documents.amending import split
from adjudicator.documents.forms import as_yaml, normalised
from adjudicator.documents.text import MOST_BYTES, decode
from adjudicator.ledger.submissions import FileRecord

SUFFIXES = (".yaml", ".yml", ".txt")


@dataclass
class Recorded:
    participants: list[str] = field(default_factory=list)
    refused: list[Problem] = field(default_factory=list)
    late_edits: list[str] = field(default_factory=list)


def record(campaign: Campaign) -> Recorded:
    """Take each file that differs from what the judge last saw as that participant's orders.

    Raises BadFiles, having changed nothing, if any cannot be read.
    """
    known = campaign.ledger.submissions.files()
    recorded = Recorded()
    step = campaign.position.step
    unread: list[Problem] = []
    with campaign.ledger.transaction():
        recorded.late_edits += _late_edits(campaign, known)
        for name, path in (_files(campaign, step, unread) if step else {}).items():
            file, data = campaign.folder.relative(path), read_bytes(path)
            if file in known and known[file].digest == _digest(data):
                continue
            reading = _take(campaign, name, file, data)
            unread += [replace(problem, file=file) for problem in reading.unread]
            recorded.refused += [replace(problem, file=file) for problem in reading.refused]
            recorded.participants += [name] if reading.document else []
        if unread:
            raise BadFiles([*unread, *recorded.refused])
    return recorded


def refresh(campaign: Campaign) -> None:
    """Rewrite the files that mail has made stale, and any that are missing."""
    step = campaign.position.step
    if step is None:
        return
    ledger, documents = campaign.ledger, campaign.documents()
    known, paths = ledger.submissions.files(), _files(campaign, step, [])
    latest = ledger.submissions.latest(campaign.position.record.id)
    for name, document in documents.items():
        path = paths.get(name, folder_for(campaign, step) / f"{slug(name)}.yaml")
        file = campaign.folder.relative(path)
        if name in paths and file in known and known[file].submission == latest[name].id:
            continue
        data = f"{as_yaml(campaign.header() | normalised(document))}\n".encode()
        write(path, data)
        ledger.submissions.note_file(file, FileRecord(_digest(data), latest[name].id))


def folder_for(campaign: Campaign, step: Step) -> Path:
    return campaign.step_folder(campaign.folder.orders, step)


def read_bytes(path: Path) -> bytes:
    """Enough of a file to tell that it is over the limit, even in UTF-16."""
    with path.open("rb") as stream:
        return stream.read(2 * MOST_BYTES + 4)


def _take(campaign: Campaign, name: str, file: str, data: bytes) -> Reading:
    try:
        text = decode(data)
    except Refusal as refusal:
        return Reading(None, (Problem(refusal.reason, refusal.line),))
    sections = split(text, campaign.config.ruleset.orders)
    if not sections.values and not sections.problems:
        return Reading(
            None, (Problem("There are no orders here. Add some, or delete the file.", 1),)
        )
    reading = read(campaign, name, sections, campaign.documents(), whole=True)
    if reading.document:
        submission = campaign.ledger.submissions.add(
            campaign.position.record.id,
            name,
            message=None,
            arrived_at=campaign.clock(),
            typed=text,
            document=codec.encode_document(reading.document),
            unsettled=False,
        )
        campaign.ledger.submissions.note_file(file, FileRecord(_digest(data), submission))
    return reading


def _files(campaign: Campaign, step: Step, problems: list[Problem]) -> dict[str, Path]:
    """The open step's files by participant, whatever their letter case."""
    names = Names("the file name of anyone in this step", {slug(n): n for n in step.participants})
    found: dict[str, Path] = {}
    for path in _documents_in(folder_for(campaign, step)):
        file, stem = campaign.folder.relative(path), path.name.partition(".")[0]
        name = names.get(slug(stem)) or names.get(slug(path.stem))
        if name is None:
            problems.append(Problem(f"{names.complaint(stem)} Rename or remove it.", file=file))
        elif found.setdefault(name, path) != path:
            problems.append(Problem(f"{name} also has {found[name].name}. Keep one.", file=file))
    return found


def _documents_in(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.glob("*")
        if path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~"))
    )


def _late_edits(campaign: Campaign, known: dict[str, FileRecord]) -> Iterator[str]:
    """Warn once of each change to the files of a resolved step."""
    step = campaign.position.step
    current = campaign.folder.relative(folder_for(campaign, step)) if step else None
    for folder in sorted({file.rpartition("/")[0] for file in known} - {current}):
        for path in _documents_in(campaign.folder.root / folder):
            file, digest = f"{folder}/{path.name}", _digest(read_bytes(path))
            if file not in known or known[file].digest != digest:
                campaign.ledger.submissions.note_file(file, FileRecord(digest, None))
                yield f"{file} was edited after its step was resolved. The edit has no effect."


def _digest(data: bytes) -> str:
    """Blind to line ends, which editors and git change without being asked."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()
