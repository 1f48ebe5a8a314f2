"""The chance lab."""
