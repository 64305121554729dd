import pytest
from support.random_campaign import RULESETS, RandomCampaign
from support.sample_sizes import size


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_step_is_played_or_is_named_with_its_remedy(ruleset, tmp_path):
    campaign = RandomCampaign(tmp_path, ruleset, seed=1)
    campaign.play(size(10, 25))
    assert campaign.counts["steps replayed"]
