"""Times and events in the whole day."""
