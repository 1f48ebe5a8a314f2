"""`ask = "jumps"`: jump along a number line."""
