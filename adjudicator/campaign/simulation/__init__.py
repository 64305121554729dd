"""Bots play copies of a campaign, to show how it is balanced."""
