"""A run of the judge, from opening the folder to the last letter."""
