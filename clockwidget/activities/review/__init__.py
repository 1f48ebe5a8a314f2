"""Mixed questions from finished lessons."""
