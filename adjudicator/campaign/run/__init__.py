"""Opening a campaign, and the `adjudicate`, `collect`, `serve` and `doctor` runs."""
