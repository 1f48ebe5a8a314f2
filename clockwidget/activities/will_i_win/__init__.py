"""Guess, play many games, and see whether a class's luck was ordinary."""
