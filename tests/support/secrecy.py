"""Two campaigns that differ only in what one player may not know, for any ruleset.

A ruleset joins in with a module `secrecy_NAME.py` beside this one. Its
`disguised(state, reader, rng)` changes all that it can of what the rules keep from that reader. It
works from the rules and never from a view, or it would hide the very leaks that it should find.
"""

import random
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any

from adjudicator.campaign import codec
from adjudicator.campaign.outgoing import site
from adjudicator.campaign.sandbox import Sandbox
from adjudicator.core.dice import Dice
from adjudicator.core.gm_actions import Ruled
from adjudicator.documents.forms import as_text
from support import letters, properties


@dataclass(frozen=True)
class World:
    """All that a step leaves behind."""

    state: Any
    events: list
    others_write: bool = False
    """The others' orders for the next step are already in."""


def adapters():
    """Those of the property tests' adapters whose rulesets have secrets to keep."""
    here = Path(__file__).parent
    return [a for a in properties.adapters() if (here / f"secrecy_{a.ruleset}.py").exists()]


def twins(adapter, played, reader, seed):
    rng = random.Random(seed)
    disguised = import_module(f"support.secrecy_{adapter.ruleset}").disguised
    seen, events = [e for e in played.events if _sees(reader, e)], []
    for event in seen:
        events += [Ruled("Something else befell", 7, seen_by=("Stranger",))] * rng.randint(0, 1)
        events.append(event if event.seen_by is None else _with_company(event))
    return World(played.after, played.events), World(
        disguised(played.after, reader, rng), events, others_write=True
    )


def _sees(reader, event):
    return event.seen_by is None or reader in event.seen_by


def _with_company(event):
    """Who else saw an event is a secret too."""
    copy = replace(event)
    object.__setattr__(copy, "seen_by", (*event.seen_by, "Stranger"))
    return copy


def everything_sent(config, root, step, world, reader, orders):
    """The reader's report, with its map and data, and their receipt for `orders`, as raw mail."""
    with letters.staged(config, root, world.state) as campaign:
        sent = [letters.report(campaign, step, world.events, reader)]
        following = campaign.position.step
        if following and reader in following.participants:
            if world.others_write and not following.meetings:
                _others_write(campaign, reader)
            sent.append(letters.receipt(campaign, reader, orders))
    return sent


def story_and_site(config, root, before, world, writer):
    """The answer to a story that names every place, and the site's files once it is published."""
    with letters.staged(config, root, before) as campaign:
        campaign.advance(world.state, world.events)
        places = ", ".join(
            e.place for e in world.events if e.seen_by is None and hasattr(e, "place")
        )
        answer = letters.receipt(campaign, writer, f"story:\nOf {places}.\nend story")
        (story,) = campaign.ledger.stories.all()
        campaign.ledger.stories.add(story.turn - 1, writer, story.battle, story.place, "Once...")
        site.publish(campaign, root)
    return answer, {path.name: path.read_bytes() for path in root.iterdir()}


def _others_write(campaign, reader):
    game, position = Sandbox(campaign.config.ruleset, campaign.position.state), campaign.position
    for name in sorted(set(position.step.participants) - {reader}):
        text = as_text(game.ruleset.bot(game.view(name), Dice(b"twin")))
        game.submit(name, text)
        campaign.ledger.submissions.add(
            position.record.id,
            name,
            message=None,
            arrived_at=letters.NOW,
            typed=text,
            document=codec.encode_document(game.documents[name]),
            unsettled=False,
        )
