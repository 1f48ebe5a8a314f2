"""`ask = "clockwise"`: say which way the hands go."""
