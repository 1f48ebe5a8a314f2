"""Numbers to 60, as tens and ones."""
