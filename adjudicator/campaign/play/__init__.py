"""Advancing the game: deadline changes, reminders, decrees, bots, resolving and replaying."""
