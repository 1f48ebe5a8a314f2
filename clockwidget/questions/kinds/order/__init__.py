"""`ask = "order"`: put cards in order."""
