"""Every ruleset's bot, in the positions that random players leave behind."""

import pytest
from support.properties import CAMPAIGNS, adapters, random_campaign

from adjudicator.core.dice import Dice

pytestmark = pytest.mark.xdist_group("random campaigns")


@pytest.mark.parametrize("number", range(CAMPAIGNS))
@pytest.mark.parametrize("adapter", adapters(), ids=lambda adapter: adapter.ruleset)
def test_a_bot_never_draws_a_problem(adapter, number):
    campaign = random_campaign(adapter, number)
    for played in campaign.steps:
        for name in played.step.participants:
            game = campaign.reopened(played)
            game.documents.pop(name, None)
            text = campaign.ruleset.bot(game.view(name), Dice(str(played).encode()))
            assert not game.submit(name, text), f"{played}, {name}:\n{text}"
