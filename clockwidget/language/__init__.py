"""A catalogue of wording for each language, and reading and writing times in words."""
