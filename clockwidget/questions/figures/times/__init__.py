"""Times on a 12-hour dial."""
