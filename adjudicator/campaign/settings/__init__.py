"""Reading the parts of campaign.yaml that every ruleset has."""
