"""Shapes, the art that is made of them, the scene model, and the painters."""
