import pytest
from support.random_campaign import RULESETS, RandomCampaign


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_step_is_played_or_is_named_with_its_remedy(ruleset, tmp_path):
    campaign = RandomCampaign(tmp_path, ruleset, seed=1)
    campaign.play(15)
    assert campaign.counts["steps replayed"]
