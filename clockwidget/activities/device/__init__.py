"""The screen for grown-ups: collecting results from this device, and clearing a class from it."""
