"""`ask = "24-hour"`: type a 24-hour time."""
