"""`ask = "choose"`: choose among four pictures."""
