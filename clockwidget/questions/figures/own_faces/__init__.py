"""A teacher's own words and pictures."""
