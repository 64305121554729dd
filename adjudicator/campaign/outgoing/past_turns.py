"""Load past turns from the ledger, for reports, the gazette and the site."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any

from adjudicator.campaign import codec
from adjudicator.campaign.campaign import Campaign
from adjudicator.campaign.outgoing.story_sections import story_section
from adjudicator.core.frozen import frozen
from adjudicator.core.report_outline import sections_of
from adjudicator.core.ruleset import ONLOOKER, Json


@frozen
class PlayedTurn:
    turn: int
    title: str
    events: list[Json]
    """All of them, each with its `seen_by`."""
    state: Any
    """As the turn left it."""


@frozen
class TurnReport:
    """What one reader is told of a turn."""

    content: Json
    pictures: dict[str, bytes]


def start(campaign: Campaign) -> PlayedTurn:
    record = next(campaign.ledger.history.all())
    state = campaign.decode_state(record.state)
    return PlayedTurn(0, "The start", json.loads(record.events), state)


def played_turns(campaign: Campaign) -> Iterator[PlayedTurn]:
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
        step = ruleset.step(campaign.decode_state(first.state))
        assert step
        events = [event for text in stored if text for event in json.loads(text)]
        state = campaign.decode_state(last.state)
        yield PlayedTurn(step.turn, step.title, events, state)


def report_for(
    campaign: Campaign, played: PlayedTurn, reader: str, picture: str, *, after_set_up: bool = False
) -> TurnReport:
    """It draws on the reader's view and events alone. `picture` names the file for the map."""
    from adjudicator.reports import maps

    ruleset = campaign.config.ruleset
    view, events = ruleset.view(played.state, reader, {}), codec.seen_by(reader, played.events)
    chart = replace(ruleset.chart(view, events), title=played.title, latecomers=campaign.latecomers)
    step = ruleset.step(played.state)
    story, photographs = story_section(campaign, played.turn, events, step, reader, view)
    described, drawn = ruleset.describe(view), maps.draw(chart)
    content = {
        "turn": played.turn,
        "title": played.title,
        "finished": step is None,
        "events": events,
        "sections": sections_of(
            ruleset, events, reader, view, described, after_set_up=after_set_up
        ),
        "view": described,
        "standings": ruleset.standings_in(played.state, reader),
        "story": story,
        "map": {"file": picture, "alt": maps.describe(chart), "tall": maps.is_tall(drawn)},
    }
    return TurnReport(content, {picture: drawn} | photographs)


def public_letterhead(campaign: Campaign) -> Json:
    """In place of a letterhead, on what anyone may read."""
    config = campaign.config
    return {
        "campaign": config.name,
        "ruleset": config.ruleset_name,
        "reader": ONLOOKER,
        "open": None,
        "form": None,
    }


def final_secrets(campaign: Campaign) -> Json:
    """What is kept from everyone until the campaign is over."""
    hidden = [
        {"turn": played.turn, "title": played.title, "events": events}
        for played in played_turns(campaign)
        if (events := [event for event in played.events if event["seen_by"] == []])
    ]
    return {"secret": campaign.beginning.secret, "hidden": hidden}
