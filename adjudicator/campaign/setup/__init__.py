"""Starting a campaign, from nothing or from a club's own files."""
