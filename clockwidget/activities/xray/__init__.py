"""Predict a deal from its bottom cards, then watch it played."""
