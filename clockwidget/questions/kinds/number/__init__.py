"""`ask = "number"`: type a number."""
