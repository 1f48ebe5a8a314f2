"""`ask = "explore"`: turn a hand, and see what changes. Nothing can be wrong."""
