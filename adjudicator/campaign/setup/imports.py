"""Import army lists and half-played campaigns into the set-up files, or armies into play."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from adjudicator import rosters
from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.folder import write
from adjudicator.campaign.play import decrees
from adjudicator.campaign.settings.config import parse_config
from adjudicator.core.names import listed, shell_word
from adjudicator.core.new_campaign import Destination, Imported, Importer
from adjudicator.core.problems import BadFiles, JudgeError, Problem, Refusal, reading_file
from adjudicator.core.rosters import Roster
from adjudicator.core.ruleset import CAMPAIGN_FILE
from adjudicator.documents import yaml_editor
from adjudicator.documents.compose import MOST_FILE_BYTES
from adjudicator.documents.text import decode
from adjudicator.ledger.decrees import Decree


def read_text(path: Path) -> str:
    """A sheet that was saved as CSV."""
    with _reading(path, MOST_FILE_BYTES) as data:
        if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            raise Refusal("This is not CSV. In the spreadsheet, choose Save As and CSV UTF-8.")
        if len(data) > MOST_FILE_BYTES:
            raise Refusal(f"This is over the limit of {MOST_FILE_BYTES // 1024} KB. Shorten it.")
        return decode(data)


def read_roster(path: Path) -> Roster:
    with _reading(path, rosters.MOST_BYTES) as data:
        return rosters.read_roster(data, str(path))


def import_army(campaign: Campaign, roster: Roster, where: Destination) -> Imported:
    """If it has a `change`, nothing is done until `put_in_play`."""
    setup, state, begun = campaign.config.setup, campaign.position.state, not campaign.provisional
    with _importer(campaign) as importer:
        imported = importer.army(roster, where, setup, state, begun)
    return imported if imported.change else _apply(campaign, imported)


def put_in_play(campaign: Campaign, imported: Imported, arguments: str, reason: str) -> list[str]:
    """Its change is a decree, which the player is told of. Returns what to tell the GM."""
    decree = Decree(decrees.Act.IMPORT, f"{arguments}\n{imported.change}", reason)
    done = decrees.make(campaign, decree) or ["It is done, and its player has been told"]
    return [*imported.notes, *imported.left_out, *(f"{what}." for what in done)]


def accept_offer(
    campaign: Campaign, number: int, reason: str, into: str | None = None, *, replaces: bool = False
) -> list[str]:
    """As units to recruit, or else as an army.

    Only a player's latest offer stands, so the GM never accepts prices unread.
    """
    offers = {offer.number: offer for offer in campaign.ledger.list_offers.latest().values()}
    if (offer := offers.get(number)) is None or offer.player not in campaign.players:
        latest = listed(f"{n} from {o.player}" for n, o in sorted(offers.items())) or "none"
        raise JudgeError(f"No player in the campaign has an offer {number}. The latest: {latest}.")
    roster = codec.decode(Roster, json.loads(offer.roster))
    if into or replaces:
        where = Destination(into or None, offer.player, replaces)
        imported = import_army(campaign, roster, where)
    else:
        with _importer(campaign) as importer:
            imported = importer.offer(roster, offer.player, campaign.position.state)
    if imported.change is None:
        raise JudgeError(
            f"Offer {number} has nothing new for {offer.player} to recruit. To put it in place of "
            "their largest army, add --replace."
        )
    words = [f"--offer {number}", into and f"--into {shell_word(into)}", replaces and "--replace"]
    return put_in_play(campaign, imported, " ".join(str(word) for word in words if word), reason)


def import_position(campaign: Campaign, files: Sequence[Path], start: str | None) -> Imported:
    if not campaign.provisional:
        raise JudgeError(
            'This campaign has begun. Make a new folder with "adjudicator init" and import into '
            'that, or change this one with "adjudicator rule".'
        )
    sheets = {str(path): read_text(path) for path in files}
    with _importer(campaign) as importer:
        return _apply(campaign, importer.position(sheets, start, campaign.position.state))


@contextmanager
def _reading(path: Path, most: int) -> Iterator[bytes]:
    """At most one byte past the limit. A refusal gains the file's name."""
    with path.open("rb") as stream:
        data = stream.read(most + 1)
    with reading_file(str(path)):
        yield data


@contextmanager
def _importer(campaign: Campaign) -> Iterator[Importer]:
    importer = campaign.config.ruleset.initializer().importer
    if importer is None:
        raise JudgeError(f"A {campaign.config.ruleset_name} campaign has nothing to import into.")
    try:
        yield importer
    except Refusal as refusal:
        raise JudgeError(refusal.reason) from None


def _apply(campaign: Campaign, imported: Imported) -> Imported:
    """The files are written only if a campaign can start from them. A replaced one is kept."""
    root, old = campaign.folder.root, campaign.config.texts
    texts = {**old, **imported.files}
    for edit in imported.edits:
        texts[CAMPAIGN_FILE] = yaml_editor.set_value(texts[CAMPAIGN_FILE], edit.path, edit.value)
    try:
        config = parse_config(texts.__getitem__)
        config.ruleset.start(config.setup, campaign.dice(None))
    except BadFiles as error:
        faults = (Problem(f"After this import: {p.message}", file=p.file) for p in error.problems)
        raise BadFiles(faults) from None
    notes = list(imported.notes)
    for file in imported.files:
        kept = next(name for n in count(1) if not (root / (name := f"{file}.{n}.old")).exists())
        write(root / kept, (root / file).read_bytes())
        notes.append(f"{file} is new. The old one is kept as {kept}.")
    for file, text in texts.items():
        if text != old[file]:
            write(root / file, text.encode())
    return Imported(notes)
