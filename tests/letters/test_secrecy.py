"""Change only what a player may not know, and nothing that they are sent changes by a byte."""

import random
from functools import partial

import pytest
from support import bots, cases, properties, secrecy
from support.sample_sizes import size

from adjudicator.campaign import codec
from adjudicator.campaign.sandbox import Sandbox
from adjudicator.core.ruleset import ONLOOKER

pytestmark = pytest.mark.xdist_group("random campaigns")

TRIALS = size(2, 4)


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
def test_stories_records_and_the_site_hold_no_secret(adapter, tmp_path):
    """The turn had a battle, under any fog that the game has, and took one step."""
    campaign, played = next(
        (campaign, played)
        for campaign in map(partial(properties.random_campaign, adapter), range(20))
        for played in campaign.steps[:-1]
        if getattr(played.after.rules, "fog", True) and played.after.turn > played.step.turn
        if played.step.name == "orders" and any(e.kind == "battle_fought" for e in played.events)
    )
    _, config = cases.set_up(campaign.case)
    battle = next(event for event in played.events if event.kind == "battle_fought")
    writer = max(battle.sides)[0]
    first, second = (
        secrecy.story_and_site(config, tmp_path / str(n), played.before, world, writer)
        for n, world in enumerate(secrecy.twins(adapter, played, ONLOOKER, 1))
    )
    assert "Everyone will see your story" in first[0].words
    assert b"Once..." in first[1][f"turn-{played.step.turn:03}.html"]
    assert first[0].text == second[0].text
    assert [
        name for name in first[1] | second[1] if first[1].get(name) != second[1].get(name)
    ] == []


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
