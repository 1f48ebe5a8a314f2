"""What a question shows, how it is judged, the mistakes that it reveals, and its hints."""
