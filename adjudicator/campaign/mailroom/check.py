"""Saying how a file would be understood, without acting on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.senders import Unknown, identify, read_headers
from adjudicator.campaign.mailroom.understanding import understand
from adjudicator.campaign.order_files import read_bytes
from adjudicator.campaign.reading import Reading, read
from adjudicator.core.names import fold, slug
from adjudicator.core.orders import Document
from adjudicator.core.problems import Problem, Refusal
from adjudicator.core.ruleset import Json
from adjudicator.documents.amending import split
from adjudicator.documents.forms import normalised
from adjudicator.documents.sections import Sections
from adjudicator.documents.text import decode
from adjudicator.mail import incoming
from adjudicator.mail.bodies import read_bodies


@dataclass(frozen=True)
class Checked:
    player: str | None
    problems: list[Problem]
    orders: Json = field(default_factory=dict)
    """What would then be in force, in the shape of an orders file."""
    in_words: list[str] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)


def check(campaign: Campaign, path: Path) -> Checked:
    try:
        if path.suffix.lower() == ".eml":
            return _check_message(campaign, path)
        sections = split(decode(read_bytes(path)), campaign.config.ruleset.orders)
    except Refusal as refusal:
        return Checked(None, [Problem(refusal.reason, refusal.line)])
    if name := _owner(campaign, path, sections):
        reading = read(campaign, name, sections, campaign.documents(), whole=True)
        if not (sections.values or reading.problems):
            return Checked(name, [Problem("There are no orders here.", 1)])
        return _checked(campaign, name, reading)
    key = sections.last("key")
    problem = Problem(
        "Whose orders are these? Give the player's key, or name the file after the player.",
        key.line if key else 1,
    )
    return Checked(None, [*sections.problems, problem])


def _check_message(campaign: Campaign, path: Path) -> Checked:
    with path.open("rb") as stream:
        raw = stream.read(incoming.MOST_BYTES + 1)
    message, bodies = read_headers(campaign, raw), read_bodies(raw, len(raw))
    if message.automatic:
        return Checked(None, [Problem("This would not be read. It is automatic mail.")])
    name = identify(campaign, message.sender, bodies)
    if isinstance(name, Unknown):
        return Checked(None, [Problem(f"This would be set aside. {name.reason}")])
    understood = understand(campaign, name, bodies)
    checked = _checked(campaign, name, understood.reading, understood.notes)
    if understood.idle and not understood.found.requests:
        checked.problems.append(Problem("There are no new orders here.", 1))
    return checked


def _owner(campaign: Campaign, path: Path, sections: Sections) -> str | None:
    """The file's name decides, as it does under orders/. Failing that, its key."""
    names, key = list(campaign.config.seats), fold(str(sections.last("key") or ""))
    by_file = (name for name in names if slug(name) == slug(path.stem))
    by_key = (name for name in names if fold(campaign.key(name)) == key)
    return next(by_file, None) or next(by_key, None)


def _checked(campaign: Campaign, name: str, reading: Reading, notes: Sequence[str] = ()) -> Checked:
    document = reading.document or Document()
    cautions = list(
        campaign.config.ruleset.cautions(campaign.view(name, campaign.documents()), document)
    )
    return Checked(
        name,
        reading.problems,
        campaign.header() | normalised(document),
        [str(order) for order in document.orders],
        [*notes, *cautions],
    )
