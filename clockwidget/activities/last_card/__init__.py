"""The argument that the last card turned must be a King, one step at a time on a real game."""
