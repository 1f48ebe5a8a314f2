"""Upgrades of what earlier releases stored.

Older result codes are read in `course/older_result_codes.py`, beside the current one.
"""
