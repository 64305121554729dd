"""Letters, rendered from plain data by Jinja templates."""
