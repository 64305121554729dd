"""A play-by-email judge for tabletop wargame campaigns."""
