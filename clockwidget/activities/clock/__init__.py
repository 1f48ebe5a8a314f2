"""The teaching clock."""
