"""Shapes, and every picture that is made of them."""
