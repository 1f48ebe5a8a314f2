"""A time of day and where it puts the hands."""
