"""`ask = "half-day"`: say a.m. or p.m."""
