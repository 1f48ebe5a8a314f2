"""`ask = "match"`: match pairs."""
