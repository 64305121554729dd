"""Every ruleset's bot, in the positions that random players leave behind."""

import pytest
from support.properties import CAMPAIGNS, adapters, random_campaign
from support.sample_sizes import every

from adjudicator.core.dice import Dice
from adjudicator.documents.forms import as_text

pytestmark = pytest.mark.xdist_group("random campaigns")


@pytest.mark.parametrize("number", range(CAMPAIGNS))
@pytest.mark.parametrize("adapter", adapters(), ids=lambda adapter: adapter.ruleset)
def test_a_bots_orders_typed_out_draw_no_problem_and_mean_the_same(adapter, number):
    campaign = random_campaign(adapter, number)
    for played in every(3, campaign.steps):
        for name in played.step.participants:
            game = campaign.reopened(played)
            game.documents.pop(name, None)
            document = campaign.ruleset.bot(game.view(name), Dice(str(played).encode()))
            text = as_text(document)
            assert not game.submit(name, text), f"{played}, {name}:\n{text}"
            assert game.documents[name] == document, f"{played}, {name}:\n{text}"
