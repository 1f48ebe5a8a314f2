"""`ask = "shade"`: colour a part of the dial."""
