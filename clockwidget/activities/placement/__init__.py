"""A few questions that find where a child should begin."""
