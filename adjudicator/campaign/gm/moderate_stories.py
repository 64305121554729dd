"""List the players' stories and photographs, and take some down."""

from collections.abc import Container, Sequence

from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.mailroom.senders import served
from adjudicator.campaign.outgoing import letters, notices, site, turn_reports
from adjudicator.campaign.outgoing.story_sections import file_name
from adjudicator.core.frozen import frozen
from adjudicator.core.problems import JudgeError
from adjudicator.ledger.stories import Status, Story


@frozen
class Listed:
    number: int
    turn: int
    writer: str
    battle: str | None
    text: str | None
    photograph: str | None
    """A copy of it that the GM can open."""
    published: bool


@frozen
class TakenDown:
    numbers: list[int]
    site: str | None
    """The folder in which the site was written again, if it had been written."""


def secret_from_gm(campaign: Campaign) -> list[Story]:
    """If the GM plays, their rivals' that are not yet published. They may tell of orders."""
    if not notices.gm_plays_with_secrets(campaign):
        return []
    rows, turn = campaign.ledger.stories.standing(), campaign.open_step().turn
    return [row for row in rows if row.turn >= turn and row.writer != campaign.config.gm_plays]


def listing(campaign: Campaign, hidden: Container[Story]) -> list[Listed]:
    """It saves a copy of each photograph, so that the GM can see one before anyone else does."""
    step, rows, stories = campaign.position.step, [], campaign.ledger.stories
    for row in stories.standing():
        if row in hidden:
            rows.append(Listed(row.id, row.turn, row.writer, None, None, None, published=False))
            continue
        copy = None if row.text else campaign.folder.reports / "photographs" / file_name(row)
        if copy:
            campaign.save(copy, stories.photograph(row.id))
        about = row.turn, row.writer, row.battle or None, row.text or None
        is_out = step is None or row.turn < step.turn
        rows.append(
            Listed(row.id, *about, campaign.folder.relative(copy) if copy else None, is_out)
        )
    return rows


def take_down(campaign: Campaign, numbers: Sequence[int], reason: str) -> TakenDown:
    """Their writers are told. They leave the gazette, and the site if it is in its usual folder."""
    standing = {row.id: row for row in campaign.ledger.stories.standing()}
    for number in sorted(set(numbers) - standing.keys()):
        raise JudgeError(f"There is no story or photograph {number}. `stories` lists them.")
    rows = [standing[number] for number in sorted(set(numbers))]
    with campaign.ledger.transaction():
        for row in rows:
            campaign.ledger.stories.mark(row.id, Status.TAKEN_DOWN)
        for writer in sorted({row.writer for row in rows}.intersection(served(campaign))):
            _tell(campaign, writer, [row for row in rows if row.writer == writer], reason)
    for row in rows:
        for copy in campaign.folder.reports.rglob(file_name(row)):
            copy.unlink()
    fought_in = {int(row.battle.partition(".")[0]) for row in rows if row.battle}
    turn_reports.rewrite_gazettes(campaign, fought_in.union(row.turn for row in rows))
    folder = campaign.folder.root / "site"
    if has_site := (folder / site.LIST).exists():
        site.publish(campaign, folder)
    return TakenDown(
        [row.id for row in rows], campaign.folder.relative(folder) if has_site else None
    )


def _tell(campaign: Campaign, writer: str, rows: Sequence[Story], reason: str) -> None:
    content = {
        "openings": [row.text for row in rows if row.text],
        "photographs": sum(not row.text for row in rows),
        "reason": reason,
        "key": campaign.key(writer),
    }
    letters.post(campaign, "taken_down", writer, content)
