"""Moving the game on: deadlines, decrees, bots in empty seats, resolving and replaying."""
