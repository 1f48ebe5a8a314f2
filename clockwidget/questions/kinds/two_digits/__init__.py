"""`ask = "two-digits"`: type tens and ones."""
