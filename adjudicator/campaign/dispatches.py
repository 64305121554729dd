"""The letters that a new position owes: the welcome, and each step's reports."""

import json
from collections.abc import Iterable
from pathlib import Path

from adjudicator.campaign import codec, letters
from adjudicator.campaign.campaign import Campaign, Position
from adjudicator.campaign.folder import write
from adjudicator.core.names import slug
from adjudicator.core.ruleset import Json


def welcome(campaign: Campaign, readers: Iterable[str] | None = None) -> None:
    """To every player at the start, and later to whoever takes a seat."""
    record = campaign.position.record
    events = json.loads(record.events) if record.id == 1 else []
    readers = campaign.players if readers is None else readers
    _send(campaign, "welcome", readers, events, {}, campaign.folder.reports / "000")


def reports(campaign: Campaign, before: Position) -> Path:
    """Report on the turn so far, and return the folder where copies are kept.

    Every player hears after a turn's first step and at its end. Between those,
    only the people of whom the next step asks something.
    """
    assert before.step
    history, step = campaign.ledger.history, campaign.position.step
    stored = history.events_after(history.first_of(before.step.turn))
    events = [event for text in stored for event in json.loads(text)]
    complete = campaign.position.opens_turn
    readers = set(step.participants if step else ())
    if complete or before.opens_turn:
        readers.update(campaign.players)
    folder = campaign.folder.reports / f"{before.step.turn:03}"
    if step and not complete:
        folder /= step.name
    heading = {"turn": before.step.turn, "title": before.step.title, "complete": complete}
    _send(campaign, "report", readers, events, heading, folder)
    return folder


def public_news(campaign: Campaign) -> list[str]:
    """A line for each event of the last step that everyone may see."""
    events = [e for e in json.loads(campaign.position.record.events) if e["seen_by"] is None]
    data = {"ruleset": campaign.config.ruleset_name, "events": events}
    return letters.renderer(campaign.folder.templates).lines("news", data)


def _send(
    campaign: Campaign,
    kind: str,
    readers: Iterable[str],
    events: list[Json],
    heading: Json,
    folder: Path,
) -> None:
    copies: dict[str, str] = {}
    for name in sorted(readers):
        content = heading | {"events": codec.seen_by(name, events)}
        data, letter = letters.post(
            campaign, kind, name, content | letters.standing(campaign, name, campaign.documents())
        )
        for suffix, text in (
            ("json", codec.pretty(data)),
            ("txt", letter.text),
            ("html", letter.html),
        ):
            copies[f"{slug(name)}.{suffix}"] = text
    for file, text in copies.items():
        write(folder / file, text.encode())
