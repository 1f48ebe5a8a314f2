"""Scenes as plain data, and the pictures of cards, the table, the dial and charts."""
