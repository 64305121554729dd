"""`init` and `import`: create a campaign, or bring in a club's own files."""
