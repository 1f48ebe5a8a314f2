"""`ask = "place"`: put a numeral on a blank dial."""
