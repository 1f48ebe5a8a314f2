"""A lesson, from its examples to its result."""
