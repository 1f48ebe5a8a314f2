"""`ask = "say"`: build the words for the time on a dial."""
