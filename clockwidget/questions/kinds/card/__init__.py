"""`ask = "card"`: take a card to its pile."""
