"""Months, days of the week, and what comes before or after."""
