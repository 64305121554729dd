"""Reading what a player wrote. `fates.read` runs the steps, one way: see docs/reader.md."""
