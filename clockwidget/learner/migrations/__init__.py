"""Upgrades of what earlier releases stored. Nothing else knows an old layout."""
