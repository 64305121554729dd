"""Stories, photographs, records and honours, as templates/story.j2 reads them.

All that is added to the players' own words comes from the reader's view, or from public events.
"""

import re
import textwrap
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from adjudicator.campaign.campaign import Campaign
from adjudicator.core.records import KeepsRecords, Veteran, honours
from adjudicator.core.ruleset import ONLOOKER, Json
from adjudicator.core.steps import Step
from adjudicator.ledger.stories import Story

MAILED_CHARACTERS = 15_000
"""Of all the stories in one report. Gmail clips a long letter, and the form is at its end."""
MAILED_PHOTOGRAPHS = 6

_WITHOUT_RECORDS = "0.1.0", "0.2.0"
_WRAPPED = re.compile(r"(?m)^(.{55,80})\n(?=\S)")


def file_name(photograph: Story) -> str:
    return f"photo-{photograph.id}.jpg"


def story_section(
    campaign: Campaign, turn: int, events: Sequence[Json], step: Step | None, reader: str, view: Any
) -> tuple[Json, dict[str, bytes]]:
    """The data and the pictures. `step` is the one that `events` led to."""
    ruleset = campaign.config.ruleset
    veterans = sorted(
        ruleset.veterans(view) if isinstance(ruleset, KeepsRecords) else (), key=_rank
    )
    is_over = bool(events) and (step is None or step.turn > turn)
    battles = {
        event["number"]: [player for side in event.get("sides", ()) for player in side]
        for event in events
        if event["public"] and event["kind"] == "battle_fought" and "number" in event
    }
    rows = _published(campaign, turn, battles) if is_over else []
    rows.sort(
        key=lambda row: (reader not in battles.get(row.battle, ()), not row.battle, row.battle)
    )
    photographs = [row for row in rows if not row.text]
    shown = photographs if reader == ONLOOKER else photographs[:MAILED_PHOTOGRAPHS]
    room = None if reader == ONLOOKER else _room([len(row.text) for row in rows])
    content = {
        "features": [
            _feature(list(group), room)
            for _, group in groupby((r for r in rows if r.text or r in shown), lambda r: r.battle)
        ],
        "abridged": shown != photographs or room is not None,
        "records": veterans if reader == ONLOOKER else [],
        "deeds": _deeds(
            [v for v in veterans if (v.player, v.record.turn) == (reader, turn)] * is_over
        ),
        "honours": [] if step else list(honours(veterans)),
        "honours_from": None if step else _records_from(campaign),
    }
    return content, {file_name(row): campaign.ledger.stories.photograph(row.id) for row in shown}


def _records_from(campaign: Campaign) -> str | None:
    """The title of the first step that records count, if a release without them played any."""
    steps = campaign.ledger.history.newest_first()
    record = next((one for one in steps if one.release in _WITHOUT_RECORDS), None)
    if record is None or record.id == 1:
        return None
    step = campaign.config.ruleset.step(campaign.decode_state(record.state))
    return step.title if step else None


def _rank(veteran: Veteran) -> tuple[object, ...]:
    record = veteran.record
    return veteran.is_character, -record.wins, -record.battles, veteran.player, veteran.name


def _published(campaign: Campaign, turn: int, battles: Json) -> list[Story]:
    """The turn's own and, for its page on the site, those of later gazettes about its battles."""
    now = campaign.position.step
    return [
        row
        for row in campaign.ledger.stories.standing()
        if row.turn == turn or (row.battle in battles and (now is None or row.turn < now.turn))
    ]


def _room(lengths: Sequence[int]) -> int | None:
    """The length to which the longest are cut so that all fit. None if they do."""
    left = MAILED_CHARACTERS
    for at, length in enumerate(sorted(lengths)):
        if length > (share := left // (len(lengths) - at)):
            return share
        left -= length
    return None


def _feature(rows: Sequence[Story], room: int | None) -> Json:
    """All that has been sent about one battle, or about none."""
    return {
        "battle": rows[0].battle,
        "place": rows[0].place,
        "stories": [
            {"writer": row.writer, "paragraphs": _paragraphs(row.text, room)}
            for row in rows
            if row.text
        ],
        "photographs": [
            {"writer": row.writer, "file": file_name(row)} for row in rows if not row.text
        ],
    }


def _paragraphs(text: str, room: int | None) -> list[str]:
    """A line of the width at which mail programs wrap runs on into the next."""
    lines = _WRAPPED.sub(r"\1 ", text).split("\n")
    paragraphs, left = list[str](), len(text) if room is None else room
    for line in filter(None, map(str.strip, lines)):
        if len(line) > left:
            return [*paragraphs, textwrap.shorten(line, max(left, 20), placeholder=" [...]")]
        paragraphs.append(line)
        left -= len(line)
    return paragraphs


def _deeds(veterans: Sequence[Veteran]) -> list[Json]:
    """Characters whose records are alike share a line."""
    lines: dict[object, Json] = {}
    for one in veterans:
        record = one.record
        figures = record.battles, record.wins, record.kills, record.champions, record.fell_at
        line = lines.setdefault((one.is_character, figures), {"names": [], "record": record})
        line["names"].append(one.name)
    return list(lines.values())
