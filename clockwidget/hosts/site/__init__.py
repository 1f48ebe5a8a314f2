"""The static site, where the presenter runs in each pupil's own browser."""
