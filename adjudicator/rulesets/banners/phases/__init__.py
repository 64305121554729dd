"""The phases of a season, each beside the events that it tells. `season.py` gives their order."""
