"""Reading the files that army builders save."""
