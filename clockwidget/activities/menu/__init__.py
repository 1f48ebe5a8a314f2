"""The picture menu."""
