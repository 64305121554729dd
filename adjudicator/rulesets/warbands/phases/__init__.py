"""The phases of a week. week.py gives their order."""
