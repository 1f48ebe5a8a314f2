"""Painters, from shapes to ipycanvas, SVG and PDF."""
