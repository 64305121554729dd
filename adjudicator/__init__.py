"""A play-by-email judge for tabletop wargame campaigns."""

__version__ = "0.4.0"
