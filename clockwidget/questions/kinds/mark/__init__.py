"""`ask = "mark"`: mark a time on a number line."""
