"""Serving the notebooks through Voilà, to one player or to a class."""
