"""Time going by: later, earlier, and from one time to another."""
