"""Loading the phrasing cases, whose format is in docs/programmers/testing.md."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import yaml

from adjudicator.campaign.reading import context_for
from adjudicator.documents.reader import fates
from adjudicator.documents.reader.layout import lay_out
from support import cases

FOLDER = Path(__file__).parent.parent / "phrasings"


@dataclass(frozen=True)
class Phrasing:
    ruleset: str
    file: str
    position: str
    text: str
    meaning: str


@cache
def all_phrasings():
    return [
        Phrasing(path.parent.name, path.stem, position, text, meaning or "")
        for path in sorted(FOLDER.glob("*/[!_]*.yaml"))
        for position, texts in yaml.load(path.read_bytes(), yaml.CBaseLoader).items()
        for text, meaning in texts.items()
    ]


@cache
def context(ruleset, position, reader=None):
    """What the reader knows in one of the positions of the ruleset's _positions.yaml."""
    data = yaml.load((FOLDER / ruleset / "_positions.yaml").read_bytes(), yaml.CSafeLoader)
    body = data["positions"][position]
    files = {name: body[name] for name in ("campaign", "map") if name in body}
    game, config = cases.set_up(cases.Case(position, ruleset, files, []))
    for step in body.get("played", []):
        assert not cases.submit(game, step)
        game.resolve(cases.ScriptedDice(step.get("dice", {})))
    assert not cases.submit(game, body)
    return context_for(config, game.state, reader or body["reader"], game.documents)


def read(context, text, standing=None):
    context = replace(context, standing=standing) if standing else context
    return fates.read(lay_out(text, context.kinds), context)


def obeyed(context, outcome):
    orders = outcome.document.orders if outcome.document else ()
    return [str(order) for order in orders if order not in context.standing.orders]


def summary(context, outcome):
    """Orders obeyed, then `? ` proposals, `! ` problems and `unread`, with ` | ` between."""
    return [
        *obeyed(context, outcome),
        *(f"? {question.words}" for question in outcome.proposals),
        *(f"! {problem.message}" for problem in outcome.problems),
        *(f"> {command.name}" for command in outcome.commands),
        *["unread"] * bool(outcome.unread and not outcome.proposals),
    ]
