"""The start page: a menu, and whichever activity was opened from it."""
