"""Upgrades of what earlier releases stored.

Older result codes are read in `course/older_result_codes.py`, since `course/` needs them
and can't import from here.
"""
