"""campaign.yaml: what it holds for every ruleset, and how it is read and rewritten."""
