"""Figures as a lesson file describes them: one spec for each family, with its own keys."""
