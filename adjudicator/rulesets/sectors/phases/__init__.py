"""One file for each part of a season. season.py puts them in order."""
