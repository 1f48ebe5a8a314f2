"""Lengths of time, and their units."""
