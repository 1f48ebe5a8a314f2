"""The scene model, and the table, clock and buttons that screens share."""
