"""Change only what a player may not know, and nothing that they are sent changes by a byte."""

import random

import pytest
from support import bots, cases, properties, secrecy

from adjudicator.campaign import codec
from adjudicator.campaign.sandbox import Sandbox

pytestmark = pytest.mark.xdist_group("random campaigns")

TRIALS = 3


@pytest.mark.parametrize("number", range(properties.CAMPAIGNS))
@pytest.mark.parametrize("adapter", secrecy.adapters(), ids=lambda adapter: adapter.ruleset)
def test_reports_maps_and_receipts_hold_no_secret(adapter, number, tmp_path):
    campaign, rng = properties.random_campaign(adapter, number), random.Random(number)
    _, config = cases.set_up(campaign.case)
    for trial, played in enumerate(rng.sample(campaign.steps[:-1], TRIALS)):
        game = Sandbox(campaign.ruleset, played.after)
        reader = rng.choice([n for n in game.step.participants if n in config.players] or [None])
        reader = reader or rng.choice(config.players)
        orders = "\n".join(bots.mails(adapter, game, reader, rng)) or "nonsense: none"
        worlds = secrecy.twins(adapter, played, reader, f"{number}/{trial}")
        first, second = (
            secrecy.everything_sent(config, tmp_path, played.step, world, reader, orders)
            for world in worlds
        )
        assert [mail.text for mail in first] == [mail.text for mail in second], played
        assert first[0].data == second[0].data, played
        assert first == second, f"{played}: the HTML or the map differs"


@pytest.mark.parametrize("adapter", secrecy.adapters(), ids=lambda adapter: adapter.ruleset)
def test_the_disguise_changes_what_someone_else_knows(adapter):
    """Otherwise the test above would compare a campaign with itself."""
    changed = 0
    for number in range(properties.CAMPAIGNS):
        campaign = properties.random_campaign(adapter, number)
        played, ruleset = campaign.steps[0], campaign.ruleset
        reader, *others = played.step.participants
        first, second = (
            [codec.encode(ruleset.describe(ruleset.view(world.state, n, {}))) for n in others]
            for world in secrecy.twins(adapter, played, reader, number)
        )
        changed += first != second
    assert changed
