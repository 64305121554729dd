"""Whatever the GM rules once orders are in, the letters can be written and the step played."""

import random
import re

import pytest
from support import properties

from adjudicator.campaign import codec
from adjudicator.core.events import OrderRefused
from adjudicator.core.order_check import recheck
from adjudicator.core.problems import Refusal
from adjudicator.core.tree import Text
from adjudicator.documents.forms import form

pytestmark = pytest.mark.xdist_group("random campaigns")

ACTS = 8
"""In each random campaign."""


def names_in(data):
    """Every capitalised name in a state: players, places, armies and units."""
    if isinstance(data, dict):
        data = list(data.items())
    if isinstance(data, list | tuple):
        return {name for part in data for name in names_in(part)}
    return {data} if isinstance(data, str) and re.fullmatch(r"[A-Z][\w' ]{1,20}", data) else set()


def random_act(game, dice, rng):
    """The state after a player's leaving, or after one of the listed rulings on random names."""
    actions = game.ruleset.gm_actions()
    if rng.random() < 0.2:
        leaver = rng.choice(list(game.state.scores))
        state, _ = actions.withdraw(game.state, leaver, dice)
        game.documents.pop(leaver, None)
        return state
    ordered = names_in(codec.plain(game.documents))
    names = sorted(ordered) * 3 + sorted(names_in(game.ruleset.show(game.state)))
    example = rng.choice(actions.examples)
    for _ in range(30):
        words = re.sub(r"\b[A-Z]{4,}\b", lambda _: rng.choice(names), example)
        try:
            return actions.rule(game.state, Text(1, words), dice)[0]
        except Refusal:
            continue
    raise Refusal("No names fitted.")


@pytest.mark.parametrize("adapter", properties.adapters(), ids=lambda adapter: adapter.ruleset)
def test_an_order_that_a_ruling_spoils_is_refused(adapter):
    assert sum(refusals_in(adapter, number) for number in range(properties.CAMPAIGNS))


def refusals_in(adapter, number):
    campaign, rng, refusals = properties.random_campaign(adapter, number), random.Random(number), 0
    ruleset = campaign.ruleset
    for played in rng.choices(
        [step for step in campaign.steps if step.step.asks_for == "orders"], k=ACTS
    ):
        game = campaign.reopened(played)
        try:
            game.state = random_act(game, played.dice, rng)
        except Refusal:
            continue
        if game.step is None:
            continue
        told = set()
        for name, document in game.documents.items():
            view = game.view(name)
            legal, _ = recheck(document, view)
            list(ruleset.cautions(view, legal))
            form({}, legal, ruleset.orders, view)
            told |= {OrderRefused(o.order, o.reason, seen_by=(name,)) for o in legal.refused}
        assert told <= {e for e in game.resolve(played.dice) if isinstance(e, OrderRefused)}
        assert not list(adapter.faults(game.state)), str(played)
        refusals += len(told)
    return refusals
