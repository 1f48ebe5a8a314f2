"""`ask = "either"`: for each of a few cards, pick the right one of two close answers."""
