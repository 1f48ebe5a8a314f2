"""`ask = "read"`: type a time."""
