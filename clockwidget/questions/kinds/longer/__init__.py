"""`ask = "longer"`: say which of two lengths is longer."""
