"""The campaign's past, turn by turn, as the gazette, the site and the final report tell it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Any

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.core.ruleset import ONLOOKER, Json


@dataclass(frozen=True)
class Chapter:
    turn: int
    title: str
    events: list[Json]
    """All of them, each with its `seen_by`."""
    state: Any
    """As the turn left it."""


@dataclass(frozen=True)
class Account:
    """What one reader is told of a chapter."""

    content: Json
    pictures: dict[str, bytes]


def opening(campaign: Campaign) -> Chapter:
    record = next(campaign.ledger.history.all())
    state = codec.decode(campaign.config.ruleset.state_type, record.state)
    return Chapter(0, "The start", json.loads(record.events), state)


def chapters(campaign: Campaign) -> Iterator[Chapter]:
    """Every turn that is over."""
    ruleset, ledger = campaign.config.ruleset, campaign.ledger
    for turn, group in groupby(pairwise(ledger.history.all()), lambda pair: pair[0].turn):
        steps = list(group)
        first, last = steps[0][0], steps[-1][1]
        if last.turn == turn:
            return
        stored = [
            text
            for played, after in steps
            for text in (*(made.events for made in ledger.decrees.of(played.id)), after.events)
        ]
        step = ruleset.step(codec.decode(ruleset.state_type, first.state))
        assert step
        events = [event for text in stored if text for event in json.loads(text)]
        yield Chapter(step.turn, step.title, events, codec.decode(ruleset.state_type, last.state))


def account(campaign: Campaign, chapter: Chapter, reader: str, picture: str) -> Account:
    """It draws on the reader's view and events alone. `picture` names the file for the map."""
    from adjudicator.reports import maps

    ruleset = campaign.config.ruleset
    view, events = ruleset.view(chapter.state, reader, {}), codec.seen_by(reader, chapter.events)
    chart = replace(ruleset.chart(view, events), title=chapter.title)
    content = {
        "turn": chapter.turn,
        "title": chapter.title,
        "finished": ruleset.step(chapter.state) is None,
        "events": events,
        "view": ruleset.describe(view),
        "standings": ruleset.standings_in(chapter.state, reader),
        "map": {"file": picture, "alt": maps.describe(chart)},
    }
    return Account(content, {picture: maps.draw(chart)})


def public_head(campaign: Campaign) -> Json:
    """In place of a letterhead, on what anyone may read."""
    config = campaign.config
    return {
        "campaign": config.name,
        "ruleset": config.ruleset_name,
        "reader": ONLOOKER,
        "open": None,
        "form": None,
    }


def revelations(campaign: Campaign) -> Json:
    """What is kept from everyone until the campaign is over."""
    hidden = [
        {"turn": chapter.turn, "title": chapter.title, "events": events}
        for chapter in chapters(campaign)
        if (events := [event for event in chapter.events if event["seen_by"] == []])
    ]
    return {"secret": campaign.beginning.secret, "hidden": hidden}
