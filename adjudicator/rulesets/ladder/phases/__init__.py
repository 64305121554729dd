"""One file for each phase of a month. month.py has their order."""
