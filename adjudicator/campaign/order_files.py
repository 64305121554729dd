"""The files under orders/: the GM's way to submit, and a plain view of what is in force."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.core.names import Names, slug
from adjudicator.core.orders import Document
from adjudicator.core.problems import BadFiles, Problem, Refusal
from adjudicator.core.steps import Step
from adjudicator.documents.forms import as_yaml, normalised
from adjudicator.documents.text import MOST_BYTES, decode
from adjudicator.ledger.submissions import FileRecord

if TYPE_CHECKING:
    from adjudicator.documents.reader.outcome import Outcome

SUFFIXES = (".yaml", ".yml", ".txt")


@dataclass
class Recorded:
    participants: list[str] = field(default_factory=list)
    refused: list[Problem] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)
    """Files that have no effect, each with the reason."""


@dataclass
class _Listing:
    """What is in the open step's folder."""

    paths: dict[str, Path] = field(default_factory=dict)
    strays: list[Problem] = field(default_factory=list)
    rivals: list[Problem] = field(default_factory=list)
    """Second files with as good a claim to be a participant's orders."""


def record(campaign: Campaign) -> Recorded:
    """Take each file that differs from what the judge last saw as that participant's orders.

    Raises BadFiles, having changed nothing, if any cannot be read.
    """
    submissions, step = campaign.ledger.submissions, campaign.position.step
    known, documents = submissions.files(), campaign.documents()
    listing = _list(campaign, step) if step else _Listing()
    recorded, unread = Recorded(ignored=list(map(str, listing.strays))), listing.rivals
    with campaign.ledger.transaction():
        recorded.ignored += _late_edits(campaign, known)
        for name, path in listing.paths.items():
            file, data = campaign.folder.relative(path), read_bytes(path)
            if file in known and known[file].digest == _digest(data):
                continue
            if name in documents and _digest(data) == _digest(_text(campaign, documents[name])):
                continue  # A run was cut short after writing it.
            if submissions.is_outdated(file, _digest(data)):
                recorded.ignored.append(
                    f"{file} had gone back to a copy from before the last mail of {name}, and the "
                    "mail stands. If you meant that, add a comment to the old copy."
                )
                continue
            reading = _take(campaign, name, file, data)
            unread += [replace(problem, file=file) for problem in reading.malformed]
            recorded.refused += [replace(problem, file=file) for problem in reading.refused]
            recorded.participants += [name] if reading.document else []
        if unread:
            raise BadFiles(unread, recorded.refused)
    return recorded


def refresh(campaign: Campaign) -> None:
    """Rewrite the files that mail has made stale, and any that are missing or were put back."""
    step, submissions = campaign.position.step, campaign.ledger.submissions
    if step is None:
        return
    known, paths = submissions.files(), _list(campaign, step).paths
    latest = submissions.latest(campaign.position.record.id)
    for name, document in campaign.documents().items():
        path = paths.get(name, folder_for(campaign, step) / f"{slug(name)}.yaml")
        file = campaign.folder.relative(path)
        stale = file not in known or known[file].submission != latest[name].id
        if stale or name not in paths or submissions.is_outdated(file, _digest(read_bytes(path))):
            campaign.save(path, data := _text(campaign, document))
            with campaign.ledger.transaction():
                if stale:
                    submissions.outdate_copies(file)
                submissions.note_file(file, FileRecord(_digest(data), latest[name].id))


def _text(campaign: Campaign, document: Document) -> bytes:
    return f"{as_yaml(campaign.header() | normalised(document))}\n".encode()


def folder_for(campaign: Campaign, step: Step) -> Path:
    return campaign.step_folder(campaign.folder.orders, step)


def read_bytes(path: Path) -> bytes:
    """Enough of a file to tell that it is over the limit, even in UTF-16."""
    with path.open("rb") as stream:
        return stream.read(2 * MOST_BYTES + 4)


def _take(campaign: Campaign, name: str, file: str, data: bytes) -> "Outcome":
    from adjudicator.campaign.reading import read
    from adjudicator.documents.reader.layout import lay_out
    from adjudicator.documents.reader.outcome import Outcome

    try:
        text = decode(data)
    except Refusal as refusal:
        return Outcome(malformed=[Problem(refusal.reason, refusal.line)])
    layout = lay_out(text, campaign.config.ruleset.orders, exact=True)
    reading = read(campaign, name, layout, whole=True).outcome
    if not (layout.has_keys or reading.problems or (reading.document and reading.document.orders)):
        return Outcome(
            malformed=[Problem("There are no orders here. Add some, or delete the file.", 1)]
        )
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


def _list(campaign: Campaign, step: Step) -> _Listing:
    """Names count whatever their letter case. `xalt.old.yaml` counts only if Xalt has no other."""
    names = Names("the file name of anyone in this step", {slug(n): n for n in step.participants})
    listing = _Listing()
    paths = _documents_in(folder_for(campaign, step))
    exact = {path: names.get(slug(path.stem)) for path in paths}
    for path in sorted(paths, key=lambda path: exact[path] is None):
        file, stem = campaign.folder.relative(path), path.name.partition(".")[0]
        name = exact[path] or names.get(slug(stem))
        if name is None:
            listing.strays.append(Problem(f"It is not read. {names.complaint(stem)}", file=file))
        elif (first := listing.paths.setdefault(name, path)) == path:
            continue
        elif exact[path]:
            listing.rivals.append(Problem(f"{name} also has {first.name}. Keep one.", file=file))
        else:
            listing.strays.append(Problem(f"It is not read. {name} has {first.name}.", file=file))
    return listing


def _documents_in(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.glob("*")
        if path.suffix.lower() in SUFFIXES and path.name[0] not in ".~" and path.is_file()
    )


def _late_edits(campaign: Campaign, known: dict[str, FileRecord]) -> Iterator[str]:
    """Warn once of each change to the files of a resolved step."""
    step = campaign.position.step
    current = campaign.folder.relative(folder_for(campaign, step)) if step else None
    for folder in sorted({file.rpartition("/")[0] for file in known} - {current}):
        for path in _documents_in(campaign.folder.root / folder):
            file, digest = f"{folder}/{path.name}", _digest(read_bytes(path))
            ours = file in known or slug(path.stem) in map(slug, campaign.config.seats)
            if ours and (file not in known or known[file].digest != digest):
                campaign.ledger.submissions.note_file(file, FileRecord(digest, None))
                yield f"{file} was edited after its step was resolved. The edit has no effect."


def _digest(data: bytes) -> str:
    """Blind to line ends, which editors and git change without being asked."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()
