"""The scene model, and the boards that activities share: the table and the clock."""
