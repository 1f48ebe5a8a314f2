"""One catalogue of wording per language, and times in words, both ways."""
