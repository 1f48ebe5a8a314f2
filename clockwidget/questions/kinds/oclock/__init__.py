"""`ask = "oclock"`: say whether it is o'clock."""
