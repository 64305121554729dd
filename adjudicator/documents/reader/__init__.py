"""Reading what a player wrote, in the steps of `fates.read`. See docs/programmers/reader.md."""
