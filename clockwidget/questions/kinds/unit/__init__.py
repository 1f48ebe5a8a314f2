"""`ask = "unit"`: choose the unit that fits."""
