"""`ask = "who-is-right"`: say who has read a clock rightly."""
