"""Whatever the others have sealed, what a participant is sent stays the same to the byte."""

import random
from dataclasses import replace

import pytest
from support import bots, cases, properties, secrecy
from support.properties_ladder import ADAPTER

from adjudicator.campaign.sandbox import Sandbox

pytestmark = pytest.mark.xdist_group("random campaigns")


def with_other_picks(state):
    if state.month is None:
        return state
    rolling = {bout.number: list(bout.players) for bout in state.month.in_order}
    assert rolling != state.month.rolling
    return replace(state, month=replace(state.month, rolling=rolling))


@pytest.mark.parametrize("asks_for", ["choices", "orders", "votes"])
def test_a_report_and_a_receipt_hold_no_sealed_choice(asks_for, tmp_path):
    campaigns = (properties.random_campaign(ADAPTER, number) for number in range(12))
    campaign, played = next(
        (campaign, played)
        for campaign in campaigns
        for played in campaign.steps
        if played.step.asks_for == asks_for and played.step.participants[1:]
    )
    _, config = cases.set_up(campaign.case)
    game, rng = Sandbox(campaign.ruleset, played.before), random.Random(asks_for)
    worlds = (
        secrecy.World(played.before, []),
        secrecy.World(with_other_picks(played.before), [], others_write=True),
    )
    for reader in played.step.participants[:2]:
        orders = "\n".join(bots.mails(ADAPTER, game, reader, rng)) or "nonsense: none"
        first, second = (
            secrecy.everything_sent(config, tmp_path, played.step, world, reader, orders)
            for world in worlds
        )
        assert len(first) == 2
        assert first == second
