"""`ask = "set"`: set the hands."""
